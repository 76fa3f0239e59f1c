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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import sirocco.baseline.process.Jar;
import sirocco.baseline.process.Running;
import sirocco.core.config.Config;

/** The {@code server} command, as an operator runs it. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "They end the game with SIGTERM")
class DedicatedServerTest {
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
