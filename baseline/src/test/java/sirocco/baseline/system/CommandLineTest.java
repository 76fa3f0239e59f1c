package sirocco.baseline.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import sirocco.baseline.process.Jar;
import sirocco.baseline.process.Outcome;
import sirocco.core.config.Config;

/** What a user sees who calls the jars wrongly, or on a computer that lacks something. */
class CommandLineTest {
    @TempDir
    Path folder;

    @Test
    void bothProgramsTellTheirVersionAndCommands() {
        assertThat(Jar.game("--version").run().expect(0).out()).contains(Config.RELEASE);
        assertThat(Jar.game("--help").run().expect(0).out())
                .contains("play", "host", "join", "server", "replay", "demo");
        assertThat(Jar.tools("--help").run().expect(0).out())
                .contains(
                        "capture",
                        "diff",
                        "baseline",
                        "simulate",
                        "verify",
                        "review",
                        "synctest",
                        "validate",
                        "profile",
                        "bench",
                        "sound");
    }

    @Test
    void aWrongCallExitsWithTwoAndSaysWhatIsRight() {
        assertThat(Jar.game("play", "--bots", 21).run().expect(2).err()).contains("--bots", "0 to 20");
        assertThat(Jar.game("paly").run().expect(2).err()).contains("play");
        assertThat(Jar.tools("capture", "heroo", "--out", folder)
                        .run()
                        .expect(2)
                        .err())
                .contains("hero, interior");
        assertThat(Jar.tools().run().expect(2).err()).contains("--help");
    }

    @Test
    void withJsonAFailureIsStillOneObject() {
        assertThat(Jar.game("server", "--bots", 21, "--json")
                        .run()
                        .expect(2)
                        .json()
                        .get("error")
                        .asText())
                .contains("0 to 20");
        assertThat(Jar.tools("verify", folder.resolve("gone"), "--json")
                        .run()
                        .expect(1)
                        .json()
                        .get("error")
                        .asText())
                .contains("gone");
        assertThat(Jar.game("demo", "--screenshot", folder, "--home", folder, "--json")
                        .run()
                        .expect(1)
                        .json()
                        .get("error")
                        .asText())
                .contains("is a folder");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aNameKeepsItsLettersWithNoLocale() {
        String script = "exec \"$@\" --name \"$(printf '\\320\\256\\320\\273')\"";
        Outcome outcome = Jar.game(
                        "host",
                        "--headless",
                        "--bind",
                        "127.0.0.1",
                        "--port",
                        0,
                        "--bots",
                        0,
                        "--seconds",
                        0.5,
                        "--home",
                        folder,
                        "--json")
                .under("sh", "-c", script, "sh")
                .setting("LC_ALL", "C")
                .run()
                .expect(0);
        assertThat(outcome.json().at("/players/0/name").asText()).isEqualTo("Юл");
    }

    @Test
    void aReplayThatIsMarkedToKeepIsNotRecordedOver() throws IOException {
        Path kept = Files.writeString(folder.resolve("final.replay"), "the final");
        Files.writeString(folder.resolve("final.replay.keep"), "");

        assertThat(Jar.tools("simulate", "--seconds", 1, "--record", kept)
                        .run()
                        .expect(1)
                        .err())
                .contains("final.replay", "marked to keep");
        assertThat(kept).hasContent("the final");
    }

    @Test
    void aFileThatCannotBeUsedIsNamed() throws IOException {
        Path text = Files.writeString(
                folder.resolve("notes.txt"), "This is a shopping list, long enough to have a header.");

        assertThat(Jar.tools("verify", text).run().expect(1).err()).contains("notes.txt", "replay");
        assertThat(Jar.game("replay", folder.resolve("gone.replay"), "--home", folder)
                        .run()
                        .expect(1)
                        .err())
                .contains("gone.replay");
        assertThat(Jar.tools("simulate", "--seconds", 1, "--record", text.resolve("x.replay"))
                        .run()
                        .expect(1)
                        .err())
                .contains("notes.txt");
        assertThat(Jar.tools("simulate", "--skill", 5).run().expect(1).err()).contains("no skill 5", "40107");
        assertThat(Jar.tools("simulate", "--weapon", 5).run().expect(1).err()).contains("no weapon 5", "1012");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void playWithNoDisplayNamesTheCause() {
        assertThat(Jar.game("play", "--home", folder).run().expect(1).err()).containsIgnoringCase("display");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    @Tag("display")
    void theBareCommandRunsTheDemoWithNoDisplayAndANoexecTemporaryFolder() throws IOException {
        Assumptions.assumeTrue(
                "UTF-8".equals(System.getProperty("sun.jnu.encoding")), "This locale cannot name the folder");
        Path home = folder.resolve("Çağrı's games");
        Path temporary = Files.createDirectory(folder.resolve("noexec"));
        Path working = Files.createDirectory(folder.resolve("working"));

        Outcome outcome = Jar.game("--home", home, "--seconds", 2, "--preset", "low", "--size", "160x90")
                .under(
                        "unshare",
                        "-rm",
                        "sh",
                        "-c",
                        "mount -t tmpfs -o noexec none \"$0\" && exec \"$@\"",
                        temporary.toString())
                .with("-Djava.io.tmpdir=" + temporary)
                .from(working)
                .run()
                .expect(0);

        assertThat(outcome.err()).contains("no display");
        assertThat(outcome.out()).contains("kills", "replay: ");
        assertThat(home.resolve("screenshots")).isDirectoryContaining("glob:**.png");
        assertThat(home.resolve("cache/natives")).isNotEmptyDirectory();
        assertThat(working).isEmptyDirectory();
    }

    @Test
    void aBusyPortAndASilentHostAreNamedBeforeAWindowOpens() throws IOException {
        try (DatagramSocket mute = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            int port = mute.getLocalPort();

            assertThat(Jar.game("host", "--bind", "127.0.0.1", "--port", port, "--home", folder)
                            .run()
                            .expect(1)
                            .err())
                    .contains("port " + port + " is already in use");
            assertThat(Jar.game("join", "127.0.0.1:" + port, "--home", folder)
                            .run()
                            .expect(1)
                            .err())
                    .contains("UDP port " + port);
        }
    }

    @Test
    void aHomeThatCannotBeWrittenIsAWarning() throws IOException {
        Path home = Files.createFile(folder.resolve("a file")).resolve("home");

        Outcome outcome = Jar.game(
                        "host",
                        "--headless",
                        "--bind",
                        "127.0.0.1",
                        "--port",
                        0,
                        "--seconds",
                        3,
                        "--home",
                        home,
                        "--json")
                .run()
                .expect(0);

        assertThat(outcome.err()).contains("Cannot write");
        assertThat(outcome.json().at("/players/0/distance_m").asDouble()).isPositive();
    }
}
