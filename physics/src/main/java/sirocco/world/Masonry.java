package sirocco.world;

import java.util.List;
import sirocco.core.level.Brush;
import sirocco.core.level.Piece;
import sirocco.core.level.Surface;

/** The built pieces that have no inside: solid houses, walls, arches, platforms and stairs. */
record Masonry(Half half) {
    /** Centimetres that a parapet stands above its roof. */
    static final int PARAPET = 100;

    private static final int TREAD = 30;

    /** An arch's corner is cut off at this share of 100 of its radius, where the chord touches the curve. */
    private static final int HAUNCH = 58;

    /** A house that nobody enters, with its number of storeys in each half. */
    void block(Lot lot, int southStoreys, int northStoreys) {
        int variant = half.draft().nextBuilding();
        int parapet = PARAPET - 20 + 20 * (variant * 7 % 5);
        Cuboid box = lot.between(0, half.either(southStoreys, northStoreys) * Piece.STOREY_CENTIMETRES + parapet);
        mass(box, variant);
        half.draft().blocks.add(new Draft.Block(half, box));
    }

    /** One storey that spans a passage. */
    void bridge(Lot lot) {
        int underside = Piece.STOREY_CENTIMETRES + 60;
        mass(
                lot.between(underside, underside + Piece.STOREY_CENTIMETRES + PARAPET),
                half.draft().nextBuilding());
    }

    void wall(Lot lot, int bottom, int top) {
        half.build(Piece.WALL, lot.between(bottom, top), Surface.PLASTER);
    }

    /** A wall across a passage, with an arch that leaves a pier at each end. */
    void arch(Lot lot, int pier, int crown, int top) {
        Cuboid wall = lot.between(0, top);
        boolean alongX = wall.width() > wall.depth();
        Cuboid opening = alongX
                ? new Cuboid(lot.west() + pier, 0, lot.north(), lot.east() - pier, crown, lot.south())
                : new Cuboid(lot.west(), 0, lot.north() + pier, lot.east(), crown, lot.south() - pier);
        half.place(Piece.WALL, wall, half.draft().placements.size());
        wall.without(List.of(opening)).forEach(part -> half.origin().solid(part, Surface.PLASTER));
        opening(Piece.ARCHWAY, opening, alongX ? Bearing.SOUTH : Bearing.EAST);
    }

    /** Marks a hole that has been carved through a wall, and rounds it off if it is an arch. */
    void opening(Piece piece, Cuboid hole, Bearing outside) {
        int width = outside.runsAlongX() ? hole.width() : hole.depth();
        int depth = outside.runsAlongX() ? hole.depth() : hole.width();
        Site site = half.at(hole.middleX(), hole.minY(), hole.middleZ(), outside.degrees())
                .place(piece, width, hole.height(), depth);
        if (piece == Piece.ARCHWAY) {
            haunches(site, width, hole.height(), depth, Surface.PLASTER);
        }
    }

    /** Fills the two upper corners of an opening that stands on a site. */
    static void haunches(Site site, int width, int height, int depth, Surface surface) {
        int side = width / 2;
        int leg = side * HAUNCH / 100;
        site.solid(
                new Cuboid(side - leg, height - leg, -depth / 2, side, height, depth / 2),
                surface,
                new Site.Cut(side, height - leg, 0, -1, -1, 0));
        site.solid(
                new Cuboid(-side, height - leg, -depth / 2, leg - side, height, depth / 2),
                surface,
                new Site.Cut(-side, height - leg, 0, 1, -1, 0));
    }

    void platform(Lot lot, int top) {
        half.build(Piece.PLATFORM, lot.between(0, top), Surface.STONE);
    }

    /** Centimetres of floor that a flight needs. */
    static int run(int rise) {
        return steps(rise) * TREAD;
    }

    /** A flight that fills a box and is entered from one side. Bullets meet the steps, and feet a ramp laid on them. */
    void stairs(Cuboid box, Bearing foot) {
        int width = foot.runsAlongX() ? box.width() : box.depth();
        int run = foot.runsAlongX() ? box.depth() : box.width();
        int rise = box.height();
        int steps = steps(rise);
        Site site = half.at(box.middleX(), box.minY(), box.middleZ(), foot.degrees())
                .place(Piece.STAIRS, width, rise, run);
        for (int step = 1; step < steps; step++) {
            int nose = run / 2 - run * step / steps;
            int back = run / 2 - run * (step + 1) / steps;
            site.solid(new Cuboid(-width / 2, 0, back, width / 2, rise * step / steps, nose), Surface.STONE);
        }
        site.brush(
                Cuboid.standing(width, rise, run),
                Surface.STONE,
                Brush.BODIES,
                new Site.Cut(0, 0, run / 2, 0, run, rise));
    }

    /** A low roof could be reached by a leap from a window or a lorry, so an invisible block makes it too high. */
    void keepOff(Cuboid building) {
        int outOfReach = 2 * Piece.STOREY_CENTIMETRES + PARAPET / 2;
        if (building.maxY() < outOfReach) {
            half.origin().brush(building.between(building.maxY(), outOfReach), Surface.PLASTER, Brush.BODIES);
        }
    }

    private void mass(Cuboid box, int variant) {
        half.place(Piece.BUILDING, box, variant);
        half.origin().solid(box, Surface.PLASTER);
        keepOff(box);
    }

    private static int steps(int rise) {
        return (rise + Piece.RISER_CENTIMETRES - 1) / Piece.RISER_CENTIMETRES;
    }
}
