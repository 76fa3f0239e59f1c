package sirocco.render.street.kit;

import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.mix;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.ramp;
import static sirocco.render.street.pen.ShapeCurves.sin;

import org.joml.Vector3f;
import sirocco.render.street.Box;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Neighbours;

/** One wedge of the land round the map, out to the farthest ridge, and what a theme stands on it. */
record Horizon(Neighbours town, Backdrop backdrop, int wedge) {
    static final int WEDGES = 16;

    /** Metres from the middle of the map to the farthest ridge, and to the last house. */
    private static final float FARTHEST = 1500;

    private static final float TOWN_RADIUS = 330;

    /** Metres from the map's edge that are kept clear, and the same from the middle of a gate's road. */
    private static final float MARGIN = 8;

    private static final float ROAD_MARGIN = 22;

    /** Metres by which the land lies under the map's own ground where the two overlap. */
    private static final float UNDERLAP = 0.2f;

    private static final int SPOTS = 70;

    void land(Pen map) {
        float near = innerRadius();
        boolean sketch = map.grade() == Grade.SKETCH;
        backdrop.land(map.at(middle()))
                .sheet(
                        sketch ? 22 : 44,
                        sketch ? 66 : 120,
                        (u, v) -> on(-(wedge + u) * TURN / WEDGES, near + (FARTHEST - near) * v * (0.3f + 0.7f * v)));
    }

    void furnish(Pen map) {
        Box clear = town.bounds().grown(MARGIN);
        for (int i = 0; i < SPOTS; i++) {
            float angle = -(wedge + map.range(0, 1)) * TURN / WEDGES;
            float radius = mix(innerRadius() + MARGIN, TOWN_RADIUS, map.range(0, 1) * map.range(0.3f, 1));
            Vector3f foot = on(angle, radius).add(middle());
            if (!clear.covers(foot.x, foot.z) && !town.isBehindGate(foot, ROAD_MARGIN)) {
                backdrop.furnish(
                        map.at(foot).turnY(map.range(-0.25f, 0.25f)), new Backdrop.Spot(wedge, i, radius, middle()));
            }
        }
    }

    /** A point of the land, from the middle of the map. */
    private Vector3f on(float angle, float radius) {
        float x = radius * sin(angle);
        float z = radius * cos(angle);
        Box map = town.bounds();
        float away = map.distance(middle().x + x, map.minY(), middle().z + z);
        return point(x, mix(backdrop.height(x, z), -UNDERLAP, ramp(80, 20, away)), z);
    }

    private Vector3f middle() {
        return town.bounds().middle().setComponent(1, 0);
    }

    /** The land has a hole, which the map's own ground covers. */
    private float innerRadius() {
        Vector3f size = town.bounds().size();
        return Math.min(size.x, size.z) / 2;
    }
}
