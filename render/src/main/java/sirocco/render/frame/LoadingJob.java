package sirocco.render.frame;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import sirocco.core.loop.Clock;

/**
 * Loading, cut into steps that the OpenGL thread runs in order between frames. What needs no OpenGL runs on the job's
 * own threads meanwhile. Other drawing comes between steps, so each binds what it needs.
 */
public final class LoadingJob implements AutoCloseable {
    private static final Future<?> NOTHING = CompletableFuture.completedFuture(true);

    private record Step(String stage, float weight, Future<?> awaited, Runnable work) {}

    /** Parallel streams stay in the pool that they start in, so closing it stops them too. */
    private final ForkJoinPool workers;

    private final Deque<Step> steps = new ArrayDeque<>();
    private float plannedWeight;
    private float doneWeight;

    public LoadingJob() {
        this(Runtime.getRuntime().availableProcessors());
    }

    public LoadingJob(int threads) {
        workers = new ForkJoinPool(threads);
    }

    /** Starts work at once on another thread. */
    public <T> CompletableFuture<T> inBackground(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, workers);
    }

    /**
     * Adds a step.
     *
     * @param stage what the loading screen says until the step is done
     * @param weight how long it takes beside the job's other steps
     */
    public void then(String stage, float weight, Runnable work) {
        add(new Step(stage, weight, NOTHING, work));
    }

    /** Adds a step that makes something. Later steps may ask for it. */
    public <T> Supplier<T> make(String stage, float weight, Supplier<T> work) {
        CompletableFuture<T> made = new CompletableFuture<>();
        then(stage, weight, () -> made.complete(work.get()));
        return made::join;
    }

    /** Adds a step that takes a result from another thread. */
    public <T> void when(CompletableFuture<T> result, String stage, float weight, Consumer<T> work) {
        add(new Step(stage, weight, result, () -> work.accept(result.join())));
    }

    private void add(Step step) {
        steps.add(step);
        plannedWeight += step.weight();
    }

    /** Runs steps, and waits for other threads, until this long has passed. A step is never cut short. */
    public void advance(long nanos) {
        long start = Clock.SYSTEM.nanos();
        long left = nanos;
        while (!isDone() && left > 0 && arrives(steps.element().awaited(), left)) {
            Step step = steps.remove();
            step.work().run();
            doneWeight += step.weight();
            left = nanos - (Clock.SYSTEM.nanos() - start);
        }
        if (isDone()) {
            workers.shutdown();
        }
    }

    /** The same, but only until a step has to wait. It returns whether it ran any. */
    public boolean catchUp(long nanos) {
        long start = Clock.SYSTEM.nanos();
        boolean ran = false;
        while (!isDone() && steps.element().awaited().isDone() && Clock.SYSTEM.nanos() - start < nanos) {
            advance(1);
            ran = true;
        }
        return ran;
    }

    public boolean isDone() {
        return steps.isEmpty();
    }

    /** What the next step does. */
    public String stage() {
        return steps.element().stage();
    }

    /** From 0 to 1. */
    public float progress() {
        return isDone() ? 1 : doneWeight / plannedWeight;
    }

    /** Drops the steps that are left, and stops the other threads without waiting for them. */
    @Override
    public void close() {
        steps.clear();
        workers.shutdownNow();
    }

    private static boolean arrives(Future<?> result, long nanos) {
        try {
            result.get(nanos, TimeUnit.NANOSECONDS);
            return true;
        } catch (TimeoutException notYet) {
            return false;
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof Error error) {
                throw error;
            }
            throw failure.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(failure);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Loading was interrupted");
        }
    }
}
