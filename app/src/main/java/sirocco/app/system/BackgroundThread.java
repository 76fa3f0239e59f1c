package sirocco.app.system;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;

/** Threads for work that is too slow for a frame, and that nobody waits for when the game ends. */
public final class BackgroundThread {
    private BackgroundThread() {}

    /** It runs one job at a time, and starts with the first. */
    public static Executor named(String name) {
        return Executors.newSingleThreadExecutor(factory(name));
    }

    public static ThreadFactory factory(String name) {
        return work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        };
    }
}
