package sirocco.app.admin;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.app.cli.Output;
import sirocco.app.cli.SummaryReport;
import sirocco.app.system.BackgroundThread;
import sirocco.app.system.Home;
import sirocco.core.config.Config;
import sirocco.core.io.AtomicFile;
import sirocco.core.io.UserError;
import sirocco.core.match.MatchSetup;
import sirocco.net.match.MatchListener;
import sirocco.net.match.Summary;

/** Logs each match's start and result, and writes its summary to a file, on a thread of its own. */
public final class ResultsFolder implements MatchListener, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ResultsFolder.class);
    private static final int FORMAT = 1;

    /** With so many results waiting the disk has stopped. */
    private static final int MAX_WAITING = 1024;

    private static final long PATIENCE_SECONDS = 5;

    private final Path folder;
    private final Runnable flushReplays;
    private final String run = Home.stamp();
    private final ThreadPoolExecutor disk = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(MAX_WAITING),
            BackgroundThread.factory("results"),
            (result, stopped) -> LOG.warn("A result is only in this log, because the disk does not keep up"));
    private boolean warned;

    private record ResultFile(
            int format,
            int match,
            String ended,
            boolean finished,
            @JsonUnwrapped SummaryReport summary) {}

    /** @param flushReplays waits for the replays, so that one that a result names is whole */
    public ResultsFolder(Path folder, Runnable flushReplays) {
        this.folder = folder;
        this.flushReplays = flushReplays;
    }

    @Override
    public void began(int room, MatchSetup setup) {
        LOG.info("Match {} began: {} on {}, seed {}", room, setup.mode().id(), setup.map(), setup.seed());
    }

    @Override
    public void ended(int room, long order, Summary summary, boolean decided) {
        LOG.info(
                "Match {} ended: {} on {} after {}, {}",
                room,
                summary.mode().id(),
                summary.map(),
                StatusReport.clock(summary.ticks() / Config.TICK_RATE),
                outcome(summary, decided));
        String ended = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
        disk.execute(() -> {
            flushReplays.run();
            write(order, new ResultFile(FORMAT, room, ended, decided, SummaryReport.of(summary)));
        });
    }

    /** The summaries of this run's first matches, as far as their files are still there. */
    public List<SummaryReport> first(int count) {
        List<SummaryReport> summaries = new ArrayList<>();
        for (int order = 0; order < count; order++) {
            try {
                summaries.add(Output.fromJson(Files.readAllBytes(fileOf(order)), SummaryReport.class));
            } catch (IOException gone) {
                LOG.debug("Cannot read {}", fileOf(order), gone);
            }
        }
        if (summaries.size() < count) {
            LOG.warn("{} matches are left out, whose files in {} cannot be read", count - summaries.size(), folder);
        }
        return summaries;
    }

    /** Waits for what is not yet written. */
    @Override
    public void close() {
        disk.shutdown();
        try {
            if (!disk.awaitTermination(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                LOG.warn("The disk is slow: the last results in {} may be missing", folder);
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private static String outcome(Summary summary, boolean decided) {
        Integer winner = summary.result().winner();
        List<Integer> scores = summary.result().teamScores();
        String verdict = decided ? "a draw" : "unfinished";
        if (winner != null) {
            verdict = "winner "
                    + (scores.isEmpty() ? summary.players().get(winner).name() : "team " + winner);
        }
        return scores.isEmpty()
                ? verdict
                : scores.stream().map(String::valueOf).collect(Collectors.joining(" to ", verdict + ", ", ""));
    }

    private void write(long order, ResultFile result) {
        try {
            AtomicFile.write(fileOf(order), Output.toJson(result) + "\n");
            warned = false;
        } catch (IOException failure) {
            if (!warned) {
                LOG.warn(
                        "{} Until then results are only in this log.",
                        UserError.cannot("write a result in", folder, failure).getMessage());
            }
            warned = true;
        }
    }

    private Path fileOf(long order) {
        return folder.resolve(String.format(Locale.ROOT, "%s-%06d.json", run, order + 1));
    }
}
