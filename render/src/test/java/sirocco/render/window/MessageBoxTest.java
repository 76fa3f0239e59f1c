package sirocco.render.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class MessageBoxTest {
    private static final String TEXT = "Cannot write C:\\Zoë's \"games\"";

    @Test
    void theWordsAreNeverPartOfAScript() {
        assertThat(MessageBox.commands("Windows 11", Map.of(), "Sirocco", TEXT).get(0))
                .noneMatch(part -> part.contains("Zoë"));
        assertThat(MessageBox.commands("Mac OS X", Map.of(), "Sirocco", TEXT).get(0))
                .endsWith("--", "Sirocco", TEXT);
    }

    @Test
    void linuxGetsABoxOnlyOnADesktop() {
        assertThat(MessageBox.commands("Linux", Map.of(), "Sirocco", TEXT)).isEmpty();
        assertThat(MessageBox.commands("Linux", Map.of("DISPLAY", ":0"), "Sirocco", TEXT))
                .hasSize(3);
    }
}
