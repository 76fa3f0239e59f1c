package sirocco.world.compiler;

import java.util.List;
import sirocco.core.level.Brush;
import sirocco.core.level.Piece;
import sirocco.core.level.Surface;
import sirocco.world.plan.Bearing;
import sirocco.world.plan.Lot;
import sirocco.world.plan.PlanPart;
import sirocco.world.plan.RoofShape;

/** Builds the parts that have no inside: solid houses, walls, arches, gates, platforms and stairs. */
record Masonry(Half half) {
    /** Centimetres that a parapet stands above its roof. */
    static final int PARAPET = 100;

    private static final int STOREY = Piece.STOREY_CENTIMETRES;
    private static final int TREAD = 30;

    /** An arch's corner is cut off at this share of 100 of its radius, where the chord touches the curve. */
    private static final int HAUNCH = 58;

    /** The least width of a house that the kits can dress, in centimetres. */
    private static final int NARROWEST_HOUSE = 200;

    private static final int NARROWEST_ARCH = 80;
    private static final int BRIDGE_CLEARANCE = STOREY + 60;
    private static final int DECK_THICKNESS = 20;

    private static final int GATE_WIDTH = 1040;
    private static final int GATE_DEPTH = 400;
    private static final int GATE_ARCH_WIDTH = 480;

    /** Centimetres of wall that a gate needs over its arch. */
    private static final int GATE_LINTEL = 150;

    void block(PlanPart.Block block) {
        Lot lot = block.lot();
        refuseNarrowerThan(NARROWEST_HOUSE, lot);
        int variant = half.draft().nextBuilding();
        int parapet = block.roof() == RoofShape.FLAT ? PARAPET - 20 + 20 * (variant * 7 % 5) : 0;
        int level = block.level().orElse(half.groundAt(lot.middle()));
        int storeys = half.twinned(block.storeys(), block.twinStoreys());
        Cuboid box = Cuboid.over(lot, level, level + storeys * STOREY + parapet);
        half.place(Piece.BUILDING, box, variant);
        int bed = half.lowestGround(lot) - (half.isWet(lot) ? Ground.DEPTH : 0);
        half.solid(box.between(Math.min(level, bed), box.maxY()), block.walls());
        new Roofing(half).cover(box, block.roof(), Surface.TILE, variant);
        half.draft().solidHouses.add(new LevelDraft.SolidHouse(half, box, variant));
    }

    void bridge(PlanPart.Bridge bridge) {
        refuseNarrowerThan(NARROWEST_HOUSE, bridge.lot());
        int variant = half.draft().nextBuilding();
        int underside = half.highestGround(bridge.lot()) + BRIDGE_CLEARANCE;
        int parapet = bridge.roof() == RoofShape.FLAT ? PARAPET : 0;
        Cuboid box = Cuboid.over(bridge.lot(), underside, underside + STOREY + parapet);
        half.place(Piece.BUILDING, box, variant);
        half.solid(box, bridge.walls());
        new Roofing(half).cover(box, bridge.roof(), Surface.TILE, variant);
    }

    void wall(PlanPart.Wall wall) {
        half.build(Piece.WALL, standing(wall.lot(), wall.up(), wall.height()), wall.surface());
    }

    /** A wall across a passage, with an arch that leaves a pier at each end. */
    void arch(PlanPart.Arch arch) {
        Lot lot = arch.lot();
        int pier = arch.pier();
        boolean alongX = lot.width() > lot.depth();
        Cuboid wall = standing(lot, 0, arch.height());
        Cuboid opening = Cuboid.over(
                alongX
                        ? new Lot(lot.west() + pier, lot.east() - pier, lot.north(), lot.south())
                        : new Lot(lot.west(), lot.east(), lot.north() + pier, lot.south() - pier),
                wall.minY(),
                half.highestGround(lot) + arch.crown());
        int span = alongX ? opening.width() : opening.depth();
        if (span < NARROWEST_ARCH) {
            throw new PlanFault(
                    "pier", "leaves less than " + NARROWEST_ARCH + " cm to pass; lower it or lengthen the lot");
        }
        if (arch.crown() >= arch.height()) {
            throw new PlanFault("crown", "must be below the wall's height of " + arch.height() + "; lower it");
        }
        if (arch.crown() < span / 2) {
            throw new PlanFault("crown", "a round arch " + span + " cm wide needs a crown of " + span / 2 + " or more");
        }
        half.place(Piece.WALL, wall, half.draft().placements.size());
        wall.without(List.of(opening)).forEach(part -> half.solid(part, arch.surface()));
        opening(Piece.ARCHWAY, opening, alongX ? Bearing.SOUTH : Bearing.EAST, arch.surface());
    }

