package sirocco.core.mesh;

/** The generated surfaces that a vertex can wear. The colour of the vertex multiplies the surface's own. */
public enum Material {
    PLASTER,
    BRICK,
    STONE,
    CONCRETE,
    COBBLES,
    ASPHALT,
    SAND,
    DIRT,
    TILE,
    BARE_METAL,
    PAINTED_METAL,
    RUSTED_METAL,
    CORRUGATED,
    PLANKS,
    PAINTED_WOOD,
    CLOTH,
    BURLAP,
    RUBBER,
    GLASS,
    FOLIAGE,
    BARK,
    GUNMETAL,
    POLYMER,
    CAMOUFLAGE,
    WEBBING,
    LEATHER,
    /** Smooth and white: fruit, pottery, skin, plastic. */
    PLAIN,
    /** Gives off the colour of the vertex at all times: a red dot, a marker. */
    GLOW,
    /** Glass by day that gives off the colour of the vertex after dusk: a lamp, a lit window. */
    LAMP,
    /** Hard red brick in grey cement. */
    FIRED_BRICK,
    /** Square plates of concrete with steel edges, as docks are paved with. */
    SLABS,
    /** A level sheet of water. The renderer ripples it and mirrors the sky in it. */
    WATER,
    /** Grey field stones of every size. */
    RUBBLE,
    /** Coarse render that falls from rubble. */
    STUCCO,
    /** Half-round clay tiles, in columns 24 cm apart. */
    ROOF_TILES,
    /** Dry grass. */
    TURF,
    /** A mass of small leaves, in the colour of the vertex. */
    LEAVES,
    /** Painted steel sheet with broad, flat ribs. */
    CLADDING,
    /** Hay, pressed into bales. */
    STRAW,
    /** The checkering of a gun's grip. */
    STIPPLE,
    /** Oiled hardwood in one piece. */
    GUNSTOCK,
    /** The stretch mesh of a glove. */
    KNIT,
    /** Coated glass, which mirrors in the colour of the vertex. */
    LENS,
    /** The bark of a broad-leaved tree. */
    FURROWED_BARK
}
