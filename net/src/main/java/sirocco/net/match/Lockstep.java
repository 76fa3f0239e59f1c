package sirocco.net.match;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import sirocco.core.input.SealedTick;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Simulation;
import sirocco.core.session.MatchReport;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchState;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.BitWriter;
import sirocco.net.wire.TickCoder;
import sirocco.net.wire.Zip;

/** A simulation that follows a stream of coded ticks: the server's, a client's confirmed one, or a replay's. */
public final class Lockstep implements AutoCloseable {
    public static final int MAX_CHECKPOINT_BYTES = 1 << 20;

    private final Simulation simulation;
    private final Tally tally;
    private final TickCoder coder;

    /** The state before the first tick. */
    private final long[] opening;

    private final SealedTick tick = new SealedTick();
    private long carriedHash;

    public Lockstep(Simulation simulation) {
        this.simulation = simulation;
        this.tally = new Tally(simulation);
        coder = new TickCoder(simulation.setup().logic());
        opening = new long[state().size()];
        state().save(opening);
    }

    public Simulation simulation() {
        return simulation;
    }

    public MatchState state() {
        return simulation.state();
    }

    /** The tick that {@link #advance} runs, or ran last. */
    public SealedTick tick() {
        return tick;
    }

    /** Codes the tick, once the server has filled it. */
    public void seal(BitWriter out) {
        coder.write(out, tick, TickCoder.carriesHash(tick.number) ? state().hash() : 0);
    }

    /** Decodes the next tick. It returns false if that carries a hash, and the state has another. */
    public boolean read(BitReader in) {
        tick.number = state().tick() + 1;
        carriedHash = coder.read(in, tick);
        return !TickCoder.carriesHash(tick.number) || carriedHash == state().hash();
    }

    /** The hash that the tick last read carried. */
    public long carriedHash() {
        return carriedHash;
    }

    public void advance() {
        simulation.advance(tick);
    }

    /** All that another instance needs to follow the stream from here, deflated. */
    public byte[] checkpoint() {
        BitWriter out = new BitWriter();
        States.write(out, state().ownedWords());
        coder.save(out);
        tally.save(out);
        return Zip.deflate(out);
    }

    /** Fields that came after the match's logic version are in no checkpoint, and go back to how the match opened. */
    public void restore(byte[] checkpoint) {
        BitReader in = Zip.inflate(checkpoint, MAX_CHECKPOINT_BYTES);
        long[] owned = States.read(in, simulation.setup().logic().layout().ownedSize());
        state().restore(opening);
        state().restoreOwned(owned);
        coder.restore(in);
        tally.restore(in);
    }

    /** Everyone's figures so far, for the player in a slot or for nobody. */
    public MatchReport report(int self) {
        return Reports.of(simulation.setup(), state(), tally.weapons(), self);
    }

    public Summary summary(@Nullable Path replay) {
        MatchSetup setup = simulation.setup();
        return new Summary(
                setup.seed(),
                setup.rules().mode(),
                setup.map(),
                setup.rules().difficulties(),
                state().tick(),
                state().hash(),
                replay,
                tally.result(),
                new Summary.FixtureCounts(
                        state().match.get(MatchField.FIXTURES_BROKEN),
                        state().match.get(MatchField.FIXTURES_OPENED)),
                tally.players(),
                null);
    }

    @Override
    public void close() {
        simulation.close();
    }
}
