package sirocco.app.system;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** A thread for each caller at a socket. When too many are there the oldest is cut off, so a new one never waits. */
public final class CallerThreads implements Executor, AutoCloseable {
    private static final int MAX_CALLERS = 32;

    private final ExecutorService threads;
    private final Deque<Future<?>> calls = new ArrayDeque<>();

    public CallerThreads(String name) {
        threads = Executors.newCachedThreadPool(BackgroundThread.factory(name));
    }

    /** The call must read from a channel, which an interrupt closes. */
    @Override
    public synchronized void execute(Runnable call) {
        calls.removeIf(Future::isDone);
        if (calls.size() == MAX_CALLERS) {
            calls.removeFirst().cancel(true);
        }
        calls.add(threads.submit(call));
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
