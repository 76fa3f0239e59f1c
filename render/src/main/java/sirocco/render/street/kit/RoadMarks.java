package sirocco.render.street.kit;

import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.point;

import org.joml.Vector3f;
import sirocco.core.mesh.Material;
import sirocco.core.noise.Noise;
import sirocco.render.street.pen.Grid;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;
import sirocco.render.street.pen.SpatialField;
import sirocco.render.street.props.Litter;

/** What lies flat on old asphalt: repairs, cracks, paint and manholes. The pen is at the map's origin. */
record RoadMarks(Pen map, SpatialField height) {
    /** Metres above the ground, which is more than its mesh strays from its field between two vertices. */
    private static final float LIFT = 0.012f;

    /** A rectangle of newer, darker tar. */
    void repair(float x, float z) {
        float width = map.range(0.7f, 1.5f);
        float length = map.range(1, 2.4f);
        int seed = map.seed();
        map.paint(Material.ASPHALT)
                .darker(map.range(0.55f, 0.75f))
                .dirty(0.2f)
                .worn(0.06f)
                .sheet(
                        7,
                        9,
                        (u, v) -> on(
                                x + (u - 0.5f) * width + 0.1f * Noise.at(v * 4, seed),
                                z + (0.5f - v) * length + 0.1f * Noise.at(u * 3, seed + 1),
                                LIFT * 0.6f));
    }

    void crack(float x, float z) {
        float heading = map.range(0, TURN);
        float length = map.range(1.2f, 3);
        int seed = map.seed();
        Vector3f along = point(ShapeCurves.sin(heading), 0, ShapeCurves.cos(heading));
        map.paint(Material.ASPHALT).darker(0.3f).sheet(1, 26, (u, v) -> {
            float width = 0.03f * ShapeCurves.hump(v) * (1 + Noise.at(v * 9, seed + 2));
            float aside = (0.5f - u) * width + 0.3f * Noise.at(v * 3, seed) + 0.08f * Noise.at(v * 11.3f, seed + 1);
            float ahead = (v - 0.5f) * length;
            return on(x + along.x * ahead + along.z * aside, z + along.z * ahead - along.x * aside, LIFT);
        });
    }

    /** Where a mortar bomb fell: cracks that cross, with crumbs of the road about them. */
    void scar(float x, float z) {
        float size = map.range(0.3f, 0.6f);
        for (int crack = 0; crack < 3; crack++) {
            crack(x, z);
        }
        for (int crumb = 0; crumb < 32; crumb++) {
            float angle = map.range(0, TURN);
            float radius = size * map.range(0.1f, 2.2f);
            Pen at = map.at(on(x + radius * ShapeCurves.sin(angle), z + radius * ShapeCurves.cos(angle), LIFT))
                    .spun();
            Litter.pebble(at.paint(Material.ASPHALT).varied(0.5f), 0.012f + 0.04f * map.range(0, 1) * map.range(0, 1));
        }
    }

    /** One dash of the centre line along Z, of which flakes are left. */
    void dash(float x, float z) {
        Pen paint = map.paint(Material.CONCRETE).dirty(0.3f).worn(0.15f);
        float flake = 0.035f;
        paint.draw(mesh -> Grid.draw(
                mesh,
                48,
                5,
                (column, row) -> Noise.fractal(row * 0.3f + x, 0.5f, column * 0.17f + z, 2, 1) > -0.08f,
                (column, row) -> {
                    float jitter = 0.025f * (Noise.hash(column * 5 + row, 2) - 0.5f);
                    Vector3f at = on(x + (row - 2) * flake + jitter, z + (column - 24) * flake - jitter, LIFT * 0.8f);
                    return mesh.vertex(at, point(0, 1, 0), at.x, -at.z);
                }));
    }

    void manhole(float x, float z) {
        Pen lid = map.at(on(x, z, 1.5f * LIFT)).spun();
        lid.paint(Material.CONCRETE)
                .darker(0.4f)
                .dirty(0.4f)
                .lathe(18, 0.46f, -0.05f, 0.39f, 0.004f, 0.34f, 0.004f, 0.335f, -0.02f);
        Pen iron = lid.paint(Material.RUSTED_METAL).darker(0.7f);
        iron.lathe(18, 0.325f, -0.02f, 0.32f, 0, 0, 0);
        for (int rib = 0; rib < 6; rib++) {
            iron.turnY(rib * ShapeCurves.PI / 6).box(-0.28f, 0, -0.012f, 0.28f, 0.007f + 0.0004f * rib, 0.012f);
        }
    }

    private Vector3f on(float x, float z, float lift) {
        return point(x, height.at(x, 0, z) + lift, z);
    }
}
