package sirocco.app.system;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;

/** Turns SIGTERM and Ctrl-C into a request that the main thread answers by ending cleanly. */
public final class Termination {
    /** How long a game that is still loading gets to notice the request. It has nothing to save. */
    private static final Duration GRACE = Duration.ofMillis(1_200);

    private final CountDownLatch requested = new CountDownLatch(1);
    private final CountDownLatch finished = new CountDownLatch(1);
    private volatile Duration patience = Duration.ZERO;
    private volatile int status;

    /** Starts to listen for the signals. If the main thread does not answer, {@code abandon} gives the exit status. */
    public void install(IntSupplier abandon) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> onSignal(abandon), "termination"));
    }

    public boolean requested() {
        return requested.getCount() == 0;
    }

    /** Waits for a request, at most this long, and tells whether one came. */
    public boolean await(Duration limit) throws InterruptedException {
        return requested.await(limit.toNanos(), TimeUnit.NANOSECONDS);
    }

    /** Gives the main thread so much longer to answer a request, now that it has something to save. */
    public void allow(Duration time) {
        patience = time;
    }

    /** Ends the process with this status, also where a signal asked for the end. */
    public void exit(int exitStatus) {
        status = exitStatus;
        finished.countDown();
        System.exit(exitStatus);
    }

    private void onSignal(IntSupplier abandon) {
        if (finished.getCount() == 0) {
            return;
        }
        requested.countDown();
        boolean answered = finishesWithin(GRACE) || finishesWithin(patience);
        // Left to itself the JVM would report the signal, which scripts read as a failure.
        Runtime.getRuntime().halt(answered ? status : abandon.getAsInt());
    }

    private boolean finishesWithin(Duration limit) {
        try {
            return finished.await(limit.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
