package sirocco.render.street;

import static sirocco.render.street.ShapeCurves.TURN;
import static sirocco.render.street.ShapeCurves.point;
import static sirocco.render.street.ShapeCurves.ramp;

import org.joml.Vector3f;
import sirocco.core.mesh.Material;
import sirocco.core.noise.Noise;

/** One wedge of what lies beyond the map: the rest of the town, palm groves, a fort and the mountains. */
record Skyline(Neighbours town, int wedge) {
    static final int WEDGES = 16;

    /** Metres to the farthest ridge. */
    private static final float HORIZON = 1500;

    private static final float TOWN_RADIUS = 330;

    void land(Pen map) {
        float near = Box.of(town.level().bounds()).size().x / 2;
        map.paint(Material.PLASTER, Palette.blend(Palette.ADOBE, Palette.SANDSTONE, 0.4f))
                .shaded((x, y, z) -> 0.75f + 0.4f * Noise.fractal(x / 90, y / 14, z / 90, 3, 2))
                .sheet(map.grade() == Grade.SKETCH ? 22 : 44, map.grade() == Grade.SKETCH ? 66 : 120, (u, v) -> {
                    float angle = -(wedge + u) * TURN / WEDGES;
                    float radius = near + (HORIZON - near) * v * (0.3f + 0.7f * v);
                    float x = radius * ShapeCurves.sin(angle);
                    float z = radius * ShapeCurves.cos(angle);
                    return point(x, height(x, z), z);
                });
    }

    void houses(Pen map) {
        Box level = Box.of(town.level().bounds()).grown(8);
        for (int i = 0; i < 70; i++) {
            float angle = -(wedge + map.range(0, 1)) * TURN / WEDGES;
            float radius = ShapeCurves.mix(level.maxX(), TOWN_RADIUS, map.range(0, 1) * map.range(0.3f, 1));
            Vector3f foot = point(radius * ShapeCurves.sin(angle), 0, radius * ShapeCurves.cos(angle));
            foot.y = height(foot.x, foot.z);
            if (level.contains(foot.x, 1, foot.z) || Outskirts.within(town, foot, 22)) {
                continue;
            }
            Pen plot = map.at(foot).turnY(map.range(-0.25f, 0.25f));
            if (i == 7 && wedge % 3 == 0) {
                plot.apart(Skyline::tower);
            } else if (i % 9 == 0 && radius < 150) {
                plot.near(own -> Plants.palm(own, own.range(11, 15)));
            } else if (i % 4 == 1) {
                plot.apart(Skyline::house);
            } else {
                plot.near(Skyline::house);
            }
        }
    }

    /** Flat about the map, then a hill that the town climbs to the north, then ridges. */
    private static float height(float x, float z) {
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

    private static void house(Pen pen) {
        float width = pen.range(7, 14);
        float depth = pen.range(7, 13);
        float height = pen.count(2, 4) * 3.1f + 1;
        Pen wash = pen.paint(Material.PLASTER, pen.pick(Palette.WASHES))
                .varied(0.2f)
                .dirty(0.25f);
        wash.box(-width / 2, -6, -depth / 2, width / 2, height, depth / 2);
        wash.near(own -> {
            own.at(own.range(-2, 2), height, own.range(-2, 2)).block(own.range(2.5f, 5), 2.4f, 3, 0);
            for (int side = 0; side < 4; side++) {
                float half = (side % 2 == 0 ? width : depth) / 2;
                Pen wall = own.turnY(side * ShapeCurves.QUARTER).at(0, 0, (width + depth) / 2 - half + 0.15f);
                if (wall.fromWorld().m32() > 0) {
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
        Landmarks.cupola(wash.at(0, 30.5f, 0), 1.1f);
    }
}
