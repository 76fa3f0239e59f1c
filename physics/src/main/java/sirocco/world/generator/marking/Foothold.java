package sirocco.world.generator.marking;

import java.util.List;
import sirocco.world.check.MapPoint;
import sirocco.world.generator.layout.Twins;
import sirocco.world.plan.Spot;

/**
 * A spot with room to stand, in a street or on a ground floor.
 *
 * @param way centimetres from the middle
 */
record Foothold(Spot at, int level, int way) {
    MapPoint point() {
        return new MapPoint(at.x(), level, at.z());
    }

    Foothold twin(Twins twins) {
        return new Foothold(twins.of(at), level, way);
    }

    boolean keepsFrom(List<Foothold> others, int distance) {
        return others.stream().allMatch(other -> other.at.distance(at) >= distance);
    }
}
