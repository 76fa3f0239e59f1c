package sirocco.net.sealing;

import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.input.Input;
import sirocco.core.input.SealedTick;
import sirocco.core.match.MatchSetup;
import sirocco.core.session.MatchOptions;
import sirocco.core.state.MatchState;
import sirocco.core.vocabulary.Topics;
import sirocco.net.match.Lockstep;
import sirocco.net.match.MatchResources;
import sirocco.net.match.Summary;
import sirocco.net.replay.ReplayWriter;
import sirocco.net.wire.BitWriter;

/** Seals and runs the ticks of one match: the people's inputs, the bots', and the commands that seat them all. */
public final class TickSealer {
    private final Lockstep lockstep;
    private final Seating seating;
    private final Supplier<@Nullable ReplayWriter> recording;
    private final BitWriter coded = new BitWriter();
    private @Nullable ReplayWriter recorder;

    /** @param recording is asked on the first tick, so that a match that never ran leaves no replay */
    public TickSealer(
            MatchResources resources,
            MatchSetup setup,
            MatchOptions options,
            Supplier<@Nullable ReplayWriter> recording) {
        this.lockstep = new Lockstep(resources.simulations().withBots(setup));
        this.seating = new Seating(lockstep.state(), setup, options.bots());
        this.recording = recording;
    }

    public Lockstep lockstep() {
        return lockstep;
    }

    public MatchState state() {
        return lockstep.state();
    }

    public Seating seating() {
        return seating;
    }

    public @Nullable ReplayWriter recorder() {
        return recorder;
    }

    /** The bytes of the tick that ran last. */
    public BitWriter coded() {
        return coded;
    }

    /** Runs the next tick, with an input from {@code people} for each slot that a person holds. */
    public void step(long[] people) {
        if (state().tick() == 0) {
            recorder = recording.get();
        }
        SealedTick tick = lockstep.tick();
        tick.number = state().tick() + 1;
        tick.commands.clear();
        Arrays.fill(tick.inputs, 0);
        seating.stamp(tick.commands);
        lockstep.simulation().bus().ask(Topics.AI_INPUTS, tick);
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            if (seating.holdsPerson(slot)) {
                tick.inputs[slot] = people[slot];
            } else if (!Input.valid(tick.inputs[slot])) {
                throw new IllegalStateException("The bot in slot " + slot + " gave an input that is out of range");
            }
        }
        lockstep.seal(coded.clear());
        // Recorded before it runs, so that a tick that throws can be run again from the file.
        if (recorder != null) {
            recorder.tick(tick.number, coded.array(), coded.length());
        }
        lockstep.advance();
    }

    public Summary summary() {
        return lockstep.summary(recorder == null ? null : recorder.saved().orElse(null));
    }

    public void finish() {
        if (recorder != null) {
            recorder.finish(state(), lockstep.summary(null));
        }
        lockstep.close();
    }

    /** Ends a match that broke. Its replay is kept. */
    public void abandon() {
        if (recorder != null) {
            recorder.abandon();
        }
        lockstep.close();
    }
}
