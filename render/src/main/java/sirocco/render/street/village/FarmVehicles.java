package sirocco.render.street.village;

import static sirocco.render.street.parts.Ironwork.iron;
import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.mix;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.sin;
import static sirocco.render.street.village.VillagePaints.enamel;
import static sirocco.render.street.village.VillagePaints.gloom;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.props.Clutter;
import sirocco.render.street.props.Wares;

/** What a lane is wide enough for. Each faces along the X of its pen, which is at the middle of its floor. */
final class FarmVehicles {
    private static final List<Vector3fc> COACHWORK = List.of(
            new Vector3f(0.13f, 0.3f, 0.36f),
            new Vector3f(0.15f, 0.29f, 0.16f),
            new Vector3f(0.58f, 0.53f, 0.4f),
            new Vector3f(0.42f, 0.06f, 0.035f));
    private static final List<Vector3fc> TRACTORS = List.of(
            new Vector3f(0.5f, 0.13f, 0.025f), new Vector3f(0.36f, 0.04f, 0.03f), new Vector3f(0.05f, 0.16f, 0.3f));

    private FarmVehicles() {}

    /** A cab for one over a single front wheel, and a tray of crates behind. */
    static void threeWheeler(Pen pen) {
        float cab = 0.57f;
        float tray = 0.66f;
        Pen paint = enamel(pen, pen.pick(COACHWORK)).dirty((x, y, z) -> Math.max(0.15f, 0.7f - 0.6f * y));
        paint.extrude(
                2 * cab, 0.09f, 0.3f, 0.24f, 1.2f, 0.24f, 1.33f, 0.45f, 1.36f, 0.75f, 1.3f, 1.03f, 1.1f, 1.56f, 1,
                1.65f, 0.6f, 1.68f, 0.36f, 1.65f, 0.3f, 1.55f);
        Pen glass = pen.paint(Material.GLASS).darker(0.6f).dirty(0.06f);
        glass.face(
                point(1.29f, 1.09f, 0.46f),
                point(1.29f, 1.09f, -0.46f),
                point(1.125f, 1.52f, -0.44f),
                point(1.125f, 1.52f, 0.44f));
        glass.turnY(-QUARTER).panel(-0.3f, 1.2f, 0.3f, 1.48f, -0.29f);
        glass.extrude(2 * cab + 0.012f, 0, 0.45f, 1.08f, 1.15f, 1.08f, 0.99f, 1.52f, 0.45f, 1.54f);
        paint.block(-1.48f, 0.5f, -tray, 0.26f, 0.92f, tray, 0.02f);
        iron(pen).box(-1.35f, 0.16f, -0.45f, 0.35f, 0.5f, 0.45f);
        for (int side : BOTH) {
            singleWheel(pen.at(-0.78f, 0.25f, side * 0.56f), 0.25f, 0.15f);
            paint.darker(0.85f).near(own -> {
                for (float y = 0.56f; y < 0.92f; y += 0.16f) {
                    own.block(-1.49f, y, side * (tray - 0.02f), 0.27f, y + 0.035f, side * (tray + 0.015f), 0.008f);
                }
                headlamp(own.at(1.33f, 0.8f, side * 0.33f), 0.075f);
            });
            pen.fine(own -> {
                gloom(own).box(0.4f, 0.34f, side * cab, 0.41f, 1.56f, side * (cab + 0.003f));
                gloom(own).box(1.13f, 0.34f, side * cab, 1.14f, 1.04f, side * (cab + 0.003f));
                own.paint(Material.BARE_METAL).box(0.46f, 0.95f, side * cab, 0.58f, 0.975f, side * (cab + 0.025f));
                iron(own).rod(1.15f, 1.1f, side * cab, 1.18f, 1.25f, side * (cab + 0.1f), 0.007f);
                iron(own).at(1.18f, 1.22f, side * (cab + 0.11f)).block(0.02f, 0.12f, 0.08f, 0.008f);
                own.paint(Material.POLYMER, Palette.RED)
                        .at(-1.49f, 0.54f, side * 0.52f)
                        .block(0.03f, 0.07f, 0.14f, 0.008f);
            });
        }
        pen.fine(FarmVehicles::cabFront);
        singleWheel(pen.at(1.22f, 0.24f, 0), 0.24f, 0.14f);
        paint.near(own -> own.extrude(0.24f, 0.04f, 1.1f, 0.3f, 1.5f, 0.32f, 1.46f, 0.46f, 1.33f, 0.55f, 1.1f, 0.55f));
        for (int crate = 0; crate < 3; crate++) {
            Pen spot = pen.at(-1.15f + 0.55f * crate, 0.8f, 0);
            spot.paint(Material.PLANKS).varied(0.3f).block(0.5f, 0.22f, 1.16f, 0.01f);
            Vector3fc fruit = pen.pick(Wares.FRUIT);
            spot.at(0, 0.22f, 0).fine(own -> {
                for (int i = 0; i < 55; i++) {
                    own.paint(Material.PLAIN, fruit)
                            .varied(0.4f)
                            .at(own.range(-0.19f, 0.19f), own.range(0, 0.03f), own.range(-0.52f, 0.52f))
                            .spun()
                            .lump(0.1f, 0.08f, 0.085f, 0.1f);
                }
            });
        }
    }

