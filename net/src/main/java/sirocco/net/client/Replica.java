package sirocco.net.client;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sirocco.core.io.UserError;
import sirocco.core.match.MatchSetup;
import sirocco.core.state.MatchState;
import sirocco.net.match.Lockstep;
import sirocco.net.match.MatchResources;
import sirocco.net.protocol.Message;
import sirocco.net.protocol.TickLog;
import sirocco.net.replay.ReplayWriter;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.Malformed;

/** A client's confirmed copy of one match. It runs the server's ticks, checks their hashes and records them. */
final class Replica implements AutoCloseable {
    /** A fault that repeats fills no disk. */
    private static final int MAX_REPORTS = 5;

    private final long match;
    private final MatchResources resources;
    private final Lockstep lockstep;
    private final TickQueue queue;
    private final ClientStorage storage;
    private final Consumer<Message> toServer;
    private final Consumer<String> warnings;
    private final BitReader coded = new BitReader();
    private @Nullable ReplayWriter recorder;
    private @Nullable Desync desync;

    /** The state that the replay has reached, while that is one which the present host never sealed. */
    private @Nullable MatchState forkedAt;

    private int recordedTick;
    private int desyncs;
    private boolean sound = true;
    private boolean warnedOfDisk;

    Replica(
            MatchResources resources,
            Message.Start start,
            ClientStorage storage,
            Consumer<Message> toServer,
            Consumer<String> warnings) {

        MatchSetup setup = resources.setup(start.seed(), start.rules());
        this.match = start.match();
        this.resources = resources;
        this.lockstep = new Lockstep(resources.simulations().logic(setup));
        this.queue = new TickQueue(lockstep.state());
        this.storage = storage;
        this.toServer = toServer;
        this.warnings = warnings;
        recorder = storage.replays() == null ? null : storage.replays().record(resources, setup);
        restore(start);
    }

    long match() {
        return match;
    }

    int epoch() {
        return Message.Start.epochOf(match);
    }

    MatchResources resources() {
        return resources;
    }

    /** Whether its state is the server's, as far as it can tell. */
    boolean trusted() {
        return sound && desync == null;
    }

    Lockstep lockstep() {
        return lockstep;
    }

    MatchState state() {
        return lockstep.state();
    }

    TickQueue queue() {
        return queue;
    }

    int desyncs() {
        return desyncs;
    }

    Optional<Path> replay() {
        return Optional.ofNullable(recorder).flatMap(ReplayWriter::saved);
    }

    /** Runs the next tick, which must have arrived. */
    void step() {
        int number = state().tick() + 1;
        TickLog log = queue.log();
        leapOverFork();
        sound = false;
        boolean agrees = lockstep.read(coded.open(log.bytes(number), 0, log.length(number)));
        if (!agrees && desync == null) {
            desync = new Desync(state(), lockstep.carriedHash());
            desyncs++;
            toServer.accept(new Message.Desync(epoch(), number - 1));
        }
        record(number, log);
        lockstep.advance();
        sound = true;
    }

    void examine(Message.Evidence evidence) {
        if (desync != null) {
            long seed = lockstep.simulation().setup().seed();
            warnings.accept(desync.report(evidence.state(), seed, desyncs <= MAX_REPORTS ? storage.logs() : null));
        }
    }

    /** Takes a checkpoint of the same match, if it is needed, and returns whether the state has been replaced. */
    boolean resume(Message.Start start) {
        if (desync == null && start.tick() <= queue.complete()) {
            return false;
        }
        int reached = state().tick();
        runUpTo(start.tick());
        restore(start);
        runUpTo(reached);
        return true;
    }

    /** Runs all that has arrived. */
    void catchUp() {
        runUpTo(Integer.MAX_VALUE);
    }

    /** Takes another host's checkpoint, which need not follow from this state, and may be of an earlier tick. */
    void changeHost(Message.Start start, ClientStorage kept) {
        catchUp();
        if (recorder != null && forkedAt == null) {
            forkedAt = new MatchState();
            forkedAt.copyFrom(state());
        }
        if (recorder == null && kept.replays() != null) {
            recorder = kept.replays().record(resources, lockstep.simulation().setup());
        }
        queue.clear();
        restore(start);
        if (forkedAt != null && forkedAt.hash() == state().hash()) {
            forkedAt = null;
        }
    }

    /** Runs all that has arrived, so that it ends on the server's last tick, and finishes the replay. */
    @Override
    public void close() {
        try {
            if (sound) {
                runUpTo(Integer.MAX_VALUE);
            }
        } finally {
            leapOverFork();
            if (recorder != null && forkedAt != null) {
                recorder.finish(forkedAt, lockstep.summary(null));
            } else if (recorder != null && sound && desync == null && recordedTick == state().tick()) {
                recorder.finish(state(), lockstep.summary(null));
            } else if (recorder != null) {
                recorder.abandon();
            }
            lockstep.close();
        }
    }

    private void runUpTo(int tick) {
        while (state().tick() < Math.min(tick, queue.complete())) {
            step();
        }
    }

    private void restore(Message.Start start) {
        lockstep.restore(start.checkpoint());
        if (state().tick() != start.tick()) {
            throw new Malformed("a checkpoint is of another tick");
        }
        desync = null;
        queue.restart();
        if (recorder != null && start.tick() > recordedTick) {
            recorder.jumpTo(start.tick(), start.checkpoint());
            recordedTick = start.tick();
            forkedAt = null;
        }
    }

    /** A replay's ticks only rise, so it joins the new host's once they have passed the last that it holds. */
    private void leapOverFork() {
        if (recorder != null && forkedAt != null && sound && state().tick() > recordedTick) {
            recordedTick = state().tick();
            recorder.jumpTo(recordedTick, lockstep.checkpoint());
            forkedAt = null;
        }
    }

    private void record(int number, TickLog log) {
        if (recorder != null && forkedAt == null && number > recordedTick) {
            recorder.tick(number, log.bytes(number), log.length(number));
            recordedTick = number;
            UserError failure = recorder.failure();
            if (failure != null) {
                warnOfDisk(failure);
            }
        }
    }

    private void warnOfDisk(UserError failure) {
        if (!warnedOfDisk) {
            warnedOfDisk = true;
            warnings.accept("The match goes on without its replay. " + failure.getMessage());
        }
    }
}
