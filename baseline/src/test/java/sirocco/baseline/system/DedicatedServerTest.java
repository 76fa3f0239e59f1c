package sirocco.baseline.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import sirocco.baseline.process.Eventually;
import sirocco.baseline.process.Jar;
import sirocco.baseline.process.Outcome;
import sirocco.baseline.process.Running;
import sirocco.core.config.Config;

/** The {@code server} command, as an operator runs it. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "They end the game with SIGTERM")
class DedicatedServerTest {
    private static final String QUICK_START = "-XX:TieredStopAtLevel=1";

    @TempDir
    Path home;

    @Test
    void itServesMetricsReportsToAgonesAndEndsOnSigtermWithEveryReplayWhole() throws Exception {
        BlockingQueue<String> calls = new LinkedBlockingQueue<>();
        HttpServer sidecar = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        sidecar.createContext("/", call -> {
            calls.add(call.getRequestURI().getPath());
            call.sendResponseHeaders(200, -1);
            call.close();
        });
        sidecar.start();
        Path loaded = home.resolve("classes.txt");
        JsonNode summary;
        try (Running server = server("--matches", 3, "--metrics-port", 0)
                .with("-Xlog:class+load:file=" + loaded)
                .setting("AGONES_SDK_HTTP_PORT", sidecar.getAddress().getPort())
                .start()) {
            server.awaitLog("listening on");
            String base =
                    "http://127.0.0.1:" + server.awaitLog("TCP port (\\d+)").group(1);
            assertThat(calls.poll(1, TimeUnit.MINUTES)).isEqualTo("/ready");
            for (int i = 0; i < 3; i++) {
                assertThat(calls.poll(1, TimeUnit.MINUTES)).isIn("/ready", "/health");
            }
            assertThat(get(base + "/metrics"))
                    .contains("\nsirocco_matches 3\n")
                    .containsPattern("\nsirocco_ticks_total [1-9]");
            assertThat(get(base + "/healthz")).isEqualTo("ok\n");
            summary = server.terminate().finish().expect(0).json();
        } finally {
            sidecar.stop(0);
        }

        assertThat(calls).last().isEqualTo("/shutdown");
        assertThat(Files.readString(loaded)).contains("sirocco.net").doesNotContain("org.lwjgl");
        assertThat(summary.get("late_ticks").isIntegralNumber()).isTrue();
        assertThat(summary.get("matches"))
                .hasSize(3)
                .allSatisfy(match -> assertThat(
                                Jar.tools("verify", match.get("replay").asText(), "--json")
                                        .run()
                                        .expect(0)
                                        .json()
                                        .get("hash"))
                        .isEqualTo(match.get("hash")));
    }

    @Test
    void withDrainSigtermLetsTheMatchFinish() {
        try (Running server = server("--drain", "--time-limit", 0.1).start()) {
            String port = server.awaitLog("listening on \\S+:(\\d+)").group(1);
            try (Running player = Jar.game("join", "127.0.0.1:" + port, "--headless", "--home", home)
                    .start()) {
                player.awaitLog("In the match");
                JsonNode matches = server.terminate().finish().expect(0).json().get("matches");

                assertThat(matches.get(matches.size() - 1).get("ticks").asInt())
                        .isGreaterThanOrEqualTo(6 * Config.TICK_RATE);
                player.finish().expect(0);
            }
        }
    }

    @Test
    void itIsRunFromAFileAConsoleAndAdminAndASecondSignalEndsItsDrain() throws IOException {
        Path config = Files.writeString(home.resolve("server.json"), """
                {"console": true, "drain": true, "no_replays": true, "password_file": "secret", "time_limit": 0,
                 "rotation": [{"mode": "ffa"}]}""");
        Files.writeString(home.resolve("secret"), "sesame\n");
        try (Running server = server("--config", config).with(QUICK_START).start()) {
            String port = server.awaitLog("listening on \\S+:(\\d+)").group(1);
            try (Running player =
                    join(port).setting("SIROCCO_PASSWORD", "sesame").start()) {
                player.awaitLog("In the match");
                server.type("mode tdm").awaitLog("Match 1 ended: ffa on market after \\d+:\\d\\d, unfinished");
                // Between two matches a drain has nothing to wait for.
                server.awaitLog("Match 1 began: tdm");
                server.terminate().awaitLog("Draining");

                JsonNode status = admin("status").expect(0).json();
                assertThat(status.at("/matches/0/mode").asText()).isEqualTo("tdm");
                assertThat(status.at("/matches/0/players/0/name").asText()).isEqualTo("Ada");
                assertThat(home.resolve("results")).isDirectoryContaining("glob:**-000001.json");

                JsonNode summary = server.terminate().finish().expect(0).json();
                assertThat(summary.get("matches").findValuesAsText("mode")).containsExactly("ffa", "tdm");
                assertThat(summary.findValue("replay")).isNull();
                player.finish().expect(0);
            }
        }
        assertThat(home.resolve("admin")).isEmptyDirectory();
    }

    @Test
    @Tag("soak")
    void aBanAndTheResultsOutlastAKilledServer() {
        try (Running server = server("--time-limit", 0.02).start()) {
            try (Running player =
                    join(server.awaitLog("listening on \\S+:(\\d+)").group(1)).start()) {
                player.awaitLog("In the match");
                admin("ban", "Ada").expect(0);
                assertThat(player.finish().expect(1).err()).contains("banned");
            }
            server.awaitLog("Match 1 ended: tdm on market after .*(a draw|winner team \\d), \\d+ to \\d+");
            Eventually.that("a result", () -> home.resolve("results").toFile().list(), DedicatedServerTest::holdsJson);
        }
        assertThat(admin("status").expect(1).err()).contains("No server runs from");

        try (Running server = server().start()) {
            String port = server.awaitLog("listening on \\S+:(\\d+)").group(1);
            assertThat(join(port).run().expect(1).err()).contains("banned");
            admin("unban", "Ada").expect(0);
            join(port, "--seconds", 0.5).run().expect(0);
            admin("kcik", "Ada").expect(2);
            admin("stop").expect(0);
            server.finish().expect(0);
        }
    }

    @Test
    @Tag("soak")
    void anAllocatedServerEndsWhenItsPeopleHaveLeft() throws IOException {
        BlockingQueue<String> calls = new LinkedBlockingQueue<>();
        HttpServer sidecar = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        sidecar.createContext("/", call -> {
            calls.add(call.getRequestMethod() + " " + call.getRequestURI().getPath());
            call.sendResponseHeaders(200, 0);
            call.getResponseBody().write("{\"status\": {\"state\": \"Allocated\"}}".getBytes(StandardCharsets.UTF_8));
            call.close();
        });
        sidecar.start();
        try (Running server = server().setting(
                        "AGONES_SDK_HTTP_PORT", sidecar.getAddress().getPort())
                .start()) {
            join(server.awaitLog("listening on \\S+:(\\d+)").group(1), "--seconds", 1)
                    .run()
                    .expect(0);

            assertThat(server.finish().expect(0).json().get("matches").findValuesAsText("name"))
                    .contains("Ada");
        } finally {
            sidecar.stop(0);
        }
        assertThat(calls).contains("GET /gameserver").last().isEqualTo("POST /shutdown");
    }

    private static boolean holdsJson(String[] names) {
        return names != null && Stream.of(names).anyMatch(name -> name.endsWith(".json"));
    }

    private Jar join(String port, Object... flags) {
        return Jar.game(Stream.concat(
                                Stream.of(
                                        "join",
                                        "127.0.0.1:" + port,
                                        "--headless",
                                        "--name",
                                        "Ada",
                                        "--home",
                                        home.resolve("ada")),
                                Stream.of(flags))
                        .toArray())
                .with(QUICK_START);
    }

    private Outcome admin(Object... words) {
        return Jar.game(Stream.concat(Stream.of("admin", "--home", home, "--json"), Stream.of(words))
                        .toArray())
                .with(QUICK_START)
                .run();
    }

    private Jar server(Object... flags) {
        return Jar.game(Stream.concat(
                        Stream.of("server", "--bind", "127.0.0.1", "--port", 0, "--bots", 4, "--home", home, "--json"),
                        Stream.of(flags))
                .toArray());
    }

    private static String get(String address) throws IOException {
        try (InputStream answer =
                URI.create(address).toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
            return new String(answer.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
