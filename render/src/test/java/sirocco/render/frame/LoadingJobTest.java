package sirocco.render.frame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sirocco.core.io.UserError;

class LoadingJobTest {
    @Test
    void givesTheFrameBackWhileAnotherThreadWorks() {
        List<String> done = new ArrayList<>();
        CompletableFuture<String> slow = new CompletableFuture<>();
        try (LoadingJob job = new LoadingJob()) {
            job.when(slow, "Waiting", 3, done::add);
            job.then("Finishing", 1, () -> done.add("second"));

            job.advance(1_000_000);
            assertThat(job.stage()).isEqualTo("Waiting");
            assertThat(job.progress()).isZero();

            slow.complete("first");
            job.advance(1);
            assertThat(job.progress()).isEqualTo(0.75f);
            job.advance(1);
            assertThat(job.isDone()).isTrue();
            assertThat(done).containsExactly("first", "second");
        }
    }

    @Test
    void catchesUpOnWhatHasArrivedAndWaitsForNothing() {
        List<String> done = new ArrayList<>();
        try (LoadingJob job = new LoadingJob()) {
            job.when(CompletableFuture.completedFuture("arrived"), "First", 1, done::add);
            job.when(new CompletableFuture<String>(), "Second", 1, done::add);
            job.then("Third", 1, () -> done.add("out of turn"));

            assertThat(job.catchUp(Long.MAX_VALUE)).isTrue();
            assertThat(job.catchUp(Long.MAX_VALUE)).isFalse();

            assertThat(done).containsExactly("arrived");
        }
    }

    @Test
    void failureOnAnotherThreadIsThrownAsItWas() {
        try (LoadingJob job = new LoadingJob()) {
            job.when(
                    job.inBackground(() -> {
                        throw new UserError("No room.");
                    }),
                    "Failing",
                    1,
                    nothing -> {});

            assertThatThrownBy(() -> job.advance(Long.MAX_VALUE)).isInstanceOf(UserError.class);
        }
    }

    @Test
    void closingStopsAParallelStreamAndGivesNoPartialResult() throws InterruptedException {
        CountDownLatch begun = new CountDownLatch(1);
        AtomicInteger items = new AtomicInteger();
        LoadingJob job = new LoadingJob(2);
        CompletableFuture<Integer> sum = job.inBackground(() -> IntStream.range(0, 8)
                .parallel()
                .map(item -> {
                    begun.countDown();
                    waitForAnInterrupt();
                    return items.incrementAndGet();
                })
                .sum());
        begun.await();

        job.close();

        assertThat(sum).failsWithin(30, TimeUnit.SECONDS);
        assertThat(sum).isCompletedExceptionally();
        assertThat(items).hasValueLessThan(8);
    }

    private static void waitForAnInterrupt() {
        try {
            new CountDownLatch(1).await();
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }
}
