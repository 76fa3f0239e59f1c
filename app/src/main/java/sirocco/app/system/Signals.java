package sirocco.app.system;

import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Hears every SIGTERM and Ctrl-C, where a shutdown hook hears only the first. Java offers that only in
 * {@code sun.misc}, which cannot be named in source without a warning.
 */
final class Signals {
    private static final Logger LOG = LoggerFactory.getLogger(Signals.class);

    private Signals() {}

    /** The listener runs first, and then whatever the signal did before. */
    static void listen(Runnable listener) {
        for (String name : List.of("TERM", "INT")) {
            try {
                listen(name, listener);
            } catch (ReflectiveOperationException unavailable) {
                LOG.debug("Cannot listen for SIG{}", name, unavailable);
            }
        }
    }

    private static void listen(String name, Runnable listener) throws ReflectiveOperationException {
        Class<?> signal = Class.forName("sun.misc.Signal");
        Class<?> handler = Class.forName("sun.misc.SignalHandler");
        Method handle = handler.getMethod("handle", signal);
        CompletableFuture<Object> before = new CompletableFuture<>();
        Object chained = Proxy.newProxyInstance(
                Signals.class.getClassLoader(), new Class<?>[] {handler}, (self, method, arguments) -> {
                    if (method.equals(handle)) {
                        listener.run();
                    }
                    return method.invoke(before.join(), arguments);
                });
        before.complete(signal.getMethod("handle", signal, handler)
                .invoke(null, signal.getConstructor(String.class).newInstance(name), chained));
    }
}
