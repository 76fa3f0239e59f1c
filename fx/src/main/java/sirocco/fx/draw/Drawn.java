package sirocco.fx.draw;

/** The kinds of thing that are drawn. Each has its own range of keys, so that no two draws share one. */
public enum Drawn {
    GUN_IN_HAND,
    ARM,
    GRENADE_IN_HAND,
    GADGET_IN_HAND,
    HELD_GADGET,
    LENS,
    OWN_BODY,
    SOLDIER,
    GUN,
    HELD_GRENADE,
    CORPSE,
    DROPPED_GUN,
    CASE,
    DEBRIS,
    GRENADE,
    DROP,
    FLAG_POLE,
    FLAG,
    ATTACHMENT,
    LYING_GUN,
    ROCKET,
    SHOP,
    BOMB,
    SITE,
    FLAG_BASE;

    private static final int INDEX_BITS = 24;

    /** The ordinal of the kind that a key belongs to. */
    public static int kindOf(int key) {
        return key >>> INDEX_BITS;
    }

    public int key(int index) {
        return ordinal() << INDEX_BITS | (index & ((1 << INDEX_BITS) - 1));
    }
}
