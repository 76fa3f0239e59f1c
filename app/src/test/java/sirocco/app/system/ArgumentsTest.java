package sirocco.app.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArgumentsTest {
    private static final String LOST = Character.toString(0xfffd).repeat(4);

    @Test
    void lettersThatJavaLostAreReadFromTheProcess() {
        byte[] raw = String.join("\0", "java", "-jar", "sirocco.jar", "--name", "Юл 2", "--password", "", "")
                .getBytes(StandardCharsets.UTF_8);
        assertThat(Arguments.restored(List.of("--name", LOST + " 2", "--password", ""), raw))
                .containsExactly("--name", "Юл 2", "--password", "");
    }

    @Test
    void argumentsThatCameFromAFileAreLeftAlone() {
        List<String> decoded = List.of("play", "--name", LOST);
        assertThat(Arguments.restored(decoded, "java\0@call.txt\0".getBytes(StandardCharsets.UTF_8)))
                .isEqualTo(decoded);
    }
}
