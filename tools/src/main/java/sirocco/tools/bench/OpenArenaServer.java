package sirocco.tools.bench;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import sirocco.core.io.UserError;
import sirocco.core.loop.Clock;

/**
 * OpenArena's dedicated server with 20 bots at 125 Hz. It runs in an empty network namespace, on a clock that jumps over
 * every wait, so that the CPU time that it takes is all work.
 */
final class OpenArenaServer {
    private static final int BOTS = 20;
    private static final long POLL_MILLIS = 20;
    private static final Duration PATIENCE = Duration.ofMinutes(5);
    private static final Pattern LOG_TIME = Pattern.compile("^ *(\\d+):(\\d\\d) ", Pattern.MULTILINE);
    private static final int LOG_TAIL_BYTES = 2048;

    private final Path root;

    private record Reading(int gameSeconds, Duration cpu) {}

    OpenArenaServer(Path root) {
        this.root = root.toAbsolutePath();
    }

    boolean installed() {
        return Files.isExecutable(program()) && Files.exists(clock());
    }

    double cpuPerGameSecond(int warmUpSeconds, int seconds, Path home) throws IOException, InterruptedException {
        Path game = Files.createDirectories(home.resolve("baseoa"));
        Files.writeString(game.resolve("bots.cfg"), "map oa_dm4\n" + "addbot Sarge 4\n".repeat(BOTS));
        Process server = new ProcessBuilder(command(home))
                .redirectErrorStream(true)
                .redirectOutput(home.resolve("console.txt").toFile())
                .start();
        try {
            Reading start = await(server, game.resolve("games.log"), warmUpSeconds);
            Reading end = await(server, game.resolve("games.log"), start.gameSeconds + seconds);
            return end.cpu.minus(start.cpu).toNanos() / 1e9 / (end.gameSeconds - start.gameSeconds);
        } finally {
            server.destroyForcibly().waitFor();
        }
    }

    private List<String> command(Path home) {
        List<String> command = new ArrayList<>(List.of(
                "unshare",
                "-rn",
                "env",
                "HOME=" + home,
                "LD_PRELOAD=" + clock(),
                program().toString()));
        List<List<String>> variables = List.of(
                List.of("dedicated", "1"),
                List.of("com_basegame", "baseoa"),
                List.of("fs_basepath", root.resolve("usr/lib/openarena-server").toString()),
                List.of("fs_homepath", home.toString()),
                List.of("sv_fps", "125"),
                List.of("sv_maxclients", "24"),
                List.of("bot_enable", "1"),
                List.of("fraglimit", "0"),
                List.of("timelimit", "0"),
                List.of("g_logsync", "1"));
        variables.forEach(variable -> command.addAll(List.of("+set", variable.get(0), variable.get(1))));
        command.addAll(List.of("+exec", "bots.cfg"));
        return command;
    }

    private static Reading await(Process server, Path log, int gameSeconds) throws IOException, InterruptedException {
        long deadline = Clock.SYSTEM.nanos() + PATIENCE.toNanos();
        while (server.isAlive() && Clock.SYSTEM.nanos() < deadline) {
            int now = Files.exists(log) ? gameTime(tail(log)) : 0;
            Optional<Duration> cpu = server.info().totalCpuDuration();
            if (now >= gameSeconds && cpu.isPresent()) {
                return new Reading(now, cpu.get());
            }
            Thread.sleep(POLL_MILLIS);
        }
        throw new UserError(
                "The peer stopped or stalled. It needs 'unshare -rn' to work; or install it again with tools/peer/install.sh.");
    }

    /** The time on the log's last line, in seconds. */
    static int gameTime(String log) {
        return LOG_TIME.matcher(log)
                .results()
                .mapToInt(time -> Integer.parseInt(time.group(1)) * 60 + Integer.parseInt(time.group(2)))
                .reduce(0, (earlier, later) -> later);
    }

    private static String tail(Path log) throws IOException {
        try (InputStream text = Files.newInputStream(log)) {
            text.skipNBytes(Math.max(0, Files.size(log) - LOG_TAIL_BYTES));
            return new String(text.readNBytes(LOG_TAIL_BYTES), StandardCharsets.ISO_8859_1);
        }
    }

    private Path program() {
        return root.resolve("usr/lib/ioquake3/ioq3ded");
    }

    private Path clock() {
        return root.resolve("virtual-clock.so");
    }
}
