package sirocco.fx.outfit;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.fx.motion.Ease;
import sirocco.fx.sculpt.DistanceFunction;
import sirocco.fx.sculpt.Ribbon;
import sirocco.fx.sculpt.SculptDetail;

/** The way that a strap, a seam or a cable takes over a solid. It is laid once for each detail. */
final class StrapRoute {
    private final DistanceFunction solid;
    private final float pitch;
    private final List<Vector3fc> places;
    private final Map<SculptDetail, Ribbon> ribbons = new EnumMap<>(SculptDetail.class);

    /** @param pitch the millimetres between its points at the finest detail */
    StrapRoute(DistanceFunction solid, float pitch, Vector3fc... places) {
        this.solid = solid;
        this.pitch = pitch;
        this.places = List.of(places);
    }

    /** A loop round Y that is higher at the back by twice its tilt. */
    static StrapRoute around(DistanceFunction solid, float y, float radius, float tilt) {
        Vector3fc[] places = IntStream.rangeClosed(0, 10)
                .mapToObj(i -> new Vector3f(0, y, radius).rotateY(Ease.TURN * i / 10))
                .map(place -> place.add(0, tilt * place.z / radius, 0))
                .toArray(Vector3fc[]::new);
        return new StrapRoute(solid, radius / 3, places);
    }

    Ribbon ribbon(SculptDetail detail) {
        return ribbons.computeIfAbsent(detail, unused -> new Ribbon(solid, pitch * detail.pick(6, 4, 2, 1), places));
    }
}