    /** The seal and the wiper of a three-wheeler's windscreen, and its grille, lamps' rims and bumpers. */
    private static void cabFront(Pen pen) {
        Pen rubber = pen.paint(Material.RUBBER).worn(0);
        Pen chrome = pen.paint(Material.BARE_METAL).dirty(0.35f);
        rubber.rod(1.295f, 1.085f, -0.47f, 1.295f, 1.085f, 0.47f, 0.017f);
        rubber.rod(1.128f, 1.525f, -0.45f, 1.128f, 1.525f, 0.45f, 0.017f);
        rubber.rod(1.32f, 1.05f, 0.05f, 1.21f, 1.36f, -0.2f, 0.009f);
        chrome.rod(1.318f, 0.98f, -0.48f, 1.318f, 0.98f, 0.48f, 0.011f);
        for (float y = 0.64f; y < 0.9f; y += 0.045f) {
            float x = 1.362f - 0.2f * Math.abs(y - 0.75f);
            gloom(pen).box(x - 0.03f, y, -0.17f, x + 0.004f, y + 0.024f, 0.17f);
        }
        for (int side : BOTH) {
            rubber.rod(1.295f, 1.085f, side * 0.47f, 1.128f, 1.525f, side * 0.45f, 0.017f);
            rubber.rod(0.36f, 1.58f, side * 0.565f, 1.04f, 1.58f, side * 0.565f, 0.012f);
            rubber.at(1.35f, 0.8f, side * 0.33f).turnZ(-QUARTER).lathe(16, 0.115f, -0.03f, 0.11f, 0.02f, 0.075f, 0.02f);
            chrome.at(1.35f, 0.8f, side * 0.33f)
                    .turnZ(-QUARTER)
                    .lathe(16, 0.095f, 0.02f, 0.088f, 0.045f, 0.072f, 0.03f);
            pen.paint(Material.POLYMER, VillagePaints.CLAY)
                    .at(1.345f, 0.6f, side * 0.38f)
                    .block(0.04f, 0.05f, 0.1f, 0.01f);
            rubber.at(1.31f, 0.37f, side * 0.35f).block(0.1f, 0.08f, 0.42f, 0.025f);
        }
    }

    static void tractor(Pen pen) {
        float rear = 0.64f;
        float front = 0.36f;
        Pen paint = enamel(pen, pen.pick(TRACTORS)).worn(0.14f);
        paint.extrude(
                0.62f, 0.08f, -0.3f, 0.82f, 1.2f, 0.82f, 1.22f, 0.55f, 1.47f, 0.55f, 1.49f, 1.1f, 1.38f, 1.24f, -0.3f,
                1.28f);
        Pen engine = enamel(pen, Palette.IRON).dirty(0.6f);
        engine.block(-1.3f, 0.25f, -0.27f, 1.3f, 0.84f, 0.27f, 0.04f);
        paint.block(-1.4f, 0.5f, -0.48f, -0.4f, 1.02f, 0.48f, 0.04f);
        engine.near(own -> {
            own.box(1.04f, 0.3f, -0.6f, 1.16f, 0.42f, 0.6f);
            own.paint(Material.RUSTED_METAL)
                    .at(0.85f, 1.2f, 0.17f)
                    .lathe(
                            8, 0.03f, 0, 0.03f, 0.1f, 0.055f, 0.12f, 0.055f, 0.42f, 0.025f, 0.45f, 0.025f, 0.7f, 0,
                            0.7f);
            own.rod(-0.25f, 1.2f, 0, -0.48f, 1.46f, 0, 0.016f);
            own.at(-0.48f, 1.46f, 0)
                    .turnZ(0.7f)
                    .tube(16, 0.014f, along -> point(0.2f * sin(along * TURN), 0, 0.2f * cos(along * TURN)));
            own.at(-0.48f, 1.46f, 0).rod(0, 0, -0.2f, 0, 0, 0.2f, 0.01f);
            Pen seat = own.paint(Material.LEATHER, Palette.BROWN);
            seat.block(-1.2f, 1.02f, -0.23f, -0.76f, 1.12f, 0.23f, 0.04f);
            seat.block(-1.27f, 1.08f, -0.23f, -1.18f, 1.4f, 0.23f, 0.04f);
            for (float y = 0.64f; y < 1.08f; y += 0.06f) {
                gloom(own).box(1.46f, y, -0.2f, 1.495f, y + 0.03f, 0.2f);
            }
        });
        for (int side : BOTH) {
            treadedWheel(pen.at(-0.92f, rear, side * 0.65f).turnX(side * QUARTER), rear, 0.36f);
            treadedWheel(pen.at(1.1f, front, side * 0.6f).turnX(side * QUARTER), front, 0.18f);
            paint.at(-0.92f, rear, side * 0.64f)
                    .cloth(
                            12,
                            1,
                            (u, v) -> point(
                                    (rear + 0.06f) * cos(mix(0.5f, 2.7f, u)),
                                    (rear + 0.06f) * sin(mix(0.5f, 2.7f, u)),
                                    0.4f * v - 0.2f));
            paint.near(own -> headlamp(own.at(1.36f, 1, side * 0.37f), 0.08f));
            engine.paint(Material.BARE_METAL).darker(0.4f).fine(own -> {
                for (float x = 0.1f; x < 1; x += 0.24f) {
                    own.at(x, 0.55f, side * 0.27f).lathe(8, 0, 0, 0.06f, 0, 0.06f, 0.22f, 0, 0.24f);
                }
            });
        }
    }

