package sirocco.world.compiler;

import java.util.List;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Piece;
import sirocco.core.level.Surface;
import sirocco.core.level.Theme;
import sirocco.core.random.Xoshiro;
import sirocco.world.plan.Bearing;
import sirocco.world.plan.Lot;

/**
 * Gives the upper storeys of solid houses their balconies and oriels. They stop bullets and sight but not bodies, so
 * they are no way on to a roof. A harbour has neither, and only a medina has oriels.
 */
record Projections(LevelDraft draft) {
    private static final int STOREY = Piece.STOREY_CENTIMETRES;

    /** Centimetres from a storey's floor to the top of a balcony's slab, and to the underside of an oriel. */
    private static final int BALCONY_STEP = 20;

    private static final int ORIEL_STEP = 70;
    private static final int SLAB = 13;
    private static final int DOOR_HEIGHT = 235;
    private static final int ORIEL_WIDTH = 170;
    private static final int ORIEL_HEIGHT = 190;
    private static final int ORIEL_REACH = 56;

    /** The air that one needs, in centimetres: along its wall, before it, and down to anything that can be stood on. */
    private static final int AIR_WIDTH = 260;

    private static final int AIR_DEPTH = 250;
    private static final int HEADROOM = 190;

    /** Centimetres at each end of a wall that belong to no bay. */
    private static final int END = 20;

    /** By a house's variant, as the medina's styles are. */
    private enum Habit {
        MANY_BALCONIES,
        ONE_TO_A_STOREY,
        NONE;

        static Habit of(int variant) {
            return variant % 5 == 4 ? NONE : variant % 5 % 2 == 0 ? MANY_BALCONIES : ONE_TO_A_STOREY;
        }
    }

    /** Call it once every wall and prop stands. */
    void fit() {
        for (LevelDraft.SolidHouse house : draft.solidHouses) {
            if (draft.plan.theme() != Theme.HARBOUR && Habit.of(house.variant()) != Habit.NONE && !draft.isOverfull()) {
                List<Bounds> solids =
                        draft.solidsIn(house.half().bounds(house.box().inset(-AIR_DEPTH)));
                for (Bearing side : Bearing.values()) {
                    side(house, side, solids);
                }
            }
        }
    }

    private void side(LevelDraft.SolidHouse house, Bearing side, List<Bounds> solids) {
        Cuboid box = house.box();
        Lot lot = box.lot();
        int length = lot.length(side);
        int bays = (length + Piece.BAY_CENTIMETRES / 3) / Piece.BAY_CENTIMETRES;
        Xoshiro dice = new Xoshiro(4L * house.variant() + side.ordinal());
        boolean many = Habit.of(house.variant()) == Habit.MANY_BALCONIES;
        for (int floor = box.minY() + STOREY;
                floor + STOREY <= box.maxY() && length >= AIR_WIDTH + 2 * END;
                floor += STOREY) {
            int principal = dice.nextInt(0, bays - 1);
            for (int bay = 0; bay < bays; bay++) {
                int middle = lot.along(side, END + (length - 2 * END) * (2 * bay + 1) / (2 * bays));
                Lot air = lot.strip(side, middle - AIR_WIDTH / 2, middle + AIR_WIDTH / 2, 2, AIR_DEPTH);
                if ((bay != principal && (!many || dice.nextInt(1, 4) > 1))
                        || !isFree(house.half(), air, floor, solids)) {
                    continue;
                }
                if (!many && draft.plan.theme() == Theme.MEDINA && dice.nextInt(1, 5) <= 3) {
                    site(house, side, middle, floor + ORIEL_STEP, ORIEL_REACH / 2)
                            .place(Piece.ORIEL, ORIEL_WIDTH, ORIEL_HEIGHT, ORIEL_REACH)
                            .brush(
                                    Cuboid.standing(ORIEL_WIDTH, ORIEL_HEIGHT, ORIEL_REACH),
                                    Surface.WOOD,
                                    Brush.BULLETS | Brush.SIGHT);
                } else {
                    int width = 2 * dice.nextInt(100, 125);
                    int reach = 2 * dice.nextInt(38, 47);
                    site(house, side, middle, floor + BALCONY_STEP, reach / 2)
                            .place(Piece.BALCONY, width, DOOR_HEIGHT, reach)
                            .brush(
                                    Cuboid.standing(width, 0, reach).between(-SLAB, 0),
                                    Surface.CONCRETE,
                                    Brush.BULLETS | Brush.SIGHT);
                }
            }
        }
    }

    private boolean isFree(Half half, Lot air, int floor, List<Bounds> solids) {
        Bounds box = half.bounds(Cuboid.over(air, floor - HEADROOM, floor + STOREY));
        return draft.plan.bounds().holds(half.onMap(air))
                && half.highestGround(air) < floor - HEADROOM - STOREY / 4
                && solids.stream().noneMatch(box::overlaps);
    }

    private static Site site(LevelDraft.SolidHouse house, Bearing side, int middle, int level, int out) {
        return house.half()
                .at(house.box().lot().strip(side, middle, middle, out, out).middle(), level, side.degrees());
    }
}
