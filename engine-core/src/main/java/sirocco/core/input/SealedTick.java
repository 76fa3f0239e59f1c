package sirocco.core.input;

import java.util.ArrayList;
import java.util.List;
import sirocco.core.config.Config;

/** All that one tick of logic depends on besides the state. It is reused from tick to tick. */
public final class SealedTick {
    /** The tick that this produces: one more than the state's. */
    public int number;

    /** A packed {@link Input} for each slot; zero for an empty one. */
    public final long[] inputs = new long[Config.MAX_PLAYERS];

    public final List<Command> commands = new ArrayList<>();

    public void copyFrom(SealedTick other) {
        number = other.number;
        System.arraycopy(other.inputs, 0, inputs, 0, inputs.length);
        commands.clear();
        for (int i = 0; i < other.commands.size(); i++) {
            commands.add(other.commands.get(i));
        }
    }
}
