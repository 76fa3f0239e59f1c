package sirocco.app.fleet;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.app.system.BackgroundThread;
import sirocco.core.io.UserError;
import sirocco.core.loop.Clock;

/** Tells the Agones sidecar, over its REST interface, that the server is ready, healthy and at last shut down. */
public final class Agones implements AutoCloseable {
    static final String PORT_VARIABLE = "AGONES_SDK_HTTP_PORT";

    private static final Logger LOG = LoggerFactory.getLogger(Agones.class);

    /** Well inside the five seconds that the Fleet allows between two health reports. */
    private static final long PERIOD_MILLIS = 1_000;

    private static final int TIMEOUT_MILLIS = 400;
    private static final int MAX_ANSWER_BYTES = 1 << 20;

    private final int port;
    private final BooleanSupplier healthy;
    private final Allocation allocation = new Allocation(Clock.SYSTEM);
    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(BackgroundThread.factory("agones"));
    private final Future<?> reports;

    private boolean ready;
    private boolean warned;

    /** Starts to report. The sidecar may start after the server, so "ready" is repeated until it is heard. */
    public Agones(int port, BooleanSupplier healthy) {
        this.port = port;
        this.healthy = healthy;
        this.reports = timer.scheduleAtFixedRate(this::report, 0, PERIOD_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** The sidecar's port, where the environment names one. */
    public static OptionalInt portIn(Map<String, String> environment) {
        String text = environment.getOrDefault(PORT_VARIABLE, "").strip();
        if (text.isEmpty()) {
            return OptionalInt.empty();
        }
        if (!text.matches("[1-9][0-9]{0,4}") || Integer.parseInt(text) > 0xffff) {
            throw new UserError(
                    PORT_VARIABLE + " is '" + text + "'. Set it to the sidecar's port, from 1 to 65535, or unset it.");
        }
        return OptionalInt.of(Integer.parseInt(text));
    }

    /** Hears how many people are there, and tells whether an allocation's people have all left. Ask it often. */
    public boolean deserted(int people) {
        return allocation.over(people);
    }

    @Override
    public synchronized void close() {
        reports.cancel(false);
        timer.shutdown();
        post("/shutdown");
    }

    private synchronized void report() {
        if (timer.isShutdown()) {
            return;
        }
        ready = ready || post("/ready");
        if (ready && healthy.getAsBoolean()) {
            post("/health");
        }
        if (ready && allocation.inDoubt()) {
            askIfAllocated();
        }
    }

    private boolean post(String path) {
        return call("POST", path) != null;
    }

    private void askIfAllocated() {
        byte[] answer = call("GET", "/gameserver");
        try {
            if (answer != null) {
                allocation.learn(new ObjectMapper()
                        .readTree(answer)
                        .at("/status/state")
                        .asText()
                        .equals("Allocated"));
            }
        } catch (IOException garbled) {
            LOG.warn("The Agones sidecar's /gameserver is not JSON, so this server counts as not allocated");
            allocation.learn(false);
        }
    }

    /** The answer's body, or null. */
    private byte @Nullable [] call(String method, String path) {
        try {
            HttpURLConnection call = (HttpURLConnection)
                    URI.create("http://localhost:" + port + path).toURL().openConnection(Proxy.NO_PROXY);
            call.setRequestMethod(method);
            call.setRequestProperty("Content-Type", "application/json");
            call.setInstanceFollowRedirects(false);
            call.setConnectTimeout(TIMEOUT_MILLIS);
            call.setReadTimeout(TIMEOUT_MILLIS);
            if (method.equals("POST")) {
                call.setDoOutput(true);
                try (OutputStream body = call.getOutputStream()) {
                    body.write("{}".getBytes(StandardCharsets.US_ASCII));
                }
            }
            try (InputStream answer = call.getInputStream()) {
                warned = false;
                return answer.readNBytes(MAX_ANSWER_BYTES);
            }
        } catch (IOException failure) {
            if (!warned) {
                LOG.warn(
                        "The Agones sidecar on port {} did not take {} ({}). Check {}.",
                        port,
                        path,
                        failure.getMessage(),
                        PORT_VARIABLE);
            }
            warned = true;
            return null;
        }
    }
}
