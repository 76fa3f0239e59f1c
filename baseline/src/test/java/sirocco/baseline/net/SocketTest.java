package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import sirocco.baseline.process.Jar;
import sirocco.baseline.process.Outcome;
import sirocco.baseline.process.Running;
import sirocco.core.config.Config;
import sirocco.core.level.Level;
import sirocco.net.replay.Replay;
import sirocco.world.Maps;

/** Separate processes over real sockets, on loopback. Guests run on the other JDK, where there is one. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "They end the game with SIGTERM")
class SocketTest {
    @TempDir
    Path home;

    @Test
    void aHostAndItsGuestsEndOnTheSameHashAndAKilledGuestGetsTheirSlotBack() {
        try (Running host = game("host", "--bind", "127.0.0.1", "--port", 0, "--bots", 6, "--name", "Ada")
                .start()) {
            String address = host.awaitLog("listening on (\\S+)").group(1);
            Jar bo = game("join", address, "--name", "Bo").onOtherJava();
            try (Running crashing = bo.start()) {
                crashing.awaitLog("In the match");
            }
            try (Running restarted = bo.start();
                    Running fan = game("join", address, "--name", "Cy", "--spectate")
                            .inTurkish()
                            .start()) {
                restarted.awaitLog("In the match");
                fan.awaitLog("In the match");
                Outcome visit = game("join", address, "--name", "Di", "--seconds", 4)
                        .onOtherJava()
                        .run();
                JsonNode hosts = host.terminate().finish().expect(0).json();

                assertThat(visit.expect(0).err()).doesNotContain("WARN");
                assertThat(visit.json().at("/net/desyncs").asInt(-1)).isZero();
                assertThat(people(hosts))
                        .extracting(player -> player.get("name").asText())
                        .containsExactly("Di", "Ada", "Bo");
                assertThat(people(hosts))
                        .allMatch(player -> player.get("distance_m").asDouble() > 1);
                for (Running guest : List.of(restarted, fan)) {
                    Outcome outcome = guest.finish().expect(0);
                    assertThat(outcome.err()).contains("The host ended the game");
                    assertThat(outcome.json().get("hash")).isEqualTo(hosts.get("hash"));
                    assertThat(outcome.json().get("players")).isEqualTo(hosts.get("players"));
                    assertThat(outcome.json().at("/net/desyncs").asInt(-1)).isZero();
                }
            }
        }
    }

    @Test
    void aGuestWhoNeverHadThePlanFilePlaysOnItsMap(@TempDir Path guestHome) throws IOException {
        Path plan = Files.writeString(home.resolve("Ada's yard.json"), """
                {"format": 1, "bounds": [-1800, 1800, -2200, 2200], "symmetry": "half_turn", "parts": [
                  {"type": "block", "lot": [-1800, 1800, 1700, 2200]},
                  {"type": "prop", "kind": "car", "at": [850, 650], "facing": 20},
                  {"type": "spawn", "at": [-400, 1500], "team": 0},
                  {"type": "spawn", "at": [200, 1500], "team": 0},
                  {"type": "spawn", "at": [1100, 1500]}]}
                """);
        Level level = Maps.load(plan.toString()).level();
        try (Running host = game("host", "--bind", "127.0.0.1", "--port", 0, "--bots", 4, "--map", plan)
                .start()) {
            String address = host.awaitLog("listening on (\\S+)").group(1);
            host.awaitLog("In the match");
            Files.delete(plan);
            Jar join = Jar.game("join", address, "--headless", "--json", "--home", guestHome)
                    .with("-XX:TieredStopAtLevel=1");
            try (Running guest = join.start()) {
                guest.awaitLog("In the match");
                Outcome visit =
                        game("join", address, "--name", "Di", "--seconds", 2).run();
                JsonNode hosts = host.terminate().finish().expect(0).json();
                JsonNode guests = guest.finish().expect(0).json();

                assertThat(visit.expect(0).json().at("/net/desyncs").asInt(-1)).isZero();
                assertThat(guests.get("hash")).isEqualTo(hosts.get("hash"));
                assertThat(guests.at("/net/desyncs").asInt(-1)).isZero();
                assertThat(List.of(hosts, guests))
                        .allMatch(summary -> summary.get("map").asText().equals("Ada's yard"));
                Replay recorded = Replay.read(Path.of(guests.get("replay").asText()), NetYard.plain());
                assertThat(recorded.setup().level()).isEqualTo(level).isNotEqualTo(Maps.market());
            }
        }
    }

    @Test
    @Tag("soak")
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It stops the game with SIGSTOP")
    void aGuestWhoseGameStoodStillHasNothingHeldAgainstThem() throws IOException, InterruptedException {
        try (Running host =
                game("host", "--bind", "127.0.0.1", "--port", 0, "--bots", 2).start()) {
            String address = host.awaitLog("listening on (\\S+)").group(1);
            host.awaitLog("In the match");
            try (Running guest =
                    game("join", address, "--name", "Bo", "--seconds", 20).start()) {
                guest.awaitLog("In the match");
                Thread.sleep(3000);
                guest.signal("STOP");
                Thread.sleep(8000);
                guest.signal("CONT");
                guest.finish().expect(0);
            }
            Outcome hosts = host.terminate().finish().expect(0);

            assertThat(hosts.err()).containsSubsequence("lost the connection", "is back");
            assertThat(Replay.read(Path.of(hosts.json().get("replay").asText()), NetYard.plain())
                            .rejections())
                    .isEmpty();
        }
    }

    @Test
    void aPortInUseAndASilentHostAreNamed() throws IOException {
        try (DatagramSocket taken = new DatagramSocket(0, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}))) {
            int port = taken.getLocalPort();

            assertThat(game("host", "--bind", "127.0.0.1", "--port", port)
                            .run()
                            .expect(1)
                            .err())
                    .contains("UDP port " + port + " is already in use");
            assertThat(game("join", "127.0.0.1:" + port).run().expect(1).err())
                    .contains("No answer from 127.0.0.1:" + port, "firewall");
        }
    }

    @Test
    void aFullDiskWarnsAndTheMatchGoesOn() throws IOException {
        String mount = "mount -t tmpfs -o size=4k full \"$0\" && exec \"$@\"";
        Assumptions.assumeTrue(Namespace.available(), "needs Linux user namespaces");
        Path replays = Files.createDirectories(home.resolve("replays"));

        Outcome outcome = game("host", "--bind", "127.0.0.1", "--port", 0, "--bots", 2, "--seconds", 2)
                .under("unshare", "-rm", "sh", "-c", mount, replays.toString())
                .run();

        assertThat(outcome.expect(0).err()).containsOnlyOnce("The match goes on without its replay");
        assertThat(outcome.json().get("ticks").asInt()).isGreaterThan(Config.TICK_RATE);
    }

    private Jar game(Object... arguments) {
        return Jar.game(Stream.concat(Stream.of(arguments), Stream.of("--headless", "--json", "--home", home))
                        .toArray())
                .with("-XX:TieredStopAtLevel=1");
    }

    private static List<JsonNode> people(JsonNode summary) {
        return summary.get("players")
                .valueStream()
                .filter(player -> !player.get("bot").asBoolean())
                .toList();
    }
}
