package sirocco.render.street.village;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.hump;
import static sirocco.render.street.pen.ShapeCurves.mix;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.ramp;
import static sirocco.render.street.village.VillagePaints.gloom;
import static sirocco.render.street.village.VillagePaints.timber;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Surfaces;
import sirocco.core.noise.Noise;
import sirocco.render.street.kit.Backdrop;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Grid;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.SpatialField;
import sirocco.render.street.site.Plot;

/** What lies round a village: olive groves, a valley of fields and farms, and wooded hills. */
final class Valley implements Backdrop {
    /** Fields across a wedge of the land, and from the village to the last ridge. */
    private static final int FIELDS_ACROSS = 4;

    private static final int FIELDS_OUT = 24;

    /** Metres from the middle of the map: to the first field, to the last real tree, and to the last tree of all. */
    private static final float MEADOW = 130;

    private static final float NEAR_TREES = 125;
    private static final float TREE_LINE = 950;

    /** Metres by which the valley's floor lies below the village, and above which the hills are wooded. */
    private static final float DEPTH = 48;

    private static final float WOODED = 60;

    /** Metres by which a hedge may stray from the grid, which is too little to fold it. */
    private static final float WANDER = 70;

    private static final float NUDGE = 0.01f;
    private static final float AVENUE = 35;
    private static final Vector3fc WOOD = new Vector3f(0.055f, 0.09f, 0.035f);

    private enum Crop {
        WHEAT(0.46f, 0.35f, 0.13f),
        STUBBLE(0.38f, 0.31f, 0.15f),
        PASTURE(0.17f, 0.21f, 0.065f),
        PLOUGH(0.26f, 0.17f, 0.1f),
        VINES(0.12f, 0.18f, 0.05f),
        OLIVES(0.27f, 0.25f, 0.11f),
        WOODS(0.06f, 0.09f, 0.035f);

        private final float red;
        private final float green;
        private final float blue;

        Crop(float red, float green, float blue) {
            this.red = red;
            this.green = green;
            this.blue = blue;
        }

        Vector3fc colour() {
            return new Vector3f(red, green, blue);
        }
    }

    /** An avenue of cypresses. */
    @Override
    public List<Plot> behind(Plot gate) {
        List<Plot> plots = new ArrayList<>();
        for (float along = 6; along < AVENUE; along += 5) {
            for (int side : BOTH) {
                Vector3f foot =
                        point(side * 4.2f, 0, -along).rotateY(gate.turn()).add(gate.foot());
                plots.add(new Plot("CYPRESS", foot, 0, 1.4f, 10, 1.4f, 0));
            }
        }
        return plots;
    }

    /** The village's hill falls away on every side. Beyond the valley the hills are lowest in the west, for the sunset. */
    @Override
    public float height(float x, float z) {
        float radius = Vector2f.length(x, z);
        float range = 0.35f + 0.65f * ramp(-0.9f, 0.1f, (x - 0.4f * z) / Math.max(1, radius));
        float rolling = Noise.at(x / 260, 0.5f, z / 260, 41) + 0.4f * Noise.at(x / 110, 0.5f, z / 110, 42);
        float ridges =
                0.75f + 0.8f * Noise.at(x / 520, 0.5f, z / 520, 43) + 0.25f * Noise.at(x / 190, 0.5f, z / 190, 44);
        float spur = 105 * ramp(270, 0, Vector2f.length(x - 230, z + 400));
        return -DEPTH * ramp(40, 220, radius)
                + 50 * rolling * ramp(120, 380, radius)
                + spur
                + 330 * range * ridges * ramp(380, 1400, radius);
    }

    @Override
    public Pen land(Pen middle) {
        return middle.paint(Material.TURF)
                .dirty(0.15f)
                .shaded((x, y, z) -> 0.88f + 0.35f * Noise.at(x / 35, 0.5f, z / 35, 45));
    }

