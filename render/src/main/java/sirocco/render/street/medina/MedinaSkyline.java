package sirocco.render.street.medina;

import static sirocco.render.street.pen.ShapeCurves.ramp;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.noise.Noise;
import sirocco.render.street.kit.Backdrop;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;
import sirocco.render.street.props.Plants;
import sirocco.render.street.site.Plot;

/** What lies beyond a medina: the rest of the town, palm groves, towers and the mountains. */
final class MedinaSkyline implements Backdrop {
    @Override
    public List<Plot> behind(Plot gate) {
        return MedinaOutskirts.behind(gate);
    }

    @Override
    public Pen land(Pen middle) {
        return middle.paint(Material.PLASTER, Palette.blend(Palette.ADOBE, Palette.SANDSTONE, 0.4f))
                .shaded((x, y, z) -> 0.75f + 0.4f * Noise.fractal(x / 90, y / 14, z / 90, 3, 2));
    }

    @Override
    public void furnish(Pen pen, Spot spot) {
        if (spot.byWater()) {
            return;
        }
        if (spot.index() == 7 && spot.wedge() % 3 == 0) {
            pen.apart(MedinaSkyline::tower);
        } else if (spot.index() % 9 == 0 && spot.radius() < 150) {
            pen.near(own -> Plants.palm(own, own.range(11, 15)));
        } else if (spot.index() % 4 == 1) {
            pen.apart(own -> house(own, spot.middle()));
        } else {
            pen.near(own -> house(own, spot.middle()));
        }
    }

    /** Flat about the map, then a hill that the town climbs to the north, then ridges. */
    @Override
    public float height(float x, float z) {
        float radius = (float) Math.sqrt(x * x + z * z);
        float ridges = 0;
        for (int octave = 0; octave < 4; octave++) {
            float scale = (1 << octave) / 700f;
            ridges += (1 - 2.2f * (float) Math.hypot(0.08f, Noise.at(x * scale, 0.5f, z * scale, 30 + octave)))
                    / (1 << octave)
                    / 1.9f;
        }
        // The west is left low, for the sunset.
        float range = 0.25f + 0.75f * ramp(-0.8f, 0.2f, (x - 0.4f * z) / Math.max(1, radius));
        float hill = 48 * ramp(190, 20, (float) Math.hypot(x + 40, z + 340));
        return -0.2f
                + hill
                + 14 * ramp(170, 450, radius)
                + 330 * range * ramp(450, 1300, radius) * (0.25f + 0.75f * ridges);
    }

    /** It has windows only on the sides that face the map. */
    private static void house(Pen pen, Vector3fc map) {
        float width = pen.range(7, 14);
        float depth = pen.range(7, 13);
        float height = pen.count(2, 4) * 3.1f + 1;
        Pen wash = pen.paint(Material.PLASTER, pen.pick(MedinaStyle.WASHES))
                .varied(0.2f)
                .dirty(0.25f);
        wash.box(-width / 2, -6, -depth / 2, width / 2, height, depth / 2);
        wash.near(own -> {
            own.at(own.range(-2, 2), height, own.range(-2, 2)).block(own.range(2.5f, 5), 2.4f, 3, 0);
            for (int side = 0; side < 4; side++) {
                float half = (side % 2 == 0 ? width : depth) / 2;
                Pen wall = own.turnY(side * ShapeCurves.QUARTER).at(0, 0, (width + depth) / 2 - half + 0.15f);
                if (wall.fromWorld().transformPosition(map, new Vector3f()).z > 0) {
                    windows(wall, half, height);
                }
            }
        });
    }

    private static void windows(Pen wall, float half, float height) {
        for (float y = height - 3; y > height - 7; y -= 3.1f) {
            for (float x = 1.2f - half; x < half - 1.8f; x += 2.7f) {
                if (wall.chance(0.65f)) {
                    Pen pane = wall.chance(0.3f)
                            ? wall.paint(Material.LAMP, Palette.TUNGSTEN).darker(0.4f)
                            : wall.paint(Material.PLAIN, Palette.IRON);
                    pane.panel(x, y, x + 0.9f, y + 1.4f, 0);
                }
            }
        }
    }

    private static void tower(Pen pen) {
        Pen wash = pen.paint(Material.PLASTER, Palette.CREAM).dirty(0.3f);
        wash.box(-2.3f, -5, -2.3f, 2.3f, 26, 2.3f);
        wash.paint(Material.PLAIN, Palette.TEAL).at(0, 24, 0).block(4.9f, 1, 4.9f, 0);
        wash.at(0, 26, 0).block(2.2f, 4.5f, 2.2f, 0);
        MedinaLandmarks.cupola(wash.at(0, 30.5f, 0), 1.1f);
    }
}
