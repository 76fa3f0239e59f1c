package sirocco.render.street.props;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.hump;
import static sirocco.render.street.pen.ShapeCurves.mix;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.ramp;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.noise.Noise;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Lettering;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;
import sirocco.render.street.pen.SpatialField;

/** An old saloon with its glass shot out, down on flat tyres. Its nose points along +X. */
public final class Car {
    private static final float NOSE = 2.02f;
    private static final float HALF_WIDTH = 0.82f;
    private static final float AXLE = 1.28f;
    private static final float ARCH = 0.37f;
    private static final float WHEEL = 0.29f;
    private static final float WINDSCREEN = 0.82f;
    private static final float BACKLIGHT = -1.32f;
    private static final float ROOF = 1.33f;
    private static final List<Vector3fc> PAINTS =
            List.of(Palette.blend(Palette.SKY, Palette.OLIVE, 0.45f), Palette.LINEN, Palette.OXBLOOD, Palette.STRAW);

    private final Pen pen;
    private final Pen paint;
    private final Pen dark;
    private final Pen chrome;
    private final int seed;

    public Car(Pen ground, int look) {
        int dents = ground.seed();
        this.seed = dents;
        this.pen = ground.at(0, -0.02f, 0).turnZ(-0.018f).turnX(0.02f);
        // Fire has stripped the nose, and rust has climbed from the sills.
        SpatialField burnt = (x, y, z) -> ramp(0.2f, 1.7f, x + Noise.at(x, y * 2, z, dents));
        this.paint = pen.paint(Material.PAINTED_METAL, PAINTS.get(Math.floorMod(look, PAINTS.size())))
                .worn((x, y, z) -> 0.08f
                        + 0.65f * burnt.at(x, y, z)
                        + 0.3f * ramp(0.45f, 0.2f, y)
                        + 0.4f * Noise.at(x * 1.6f, y * 2, z * 1.6f, dents))
                .dirty((x, y, z) -> 0.2f + 0.4f * ramp(0.6f, 0.2f, y) + 0.3f * burnt.at(x, y, z))
                .shaded((x, y, z) -> 1 - 0.7f * burnt.at(x, y, z));
        this.dark = pen.paint(Material.PLAIN, Palette.SOOT);
        this.chrome = pen.paint(Material.BARE_METAL).dirty(0.5f);
    }

    public void draw() {
        for (int side : BOTH) {
            flank(side);
            pillars(side);
            pen.near(own -> trim(side));
            for (int axle : BOTH) {
                wheel(
                        pen.at(axle * AXLE, WHEEL - 0.03f, side * 0.7f)
                                .turnY(axle > 0 ? 0.3f : 0)
                                .turnX(side * QUARTER),
                        WHEEL,
                        0.19f);
            }
            end(side);
        }
        deck(WINDSCREEN, NOSE, 0.05f);
        deck(-NOSE, BACKLIGHT, 0);
        roof();
        dark.box(-NOSE + 0.1f, 0.14f, -0.58f, NOSE - 0.1f, 0.5f, 0.58f);
        pen.near(this::cabin);
    }

    /** Its hub points up the pen's Y axis. */
    public static void wheel(Pen hub, float radius, float width) {
        Clutter.tyre(hub, radius, width);
        Pen rim = hub.clean()
                .paint(Material.PAINTED_METAL, Palette.GREY)
                .worn(0.55f)
                .dirty(0.5f)
                .scale(radius, width, radius);
        if (hub.grade() == Grade.FINE) {
            rim.lathe(16, 0.62f, 0.4f, 0.56f, 0.42f, 0.5f, 0.2f, 0.3f, 0.3f, 0.22f, 0.46f, 0, 0.5f);
        } else {
            rim.lathe(16, 0.62f, 0.4f, 0, 0.4f);
        }
    }

    private static float belt(float x) {
        return 0.86f - 0.13f * ramp(0.7f, 2.5f, x) - 0.1f * ramp(-1.2f, -2.4f, x);
    }

    private static float breadth(float x) {
        return HALF_WIDTH - 0.1f * ramp(1.1f, 2.3f, Math.abs(x));
    }

    private Vector3f skin(float x, float y, int side) {
        float share = (y - 0.2f) / (belt(x) - 0.2f);
        float z = breadth(x) - 0.06f * ramp(0.5f, -0.1f, share) - 0.075f * ramp(0.7f, 1.1f, share);
        return point(x, y, side * (z + 0.035f * Noise.at(x * 2.2f, y * 2.5f, side, seed)));
    }

    private void flank(int side) {
        paint.cloth(48, 7, (u, v) -> {
            float x = mix(-NOSE, NOSE, u);
            float fromAxle = Math.abs(Math.abs(x) - AXLE);
            float sill = 0.2f + 0.12f * ramp(1.6f, 2.1f, Math.abs(x));
            float bottom = fromAxle < ARCH ? 0.24f + (float) Math.sqrt(ARCH * ARCH - fromAxle * fromAxle) : sill;
            return skin(x, mix(bottom, belt(x), v), side);
        });
    }

    /** The bonnet or the boot, which a crash has buckled by {@code buckle}. */
    private void deck(float from, float to, float buckle) {
        paint.cloth(10, 10, (u, v) -> {
            float x = mix(from, to, u);
            float crown = hump(v) * (0.05f + buckle * (hump(u) + 2 * Noise.at(x * 3, 0.5f, v * 3, seed)));
            return point(x, belt(x) + crown - 0.004f, (1 - 2 * v) * (breadth(x) - 0.055f));
        });
    }

