package sirocco.world.compiler;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import sirocco.core.level.Area;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Piece;
import sirocco.core.level.Space;
import sirocco.core.level.Surface;
import sirocco.core.level.Theme;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.random.Xoshiro;
import sirocco.world.plan.Bearing;
import sirocco.world.plan.Lot;
import sirocco.world.plan.Spot;

/**
 * Gives the solid houses their closed doors and shops. Each is a brush that is sunk into the wall and stands a finger
 * proud of it, so that a bullet meets wood or steel where the eye sees them.
 */
record Fronts(LevelDraft draft) {
    /** Centimetres that a front reaches into its house: more than any bullet goes through. */
    private static final int DEPTH = 150;

    /** Centimetres that must be free of masonry before a front and beside it. */
    private static final int CLEARANCE = 30;

    /** The highest ground that a door opens on, in centimetres. */
    private static final int HIGHEST_STEP = 125;

    /** Centimetres that the ground may rise along one bay, for it to have a door. */
    private static final int MOST_UNEVEN = 40;

    private static final int END = 20;

    /** Centimetres that a door needs, with the lamp beside it. */
    private static final int NARROWEST_BAY = 200;

    /** Call it once every wall stands. */
    void fit() {
        List<Bounds> masonry = draft.masonry();
        for (LevelDraft.SolidHouse block : draft.solidHouses) {
            Bounds reach = block.half().bounds(block.box().inset(-2 * CLEARANCE));
            List<Bounds> near = masonry.stream().filter(reach::overlaps).toList();
            List<Bounds> solids = draft.solidsIn(reach);
            for (Bearing side : Bearing.values()) {
                side(block, side, near, solids);
            }
        }
    }

    private void side(LevelDraft.SolidHouse block, Bearing side, List<Bounds> masonry, List<Bounds> solids) {
        Cuboid box = block.box();
        int length = side.runsAlongX() ? box.width() : box.depth();
        int bays = Math.max(1, (length + Piece.BAY_CENTIMETRES / 3) / Piece.BAY_CENTIMETRES);
        int pitch = (length - 2 * END) / bays;
        Xoshiro dice =
                new Xoshiro(block.half().either(0, 1) + 7L * box.minX() + 100_003L * box.minZ() + 2L * side.ordinal());
        int entrance = dice.nextInt(0, bays - 1);
        for (int bay = 0; bay < bays && pitch >= NARROWEST_BAY; bay++) {
            int along = END + pitch * bay + pitch / 2;
            int x = side.runsAlongX() ? box.minX() + along : side == Bearing.EAST ? box.maxX() : box.minX();
            int z = side.runsAlongX() ? (side == Bearing.SOUTH ? box.maxZ() : box.minZ()) : box.minZ() + along;
            Spot spot = new Spot(x, z);
            OptionalInt ground = evenGroundBefore(block, side, spot, pitch);
            if (ground.isEmpty() || ground.getAsInt() < box.minY()) {
                continue;
            }
            Site foot = block.half().at(spot, ground.getAsInt(), side.degrees());
            Optional<Space> space = spaceAt(foot.point(0, 100, 100));
            int floor = floorBefore(foot, masonry) - box.minY();
            int shopWidth = Math.min(250, pitch - 66) / 2 * 2;
            Site sill = block.half().at(spot, box.minY() + floor, side.degrees());
            if (space.isEmpty() || floor > HIGHEST_STEP) {
                continue;
            }
            int trade = tradePercent(space.get()) / (bay == entrance ? 2 : 1);
            if (dice.nextInt(1, 100) <= trade && floor <= Piece.KERB_CENTIMETRES && isClear(sill, shopWidth, masonry)) {
                shop(sill, shopWidth, 255 - floor, dice.nextInt(1, 100));
            } else if ((bay == entrance || dice.nextInt(1, 5) == 1) && isClear(sill, 160, masonry)) {
                int height = floor <= Piece.KERB_CENTIMETRES && dice.nextInt(1, 5) > 2 ? 260 : 215;
                int width = 110 + 10 * dice.nextInt(0, 3);
                Bounds step = sill.bounds(new Cuboid(-width / 2, 2, 2, width / 2, height, CLEARANCE + END));
                if (solids.stream().noneMatch(step::overlaps)) {
                    front(sill, Piece.DOOR, width, height, Surface.WOOD);
                }
            }
        }
    }

    /** The height of the ground before a bay, unless it is water, or too uneven for a door. */
    private static OptionalInt evenGroundBefore(LevelDraft.SolidHouse block, Bearing side, Spot spot, int width) {
        int middle = side.runsAlongX() ? spot.x() : spot.z();
        Lot step = block.box().lot().strip(side, middle - width / 2, middle + width / 2, 0, CLEARANCE);
        int highest = block.half().highestGround(step);
        boolean even = highest - block.half().lowestGround(step) <= MOST_UNEVEN;
        return even && !block.half().isWet(step) ? OptionalInt.of(highest) : OptionalInt.empty();
    }

    private static void shop(Site sill, int width, int height, int roll) {
        if (roll <= 45) {
            front(sill, Piece.SHUTTERED_SHOP, width, height, Surface.METAL);
        } else {
            front(sill, roll <= 75 ? Piece.BOARDED_SHOP : Piece.STOCKED_SHOP, width, height, Surface.WOOD);
        }
    }

    /** Bodies slide past on the wall itself. */
    private static void front(Site sill, Piece piece, int width, int height, Surface surface) {
        sill.place(piece, width, height, 0)
                .brush(new Cuboid(-width / 2, 0, -DEPTH, width / 2, height, 1), surface, Brush.BULLETS);
    }

    /** A village has few shops. */
    private int tradePercent(Space space) {
        boolean rural = draft.plan.theme() == Theme.VILLAGE;
        return switch (space) {
            case ALLEY, ROOM -> 8;
            case OPEN -> rural ? 30 : 40;
            case STREET, PASSAGE -> rural ? 35 : 75;
        };
    }

    private Optional<Space> spaceAt(Vec point) {
        return draft.areas.stream()
                .filter(area -> area.bounds().contains(point.x, point.y, point.z))
                .map(Area::space)
                .findFirst();
    }

    /** The level of the top of whatever masonry stands on the ground before a wall. */
    private static int floorBefore(Site foot, List<Bounds> masonry) {
        Vec step = foot.point(0, 1, CLEARANCE);
        return masonry.stream()
                .filter(box -> box.contains(step.x, step.y, step.z))
                .mapToInt(box -> Math.floorDiv(box.maxY() * 100 + Fixed.HALF, Fixed.ONE))
                .max()
                .orElse(foot.y());
    }

    private static boolean isClear(Site sill, int width, List<Bounds> masonry) {
        Bounds air = sill.bounds(new Cuboid(-width / 2 - CLEARANCE, 2, 2, width / 2 + CLEARANCE, 250, CLEARANCE));
        return masonry.stream().noneMatch(air::overlaps);
    }
}
