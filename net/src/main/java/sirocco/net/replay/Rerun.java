package sirocco.net.replay;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sirocco.core.input.SealedTick;
import sirocco.core.match.Simulation;
import sirocco.core.match.SimulationFactory;
import sirocco.core.state.MatchState;
import sirocco.net.match.Lockstep;
import sirocco.net.match.Rejection;
import sirocco.net.match.Summary;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.Malformed;
import sirocco.net.wire.TickCoder;

/**
 * Runs a replay again, a tick at a time, and checks every hash in it. Its events are heard on the bus of
 * {@link #simulation}.
 */
public final class Rerun implements AutoCloseable {
    private final Replay replay;
    private final Lockstep lockstep;
    private final BitReader ticks = new BitReader();
    private final BitReader coded = new BitReader();
    private int nextPart;
    private boolean ended;
    private @Nullable Fault fault;

    public Rerun(Replay replay, SimulationFactory simulations) {
        this.replay = replay;
        this.lockstep = new Lockstep(simulations.logic(replay.setup()));
        try {
            findTick();
        } catch (Malformed e) {
            end(Fault.after(0, Objects.toString(e.getMessage())));
        }
    }

    public Simulation simulation() {
        return lockstep.simulation();
    }

    public MatchState state() {
        return lockstep.state();
    }

    /** The inputs and commands of the tick that ran last. */
    public SealedTick tick() {
        return lockstep.tick();
    }

    /** Runs the next tick, or returns false at the end or at a {@link #fault}. */
    public boolean step() {
        if (ended) {
            return false;
        }
        int before = state().tick();
        try {
            return findTick() ? runTick() : finish();
        } catch (Malformed e) {
            return end(Fault.after(before, Objects.toString(e.getMessage())));
        } catch (RuntimeException e) {
            return end(Fault.after(before, "the next tick cannot be run (" + e + ")"));
        }
    }

    /** Why {@link #step} stopped before the proper end, if it has. */
    public Optional<Fault> fault() {
        return Optional.ofNullable(fault);
    }

    public List<Rejection> rejections() {
        return replay.rejections();
    }

    public Summary summary() {
        return lockstep.summary(replay.path());
    }

    /** A point to {@link #restore} to, in this run or in another of the same replay. */
    public byte[] checkpoint() {
        return lockstep.checkpoint();
    }

    public void restore(byte[] checkpoint) {
        lockstep.restore(checkpoint);
        ended = false;
        fault = null;
        int tick = state().tick();
        List<Replay.Part> parts = replay.parts();
        ticks.open(ticks.array(), 0, 0);
        nextPart = 0;
        while (nextPart < parts.size() && parts.get(nextPart).lastTick() <= tick) {
            nextPart++;
        }
        if (nextPart < parts.size() && parts.get(nextPart) instanceof Replay.Ticks run) {
            nextPart++;
            replay.open(run, ticks);
            for (int passed = run.firstTick(); passed <= tick; passed++) {
                ticks.skip(ticks.number(TickCoder.MAX_BYTES));
            }
        }
    }

    @Override
    public void close() {
        lockstep.close();
    }

    /** Moves to the next coded tick, across any stretch that was not recorded. */
    private boolean findTick() {
        while (ticks.remaining() == 0 && nextPart < replay.parts().size()) {
            Replay.Part part = replay.parts().get(nextPart++);
            if (part instanceof Replay.Ticks run) {
                replay.open(run, ticks);
            } else if (part instanceof Replay.Jump jump) {
                lockstep.restore(jump.checkpoint());
                if (state().tick() != jump.lastTick()) {
                    throw new Malformed("a saved state is of another tick");
                }
            }
        }
        return ticks.remaining() > 0;
    }

    private boolean runTick() {
        int length = ticks.number(TickCoder.MAX_BYTES);
        if (!lockstep.read(coded.open(ticks.array(), ticks.skip(length), length))) {
            return end(otherHash(lockstep.carriedHash()));
        }
        lockstep.advance();
        return true;
    }

    private boolean finish() {
        long hash = state().hash();
        long recorded = replay.lastHash().orElse(hash);
        return end(recorded == hash ? replay.damage().orElse(null) : otherHash(recorded));
    }

    private Fault otherHash(long recorded) {
        return Fault.after(
                state().tick(),
                String.format(
                        Locale.ROOT, "the state's hash is %016x where %016x is recorded", state().hash(), recorded));
    }

    private boolean end(@Nullable Fault reason) {
        ended = true;
        fault = reason;
        return false;
    }
}
