package sirocco.app.fleet;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import sirocco.app.system.CallerThreads;
import sirocco.core.io.UserError;

/** Serves {@code /metrics} and {@code /healthz} over HTTP. */
public final class MetricsServer implements AutoCloseable {
    private static final String REQUEST_SECONDS = "5";

    private final HttpServer http;
    private final CallerThreads threads = new CallerThreads("metrics");
    private final Supplier<List<Metric>> metrics;
    private final BooleanSupplier healthy;

    /** Listens on the address, which is empty for every interface. */
    public MetricsServer(String bind, int port, Supplier<List<Metric>> metrics, BooleanSupplier healthy) {
        this.metrics = metrics;
        this.healthy = healthy;
        // Without a limit, a caller that never finishes its request would keep a thread for good.
        System.setProperty("sun.net.httpserver.maxReqTime", REQUEST_SECONDS);
        try {
            http = HttpServer.create(
                    bind.isEmpty() ? new InetSocketAddress(port) : new InetSocketAddress(bind, port), 0);
        } catch (IOException failure) {
            throw new UserError(
                    "Cannot serve metrics on TCP port " + port + " (" + failure.getMessage()
                            + "). Choose another with --metrics-port.",
                    failure);
        }
        http.setExecutor(threads);
        http.createContext("/", this::answer);
        http.start();
    }

    public int port() {
        return http.getAddress().getPort();
    }

    @Override
    public void close() {
        http.stop(0);
        threads.close();
    }

    private void answer(HttpExchange call) throws IOException {
        try (call) {
            switch (call.getRequestURI().getPath()) {
                case "/metrics" ->
                    send(
                            call,
                            HttpURLConnection.HTTP_OK,
                            metrics.get().stream().map(Metric::text).collect(Collectors.joining()));
                case "/healthz", "/health" -> {
                    boolean well = healthy.getAsBoolean();
                    send(
                            call,
                            well ? HttpURLConnection.HTTP_OK : HttpURLConnection.HTTP_UNAVAILABLE,
                            well ? "ok\n" : "stalled\n");
                }
                default -> send(call, HttpURLConnection.HTTP_NOT_FOUND, "Try /metrics or /healthz.\n");
            }
        }
    }

    private static void send(HttpExchange call, int status, String text) throws IOException {
        byte[] body = text.getBytes(StandardCharsets.UTF_8);
        boolean headOnly = call.getRequestMethod().equals("HEAD");
        call.getResponseHeaders().set("Content-Type", "text/plain; version=0.0.4; charset=utf-8");
        call.sendResponseHeaders(status, headOnly ? -1 : body.length);
        if (!headOnly) {
            call.getResponseBody().write(body);
        }
    }
}
