package sirocco.app.system;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Turns SIGTERM and Ctrl-C into a request that the main thread answers by ending cleanly. */
public final class Termination {
    /** How long a clean end may take. A game that is still loading has nothing to save, and is simply ended. */
    private static final long GRACE_MILLIS = 1_800;

    private final CountDownLatch requested = new CountDownLatch(1);
    private final CountDownLatch finished = new CountDownLatch(1);
    private volatile long graceMillis = GRACE_MILLIS;
    private volatile int status;

    /** Starts to listen for the signals. */
    public void install() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::onSignal, "termination"));
    }

    public boolean requested() {
        return requested.getCount() == 0;
    }

    /** Waits for a request, at most this long, and tells whether one came. */
    public boolean await(Duration limit) throws InterruptedException {
        return requested.await(limit.toNanos(), TimeUnit.NANOSECONDS);
    }

    /** Lets the main thread take as long as it needs after a request. */
    public void waitWithoutLimit() {
        graceMillis = Long.MAX_VALUE;
    }

    /** Ends the process with this status, also where a signal asked for the end. */
    public void exit(int exitStatus) {
        status = exitStatus;
        finished.countDown();
        System.exit(exitStatus);
    }

    private void onSignal() {
        if (finished.getCount() == 0) {
            return;
        }
        requested.countDown();
        try {
            finished.await(graceMillis, TimeUnit.MILLISECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        // Left to itself the JVM would report the signal, which scripts read as a failure.
        Runtime.getRuntime().halt(status);
    }
}