    /** A patchwork of fields, with their hedges, groves and farms. */
    @Override
    public void drawLand(Pen middle, Surfaces.Shape wedge) {
        int cells = middle.grade() == Grade.SKETCH ? 1 : 3;
        int columns = FIELDS_ACROSS * cells;
        int rows = FIELDS_OUT * cells;
        Vector3f[][] points = new Vector3f[columns + 1][rows + 1];
        for (int column = 0; column <= columns; column++) {
            for (int row = 0; row <= rows; row++) {
                points[column][row] = wandering(wedge, (float) column / columns, (float) row / rows);
            }
        }
        for (int field = 0; field < FIELDS_ACROSS * FIELDS_OUT; field++) {
            Field plot = new Field(points, field % FIELDS_ACROSS * cells, field / FIELDS_ACROSS * cells, cells);
            middle.apart(own -> farm(own, plot));
        }
    }

    @Override
    public void furnish(Pen pen, Spot spot) {
        if (spot.byWater() || spot.radius() > NEAR_TREES + 60) {
            return;
        }
        if (spot.index() == 3 && spot.radius() > NEAR_TREES) {
            pen.apart(Valley::farmhouse);
        } else if (spot.index() % 11 == 0) {
            Cypress.draw(pen.at(0, -1.5f, 0).scale(1.5f, 1, 1.5f), pen.range(9, 14));
        } else if (spot.index() % 5 == 0 && spot.radius() < NEAR_TREES) {
            pen.apart(Valley::olive);
        } else if (spot.radius() < NEAR_TREES) {
            pen.near(Valley::olive);
        }
    }

    /** A square of the land's grid, so many cells each way from a corner. */
    private record Field(Vector3f[][] points, int column, int row, int cells) {
        /** A point of it, for two shares from 0 to 1. */
        Vector3f at(float u, float v) {
            int across = Math.min(cells - 1, (int) (u * cells));
            int out = Math.min(cells - 1, (int) (v * cells));
            Vector3f[] left = points[column + across];
            Vector3f[] right = points[column + across + 1];
            Vector3f near = left[row + out].lerp(right[row + out], u * cells - across, new Vector3f());
            Vector3f far = left[row + out + 1].lerp(right[row + out + 1], u * cells - across, new Vector3f());
            return near.lerp(far, v * cells - out);
        }
    }

    /** Bends the grid, so that no hedge runs straight away from the village. */
    private static Vector3f wandering(Surfaces.Shape wedge, float u, float v) {
        Vector3fc plain = wedge.at(u, v);
        float freedom = ramp(0.1f, 0.25f, v) * ramp(1, 0.9f, v);
        float across = plain.distance(wedge.at(u + NUDGE, v)) / NUDGE;
        float out = plain.distance(wedge.at(u, v + NUDGE)) / NUDGE;
        return new Vector3f(wedge.at(
                u + WANDER * freedom / Math.max(1, across) * Noise.at(plain.x() / 210, 0.5f, plain.z() / 210, 46),
                v + WANDER * freedom / Math.max(1, out) * Noise.at(plain.x() / 210, 0.5f, plain.z() / 210, 47)));
    }

    private void farm(Pen pen, Field field) {
        Vector3f middle = field.at(0.5f, 0.5f);
        float radius = Vector2f.length(middle.x, middle.z);
        boolean wooded =
                Noise.at(middle.x / 200, 0.5f, middle.z / 200, 48) + 0.3f * (middle.y - WOODED) / WOODED > 0.05f
                        || pen.chance(0.08f);
        Crop crop = wooded ? Crop.WOODS : Crop.values()[pen.count(0, Crop.OLIVES.ordinal())];
        Pen ground = radius < MEADOW
                ? land(pen)
                : land(pen)
                        .paint(Material.PLASTER, crop.colour())
                        .varied(0.35f)
                        .shaded(SpatialField.blotches(22, 0.6f, 0.95f, 49));
        ground.draw(mesh ->
                Grid.draw(mesh, field.cells() + 1, field.cells() + 1, (column, row) -> true, (column, row) -> {
                    Vector3f point = field.points()[field.column() + column][field.row() + row];
                    return mesh.vertex(point, normal(point), point.x, -point.z);
                }));
        if (radius > MEADOW && radius < TREE_LINE) {
            plant(pen, field, crop, radius);
        }
    }

