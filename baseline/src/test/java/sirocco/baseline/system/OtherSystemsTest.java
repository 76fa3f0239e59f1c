package sirocco.baseline.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sirocco.baseline.process.Jar;
import sirocco.baseline.process.Outcome;
import sirocco.core.image.Image;
import sirocco.render.image.Png;

/** The tools where the locale or the system is not the usual one, as far as Linux can stand in for it. */
@EnabledOnOs(OS.LINUX)
class OtherSystemsTest {
    @TempDir
    Path folder;

    @Test
    void namesThatTheLocaleCannotSpellAreStillToldApart() {
        for (String side : new String[] {"a", "b"}) {
            Png.write(Image.filled(2, 2, side.equals("a") ? 0 : 1), folder.resolve(side + "/café.png"));
            Png.write(Image.filled(2, 2, 0), folder.resolve(side + "/cafè.png"));
        }

        Outcome outcome = inTheCLocale("diff", "a", "b", "--out", "report").expect(1);

        assertThat(outcome.out()).containsPattern("café.png +4 pixels changed").containsPattern("cafè.png +same");
        assertThat(folder.resolve("report/differences/café.png")).exists();
        assertThat(inTheCLocale("diff", "a/café.png", "b/café.png").expect(2).err())
                .contains("locale", "LC_ALL");
    }

    /** Only macOS's Java knows the flag, so here the second process names it and ends. */
    @ParameterizedTest
    @ValueSource(strings = {"capture", "baseline", "profile"})
    void onMacOsACommandThatDrawsMovesToTheFirstThread(String command) {
        assertThat(asMacOs(command).expect(1).err()).contains("-XstartOnFirstThread");
    }

    @Test
    void onMacOsOtherCommandsStayInTheirProcess() {
        assertThat(asMacOs("diff").expect(0).out()).contains("Usage");
    }

    private Outcome inTheCLocale(Object... arguments) {
        return Jar.tools(arguments).from(folder).setting("LC_ALL", "C").run();
    }

    private static Outcome asMacOs(String command) {
        return Jar.tools(command, "--help").with("-Dos.name=Mac OS X").run();
    }
}