    /** The arch is barred: it can be seen and shot through, but not passed. */
    void gate(PlanPart.Gate gate) {
        int height = half.twinned(gate.height(), gate.twinHeight());
        int crown = half.twinned(gate.crown(), gate.twinCrown());
        if (crown + GATE_LINTEL > height) {
            throw new PlanFault("crown", "must be " + GATE_LINTEL + " cm below the gate's height of " + height);
        }
        Cuboid arch = Cuboid.standing(GATE_ARCH_WIDTH, crown, GATE_DEPTH);
        Site site = half.at(gate.at(), half.groundAt(gate.at()), gate.facing().degrees())
                .place(Piece.GATE, GATE_WIDTH, height, GATE_DEPTH, half.twinned(gate.look(), gate.twinLook()))
                .place(Piece.ARCHWAY, GATE_ARCH_WIDTH, crown, GATE_DEPTH);
        Cuboid.standing(GATE_WIDTH, height, GATE_DEPTH)
                .without(List.of(arch))
                .forEach(part -> site.solid(part, Surface.STONE));
        haunches(site, GATE_ARCH_WIDTH, crown, GATE_DEPTH, Surface.STONE);
        site.brush(new Cuboid(arch.minX(), 0, arch.minZ(), arch.maxX(), crown, 0), Surface.METAL, Brush.BODIES);
    }

    /** Lets whatever stands on a platform know its top, before anything is built. */
    void survey(PlanPart.Platform platform) {
        half.draft()
                .terrain
                .addFloor(
                        half.onMap(platform.lot()),
                        standing(platform.lot(), 0, platform.height()).maxY());
    }

    void platform(PlanPart.Platform platform) {
        half.build(Piece.PLATFORM, standing(platform.lot(), 0, platform.height()), Surface.STONE);
    }

    void deck(PlanPart.Deck deck) {
        int top = half.highestGround(deck.lot()) + deck.up();
        slab(Cuboid.over(deck.lot(), top - DECK_THICKNESS, top), deck.surface());
    }

    void fence(PlanPart.Fence fence) {
        int bottom = half.lowestGround(fence.lot()) + fence.up();
        half.barrier(Cuboid.over(fence.lot(), bottom, half.draft().terrain.sky()), Surface.STONE);
    }

    void stairs(PlanPart.Stairs stairs) {
        Lot lot = stairs.lot();
        int bottom = half.groundAt(lot.beside(stairs.foot(), -1)) + stairs.up();
        int rise = stairs.rise().orElse(half.floorAt(lot.beside(stairs.foot().turned(2), 2)) - bottom);
        if (rise <= 0) {
            throw new PlanFault(
                    "foot", "nothing higher lies at the other end; turn the flight round, or give \"rise\"");
        }
        refuseTooSteep(lot, stairs.foot(), rise);
        flight(Cuboid.over(lot, bottom, bottom + rise), stairs.foot());
    }

    /** Bodies walk up 45 degrees, and slide down anything steeper. */
    static void refuseTooSteep(Lot lot, Bearing foot, int rise) {
        int run = lot.length(foot.turned(1));
        if (rise > run) {
            throw new PlanFault(
                    "lot",
                    "rises " + rise + " cm in " + run + ", which is too steep to walk; make it at least " + rise
                            + " long");
        }
    }

    static void refuseNarrowerThan(int least, Lot lot) {
        if (Math.min(lot.width(), lot.depth()) < least) {
            throw new PlanFault("lot", "must be at least " + least + " cm each way; enlarge it, or use a wall");
        }
    }

    /** Centimetres of floor that a flight needs. */
    static int run(int rise) {
        return steps(rise) * TREAD;
    }

    /** A flight that fills a box and is entered from one side. Bullets meet the steps, and feet a ramp laid on them. */
    void flight(Cuboid box, Bearing foot) {
        int width = box.lot().length(foot);
        int run = box.lot().length(foot.turned(1));
        int rise = box.height();
        int steps = steps(rise);
        Site site = half.under(box, foot).place(Piece.STAIRS, width, rise, run);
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

    void slab(Cuboid box, Surface surface) {
        half.place(Piece.FLOOR, box, surface.ordinal());
        half.solid(box, surface);
    }

    /** Marks a hole that has been carved through a wall, and rounds it off if it is an arch. */
    void opening(Piece piece, Cuboid hole, Bearing outside, Surface surface) {
        int width = hole.lot().length(outside);
        int depth = hole.lot().length(outside.turned(1));
        Site site = half.under(hole, outside).place(piece, width, hole.height(), depth);
        if (piece == Piece.ARCHWAY) {
            haunches(site, width, hole.height(), depth, surface);
        }
    }

    /** Fills the two upper corners of an opening that stands on a site. */
    private static void haunches(Site site, int width, int height, int depth, Surface surface) {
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

    /** A box that reaches down to the lowest ground of its lot, and has its height over the highest. */
    private Cuboid standing(Lot lot, int up, int height) {
        return Cuboid.over(lot, half.lowestGround(lot) + up, half.highestGround(lot) + up + height);
    }

    private static int steps(int rise) {
        return (rise + Piece.RISER_CENTIMETRES - 1) / Piece.RISER_CENTIMETRES;
    }
}
