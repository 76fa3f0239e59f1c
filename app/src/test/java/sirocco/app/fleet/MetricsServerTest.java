package sirocco.app.fleet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import sirocco.core.io.UserError;

class MetricsServerTest {
    private final AtomicBoolean healthy = new AtomicBoolean(true);
    private final MetricsServer server = new MetricsServer(
            "127.0.0.1",
            0,
            () -> List.of(new Metric("ticks_total", "Ticks.", 12e6), new Metric("load", "Load.", 0.25)),
            healthy::get);

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void metricsAreInPrometheusTextFormat() throws Exception {
        assertThat(get("/metrics").body()).isEqualTo("""
                # HELP sirocco_ticks_total Ticks.
                # TYPE sirocco_ticks_total counter
                sirocco_ticks_total 12000000
                # HELP sirocco_load Load.
                # TYPE sirocco_load gauge
                sirocco_load 0.25
                """);
    }

    @Test
    void theHealthCheckFailsWhenTheServerStalls() throws Exception {
        assertThat(get("/healthz").statusCode()).isEqualTo(200);
        healthy.set(false);
        assertThat(get("/healthz").statusCode()).isEqualTo(503);
        assertThat(get("/other").statusCode()).isEqualTo(404);
    }

    @Test
    void callersWhoNeverFinishTheirRequestsKeepNobodyWaiting() throws Exception {
        List<Socket> dawdlers = new ArrayList<>();
        try {
            for (int i = 0; i < 40; i++) {
                dawdlers.add(new Socket(InetAddress.getLoopbackAddress(), server.port()));
                dawdlers.get(i).getOutputStream().write("GET /heal".getBytes(StandardCharsets.US_ASCII));
            }

            assertThat(get("/healthz").statusCode()).isEqualTo(200);
            // Had the answer waited for their time to run out, they would all be gone.
            assertThat(dawdlers).anyMatch(MetricsServerTest::canFinish);
        } finally {
            for (Socket dawdler : dawdlers) {
                dawdler.close();
            }
        }
    }

    private static boolean canFinish(Socket dawdler) {
        try {
            dawdler.getOutputStream().write("thz HTTP/1.0\r\n\r\n".getBytes(StandardCharsets.US_ASCII));
            return dawdler.getInputStream().read() == 'H';
        } catch (IOException cutOff) {
            return false;
        }
    }

    @Test
    void aPortInUseIsNamed() {
        assertThatThrownBy(() -> new MetricsServer("127.0.0.1", server.port(), List::of, () -> true))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("port " + server.port());
    }

    private HttpResponse<String> get(String path) throws Exception {
        return HttpClient.newHttpClient()
                .send(
                        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + server.port() + path))
                                .build(),
                        HttpResponse.BodyHandlers.ofString());
    }
}
