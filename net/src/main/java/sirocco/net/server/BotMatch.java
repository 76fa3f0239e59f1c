package sirocco.net.server;

import java.nio.file.Path;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.input.SealedTick;
import sirocco.core.io.UserError;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.match.Simulation;
import sirocco.core.session.MatchOptions;
import sirocco.core.state.MatchField;
import sirocco.net.match.MatchResources;
import sirocco.net.match.Summary;
import sirocco.net.replay.ReplayWriter;
import sirocco.net.sealing.Seeds;
import sirocco.net.sealing.TickSealer;

/**
 * A match of bots that runs as fast as its caller steps it, sealed exactly as a server seals it. Its events are heard on
 * the bus of {@link #simulation}.
 */
public final class BotMatch implements AutoCloseable {
    /** Long enough for the teams to meet, so that shots, deaths and respawns are compiled too. */
    private static final int WARM_UP_TICKS = 10 * Config.TICK_RATE;

    /** After so many warm-ups' worth the compiler has little left to do. */
    private static final int MOST_WARM_UPS = 60;

    private final long[] nobody = new long[Config.MAX_PLAYERS];
    private final TickSealer sealer;
    private boolean closed;

    /**
     * @param replay the file to record in, or null
     * @throws UserError here if the map cannot be loaded, and from {@link #step} or {@link #close} if the file cannot
     *     be written
     */
    public BotMatch(MatchResources defaults, MatchOptions options, @Nullable Path replay) {
        MatchResources resources = defaults.forMatch(options);
        MatchSetup setup = resources.setup(new Seeds(options.seed(), 1).next(), options.rules());
        sealer = new TickSealer(
                resources, setup, options, () -> replay == null ? null : ReplayWriter.to(replay, resources, setup));
    }

    /** Plays a short match and throws it away, so that the first real one runs on compiled code. */
    public static void warmUp(MatchResources resources) {
        warmUp(resources, 1);
    }

    /** The same for longer, the more matches are to run at once: they will leave the compiler little time. */
    public static void warmUp(MatchResources resources, int matches) {
        MatchOptions options = new MatchOptions(
                OptionalLong.of(1), MatchRules.unlimited(Mode.FFA), Config.MAX_PLAYERS, Difficulty.HARD);
        try (BotMatch match = new BotMatch(resources, options, null)) {
            for (int tick = 0; tick < Math.min(matches, MOST_WARM_UPS) * WARM_UP_TICKS; tick++) {
                match.step();
            }
        }
    }

    public Simulation simulation() {
        return sealer.lockstep().simulation();
    }

    /** Seals and runs the next tick, and returns it. The same object is returned each time. */
    public SealedTick step() {
        sealer.step(nobody);
        checkRecording();
        return sealer.lockstep().tick();
    }

    /** Whether a limit has ended the match. */
    public boolean finished() {
        return sealer.state().match.is(MatchField.FINISHED);
    }

    public Summary summary() {
        return sealer.summary();
    }

    /** Finishes the replay. The summary can still be asked for. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            sealer.finish();
            checkRecording();
        }
    }

    private void checkRecording() {
        ReplayWriter recorder = sealer.recorder();
        UserError failure = recorder == null ? null : recorder.failure();
        if (failure != null) {
            throw new UserError(Objects.toString(failure.getMessage()), failure);
        }
    }
}
