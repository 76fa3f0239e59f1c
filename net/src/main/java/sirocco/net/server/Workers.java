package sirocco.net.server;

import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import sirocco.net.protocol.Timing;

/**
 * The fixed pool of threads that drives a server. They wake together for each tick, share out whatever rooms are due,
 * and sleep in between; a room that is slow holds up only the thread that is in it. One more thread loads maps.
 */
public final class Workers implements AutoCloseable {
    /** With no match to run they sleep this long, unless somebody arrives. */
    private static final long IDLE_NANOS = Timing.SECOND;

    private static final long STOP_MILLIS = 500;

    private final Server server;
    private final List<Thread> threads;
    private final ExecutorService loader = Executors.newSingleThreadExecutor(Workers::loaderThread);
    private volatile boolean stopping;

    public Workers(Server server) {
        this.server = server;
        threads = IntStream.range(0, server.threads())
                .mapToObj(index -> new Thread(() -> work(index), "server-" + (index + 1)))
                .toList();
        server.loader().runOn(loader);
        server.admission().onArrival(() -> LockSupport.unpark(threads.get(0)));
        for (Thread thread : threads) {
            thread.setDaemon(true);
            thread.start();
        }
    }

    @Override
    public void close() {
        stopping = true;
        threads.forEach(LockSupport::unpark);
        try {
            for (Thread thread : threads) {
                thread.join(STOP_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        loader.shutdownNow();
    }

    private static Thread loaderThread(Runnable work) {
        Thread thread = new Thread(work, "map-loader");
        thread.setDaemon(true);
        return thread;
    }

    private void work(int index) {
        while (!stopping) {
            long nextTick = Timing.nanos(Timing.wholeTicks(server.now()) + 1);
            if (!server.pass(index)) {
                LockSupport.parkNanos(server.awake() ? nextTick - server.now() : IDLE_NANOS);
            }
        }
    }
}
