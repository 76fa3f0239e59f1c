package sirocco.app.fleet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sirocco.core.io.UserError;
import sirocco.core.loop.ManualClock;

class AgonesTest {
    private final BlockingQueue<String> calls = new LinkedBlockingQueue<>();
    private final AtomicInteger refusals = new AtomicInteger();
    private HttpServer sidecar;

    @BeforeEach
    void startSidecar() throws IOException {
        sidecar = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        sidecar.createContext("/", call -> {
            String body = new String(call.getRequestBody().readAllBytes(), StandardCharsets.UTF_8);
            calls.add(call.getRequestMethod() + " " + call.getRequestURI() + " " + body);
            call.sendResponseHeaders(refusals.getAndDecrement() > 0 ? 503 : 200, -1);
            call.close();
        });
        sidecar.start();
    }

    @AfterEach
    void stopSidecar() {
        sidecar.stop(0);
    }

    @Test
    void readyIsRepeatedUntilHeardThenHealthAndShutdownFollow() throws InterruptedException {
        refusals.set(1);
        try (Agones agones = new Agones(sidecar.getAddress().getPort(), () -> true)) {
            assertThat(next()).isEqualTo("POST /ready {}");
            String call = next();
            assertThat(call).isEqualTo("POST /ready {}");
            while (call.contains("/ready")) {
                call = next();
            }
            assertThat(call).isEqualTo("POST /health {}");
        }
        assertThat(nextAfter("/health")).isEqualTo("POST /shutdown {}");
    }

    @Test
    void aStalledServerReportsNoHealth() throws InterruptedException {
        CountDownLatch asked = new CountDownLatch(2);
        try (Agones agones = new Agones(sidecar.getAddress().getPort(), () -> {
            asked.countDown();
            return false;
        })) {
            assertThat(asked.await(1, TimeUnit.MINUTES)).isTrue();
        }
        assertThat(nextAfter("/ready")).isEqualTo("POST /shutdown {}");
    }

    @Test
    void anAllocationEndsOnlyOnceItsOwnPeopleHaveComeAndGone() {
        ManualClock clock = new ManualClock();
        Allocation allocation = new Allocation(clock);
        assertThat(List.of(allocation.over(0), allocation.inDoubt())).containsOnly(false);

        allocation.over(1);
        allocation.over(0);
        allocation.learn(false);
        allocation.learn(true);
        clock.advance(Allocation.GRACE_NANOS);
        assertThat(allocation.over(0))
                .as("a visitor from before the allocation")
                .isFalse();

        allocation.over(2);
        allocation.over(0);
        allocation.learn(true);
        assertThat(allocation.over(0)).as("they may come back").isFalse();
        clock.advance(Allocation.GRACE_NANOS);
        assertThat(allocation.over(0)).isTrue();
        assertThat(allocation.over(1)).isFalse();
    }

    @Test
    void thePortComesFromTheEnvironment() {
        assertThat(Agones.portIn(Map.of())).isEmpty();
        assertThat(Agones.portIn(Map.of(Agones.PORT_VARIABLE, "9358"))).hasValue(9358);
        assertThatThrownBy(() -> Agones.portIn(Map.of(Agones.PORT_VARIABLE, "70000")))
                .isInstanceOf(UserError.class);
    }

    private String nextAfter(String repeated) throws InterruptedException {
        String call = next();
        return call.contains(repeated) ? nextAfter(repeated) : call;
    }

    private String next() throws InterruptedException {
        return Objects.requireNonNull(calls.poll(1, TimeUnit.MINUTES), "The sidecar heard nothing");
    }
}
