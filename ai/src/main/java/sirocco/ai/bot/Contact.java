package sirocco.ai.bot;

import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;

/** What a bot believes about one enemy. */
public final class Contact {
    /** An enemy who stays within this distance is staying put. */
    private static final int SAME_SPOT = Fixed.of(3);

    private static final int CHEST_HEIGHT = Fixed.centimetres(125);

    public final int slot;

    /** Where they stood when last seen, heard or called out. */
    public final Vec feet = new Vec();

    /** The part of them to shoot at, or to watch for. */
    public final Vec mark = new Vec();

    public final Vec velocity = new Vec();

    /** Whether they are in view and have been noticed. */
    public boolean inSight;

    public int knownAt = BotWorld.NEVER;
    public int seenAt = BotWorld.NEVER;
    public int hurtMeAt = BotWorld.NEVER;

    /** Since when they have been known to stay put. */
    public int campingSince;

    /** Ticks in view while not yet noticed. */
    int glimpsed;

    /** The hint that the last ray toward them came back with. */
    int hiddenBy;

    /** The tick on which the team is to be told, and the one on which it last was. */
    int callAt = BotWorld.NEVER;

    int calledAt = BotWorld.NEVER;

    private final Vec camp = new Vec();

    Contact(int slot) {
        this.slot = slot;
    }

    /** Takes in a report that places them, standing still for all that is known. */
    void locate(Vec place, int tick) {
        if (knownAt == BotWorld.NEVER || !BotWorld.within(place, camp, SAME_SPOT)) {
            camp.set(place);
            campingSince = tick;
        }
        feet.set(place);
        mark.set(place).y += CHEST_HEIGHT;
        velocity.set(0, 0, 0);
        knownAt = tick;
    }

    public void forget() {
        inSight = false;
        knownAt = BotWorld.NEVER;
        seenAt = BotWorld.NEVER;
        hurtMeAt = BotWorld.NEVER;
        callAt = BotWorld.NEVER;
        glimpsed = 0;
    }
}
