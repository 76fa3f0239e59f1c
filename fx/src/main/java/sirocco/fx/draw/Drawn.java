package sirocco.fx.draw;

/** The kinds of thing that are drawn. Each has its own range of keys, so that no two draws share one. */
public enum Drawn {
    GUN_IN_HAND,
    ARM,
    GRENADE_IN_HAND,
    SOLDIER,
    GUN,
    HELD_GRENADE,
    CORPSE,
    DROPPED_GUN,
    CASE,
    GRENADE,
    DROP,
    FLAG_POLE,
    FLAG;

    private static final int INDEX_BITS = 24;

    public int key(int index) {
        return ordinal() << INDEX_BITS | (index & ((1 << INDEX_BITS) - 1));
    }
}
