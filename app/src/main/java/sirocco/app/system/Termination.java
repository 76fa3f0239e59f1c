package sirocco.app.system;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntSupplier;

/** Turns SIGTERM and Ctrl-C into a request that the main thread answers by ending cleanly. */
public final class Termination {
    /** How long a game that is still loading gets to notice the request. It has nothing to save. */
    private static final Duration GRACE = Duration.ofMillis(1_200);

    private static final Duration LAST_WORDS = Duration.ofSeconds(5);

    /** A program that was told to stop has two seconds in all. */
    private static final Duration HURRIED_LAST_WORDS = Duration.ofMillis(500);

    private final CountDownLatch requested = new CountDownLatch(1);
    private final CountDownLatch finished = new CountDownLatch(1);
    private final AtomicInteger signals = new AtomicInteger();
    private final Consumer<Duration> lastWords;
    private volatile Duration patience = Duration.ZERO;
    private volatile int status;

    /** @param lastWords runs just before the process ends, and is told how long it may wait */
    public Termination(Consumer<Duration> lastWords) {
        this.lastWords = lastWords;
    }

    /** Starts to listen for the signals. If the main thread does not answer, {@code abandon} gives the exit status. */
    public void install(IntSupplier abandon) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> onSignal(abandon), "termination"));
    }

    public boolean requested() {
        return requested.getCount() == 0;
    }

    /** From now on {@link #insisted} can tell one signal from two. */
    public void countSignals() {
        Signals.listen(signals::incrementAndGet);
    }

    /** Whether a second signal has come. */
    public boolean insisted() {
        return signals.get() > 1;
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
        lastWords.accept(requested() ? HURRIED_LAST_WORDS : LAST_WORDS);
        finished.countDown();
        System.exit(exitStatus);
    }

    private void onSignal(IntSupplier abandon) {
        if (finished.getCount() == 0) {
            return;
        }
        requested.countDown();
        boolean answered = finishesWithin(GRACE) || finishesWithin(patience);
        int exitStatus = answered ? status : abandon.getAsInt();
        lastWords.accept(HURRIED_LAST_WORDS);
        // Left to itself the JVM would report the signal, which scripts read as a failure.
        Runtime.getRuntime().halt(exitStatus);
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
