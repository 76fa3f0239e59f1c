package sirocco.audio.sounds;

import sirocco.core.level.Surface;

/** The surfaces that feet, cases and grenades can tell apart. */
public enum FootSurface {
    STONE,
    CONCRETE,
    TILE,
    SAND,
    DIRT,
    METAL,
    WOOD,
    CLOTH,
    LEAVES;

    public static FootSurface of(Surface surface) {
        return switch (surface) {
            case STONE, BRICK -> STONE;
            case CONCRETE, PLASTER -> CONCRETE;
            case TILE, GLASS -> TILE;
            case SAND -> SAND;
            case DIRT -> DIRT;
            case METAL -> METAL;
            case WOOD -> WOOD;
            case FABRIC, RUBBER, FLESH -> CLOTH;
            case FOLIAGE -> LEAVES;
        };
    }

    /** Whether small things bounce on it. */
    boolean hard() {
        return this != SAND && this != DIRT && this != CLOTH && this != LEAVES;
    }
}
