package sirocco.app.doctor;

import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;
import sirocco.app.cli.Cli;
import sirocco.audio.device.SoundTrial;
import sirocco.core.config.Config;
import sirocco.core.io.AtomicFile;
import sirocco.core.io.UserError;
import sirocco.core.loop.Clock;

/** The checks that need no graphics. */
final class ComputerChecks {
    private static final long MIB = 1 << 20;

    /** Those that the jar has native libraries for, by Java's names. */
    private static final Set<String> PROCESSORS = Set.of("amd64", "x86_64", "aarch64");

    /** Above the low preset the street's meshes alone take half of this while it loads. */
    private static final long LEAST_HEAP = 256 * MIB;

    /** Room for the cache and a few replays. */
    private static final long LEAST_FREE_SPACE = 200 * MIB;

    private static final int TIMER_TRIALS = 40;
    private static final long TRIAL_SLEEP_NANOS = 1_000_000;

    private ComputerChecks() {}

    static Finding system() {
        String processor = System.getProperty("os.arch");
        return system(
                Cli.Version.text() + " on " + System.getProperty("os.name") + " " + System.getProperty("os.version")
                        + ", " + processor + ", " + Runtime.getRuntime().availableProcessors() + " cores",
                processor);
    }

    static Finding system(String description, String processor) {
        return PROCESSORS.contains(processor)
                ? Finding.ok(description)
                : Finding.failed(description, "Playing needs a 64-bit Java for x86-64 or arm64. A server runs on any.");
    }

    static Finding java() {
        long heap = Runtime.getRuntime().maxMemory();
        String description =
                System.getProperty("java.vendor") + " " + Runtime.version() + ", " + heap / MIB + " MiB of heap";
        return heap >= LEAST_HEAP
                ? Finding.ok(description)
                : Finding.failed(description, "Give Java more memory: java -Xmx1g -jar sirocco.jar");
    }

    static Finding home(Path folder) {
        Path trial = folder.resolve("doctor-" + UUID.randomUUID() + ".tmp");
        try {
            AtomicFile.write(trial, "A trial of this folder.");
            Files.delete(trial);
            long free = Files.getFileStore(folder).getUsableSpace();
            String description = folder.toAbsolutePath() + " can be written, with " + free / MIB + " MiB free";
            return free >= LEAST_FREE_SPACE
                    ? Finding.ok(description)
                    : Finding.warning(description, "Free some space, or replays and settings may not be saved.");
        } catch (IOException failure) {
            throw UserError.cannot("write", folder, failure);
        }
    }

    static Finding timer() {
        return timer(Clock.SYSTEM, LockSupport::parkNanos);
    }

    /** It goes by the quickest quarter of its sleeps, so that a busy moment is not blamed on the timer. */
    static Finding timer(Clock clock, LongConsumer sleep) {
        long[] sleeps = LongStream.range(0, TIMER_TRIALS)
                .map(trial -> {
                    long start = clock.nanos();
                    sleep.accept(TRIAL_SLEEP_NANOS);
                    return clock.nanos() - start;
                })
                .sorted()
                .toArray();
        long usual = sleeps[TIMER_TRIALS / 4];
        String description = String.format(
                Locale.ROOT,
                "a sleep of 1 ms takes %.1f ms, and %.1f at worst",
                usual / 1e6,
                sleeps[TIMER_TRIALS - 1] / 1e6);
        return usual < Clock.NANOS_PER_SECOND / Config.TICK_RATE
                ? Finding.ok(description)
                : Finding.failed(
                        description + ": longer than a tick",
                        "Turn off battery saving and efficiency mode for Java, and close busy programs.");
    }

    static Finding port(InetSocketAddress address) throws IOException {
        try (DatagramSocket socket = new DatagramSocket(address)) {
            return Finding.ok("UDP port " + socket.getLocalPort() + " is free. A firewall may still block it");
        } catch (IOException failure) {
            throw new IOException(
                    "Cannot listen on UDP port " + address.getPort() + ": " + failure.getMessage(), failure);
        }
    }

    static Finding sound() {
        Optional<String> device = SoundTrial.play();
        return device.map(name -> Finding.ok("a tone played on " + name))
                .orElseGet(() -> Finding.warning(
                        "no audio device, so the game is silent",
                        "Plug one in, or start the sound server. The game finds it without a restart."));
    }
}