    static void scooter(Pen upright) {
        Pen pen = upright.turnX(0.06f);
        Pen paint = enamel(pen, pen.pick(COACHWORK)).worn(0.03f).dirty(0.2f);
        paint.extrude(
                0.44f, 0.13f, -0.86f, 0.26f, -0.12f, 0.2f, -0.08f, 0.45f, -0.14f, 0.66f, -0.5f, 0.66f, -0.74f, 0.52f);
        paint.extrude(
                0.44f, 0.015f, -0.15f, 0.17f, 0.3f, 0.17f, 0.42f, 0.26f, 0.46f, 0.55f, 0.41f, 0.86f, 0.38f, 0.86f,
                0.41f, 0.55f, 0.38f, 0.3f, 0.28f, 0.22f, -0.15f, 0.22f);
        paint.extrude(0.2f, 0.06f, 0.42f, 0.28f, 0.85f, 0.28f, 0.79f, 0.43f, 0.62f, 0.5f, 0.45f, 0.46f);
        pen.paint(Material.LEATHER, Palette.BROWN).block(-0.66f, 0.65f, -0.14f, -0.06f, 0.77f, 0.14f, 0.05f);
        for (float x : new float[] {-0.55f, 0.62f}) {
            singleWheel(pen.at(x, 0.2f, 0), 0.2f, 0.1f);
        }
        paint.extrude(0.1f, 0.03f, 0.44f, 0.45f, 0.54f, 0.45f, 0.45f, 1.02f, 0.35f, 1.02f);
        paint.near(own -> {
            own.block(0.34f, 0.96f, -0.2f, 0.44f, 1.03f, 0.2f, 0.03f);
            own.paint(Material.RUBBER).rod(0.38f, 1, -0.32f, 0.38f, 1, 0.32f, 0.016f);
            headlamp(own.at(0.46f, 1, 0), 0.065f);
        });
    }

    /** One that is seen from both sides. The pen is at its middle. */
    private static void singleWheel(Pen middle, float radius, float width) {
        Pen hub = middle.turnX(QUARTER);
        Clutter.tyre(hub, radius, width);
        enamel(hub, Palette.LINEN)
                .scale(radius, width, radius)
                .lathe(16, 0, -0.45f, 0.64f, -0.3f, 0.64f, 0.3f, 0, 0.45f);
    }

    private static void treadedWheel(Pen hub, float radius, float width) {
        Clutter.tyre(hub, radius - 0.02f, width);
        float rim = 0.64f * radius;
        enamel(hub, Palette.LINEN)
                .worn(0.2f)
                .dirty(0.55f)
                .lathe(
                        18,
                        0,
                        -0.3f * width,
                        rim,
                        -0.3f * width,
                        rim,
                        0.4f * width,
                        0.88f * rim,
                        0.2f * width,
                        0.35f * rim,
                        0.15f * width,
                        0.25f * rim,
                        0.42f * width,
                        0,
                        0.42f * width);
        hub.paint(Material.RUBBER).dirty(0.6f).fine(own -> {
            int lugs = 2 * Math.round(radius * 30);
            for (int lug = 0; lug < lugs; lug++) {
                int side = lug % 2 == 0 ? 1 : -1;
                own.turnY(lug * TURN / lugs)
                        .at(0, side * 0.22f * width, radius - 0.03f)
                        .turnZ(side * 0.6f)
                        .box(-0.02f, -0.28f * width, -0.04f, 0.02f, 0.28f * width, 0.035f);
            }
        });
    }

    /** It shines along the pen's X. */
    private static void headlamp(Pen pen, float radius) {
        Pen axis = pen.turnZ(-QUARTER);
        axis.lathe(12, 0, -0.1f, radius, -0.03f, radius, 0.035f);
        axis.clean().paint(Material.BARE_METAL).lathe(12, radius, 0.035f, 0.6f * radius, 0.055f, 0, 0.06f);
    }
}