    private void roof() {
        paint.cloth(
                10,
                8,
                (u, v) -> point(
                        mix(-0.98f, 0.34f, u),
                        ROOF
                                - 0.03f
                                + 0.06f * hump(v) * (0.5f + 0.5f * hump(u))
                                + 0.04f * Noise.at(u * 3, 0.5f, v * 3, seed) * hump(v),
                        (1 - 2 * v) * 0.61f));
        paint.near(own -> {
            own.tube(4, 0.03f, along -> point(0.33f, ROOF - 0.04f + 0.03f * hump(along), 1.2f * along - 0.6f));
            own.tube(4, 0.03f, along -> point(-0.97f, ROOF - 0.04f + 0.03f * hump(along), 1.2f * along - 0.6f));
        });
    }

    private void pillars(int side) {
        float low = side * 0.74f;
        float high = side * 0.6f;
        paint.rod(WINDSCREEN, 0.82f, low, 0.32f, ROOF - 0.03f, high, 0.036f);
        paint.rod(-0.25f, 0.82f, low, -0.3f, ROOF - 0.03f, high, 0.038f);
        paint.rod(0.35f, ROOF - 0.04f, high, -0.99f, ROOF - 0.04f, high, 0.034f);
        paint.leaf(
                point(BACKLIGHT - 0.08f, 0.83f, low),
                point(-1.02f, 0.83f, low * 1.02f),
                point(-0.8f, ROOF - 0.03f, high * 1.04f),
                point(-1, ROOF - 0.03f, high));
        pen.paint(Material.GLASS)
                .dirty(0.6f)
                .near(own ->
                        own.leaf(point(-0.3f, 0.85f, low), point(-1, 0.85f, low), point(-0.9f, 1.12f, side * 0.66f)));
    }

    private void trim(int side) {
        for (float x : new float[] {0.78f, -0.25f, -0.92f}) {
            dark.tube(6, 0.006f, along -> skin(x, mix(x < -0.9f ? 0.42f : 0.24f, belt(x), along), side));
        }
        chrome.tube(24, 0.011f, along -> skin(mix(-1.95f, 1.95f, along), 0.66f, side));
        for (float x : new float[] {-0.1f, -0.8f}) {
            chrome.at(skin(x, 0.74f, side)).block(0.13f, 0.025f, 0.05f, 0.008f);
        }
        for (int axle : BOTH) {
            paint.tube(
                    12,
                    0.018f,
                    along -> skin(
                            axle * AXLE + ARCH * ShapeCurves.cos(along * ShapeCurves.PI),
                            0.24f + ARCH * ShapeCurves.sin(along * ShapeCurves.PI),
                            side));
        }
        dark.at(0.66f, 0.9f, side * 0.84f).block(0.04f, 0.09f, 0.14f, 0.015f);
    }

    /** The nose or the tail, with its lamps and bumper. */
    private void end(int side) {
        Pen face = paint.at(side * NOSE, 0, 0).turnY(side * QUARTER);
        float top = belt(side * NOSE);
        face.block(-0.71f, 0.3f, -0.14f, 0.71f, top + 0.03f, 0.02f, 0.045f);
        face.near(own -> {
            Pen bumper = own.clean().paint(Material.BARE_METAL).dirty(0.6f).turnZ(side > 0 ? 0.09f : 0);
            bumper.block(-0.78f, 0.32f, -0.12f, 0.78f, 0.42f, 0.1f, 0.035f);
            Pen plain = own.clean().paint(Material.PLAIN, Palette.SOOT);
            plain.box(-0.36f, 0.5f, 0, 0.36f, top - 0.07f, 0.024f);
            for (int lamp : BOTH) {
                Pen lens = side > 0 ? plain.paint(Material.GLASS) : plain.paint(Material.PLAIN, Palette.OXBLOOD);
                bumper.turnZ(side > 0 ? -0.09f : 0).block(lamp * 0.38f, 0.52f, 0, lamp * 0.66f, 0.7f, 0.03f, 0.01f);
                lens.block(lamp * 0.4f, 0.54f, 0, lamp * 0.64f, 0.68f, 0.042f, 0.015f);
            }
            if (side > 0) {
                for (float y = 0.53f; y < top - 0.08f; y += 0.04f) {
                    bumper.turnZ(-0.09f).box(-0.36f, y, 0.02f, 0.36f, y + 0.012f, 0.035f);
                }
            } else {
                plain.paint(Material.PLAIN, Palette.LINEN)
                        .fine(ink -> Lettering.latin(ink.at(0, 0.56f, 0.028f), "4172A6", 0.5f, 0.08f));
            }
        });
    }

    private void cabin(Pen own) {
        Pen hide = own.paint(Material.LEATHER, Palette.BROWN).darker(0.5f).dirty(0.6f);
        for (int side : BOTH) {
            hide.at(-0.2f, 0.45f, side * 0.33f).turnZ(0.25f).block(0.14f, 0.58f, 0.5f, 0.06f);
        }
        hide.at(-1.08f, 0.45f, 0).turnZ(0.3f).block(0.16f, 0.46f, 1.3f, 0.06f);
        dark.block(0.55f, 0.6f, -0.7f, WINDSCREEN + 0.05f, 0.87f, 0.7f, 0.05f);
        dark.box(BACKLIGHT - 0.05f, 0.5f, -0.7f, -1.15f, 0.84f, 0.7f);
        dark.at(0.42f, 0.85f, -0.33f)
                .turnZ(-0.45f)
                .tube(
                        12,
                        0.014f,
                        along -> point(
                                0,
                                0.17f * ShapeCurves.sin(along * ShapeCurves.TURN),
                                0.17f * ShapeCurves.cos(along * ShapeCurves.TURN)));
    }
}
