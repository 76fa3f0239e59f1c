package sirocco.app.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;

class FirstThreadTest {
    private final Properties system = new Properties();

    @Test
    void onlyMacOsRelaunchesAndOnlyOnce() {
        system.setProperty("os.name", "Linux");
        assertThat(FirstThread.mustRelaunch(system, Map.of(), 7)).isFalse();

        system.setProperty("os.name", "Mac OS X");
        assertThat(FirstThread.mustRelaunch(system, Map.of(), 7)).isTrue();
        assertThat(FirstThread.mustRelaunch(system, Map.of("JAVA_STARTED_ON_FIRST_THREAD_7", "1"), 7))
                .isFalse();

        system.setProperty("sirocco.relaunched", "true");
        assertThat(FirstThread.mustRelaunch(system, Map.of(), 7)).isFalse();
    }

    @Test
    void aPackagedApplicationHasNoJavaToRelaunch() {
        system.setProperty("os.name", "Mac OS X");
        system.setProperty("jpackage.app-path", "/Applications/Sirocco.app/Contents/MacOS/Sirocco");

        assertThat(FirstThread.mustRelaunch(system, Map.of(), 7)).isFalse();
    }

    @Test
    void theRelaunchKeepsEveryFlagAndArgumentWhole() {
        system.setProperty("java.home", "My Java");
        system.setProperty("java.class.path", "Jeux vidéo/sirocco.jar");

        assertThat(FirstThread.command(system, List.of("-Xmx1g"), String.class, List.of("play", "--name", "A B")))
                .startsWith(
                        Path.of("My Java", "bin", "java").toString(),
                        "-Xmx1g",
                        "-XstartOnFirstThread",
                        "-Dsirocco.relaunched=true")
                .endsWith("Jeux vidéo/sirocco.jar", "java.lang.String", "play", "--name", "A B");
    }
}