    private static void plant(Pen pen, Field field, Crop crop, float radius) {
        boolean sketch = pen.grade() == Grade.SKETCH;
        if (pen.chance(sketch ? 0.04f : 0.08f) && crop != Crop.WOODS) {
            pen.at(field.at(0.5f, 0.5f)).spun().apart(Valley::farmhouse);
        }
        if (pen.chance(sketch ? 0.1f : 0.2f)) {
            for (float along = 0; along < 1; along += sketch ? 0.34f : 0.12f) {
                float height = pen.range(11, 17);
                pen.paint(Material.LEAVES, VillagePaints.CYPRESS)
                        .at(field.at(along, 0.05f + 0.3f * along))
                        .lathe(5, 0, -2, 1.7f, 0.25f * height, 0, height);
            }
        }
        int trees = crop == Crop.WOODS ? (sketch ? 1 : 20) : sketch ? 0 : 9;
        for (int tree = 0; tree < trees; tree++) {
            float size = pen.range(6, 14) * (crop == Crop.WOODS ? 1 + radius / 1400 : 0.8f);
            Vector3f foot = field.at(pen.range(0, 1), crop == Crop.WOODS ? pen.range(0, 1) : 0);
            pen.paint(Material.LEAVES, WOOD)
                    .darker(pen.range(0.4f, 1.1f))
                    .at(foot)
                    .shaded((x, y, z) -> mix(0.3f, 1, ramp(0, 0.45f * size, y)))
                    .at(0, 0.15f * size, 0)
                    .spun()
                    .lump(size, 0.8f * size, size, 0.6f);
        }
        if (!sketch && radius < TREE_LINE / 2) {
            for (int i = 0; crop == Crop.OLIVES && i < 20; i++) {
                pen.paint(Material.LEAVES, VillagePaints.OLIVE)
                        .darker(0.65f)
                        .at(field.at((i % 4 + 0.5f) / 4, (Math.floorDiv(i, 4) + 0.5f) / 5))
                        .at(0, 1.2f, 0)
                        .lump(4.5f, 3.6f, 4.5f, 0.4f);
            }
            for (float u = 0.06f; crop == Crop.VINES && u < 1; u += 0.125f) {
                float across = u;
                pen.paint(Material.LEAVES, VillagePaints.IVY)
                        .tube(
                                9,
                                along -> 0.9f * ramp(0, 0.1f, hump(along)),
                                along -> field.at(across, mix(0.05f, 0.95f, along))
                                        .add(0, 0.5f, 0));
            }
        }
    }

    private Vector3f normal(Vector3fc point) {
        float step = 12;
        float here = height(point.x(), point.z());
        return point(here - height(point.x() + step, point.z()), step, here - height(point.x(), point.z() + step));
    }

    private static void olive(Pen pen) {
        timber(pen).darker(0.5f).lathe(5, 0.3f, -2, 0.18f, 2, 0, 2.6f);
        for (int i = pen.grade() == Grade.SKETCH ? 3 : 0; i < 5; i++) {
            Foliage.clump(
                    pen.turnY(i * TURN / 4)
                            .at(0, i == 4 ? 3.3f : 2.4f, i == 4 ? 0 : 1.1f)
                            .scale(pen.range(2.2f, 2.9f)),
                    VillagePaints.OLIVE);
        }
    }

    /** A house with a dovecote tower, and a cypress at its door. */
    private static void farmhouse(Pen pen) {
        Pen wash = pen.paint(Material.STUCCO, pen.pick(VillagePaints.RENDERS))
                .clean()
                .dirty(0.3f);
        float half = pen.range(5, 8);
        wash.extrude(2 * half, 0, -4, -6, 4, -6, 4, 6, 0, 7.8f, -4, 6);
        pen.paint(Material.ROOF_TILES)
                .extrude(2 * half + 0.6f, 0, -4.6f, 5.6f, 0, 7.7f, 4.6f, 5.6f, 4.6f, 5.9f, 0, 8.1f, -4.6f, 5.9f);
        wash.at(3, -6, half).block(4, 16, 4, 0);
        TiledRoof.hipped(pen.at(3, 10, half), 2.4f, 1.3f);
        for (int side : BOTH) {
            for (float x = 1.5f - half; x < half - 2; x += 3) {
                gloom(pen).turnY(side * QUARTER).panel(x, 3.4f, x + 0.9f, 4.8f, 4.15f);
            }
        }
        pen.paint(Material.LEAVES, VillagePaints.CYPRESS).at(-7, 0, 2).lathe(5, 0, -4, 1.5f, 3, 0, 14);
    }
}
