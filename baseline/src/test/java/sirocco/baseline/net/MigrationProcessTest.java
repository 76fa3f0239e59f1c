package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import sirocco.baseline.process.Jar;
import sirocco.baseline.process.Running;
import sirocco.net.match.MatchResources;
import sirocco.net.replay.Replay;
import sirocco.net.replay.Rerun;

/** Host migration between real processes, on loopback. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "They end the game with SIGTERM")
class MigrationProcessTest {
    @TempDir
    Path homes;

    private final List<Running> started = new ArrayList<>();
    private String address;

    @AfterEach
    void endThem() {
        started.forEach(Running::close);
    }

    @Test
    void aHostHandsOverOnSigtermAndItsSuccessorIsKilled() {
        Running ada = host("--hand-over", "--bots", 2);
        Running bo = join("Bo", "--hand-over");
        Running cy = join("Cy", "--hand-over");
        Running di = join("Di");

        ada.terminate();
        awaitHost("Bo", bo, cy, di);
        assertThat(ada.finish().expect(0).err()).contains("Handing the game over to Bo");
        bo.close();
        awaitHost("Cy", cy, di);

        // Di has not offered to host, so it ends for both.
        endOnOneHash(2, cy, di);
    }

    @Test
    @Tag("soak")
    void withoutTheFlagSigtermEndsItForAll() {
        Running ada = host("--bots", 0);
        endOnOneHash(0, ada, join("Bo", "--hand-over"));
    }

    @Test
    @Tag("soak")
    void itGoesOnWithAPasswordAModAGeneratedMapAndASpectator(@TempDir Path mods) throws IOException {
        Files.writeString(mods.resolve("carbine.json"), """
                {"weapon_id": 1101, "based_on": 1001, "name": "Carbine", "interval": 75}""");
        Running ada =
                host("--hand-over", "--bots", 6, "--map", "village:7:small", "--data", mods, "--password", "sesame");
        Running bo = join("Bo", "--hand-over", "--password", "sesame");
        Running cy = join("Cy", "--hand-over", "--password", "sesame");
        Running fan = join("Fan", "--spectate", "--password", "sesame");

        long began = System.nanoTime();
        ada.terminate();
        awaitHost("Bo", bo, cy, fan);
        System.out.printf(Locale.ROOT, "After SIGTERM: %.2f s%n", (System.nanoTime() - began) / 1e9);
        ada.finish().expect(0);
        assertThat(game("join", "Ed").run().expect(1).err()).contains("The password is wrong");
        began = System.nanoTime();
        bo.close();
        awaitHost("Cy", cy, fan);
        System.out.printf(Locale.ROOT, "After SIGKILL: %.2f s%n", (System.nanoTime() - began) / 1e9);

        endOnOneHash(2, cy, fan);
    }

    private Running host(Object... flags) {
        Running host = start(game(
                "host",
                "Ada",
                Stream.concat(Stream.of("--bind", "127.0.0.1", "--port", 0), Stream.of(flags))
                        .toArray()));
        address = host.awaitLog("listening on (\\S+)").group(1);
        return host;
    }

    private Running join(String name, Object... flags) {
        return start(game(
                "join",
                name,
                Stream.concat(Stream.of(address), Stream.of(flags)).toArray()));
    }

    private Running start(Jar game) {
        Running running = game.start();
        started.add(running);
        running.awaitLog("In the match");
        return running;
    }

    private static void awaitHost(String name, Running host, Running... guests) {
        host.awaitLog("You are the host now");
        Stream.of(guests).forEach(guest -> guest.awaitLog(name + " is the host now"));
    }

    private static void endOnOneHash(int migrations, Running host, Running guest) {
        JsonNode hosts = host.terminate().finish().expect(0).json();
        JsonNode guests = guest.finish().expect(0).json();
        assertThat(guests.get("players")).isEqualTo(hosts.get("players"));
        for (JsonNode summary : List.of(hosts, guests)) {
            assertThat(summary.get("hash")).isEqualTo(hosts.get("hash"));
            assertThat(summary.at("/net/migrations").asInt(-1)).isEqualTo(migrations);
            assertThat(summary.at("/net/desyncs").asInt(-1)).isZero();
            MatchResources arena = NetYard.plain();
            try (Rerun rerun =
                    new Rerun(Replay.read(Path.of(summary.get("replay").asText()), arena), arena.simulations())) {
                while (rerun.step()) {
                    assertThat(rerun.fault()).isEmpty();
                }
                assertThat(rerun.fault()).isEmpty();
                assertThat(HexFormat.of().toHexDigits(rerun.summary().hash()))
                        .isEqualTo(hosts.get("hash").asText());
            }
        }
    }

    private Jar game(String command, String name, Object... flags) {
        Stream<Object> usual =
                Stream.of(command, "--name", name, "--headless", "--json", "--home", homes.resolve(name));
        return Jar.game(Stream.concat(usual, Stream.of(flags)).toArray()).with("-XX:TieredStopAtLevel=1");
    }
}
