package sirocco.render.street.kit;

import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.mix;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.ramp;
import static sirocco.render.street.pen.ShapeCurves.sin;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.render.street.Box;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.GroundPlane;
import sirocco.render.street.site.Neighbours;

/** One wedge of the land round the map, out to the farthest ridge, and what a theme stands on it. */
record Horizon(Neighbours town, Backdrop backdrop, int wedge) {
    static final int WEDGES = 16;

    /** Metres from the middle of the map to the farthest ridge, and to the last house. */
    static final float FARTHEST = 1500;

    private static final float TOWN_RADIUS = 330;

    /** Metres from the map's edge that are kept clear, and the same from the middle of a gate's road. */
    private static final float MARGIN = 8;

    private static final float ROAD_MARGIN = 22;

    /** Metres by which the land lies under the map's own ground where the two overlap. */
    private static final float UNDERLAP = 0.2f;

    /** Metres across the largest cell of the land that can lie under the map. */
    private static final float CELL = 16;

    private static final int SAMPLES = 7;
    private static final int SPOTS = 70;

    void land(Pen map) {
        float near = innerRadius();
        backdrop.drawLand(
                map.at(middle()),
                (u, v) -> on(-(wedge + u) * TURN / WEDGES, near + (FARTHEST - near) * v * (0.3f + 0.7f * v)));
    }

    void furnish(Pen map) {
        Box clear = town.bounds().grown(MARGIN);
        for (int i = 0; i < SPOTS; i++) {
            float angle = -(wedge + map.range(0, 1)) * TURN / WEDGES;
            float radius = mix(innerRadius() + MARGIN, TOWN_RADIUS, map.range(0, 1) * map.range(0.3f, 1));
            Vector3f foot = on(angle, radius).add(middle());
            boolean atSea = toWater(foot) < MARGIN;
            if (atSea
                    || (!town.terrain().isFlat()
                            && town.bounds().grown(3 * MARGIN).covers(foot.x, foot.z))) {
                foot.y = town.terrain().at(foot);
            }
            if (!clear.covers(foot.x, foot.z) && !town.isBehindGate(foot, ROAD_MARGIN)) {
                backdrop.furnish(
                        map.at(foot).turnY(map.range(-0.25f, 0.25f)),
                        new Backdrop.Spot(wedge, i, radius, middle(), atSea));
            }
        }
    }

    /** A point of the land, from the middle of the map. Near the map and the sea, it keeps under the map's own ground. */
    private Vector3f on(float angle, float radius) {
        float x = radius * sin(angle);
        float z = radius * cos(angle);
        Vector3f point = middle().add(x, town.bounds().minY(), z);
        float away = town.bounds().distance(point.x, point.y, point.z);
        float under = town.terrain().lowestNear(point.x, point.z, CELL) - UNDERLAP;
        float calm = Math.max(ramp(80, 40, away), ramp(2 * CELL + 0.3f * away, 0, toWater(point)));
        return point(x, mix(backdrop.height(x, z) + groundAbout(point, 0.7f * away), under, calm), z);
    }

    /** The mean height of the map's edges on a circle, so that a hillside goes on rising behind its town. */
    private float groundAbout(Vector3fc point, float radius) {
        float sum = 0;
        for (int i = 0; i < SAMPLES && !town.terrain().isFlat(); i++) {
            sum += town.terrain()
                    .at(point.x() + radius * sin(i * TURN / SAMPLES), point.z() + radius * cos(i * TURN / SAMPLES));
        }
        return sum / SAMPLES;
    }

    private float toWater(Vector3fc point) {
        float nearest = Float.MAX_VALUE;
        for (GroundPlane plane : town.terrain().planes()) {
            if (plane.isWater()) {
                nearest = Math.min(
                        nearest,
                        town.terrain()
                                .runOn(plane, FARTHEST)
                                .distance(point.x(), plane.box().minY(), point.z()));
            }
        }
        return nearest;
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
