package sirocco.core.level;

/** What a brush is made of, as far as bullets, feet and ears can tell. */
public enum Surface {
    PLASTER,
    BRICK,
    STONE,
    CONCRETE,
    SAND,
    DIRT,
    TILE,
    METAL,
    WOOD,
    FABRIC,
    GLASS,
    RUBBER,
    FOLIAGE,
    /** No brush has it: it is what a bullet meets in a player. */
    FLESH
}
