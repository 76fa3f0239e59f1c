package sirocco.app.fleet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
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
