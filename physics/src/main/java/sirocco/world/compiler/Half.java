package sirocco.world.compiler;

import java.util.Optional;
import sirocco.core.level.Area;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Piece;
import sirocco.core.level.Space;
import sirocco.core.level.Surface;
import sirocco.core.math.Angle;
import sirocco.world.plan.Bearing;
import sirocco.world.plan.Lot;
import sirocco.world.plan.Plan;
import sirocco.world.plan.Spot;

/**
 * The frame that a part is built in: the map's own, or that of the twin half. It takes the plan's coordinates and
 * bearings, and turns or reflects them onto the map.
 *
 * @param change what is done to the plan's coordinates, which is nothing in the first half
 */
record Half(LevelDraft draft, Plan.Symmetry change) {
    boolean isTwin() {
        return change != Plan.Symmetry.NONE;
    }

    /** Picks what differs between the halves. */
    <T> T either(T first, T twin) {
        return isTwin() ? twin : first;
    }

    <T> T twinned(T first, Optional<T> twin) {
        return either(first, twin.orElse(first));
    }

    <T> Optional<T> twinnedIfGiven(Optional<T> first, Optional<T> twin) {
        return either(first, twin.or(() -> first));
    }

    Spot onMap(Spot spot) {
        return change.twin(spot);
    }

    Lot onMap(Lot lot) {
        return change.twin(lot);
    }

    Bearing onMap(Bearing bearing) {
        return change == Plan.Symmetry.HALF_TURN || (isTwin() && bearing.runsAlongX()) ? bearing.turned(2) : bearing;
    }

    private Cuboid onMap(Cuboid box) {
        return Cuboid.over(onMap(box.lot()), box.minY(), box.maxY());
    }

    /** A site at a level, whose front looks along a compass bearing in degrees. */
    Site at(Spot spot, int level, int bearing) {
        int yaw = switch (change) {
            case NONE -> Angle.degrees(bearing);
            case HALF_TURN -> Angle.degrees(bearing) + Angle.HALF;
            case MIRROR -> Angle.HALF - Angle.degrees(bearing);
        };
        Spot place = onMap(spot);
        return new Site(draft, place.x(), level, place.z(), Angle.wrap(yaw));
    }

    /** The site in the middle of a box's floor. */
    Site under(Cuboid box, Bearing front) {
        return at(box.lot().middle(), box.minY(), front.degrees());
    }

    int groundAt(Spot spot) {
        return draft.terrain.levelAt(onMap(spot));
    }

    /** The level of the ground, or of the platform or ground floor that lies on it. */
    int floorAt(Spot spot) {
        return draft.terrain.floorAt(onMap(spot));
    }

    int lowestGround(Lot lot) {
        return draft.terrain.lowestIn(onMap(lot));
    }

    int highestGround(Lot lot) {
        return draft.terrain.highestIn(onMap(lot));
    }

    boolean isWet(Lot lot) {
        return draft.terrain.isWet(onMap(lot));
    }

    Bounds bounds(Cuboid box) {
        return draft.origin.bounds(onMap(box));
    }

    void place(Piece piece, Cuboid box, int variant) {
        under(box, Bearing.SOUTH).place(piece, box.width(), box.height(), box.depth(), variant);
    }

    /** A piece that is one solid box. */
    void build(Piece piece, Cuboid box, Surface surface) {
        place(piece, box, draft.placements.size());
        solid(box, surface);
    }

    void solid(Cuboid box, Surface surface) {
        draft.built.set(draft.brushes.size());
        draft.origin.solid(onMap(box), surface);
    }

    /** An unseen box that stops bodies alone. */
    void barrier(Cuboid box, Surface surface) {
        draft.origin.brush(onMap(box), surface, Brush.BODIES);
    }

    void name(String name, Space space, Cuboid box) {
        draft.areas.add(new Area(name, space, bounds(box)));
    }
}
