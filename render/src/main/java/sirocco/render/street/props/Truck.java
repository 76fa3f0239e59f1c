package sirocco.render.street.props;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.mix;
import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.noise.Noise;
import sirocco.render.street.parts.Ironwork;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;
import sirocco.render.street.pen.SpatialField;

/** A bonneted lorry with a canvas tilt, abandoned where it stopped. Its nose points along +X. */
public record Truck(Pen pen, int look) {
    private static final List<Vector3fc> PAINTS = List.of(Palette.OLIVE, Palette.TEAL, Palette.LINEN, Palette.OXBLOOD);
    static final float TAIL = -2.66f;
    static final float HEADBOARD = 0.7f;

    /** The tilt and its end flaps share it, so that their edges meet in every grade. */
    private static final int HOOP_SEGMENTS = 22;

    public void draw() {
        Pen paint = pen.paint(Material.PAINTED_METAL, PAINTS.get(Math.floorMod(look, PAINTS.size())))
                .worn(SpatialField.blotches(0.8f, 0.03f, 0.2f, pen.seed()))
                .dirty((x, y, z) -> 0.75f - 0.3f * y);
        pen.paint(Material.RUSTED_METAL).darker(0.35f).box(TAIL + 0.15f, 0.25f, -0.66f, 2.5f, 0.95f, 0.66f);
        cab(paint);
        nose(paint);
        bed(paint.paint(Material.PAINTED_WOOD, PAINTS.get(Math.floorMod(look, PAINTS.size()))));
        tilt();
        pen.fine(own -> new TruckFittings(own, paint).draw());
        for (int side : BOTH) {
            for (float x : new float[] {1.95f, -1.55f}) {
                Car.wheel(pen.at(x, 0.43f, side * 0.84f).turnX(side * QUARTER), 0.46f, 0.3f);
            }
            paint.darker(0.4f).near(own -> {
                own.block(-0.75f, 0.3f, side * 0.6f, 0.45f, 0.82f, side * 0.96f, 0.09f);
                own.block(0.75f, 0.48f, side * 0.6f, 1.4f, 0.53f, side * 1.02f, 0.01f);
                own.paint(Material.RUBBER).box(-2.15f, 0.2f, side * 0.66f, -2.13f, 0.95f, side * 1);
            });
        }
    }

    private void cab(Pen paint) {
        paint.extrude(1.82f, 0.07f, 0.8f, 0.7f, 1.9f, 0.7f, 1.92f, 1.42f, 1.76f, 2, 1.62f, 2.09f, 0.92f, 2.1f, 0.8f, 2);
        Pen glass = pen.paint(Material.GLASS).dirty(0.5f);
        for (int side : BOTH) {
            float z = side * 0.915f;
            glass.leaf(point(1, 1.46f, z), point(1.78f, 1.46f, z), point(1.66f, 1.94f, z), point(1, 1.94f, z));
            glass.leaf(
                    point(1.908f, 1.49f, side * 0.04f),
                    point(1.908f, 1.49f, side * 0.78f),
                    point(1.783f, 1.94f, side * 0.76f),
                    point(1.783f, 1.94f, side * 0.04f));
            Ironwork.iron(pen).near(own -> {
                own.rod(0.93f, 0.78f, z, 0.93f, 1.98f, z, 0.007f);
                own.rod(0.93f, 1.4f, z, 1.84f, 1.4f, z, 0.012f);
                own.rod(1.8f, 1.45f, z, 1.85f, 1.7f, z * 1.2f, 0.01f);
                own.at(1.85f, 1.6f, z * 1.22f).block(0.03f, 0.26f, 0.14f, 0.012f);
                own.at(1.08f, 1.28f, z).block(0.14f, 0.03f, 0.06f, 0.008f);
            });
        }
    }

