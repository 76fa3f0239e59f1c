package sirocco.world.compiler;

import java.util.List;
import sirocco.world.plan.Bearing;
import sirocco.world.plan.Lot;
import sirocco.world.plan.Pavement;

/**
 * A rectangle of ground in the map's coordinates. Its top is one plane, which it shares with the rest of its shape.
 *
 * @param lot what is left of the shape here, once later ones have been cut out
 */
record GroundPatch(Lot lot, Relief relief, Pavement paving) {
    enum Finish {
        SMOOTH,
        STEPPED,
        WATER
    }

    /** A whole terrace, slope or water as the plan has it, rising from its foot to the opposite side. */
    record Relief(Lot lot, Bearing foot, int from, int to, Finish finish) {
        static Relief flat(Lot lot, int level, Finish finish) {
            return new Relief(lot, Bearing.SOUTH, level, level, finish);
        }

        int run() {
            return lot.length(foot.turned(1));
        }

        int levelAt(int x, int z) {
            int climbed = switch (foot) {
                case NORTH -> z - lot.north();
                case EAST -> lot.east() - x;
                case SOUTH -> lot.south() - z;
                case WEST -> x - lot.west();
            };
            return from + (to - from) * climbed / run();
        }
    }

    int lowest() {
        return Math.min(relief.levelAt(lot.west(), lot.north()), relief.levelAt(lot.east(), lot.south()));
    }

    int highest() {
        return Math.max(relief.levelAt(lot.west(), lot.north()), relief.levelAt(lot.east(), lot.south()));
    }

    GroundPatch within(Lot other) {
        return new GroundPatch(lot.within(other), relief, paving);
    }

    /** The patches that are left once some lots are cut out. */
    List<GroundPatch> without(List<Lot> holes) {
        List<Cuboid> cut = holes.stream()
                .filter(lot::overlaps)
                .map(hole -> Cuboid.over(hole, 0, 1))
                .toList();
        return Cuboid.over(lot, 0, 1).without(cut).stream()
                .map(left -> within(left.lot()))
                .toList();
    }
}
