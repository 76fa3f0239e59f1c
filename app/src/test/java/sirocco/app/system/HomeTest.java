package sirocco.app.system;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.core.FileAppender;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.app.log.LogFile;
import sirocco.core.io.AtomicFile;

class HomeTest {
    @TempDir
    Path root;

    @Test
    void eachSystemHasItsUsualPlace() {
        String data = root.resolve("elsewhere").toString();

        assertThat(places(OperatingSystem.WINDOWS, Map.of("AppData", data)).usual())
                .isEqualTo(root.resolve("elsewhere/Sirocco/data"));
        assertThat(places(OperatingSystem.WINDOWS, Map.of()).usual())
                .isEqualTo(root.resolve("ada/AppData/Roaming/Sirocco/data"));
        assertThat(places(OperatingSystem.MAC_OS, Map.of("XDG_DATA_HOME", data)).usual())
                .isEqualTo(root.resolve("ada/Library/Application Support/Sirocco"));
        assertThat(places(OperatingSystem.UNIX, Map.of("XDG_DATA_HOME", data)).usual())
                .isEqualTo(root.resolve("elsewhere/sirocco"));
        assertThat(places(OperatingSystem.UNIX, Map.of("XDG_DATA_HOME", "")).usual())
                .isEqualTo(root.resolve("ada/.local/share/sirocco"));
    }

    @Test
    void aHomeNeverFollowsTheWorkingFolder() throws IOException {
        Path stray = Files.createDirectories(root.resolve("games/data/sirocco"));
        HomePlaces relative = places(OperatingSystem.UNIX, Map.of("XDG_DATA_HOME", "data"));
        HomePlaces nameless =
                new HomePlaces(OperatingSystem.UNIX, Map.of("HOME", root.toString()), Path.of("unknown"), List.of());

        assertThat(relative.usual()).isEqualTo(root.resolve("ada/.local/share/sirocco"));
        assertThat(relative.strays()).containsExactly(stray);
        assertThat(nameless.usual()).isEqualTo(root.resolve(".local/share/sirocco"));
    }

    @Test
    void theWrongPlacesOnWindowsAreFoundAndTheRightOneIsNoStray() throws IOException {
        Path silent = Files.createDirectories(root.resolve("games/null/Sirocco/data"));
        Path banner = Files.createDirectories(root.resolve("games/PowerShell 7.1.3/Sirocco/data"));
        Path forbidden = Files.createDirectories(root.resolve("ada/.sirocco"));
        Files.createDirectories(root.resolve("games/backup/Sirocco/data"));
        Files.createDirectories(root.resolve("ada/.local/share/sirocco"));

        assertThat(places(OperatingSystem.WINDOWS, Map.of()).strays())
                .containsExactlyInAnyOrder(silent, banner, forbidden);
        assertThat(places(OperatingSystem.UNIX, Map.of()).strays()).isEmpty();
    }

    @Test
    void settingsAndReplaysAreBroughtAlongOnceAndReplaceNothing() throws IOException {
        Path stray = root.resolve("stray");
        Path home = root.resolve("home");
        for (String name : List.of("settings.json", "replays/a.replay", "replays/a.replay.keep", "replays/b.replay")) {
            AtomicFile.write(stray.resolve(name), "old");
        }
        AtomicFile.write(stray.resolve("cache/probes"), "old");
        AtomicFile.write(home.resolve("replays/b.replay"), "new");
        FileTime played = FileTime.fromMillis(1_700_000_000_000L);
        Files.setLastModifiedTime(stray.resolve("replays/a.replay"), played);

        StrayHome.bringAlong(stray, home);

        assertThat(home.resolve("settings.json")).hasContent("old");
        assertThat(home.resolve("replays/a.replay.keep")).exists();
        assertThat(Files.getLastModifiedTime(home.resolve("replays/a.replay"))).isEqualTo(played);
        assertThat(home.resolve("replays/b.replay")).hasContent("new");
        assertThat(home.resolve("cache")).doesNotExist();
        assertThat(stray.resolve("replays/b.replay")).hasContent("old");

        Files.delete(home.resolve("replays/a.replay"));
        StrayHome.bringAlong(stray, home);

        assertThat(home.resolve("replays/a.replay")).doesNotExist();
    }

    @Test
    void anOldLogThatCannotBeRemovedLeavesTheNewRunItsLog() throws IOException {
        Home home = new Home(root);
        // No system removes a folder that holds something.
        AtomicFile.write(home.logs().resolve("sirocco-2000-01-01_00-00-00-1.log/held"), "");
        for (int run = 10; run < 40; run++) {
            AtomicFile.write(home.logs().resolve("sirocco-2001-01-01_00-00-" + run + "-1.log"), "");
        }

        LogFile.open(home);
        ((LoggerContext) LoggerFactory.getILoggerFactory())
                .getLogger(Logger.ROOT_LOGGER_NAME)
                .iteratorForAppenders()
                .forEachRemaining(appender -> {
                    if (appender instanceof FileAppender) {
                        appender.stop();
                    }
                });

        assertThat(home.logs())
                .isDirectoryContaining("glob:**-" + ProcessHandle.current().pid() + ".log")
                .isDirectoryNotContaining("glob:**00-00-10-1.log");
    }

    private HomePlaces places(OperatingSystem system, Map<String, String> environment) {
        return new HomePlaces(system, environment, root.resolve("ada"), List.of(root.resolve("games")));
    }
}
