package sirocco.core.view;

import sirocco.core.config.Config;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.Row;

/** The pulse of a planted bomb, which its lamp and its beeps share. It quickens as the fuse runs out. */
public final class BombBeat {
    /** Beats a second as it is planted, and how many more there are at the very end. */
    private static final float FIRST_RATE = 1;

    private static final float EXTRA_RATE = 7;

    /** The extra rate grows with this power of the share of the fuse that is gone. */
    private static final int GROWTH = 4;

    private BombBeat() {}

    /** The beats since it was planted, with the part of the one that is running. */
    public static float count(Row<ObjectiveField> bomb, Snapshot snapshot) {
        float fuse = bomb.get(ObjectiveField.TIMER) - bomb.get(ObjectiveField.SINCE);
        float gone = (snapshot.confirmed.tick() - bomb.get(ObjectiveField.SINCE) + snapshot.alpha) / fuse;
        float extra = EXTRA_RATE * (float) StrictMath.pow(gone, GROWTH + 1) / (GROWTH + 1);
        return fuse / Config.TICK_RATE * (FIRST_RATE * gone + extra);
    }
}
