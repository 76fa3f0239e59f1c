package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import sirocco.baseline.process.Eventually;
import sirocco.baseline.process.Jar;
import sirocco.baseline.process.Running;
import sirocco.net.match.MatchResources;
import sirocco.net.replay.Replay;
import sirocco.net.replay.Rerun;

/** Host migration between real processes, on loopback and in network namespaces. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "They end the game with SIGTERM")
class MigrationProcessTest {
    @TempDir
    Path homes;

    private final List<Running> started = new ArrayList<>();
    private final Map<String, Namespace> computers = new LinkedHashMap<>();
    private Namespace lan;
    private String address;

    @AfterEach
    void endThem() {
        started.forEach(Running::close);
        computers.values().forEach(Namespace::close);
        if (lan != null) {
            lan.close();
        }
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
    void aLobbyOutlastsItsHostsSecondsAndThenStarts() {
        Running ada = host("--hand-over", "--bots", 0, "--lobby", "--wait-for", 4, "--seconds", 90);
        Running bo = join("Bo", "--hand-over");
        Running cy = join("Cy");

        ada.finish().expect(0);
        awaitHost("Bo", bo, cy);
        address = bo.awaitLog("listening on (\\S+)").group(1);
        join("Di");
        join("Ed");

        bo.awaitLog("Ed .* joined");
        Eventually.that(
                "the match's replay",
                () -> homes.resolve("Cy/replays").toFile().list((folder, name) -> name.endsWith(".replay")),
                names -> names != null && names.length > 0);
        JsonNode summary = bo.terminate().finish().expect(0).json();
        assertThat(summary.at("/net/migrations").asInt()).isEqualTo(1);
        assertThat(summary.get("players").findValuesAsText("name")).containsExactlyInAnyOrder("Bo", "Cy", "Di", "Ed");
    }

    /** It prints the time from each failure until every guest has named the new host. */
    @Test
    @Tag("soak")
    void onALanItOutlivesAQuitAKillAndAPulledCable(@TempDir Path mods) throws IOException, InterruptedException {
        Assumptions.assumeTrue(Namespace.available(), "needs Linux user namespaces and iproute2");
        lan = Namespace.create();
        Files.writeString(mods.resolve("carbine.json"), """
                {"weapon_id": 1101, "based_on": 1001, "name": "Carbine", "interval": 75}""");
        Running ada = onLan("host", "Ada", "--bots", 6, "--map", "village:7:small", "--data", mods);
        Map<String, Running> guests = new LinkedHashMap<>();
        for (String name : List.of("Bo", "Cy", "Di", "Ed")) {
            guests.put(name, onLan("join", name));
        }
        guests.put("Fan", onLan("join", "Fan", "--spectate"));

        long began = System.nanoTime();
        ada.terminate();
        Running second = guests.remove(awaitSuccessor(guests, "SIGTERM", began));
        ada.finish().expect(0);
        Jar stranger = game("join", "Mal").under(plugIn("Mal").inside());
        assertThat(stranger.run().expect(1).err()).contains("The password is wrong");

        began = System.nanoTime();
        second.close();
        String thirdName = awaitSuccessor(guests, "SIGKILL", began);
        Running third = guests.remove(thirdName);
        guests.put("Gus", onLan("join", "Gus"));

        int cable = List.copyOf(computers.keySet()).indexOf(thirdName) + 1;
        began = System.nanoTime();
        lan.connect(cable, false);
        String lastName = awaitSuccessor(guests, "a pulled cable", began);
        lan.connect(cable, true);
        third.awaitLog("(?s)so this one yields.*" + lastName + " is the host now");

        Running last = guests.remove(lastName);
        JsonNode left = last.terminate().finish().expect(0).json();
        assertThat(left.at("/net/desyncs").asInt(-1)).isZero();
        assertThat(left.get("players").findValuesAsText("name")).containsOnlyOnce(thirdName, lastName, "Gus");
        // The match ran on for the host who was cut off, so that replay may still be ahead of the game.
        playReplay(third.terminate().finish().expect(0).json());
        for (Running guest : guests.values()) {
            JsonNode summary = guest.terminate().finish().expect(0).json();
            assertThat(summary.at("/net/desyncs").asInt(-1)).isZero();
            assertThat(summary.get("map").asText()).isEqualTo("village:7:small");
            assertThat(playReplay(summary)).isEqualTo(summary.get("hash").asText());
        }
    }

    /** Each has a computer of its own, and finds the game by broadcast. */
    private Running onLan(String command, String name, Object... flags) throws IOException, InterruptedException {
        Object[] all = Stream.concat(Stream.of("--hand-over"), Stream.of(flags)).toArray();
        return start(game(command, name, all)
                .setting("SIROCCO_PASSWORD", "sesame")
                .under(plugIn(name).inside()));
    }

    private Namespace plugIn(String name) throws IOException, InterruptedException {
        computers.put(name, lan.plugIn(computers.size() + 1));
        return computers.get(name);
    }

    /** The name of the guest who has taken over. */
    private static String awaitSuccessor(Map<String, Running> guests, String failure, long began) {
        String candidates = String.join("|", guests.keySet());
        Map.Entry<String, Running> witness = guests.entrySet().iterator().next();
        String named = witness.getValue()
                .awaitLog("(You|" + candidates + ") (is|are) the host now")
                .group(1);
        String name = named.equals("You") ? witness.getKey() : named;
        guests.forEach(
                (guest, game) -> game.awaitLog((guest.equals(name) ? "You are" : name + " is") + " the host now"));
        System.out.printf(Locale.ROOT, "After %s: %.2f s%n", failure, (System.nanoTime() - began) / 1e9);
        return name;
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
        running.awaitLog("In the (match|lobby)");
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
            assertThat(playReplay(summary)).isEqualTo(hosts.get("hash").asText());
        }
    }

    /** Holds a summary's replay to playing with no fault, and gives its last hash. */
    private static String playReplay(JsonNode summary) {
        MatchResources arena = NetYard.plain();
        try (Rerun rerun =
                new Rerun(Replay.read(Path.of(summary.get("replay").asText()), arena), arena.simulations())) {
            while (rerun.step()) {
                // To its end.
            }
            assertThat(rerun.fault()).isEmpty();
            return HexFormat.of().toHexDigits(rerun.summary().hash());
        }
    }

    private Jar game(String command, String name, Object... flags) {
        Stream<Object> usual =
                Stream.of(command, "--name", name, "--headless", "--json", "--home", homes.resolve(name));
        return Jar.game(Stream.concat(usual, Stream.of(flags)).toArray()).with("-XX:TieredStopAtLevel=1");
    }
}
