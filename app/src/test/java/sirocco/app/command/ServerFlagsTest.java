package sirocco.app.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import sirocco.app.cli.Cli;
import sirocco.core.io.UserError;
import sirocco.core.match.Difficulty;
import sirocco.core.session.Hosting;
import sirocco.core.session.MatchOptions;

class ServerFlagsTest {
    private static final Path SAMPLE = Path.of("src/test/resources/sirocco/app/command/server-v1.json");
    private static final int MINUTE = 60 * 120;

    @TempDir
    Path folder;

    @Test
    void aFileOfTheFirstFormatGivesTheServerAndEachMatch() {
        ServerFlags.Settled server = settle(SAMPLE, Map.of());

        assertThat(server.flags().hosting.hosting("")).isEqualTo(new Hosting("Friday", "", 28125, "sesame", 2));
        assertThat(server.flags().drain).isTrue();
        assertThat(server.flags().replayCap()).hasValue(5_000_000_000L);
        assertThat(server.rotation().get(0).seed()).hasValue(16);
        assertThat(server.rotation().get(1).rules().difficulties()).containsExactly(Difficulty.EASY, Difficulty.HARD);
        assertThat(server.rotation())
                .extracting(
                        MatchOptions::map,
                        MatchOptions::bots,
                        match -> match.rules().mode().id(),
                        match -> match.rules().scoreLimit(),
                        match -> match.rules().timeLimitTicks(),
                        match -> match.rules().friendlyFire())
                .containsExactly(
                        tuple("harbour:4711:small", 4, "dom", 200, 5 * MINUTE, false),
                        tuple(null, 2, "ffa", 30, MINUTE / 2, true));
    }

    @Test
    void aFlagBeatsTheTopOfTheFileAndEveryMatchEvenWithItsDefault() {
        ServerFlags.Settled server =
                settle(SAMPLE, Map.of(), "--bots", "11", "--port=0", "--drain=false", "--map", "tannery");

        assertThat(server.flags().hosting.hosting("").port()).isZero();
        assertThat(server.flags().drain).isFalse();
        assertThat(server.rotation())
                .extracting(MatchOptions::map, MatchOptions::bots)
                .containsExactly(tuple("tannery", 11), tuple("tannery", 11));
    }

    @Test
    void everyFlagIsAKey() throws IOException {
        Stream<String> flags = new CommandLine(new ServerFlags())
                .getCommandSpec().options().stream()
                        .map(flag -> flag.longestName().substring(2).replace('-', '_'))
                        .filter(key -> !List.of("config", "check").contains(key));

        assertThat(new ObjectMapper()
                        .readTree(ServerFlags.FILE.schema())
                        .get("properties")
                        .fieldNames())
                .toIterable()
                .containsAll(flags.toList())
                .contains("time_limit", "wait_for", "password_file", "rotation");
    }

    @Test
    void theExampleIsSound() {
        assertThat(settle(Path.of("../docs/examples/weekend.json"), Map.of()).rotation())
                .hasSize(4);
    }

    @Test
    void pathsStartFromTheFilesFolder() throws IOException {
        Path data = Files.createDirectory(folder.resolve("mods"));
        Files.copy(Path.of("../physics/src/main/resources/sirocco/world/maps/market.json"), folder.resolve("own.json"));
        Files.write(folder.resolve("secret"), "\ufeffsésame ouvre\r\n".getBytes(StandardCharsets.UTF_16LE));

        ServerFlags.Settled server = settle(config("""
                        {"home": "here", "password_file": "secret", "bind": "",
                         "rotation": [{"map": "own.json", "data": "mods"}, {"map": ["market", "random"]}]}"""), Map.of());

        assertThat(server.flags().run.home().root()).isEqualTo(folder.resolve("here"));
        assertThat(server.flags().hosting.hosting("").password()).isEqualTo("sésame ouvre");
        assertThat(server.rotation())
                .extracting(MatchOptions::map, MatchOptions::data)
                .containsExactly(
                        tuple(folder.resolve("own.json").toString(), data),
                        tuple("market", null),
                        tuple("random", null));
    }

    @Test
    void everyMistakeIsListedWithItsLineAndNoPasswordIsRepeated() throws IOException {
        Path file = config("""
                {"bots": 99, "time_limt": 5,
                 "password": 4711, "time_limit": 1e999999999,
                 "rotation": [{"map": "markte", "port": 3}]}""");

        assertThatThrownBy(() -> settle(file, Map.of()))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll(
                        ":1: bots: '99' is not a whole number from 0 to 20",
                        "did you mean \"time_limit\"?",
                        ":2: password: expected text in quotes\n",
                        ":2: time_limit: expected a value",
                        ":3: rotation[0].map: There is no map",
                        ":3: rotation[0].port: \"port\" is not a field of a match");
        assertThatThrownBy(() -> settle(config("{\"rotation\": [{},\n{\"mode\": \"cft\"}]}"), Map.of()))
                .hasMessageContaining(":2: rotation[1].mode: There is no mode 'cft'");
        assertThatThrownBy(() -> settle(config("{\"format\": 2, \"new\": 1}"), Map.of()))
                .hasMessageContaining("update the game");
    }

    @Test
    void aPasswordComesFromAFlagThenTheEnvironmentThenTheConfig() throws IOException {
        Map<String, String> environment = Map.of(PasswordFlags.VARIABLE, "from the environment");
        String file =
                Files.writeString(folder.resolve("secret"), "from a file\n").toString();

        assertThat(passwordOf(environment)).isEqualTo("from the environment");
        assertThat(passwordOf(environment, "--password-file", file)).isEqualTo("from a file");
        assertThat(passwordOf(environment, "--password=")).isEmpty();
        assertThat(settle(SAMPLE, environment).flags().hosting.hosting("").password())
                .isNotEqualTo("sesame");
        assertThat(settle(SAMPLE, Map.of(), "--password-file", file)
                        .flags()
                        .hosting
                        .hosting("")
                        .password())
                .isEqualTo("from a file");
    }

    @Test
    void aPasswordFileThatIsEmptyOrMissingNeverOpensTheServer() throws IOException {
        String empty = Files.writeString(folder.resolve("empty"), "\n").toString();

        assertThatThrownBy(() -> passwordOf(Map.of(), "--password-file", empty)).hasMessageContaining("is empty");
        assertThatThrownBy(() -> passwordOf(Map.of(), "--password-file", empty + "2"))
                .hasMessageContaining("no such file");
        assertThatThrownBy(() -> passwordOf(Map.of(), "--password-file", empty, "--password", "x"))
                .isInstanceOf(CommandLine.ParameterException.class);
    }

    private Path config(String text) throws IOException {
        return Files.writeString(folder.resolve("server.json"), text);
    }

    private static String passwordOf(Map<String, String> environment, String... flags) {
        final class Holder {
            @CommandLine.Mixin
            PasswordFlags password = new PasswordFlags();
        }
        return CommandLine.populateCommand(new Holder(), flags).password.read(environment);
    }

    private static ServerFlags.Settled settle(Path file, Map<String, String> environment, String... more) {
        ServerFlags flags = new ServerFlags();
        CommandLine line = Cli.withOurValues(new CommandLine(flags));
        line.parseArgs(Stream.concat(Stream.of("--config", file.toString()), Stream.of(more))
                .toArray(String[]::new));
        return flags.settle(line, environment);
    }
}
