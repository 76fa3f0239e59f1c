package sirocco.world.generator.furnishing;

import java.util.Optional;
import sirocco.core.level.Piece;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.world.compiler.PropCatalogue;
import sirocco.world.generator.building.FloorSpace;
import sirocco.world.generator.building.TownDraft;
import sirocco.world.generator.recipe.Dice;
import sirocco.world.generator.recipe.PropGroup;
import sirocco.world.plan.Bearing;
import sirocco.world.plan.Lot;
import sirocco.world.plan.PlanPart;
import sirocco.world.plan.Spot;

/** Sets groups of props down on one floor, each where it leaves room to get past. */
record PropPlacer(TownDraft town, FloorSpace floor) {
    /** Centimetres that stay clear round what stands in the open, and before what stands at a wall. */
    private static final int WAY_ROUND = 130;

    private static final int WAY_PAST = 170;
    private static final int WALL_GAP = 4;

    /** Centimetres from a wall to what is taller than a storey, which leaves room for its arms. */
    private static final int MAST_GAP = 65;

    /** The same for a stall or a vehicle, whose awning or mirrors must not hang before a door. */
    private static final int BULK_GAP = 25;

    /** Centimetres that a tree's crown may reach beyond its foot. */
    private static final int CROWN = 300;

    /** Degrees by which a group is off square. */
    private static final int SKEW_AT_A_WALL = 3;

    private static final int SKEW_IN_THE_OPEN = 22;

    /** Per cent by which what stretches upward differs from its usual height, if it is taller than a storey. */
    private static final int GROWTH = 22;

    /** Tries a few spots in an area, and tells whether one had room. */
    boolean inTheOpen(String district, PropGroup.Use use, Lot area, int tries) {
        Dice dice = town.dice;
        for (int attempt = 0; attempt < tries; attempt++) {
            Optional<PropGroup> group = town.style.draw(use, dice);
            if (group.isEmpty() || area.isEmpty()) {
                return false;
            }
            int facing = dice.bearing().degrees() + dice.between(-SKEW_IN_THE_OPEN, SKEW_IN_THE_OPEN);
            Spot at = dice.spotIn(area);
            Lot lot = footprint(group.get(), at, facing);
            int margin = use == PropGroup.Use.GARDEN || use == PropGroup.Use.LITTER ? 0 : WAY_ROUND;
            if (floor.hasRoom(lot)
                    && floor.isWalkable(lot.grown(margin))
                    && town.grid.twins.areApart(lot, margin)
                    && !(isTall(group.get()) && isByAHouse(lot))) {
                set(district, group.get(), at, facing);
                if (use == PropGroup.Use.LITTER) {
                    floor.keepClear(lot);
                } else {
                    floor.occupy(lot);
                    floor.keepClear(lot.grown(margin));
                }
                return true;
            }
        }
        return false;
    }

    /**
     * Tries a few spots along one side of something solid, and tells whether one had room.
     *
     * @param wall what the group's back is to
     */
    boolean against(String district, PropGroup.Use use, Lot wall, Bearing side, int tries) {
        Dice dice = town.dice;
        for (int attempt = 0; attempt < tries; attempt++) {
            Optional<PropGroup> group = town.style.draw(use, dice);
            if (group.isEmpty()) {
                return false;
            }
            boolean square = use == PropGroup.Use.FURNITURE || use == PropGroup.Use.EDGE_LANDMARK;
            int facing = side.degrees() + (square ? 0 : dice.between(-SKEW_AT_A_WALL, SKEW_AT_A_WALL));
            Lot shape = footprint(group.get(), new Spot(0, 0), facing);
            int width = shape.length(side);
            int from = dice.between(wall.start(side), wall.start(side) + wall.length(side) - width);
            int gap = use == PropGroup.Use.CLUTTER && isTall(group.get())
                    ? MAST_GAP
                    : use == PropGroup.Use.BULKY ? BULK_GAP : WALL_GAP;
            Lot lot = wall.strip(side, from, from + width, WALL_GAP, gap + shape.length(side.turned(1)));
            Lot stand = lot.strip(side, -shape.length(side.turned(1)), 0);
            Lot way = lot.strip(side, 0, WAY_PAST);
            Lot wider = lot.strip(side, from - WAY_ROUND, from + width + WAY_ROUND, WAY_PAST / 3, WAY_PAST);
            if (width <= wall.length(side)
                    && floor.hasRoom(lot)
                    && floor.isWalkable(way)
                    && town.grid.twins.areApart(lot, WAY_PAST)) {
                set(
                        district,
                        group.get(),
                        new Spot(stand.west() - shape.west(), stand.north() - shape.north()),
                        facing);
                floor.occupy(lot);
                floor.keepClear(way);
                floor.keepClear(wider);
                return true;
            }
        }
        return false;
    }

    /** A crown that grew into a solid block would not show, but one in a room does. */
    private boolean isByAHouse(Lot lot) {
        return town.masses.stream()
                .filter(mass -> mass.form() == TownDraft.Mass.Form.HOUSE)
                .flatMap(mass -> town.grid.twins.both(mass.lot()).stream())
                .anyMatch(lot.grown(CROWN)::overlaps);
    }

    private boolean isTall(PropGroup group) {
        return group.props().stream()
                .anyMatch(member ->
                        town.catalogue.size(member.kind(), member.width()).height() > Piece.STOREY_CENTIMETRES);
    }

    private void set(String district, PropGroup group, Spot at, int facing) {
        for (PropGroup.Member member : group.props()) {
            PropCatalogue.PropSize size = town.catalogue.size(member.kind(), member.width());
            int up = floor.up + member.up();
            Optional<Integer> height = size.grows() && size.height() > Piece.STOREY_CENTIMETRES
                    ? Optional.of(size.height() * town.dice.between(100 - GROWTH, 100 + GROWTH) / 1000 * 10)
                    : Optional.empty();
            PlanPart.Prop prop = PlanPart.Prop.of(
                    member.kind(),
                    moved(at, facing, member.x(), member.z()),
                    up == 0 ? Optional.empty() : Optional.of(up),
                    Math.floorMod(facing + member.facing(), 360));
            town.plan.add(
                    district,
                    prop.sized(Optional.of(member.width()).filter(width -> width > 0), height, Optional.empty()));
        }
    }

    /** The least lot that holds a group. */
    private Lot footprint(PropGroup group, Spot at, int facing) {
        return group.props().stream()
                .map(member -> {
                    PropCatalogue.PropSize size = town.catalogue.size(member.kind(), member.width());
                    Spot middle = moved(at, facing, member.x(), member.z());
                    int yaw = Angle.degrees(facing + member.facing());
                    int sin = Math.abs(Angle.sin(yaw));
                    int cos = Math.abs(Angle.cos(yaw));
                    int east = (Fixed.mul(size.width(), cos) + Fixed.mul(size.depth(), sin)) / 2 + 1;
                    int south = (Fixed.mul(size.width(), sin) + Fixed.mul(size.depth(), cos)) / 2 + 1;
                    return new Lot(middle.x() - east, middle.x() + east, middle.z() - south, middle.z() + south);
                })
                .reduce(Lot::joined)
                .orElseThrow();
    }

    private static Spot moved(Spot from, int facing, int right, int forward) {
        int sin = Angle.sin(Angle.degrees(facing));
        int cos = Angle.cos(Angle.degrees(facing));
        return new Spot(
                from.x() - Fixed.mul(right, cos) + Fixed.mul(forward, sin),
                from.z() - Fixed.mul(right, sin) - Fixed.mul(forward, cos));
    }
}
