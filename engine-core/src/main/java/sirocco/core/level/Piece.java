package sirocco.core.level;

import java.util.Optional;

/**
 * The kit that a town is built from. A {@link Placement} names one of these, and its box holds the brushes that the
 * piece stands for. Levels store the names, so a piece is never renamed.
 */
public enum Piece {
    /** This and the next two are ground: a box from the bedrock, whose top is walked on at any height. */
    ROAD,
    COBBLES,
    /** Bare earth. It runs on under paving that lies at its own level. */
    EARTH,
    /** Raised stone: a pavement, a terrace or a landing. */
    PLATFORM,
    /** The outside of a house, up to the top of its parapet. It is solid except where it holds a room. */
    BUILDING,
    /** The air of one storey, from floor to ceiling. */
    ROOM,
    /** A slab, whose variant is the ordinal of its {@link Surface}. */
    FLOOR,
    /** A post that carries a room's ceiling. */
    PILLAR,
    /** A wall that stands by itself. */
    WALL,
    /** A flight that climbs from its front to its back. */
    STAIRS,
    DOORWAY,
    WINDOW,
    ARCHWAY,
    /** A break in a parapet. */
    GAP,
    /** This and the next three are closed. They stand on the face of a solid house and have no depth. */
    DOOR,
    SHUTTERED_SHOP,
    BOARDED_SHOP,
    STOCKED_SHOP,
    GATE,
    MINARET,
    DOME,
    WATER_TOWER,
    FOUNTAIN,
    STALL,
    CAR,
    TRUCK,
    CART,
    SANDBAGS,
    BARRIER,
    BARREL,
    CRATE,
    SKIP,
    TYRES,
    SACKS,
    JARS,
    RUBBLE,
    PALM,
    TREE,
    PLANTER,
    POLE,
    TABLE,
    SHELVES,
    COUNTER,
    DIVAN,
    RUG,
    /** This and the next four hang across their width, from the top of their box, and stop nothing. */
    CABLES,
    LAUNDRY,
    BUNTING,
    CANOPY,
    SLATS,
    /** A wedge on the ground that climbs from its front to its back. Its variant is the ordinal of its {@link Surface}. */
    SLOPE,
    /** From the bed to the surface. */
    WATER,
    /** It stands on a building or a shed of the same variant, which then has no parapet. Its ridge runs along its width. */
    PITCHED_ROOF,
    /** The outside of a hall of one tall storey, up to its eaves. Its room, floors and doorways are as a building's. */
    SHED,
    /** It stands out from a solid house by its depth. Its foot is the top of its slab, and its height is its door's. */
    BALCONY,
    /** A closed bay that stands out from a solid house by its depth. */
    ORIEL;

    /** From one floor to the next. */
    public static final int STOREY_CENTIMETRES = 340;

    /** The thickness of a building's outer walls. */
    public static final int WALL_CENTIMETRES = 40;

    /** Roughly, from one window or shop to the next. */
    public static final int BAY_CENTIMETRES = 300;

    /** The most that one stair rises. */
    public static final int RISER_CENTIMETRES = 20;

    /** How far pavements and ground floors stand above the road. */
    public static final int KERB_CENTIMETRES = 14;

    public boolean isGround() {
        return this == ROAD || this == COBBLES || this == EARTH || this == SLOPE || this == WATER;
    }

    /** The piece of that name, unless it comes from a later version's kit. */
    public static Optional<Piece> named(String kind) {
        for (Piece piece : values()) {
            if (piece.name().equals(kind)) {
                return Optional.of(piece);
            }
        }
        return Optional.empty();
    }
}
