package sirocco.net.wire;

import java.util.Arrays;
import sirocco.core.input.Input;
import sirocco.core.input.SealedTick;
import sirocco.core.match.Logic;
import sirocco.core.match.OldBehaviour;

/**
 * Codes sealed ticks, each against the one before. The server codes a tick once, and the same bytes go to every client
 * and into the replay.
 */
public final class TickCoder {
    /** The state is hashed after every tick whose number this divides, and the next tick carries the hash. */
    public static final int HASH_INTERVAL = 30;

    public static final int MAX_BYTES = 32_768;

    private static final int MAX_COMMANDS = 256;

    private final InputCoder[] players;
    private final boolean bareLoadouts;

    public TickCoder() {
        this(Logic.CURRENT);
    }

    public TickCoder(Logic logic) {
        players = new InputCoder[logic.layout().slots()];
        Arrays.setAll(players, slot -> new InputCoder(logic));
        bareLoadouts = logic.keeps(OldBehaviour.CODES_BARE_LOADOUTS);
    }

    public static boolean carriesHash(int tick) {
        return (tick - 1) % HASH_INTERVAL == 0;
    }

    /** Writes a tick, with the hash of the state before it if it {@link #carriesHash}. */
    public void write(BitWriter out, SealedTick tick, long hash) {
        out.flag(!tick.commands.isEmpty());
        if (!tick.commands.isEmpty()) {
            out.number(tick.commands.size());
            tick.commands.forEach(command -> Records.write(out, command));
        }
        for (int slot = 0; slot < players.length; slot++) {
            players[slot].write(out, tick.inputs[slot]);
        }
        if (carriesHash(tick.number)) {
            out.word(hash);
        }
    }

    /** Fills a tick whose number is set, and returns the hash that it carries, or zero. */
    public long read(BitReader in, SealedTick tick) {
        tick.commands.clear();
        for (int left = in.flag() ? in.number(MAX_COMMANDS) : 0; left > 0; left--) {
            tick.commands.add(Records.readCommand(in, players.length, bareLoadouts));
        }
        for (int slot = 0; slot < players.length; slot++) {
            tick.inputs[slot] = players[slot].read(in);
            if (!Input.valid(tick.inputs[slot])) {
                throw new Malformed("an input is out of range");
            }
        }
        return carriesHash(tick.number) ? in.word() : 0;
    }

    public void save(BitWriter out) {
        for (InputCoder player : players) {
            player.save(out);
        }
    }

    public void restore(BitReader in) {
        for (InputCoder player : players) {
            player.restore(in);
        }
    }
}