    private void nose(Pen paint) {
        paint.extrude(1.2f, 0.09f, 1.8f, 0.7f, 2.62f, 0.7f, 2.62f, 1.22f, 2.5f, 1.34f, 1.8f, 1.42f);
        Pen front = paint.at(2.62f, 0, 0).turnY(QUARTER);
        front.darker(0.4f).block(-1, 0.5f, -0.08f, 1, 0.68f, 0.08f, 0.02f);
        front.clean().paint(Material.PLAIN, Palette.SOOT).panel(-0.42f, 0.78f, 0.42f, 1.18f, 0.006f);
        front.near(own -> {
            for (float x = -0.36f; x < 0.4f; x += 0.09f) {
                own.box(x - 0.014f, 0.78f, 0, x + 0.014f, 1.18f, 0.025f);
            }
        });
        for (int side : BOTH) {
            paint.cloth(
                    10,
                    4,
                    (u, v) -> point(
                            1.95f + 0.62f * ShapeCurves.cos(u * 2.7f + 0.3f),
                            0.5f + (0.58f - 0.1f * v * v) * ShapeCurves.sin(u * 2.7f + 0.3f),
                            side * (0.58f + 0.44f * v)));
            Pen lamp = front.at(side * 0.76f, 1.08f, -0.12f).turnX(QUARTER);
            lamp.near(own -> {
                own.lathe(12, 0, -0.16f, 0.09f, -0.1f, 0.12f, 0, 0.1f, 0.005f);
                own.clean().paint(Material.BARE_METAL).lathe(12, 0.1f, 0, 0, 0.03f);
            });
        }
    }

    private void bed(Pen wood) {
        wood.block(TAIL, 0.95f, -0.98f, HEADBOARD, 1.56f, 0.98f, 0.015f);
        Ironwork.iron(pen).near(own -> {
            own.block(TAIL - 0.02f, 0.92f, -1.01f, HEADBOARD + 0.02f, 1.02f, 1.01f, 0.012f);
            for (int post = 0; post <= 4; post++) {
                float x = ShapeCurves.mix(TAIL + 0.02f, HEADBOARD - 0.02f, post / 4f);
                own.box(x - 0.03f, 1, -1.005f, x + 0.03f, 1.55f, 1.005f);
            }
        });
    }

    /** Canvas over four hoops, slack between them. */
    private void tilt() {
        int seed = pen.seed();
        Pen canvas = pen.paint(
                        Material.CLOTH,
                        look % 2 == 0
                                ? Palette.blend(Palette.OLIVE, Palette.STRAW, 0.4f)
                                : Palette.blend(Palette.STRAW, Palette.CEMENT, 0.5f))
                .dirty(SpatialField.blotches(0.8f, 0.15f, 0.65f, seed))
                .shaded((x, y, z) -> 0.8f + 0.5f * Noise.at(2 * x, y, 3 * z, seed));
        canvas.sheet(pen.grade() == Grade.FINE ? 54 : 30, HOOP_SEGMENTS, (u, v) -> {
            float slack = Math.abs(ShapeCurves.sin(u * 3 * ShapeCurves.PI));
            Vector3f rib = hoop(
                    v,
                    1
                            - slack * ShapeCurves.hump(v) * 0.11f
                            + 0.12f * slack * Noise.at(u * 22 + 4 * v, v * 4, 0.5f, seed));
            return rib.add(ShapeCurves.mix(TAIL - 0.02f, HEADBOARD + 0.02f, u), 0, 0);
        });
        for (float x : new float[] {TAIL - 0.02f, HEADBOARD + 0.02f}) {
            float outward = Math.signum(x);
            canvas.darker(0.85f).cloth(HOOP_SEGMENTS, 4, (u, v) -> {
                Vector3f rib = hoop(u, 1);
                float fold = Noise.at(rib.z * (4 + 3 * v), 1.2f * v, x, seed);
                float hem = 1.42f - 0.1f * Math.abs(Noise.at(rib.z * 3, seed));
                return point(x + outward * (1 - v * v) * (0.04f + 0.16f * fold), mix(hem, rib.y, v), rib.z);
            });
        }
    }

    /** A point of a hoop, from one side of the bed over to the other. */
    static Vector3f hoop(float along, float size) {
        float angle = along * ShapeCurves.PI;
        float across = ShapeCurves.cos(angle);
        float up = Math.abs(ShapeCurves.sin(angle));
        float square = size / (float) Math.sqrt(Math.sqrt(across * across * across * across + up * up * up * up));
        return point(0, 1.42f + 1.16f * up * square, 1.03f * across * square);
    }
}
