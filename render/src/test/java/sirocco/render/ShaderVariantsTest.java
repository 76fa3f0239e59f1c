package sirocco.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.core.config.Graphics;
import sirocco.core.config.Graphics.Effect;
import sirocco.core.config.Preset;
import sirocco.core.level.Theme;
import sirocco.core.level.WeatherKind;
import sirocco.core.vocabulary.Topics;
import sirocco.render.daylight.Air;
import sirocco.render.gl.ShaderSource;
import sirocco.render.street.site.GroundHeights;
import sirocco.render.weather.ShaderSwitches;

/** Players' drivers are stricter than Mesa, so the reference compiler checks every shader that any preset uses. */
@Tag("display")
class ShaderVariantsTest {
    private static final Pattern EFFECT_SWITCH = Pattern.compile("#if (HAS_\\w+)");

    @Test
    void everyVariantIsValid410Core(@TempDir Path folder) throws IOException, InterruptedException {
        List<ShaderSource> sources = compileEveryPreset(folder.resolve("cache"));
        sources.addAll(asOtherDriversGetThem(sources));
        sources.addAll(inEveryWeather(sources));
        List<String> command = new ArrayList<>(List.of("glslangValidator"));
        for (ShaderSource source : sources) {
            for (String text : variants(source.text())) {
                String name =
                        command.size() + "-" + source.path().replace('/', '-').replace(".glsl", "");
                Files.writeString(folder.resolve(name), text);
                command.add(name);
            }
        }
        Process validator = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String complaints = new String(validator.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(validator.waitFor()).as(complaints).isZero();
        assertThat(sources).allMatch(source -> source.text().startsWith("#version 410 core\n"));
        assertThat(sources.stream().flatMap(source -> source.files().stream())).containsAll(shaderFiles());
    }

    /** Each preset also draws a frame, which fails on an OpenGL error or a NaN. */
    private static List<ShaderSource> compileEveryPreset(Path cache) {
        try (RenderRig rig = new RenderRig(Preset.LOW, cache, true)) {
            for (Preset preset : Preset.values()) {
                rig.bus.emit(Topics.SETTINGS_GRAPHICS, new Graphics(preset, Set.<Effect>of(), true, 80, false, 66, 1));
                assertThat(RenderRig.brightness(rig.look(-8, 1.7f, 12, 30, 0).draw(2)))
                        .as("%s", preset)
                        .isBetween(90.0, 200.0);
            }
            List<ShaderSource> sources = new ArrayList<>(rig.render.running().shaders());
            sources.add(ShaderSource.load("common/calibration.frag.glsl", List.of()));
            sources.add(ShaderSource.load("common/benchmark.vert.glsl", List.of()));
            sources.add(ShaderSource.load("common/benchmark.frag.glsl", List.of("READS 16")));
            return sources;
        }
    }

    /** On llvmpipe some programs are rewritten before they are compiled. */
    private static List<ShaderSource> asOtherDriversGetThem(List<ShaderSource> compiled) {
        return compiled.stream()
                .map(source ->
                        ShaderSource.load(source.path(), definesOf(source).toList()))
                .filter(plain -> !compiled.contains(plain))
                .distinct()
                .toList();
    }

    /** The shaders that ask about the weather or the ground, in each weather and each theme by the water. */
    private static Set<ShaderSource> inEveryWeather(List<ShaderSource> clear) {
        Set<ShaderSource> sources = new LinkedHashSet<>();
        for (WeatherKind weather : WeatherKind.values()) {
            Theme theme = Theme.values()[(weather.ordinal() + 1) % Theme.values().length];
            List<String> switches = new ArrayList<>(ShaderSwitches.forWeather(new Air(theme, weather, 50)));
            switches.addAll(ShaderSwitches.forGround(theme, GroundHeights.of(TestLevel.quay())));
            for (ShaderSource source : clear) {
                List<String> paths = new ArrayList<>();
                if (switches.stream().anyMatch(source.text()::contains)) {
                    paths.add(source.path());
                }
                if (source.path().equals("sky/sky.frag.glsl")) {
                    paths.addAll(
                            List.of("water/water.frag.glsl", "weather/streak.vert.glsl", "weather/streak.frag.glsl"));
                }
                List<String> defines =
                        Stream.concat(definesOf(source), switches.stream()).toList();
                paths.forEach(path -> sources.add(ShaderSource.load(path, defines)));
            }
        }
        return sources;
    }

    private static Stream<String> definesOf(ShaderSource source) {
        return source.text()
                .lines()
                .skip(1)
                .takeWhile(line -> line.startsWith("#define "))
                .map(line -> line.substring("#define ".length()));
    }

    /** The text with every choice of the effects that it asks about, of those that its preset has. */
    private static Set<String> variants(String text) {
        Set<String> variants = new LinkedHashSet<>(List.of(text));
        EFFECT_SWITCH
                .matcher(text)
                .results()
                .map(found -> "#define " + found.group(1))
                .forEach(define -> List.copyOf(variants)
                        .forEach(variant -> variants.add(variant.replace(define + " 1", define + " 0"))));
        return variants;
    }

    private static List<String> shaderFiles() throws IOException {
        Path root = Path.of("src/main/resources/sirocco/render/shaders");
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> root.relativize(file).toString().replace('\\', '/'))
                    .toList();
        }
    }
}
