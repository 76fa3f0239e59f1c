package sirocco.world.compiler;

import sirocco.core.level.Piece;
import sirocco.core.level.Surface;
import sirocco.world.plan.Bearing;
import sirocco.world.plan.RoofShape;

/** Finishes the top of a building that players are not meant to stand on. */
record Roofing(Half half) {
    /** A pitched roof rises by this share of 100 of its half span, which is about 24 degrees. */
    private static final int PITCH = 45;

    private static final int HIGHEST_RIDGE = 320;

    /** Centimetres above the ground that no leap from a window or a lorry reaches. */
    private static final int OUT_OF_REACH = 2 * Piece.STOREY_CENTIMETRES + Masonry.PARAPET / 2;

    /** Centimetres round a building in which higher ground could be leapt from. */
    private static final int LEAP = 800;

    void cover(Cuboid building, RoofShape shape, Surface surface, int variant) {
        if (shape != RoofShape.FLAT) {
            pitch(building, shape == RoofShape.RIDGE_EAST_WEST ? Bearing.SOUTH : Bearing.EAST, surface, variant);
        }
        keepOff(building);
    }

    private void pitch(Cuboid building, Bearing eaves, Surface surface, int variant) {
        int ridge = building.lot().length(eaves);
        int span = building.lot().length(eaves.turned(1));
        int rise = Math.min(HIGHEST_RIDGE, span / 2 * PITCH / 100);
        half.at(building.lot().middle(), building.maxY(), eaves.degrees())
                .place(Piece.PITCHED_ROOF, ridge, rise, span, variant)
                .solid(
                        Cuboid.standing(ridge, rise, span),
                        surface,
                        new Site.Cut(0, rise, 0, 0, span / 2, rise),
                        new Site.Cut(0, rise, 0, 0, span / 2, -rise));
    }

    /** An invisible block makes a low roof too high to reach. */
    private void keepOff(Cuboid building) {
        int outOfReach = half.highestGround(building.lot().grown(LEAP)) + OUT_OF_REACH;
        if (building.maxY() < outOfReach) {
            half.barrier(building.between(building.maxY(), outOfReach), Surface.PLASTER);
        }
    }
}
