package sirocco.baseline.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A process that a test started. Closing it ends it. */
public final class Running implements AutoCloseable {
    /** Only there to turn a hang into a failure. */
    private static final Duration PATIENCE = Duration.ofMinutes(15);

    private static final long POLL_MILLIS = 50;

    private final Path out;
    private final Path err;
    private final Process process;

    Running(ProcessBuilder builder) {
        try {
            out = Files.createTempFile("sirocco", ".out");
            err = Files.createTempFile("sirocco", ".err");
            process = builder.redirectOutput(out.toFile())
                    .redirectError(err.toFile())
                    .start();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Waits for the log to match, and returns the match. */
    public MatchResult awaitLog(String pattern) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (true) {
            boolean hope = process.isAlive() && System.nanoTime() < deadline;
            Matcher found = Pattern.compile(pattern).matcher(read(err));
            if (found.find()) {
                return found;
            }
            assertThat(hope).as("Waiting for '%s' in:%n%s", pattern, read(err)).isTrue();
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
        }
    }

    public boolean alive() {
        return process.isAlive();
    }

    /** Types a line at its standard input. */
    public Running type(String line) {
        try {
            process.getOutputStream().write((line + "\n").getBytes(StandardCharsets.UTF_8));
            process.getOutputStream().flush();
            return this;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Sends SIGTERM. */
    public Running terminate() {
        process.destroy();
        return this;
    }

    /** Sends another signal, such as {@code STOP}. */
    public void signal(String name) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid())
                        .start()
                        .waitFor())
                .isZero();
    }

    public Outcome finish() {
        try {
            assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                    .as("It hangs:%n%s", read(err))
                    .isTrue();
        } catch (InterruptedException interrupted) {
            throw new IllegalStateException(interrupted);
        }
        return new Outcome(process.exitValue(), read(out), read(err));
    }

    /** Sends SIGKILL, if it still runs. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
        try {
            Files.deleteIfExists(out);
            Files.deleteIfExists(err);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
