package sirocco.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sirocco.render.gl.ShaderSource;

/** GLSL leaves {@code smoothstep} undefined unless its first edge is below its second. */
class SmoothstepEdgesTest {
    private static final Path ROOT = Path.of("src/main/resources/sirocco/render/shaders");
    private static final Pattern CALL = Pattern.compile("smoothstep\\(([^,]+),([^,]+),");
    private static final Pattern CONSTANT = Pattern.compile("const float (\\w+) = (-?[\\d.]+);");
    private static final Pattern VARIABLE = Pattern.compile("[a-z][\\w.]*");

    @Test
    void everyShaderGivesItsEdgesInOrder() throws IOException {
        List<String> reversed = new ArrayList<>();
        try (Stream<Path> files = Files.walk(ROOT)) {
            files.filter(Files::isRegularFile)
                    .map(file -> ROOT.relativize(file).toString().replace('\\', '/'))
                    .forEach(path -> reversed.addAll(
                            reversedIn(ShaderSource.load(path, List.of()).text())));
        }

        assertThat(reversed).as("calls that should be smoothFall").isEmpty();
    }

    @Test
    void reversedEdgesAreFoundHoweverTheyAreWritten() {
        assertThat(reversedIn("""
                        const float FAR = 7.0;
                        smoothstep(1.0, -0.2, x) smoothstep(FAR, 0.6 * FAR, x) smoothstep(r + gap, r - gap, x)
                        smoothstep(0.5, 0.5, x) smoothstep(0.6 * FAR, FAR, x) smoothstep(0.0, fade.x + 1e-4, x)
                        """))
                .containsExactly(
                        "smoothstep(1.0, -0.2,",
                        "smoothstep(FAR, 0.6 * FAR,",
                        "smoothstep(r + gap, r - gap,",
                        "smoothstep(0.5, 0.5,");
    }

    private static List<String> reversedIn(String text) {
        Map<String, String> constants = new HashMap<>();
        CONSTANT.matcher(text).results().forEach(found -> constants.put(found.group(1), found.group(2)));
        return CALL.matcher(text)
                .results()
                .filter(call -> value(call.group(1), constants) >= value(call.group(2), constants))
                .map(MatchResult::group)
                .toList();
    }

    /** Works out a sum of products, taking each variable as 1. Any other expression throws: give it a name. */
    private static double value(String expression, Map<String, String> constants) {
        double sum = 0;
        for (String term : expression.strip().replace(" - ", " + -").split(" \\+ ", -1)) {
            double product = term.startsWith("-") ? -1 : 1;
            for (String factor : term.replaceFirst("^-", "").split(" \\* ", -1)) {
                product *= VARIABLE.matcher(factor).matches()
                        ? 1
                        : Double.parseDouble(constants.getOrDefault(factor, factor));
            }
            sum += product;
        }
        return sum;
    }
}
