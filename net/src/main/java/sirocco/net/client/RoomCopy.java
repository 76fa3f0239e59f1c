package sirocco.net.client;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import sirocco.core.match.MatchSetup;
import sirocco.net.match.Lockstep;
import sirocco.net.match.MatchResources;
import sirocco.net.protocol.Message;
import sirocco.net.protocol.Succession;
import sirocco.net.protocol.TickLog;

/** What a client holds of its host's room, from which it can help a successor, or resume the room itself. */
public final class RoomCopy {
    private final HostFiles files;
    private Message.@Nullable Successors successors;
    private @Nullable Replica replica;
    private GameProgress entered = GameProgress.NONE;

    RoomCopy(HostFiles files) {
        this.files = files;
    }

    /** The newest list of who takes over, or null on a server that has no successors. */
    public Message.@Nullable Successors successors() {
        return successors;
    }

    public GameProgress progress() {
        return replica == null ? entered : entered.at(replica.queue().complete());
    }

    /** Whether a room could go on from it. */
    public boolean resumable() {
        return !entered.equals(GameProgress.NONE) && (replica == null ? files.complete() : replica.trusted());
    }

    /** The map and the data of the running match, or in a lobby of the next. It must be {@link #resumable}. */
    public MatchResources resources() {
        return replica == null ? files.resources() : replica.resources();
    }

    /** The bytes of a sealed tick, or none if it is not held. */
    public byte[] tick(int number) {
        TickLog log = replica == null ? null : replica.queue().log();
        return log != null && log.has(number) ? Arrays.copyOf(log.bytes(number), log.length(number)) : new byte[0];
    }

    /** Takes a sealed tick from another guest. */
    public void add(int number, byte[] coded) {
        if (replica != null) {
            replica.queue().put(number, coded, 0, coded.length);
        }
    }

    /** Runs every tick that it holds, and gives the match as it then stands, or null in a lobby. */
    public Message.@Nullable Start checkpoint() {
        if (replica == null) {
            return null;
        }
        replica.catchUp();
        Lockstep match = replica.lockstep();
        MatchSetup setup = match.simulation().setup();
        return new Message.Start(
                replica.match(),
                "",
                setup.seed(),
                setup.rules(),
                0,
                match.state().tick(),
                match.checkpoint());
    }

    void take(Message.@Nullable Successors message) {
        successors = message;
    }

    /** The client has entered a match, or with null a lobby. */
    void enter(@Nullable Replica match) {
        replica = match;
        Succession line = successors == null ? null : successors.succession();
        entered = line == null
                ? GameProgress.NONE
                : new GameProgress(line.lineage().term(), line.lineage().host(), line.stage(), 0);
    }
}
