package sirocco.render.street.harbour.yard;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.sin;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.render.street.harbour.steel.HarbourPaints;
import sirocco.render.street.harbour.steel.HarbourSigns;
import sirocco.render.street.harbour.steel.Steelwork;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.props.Clutter;
import sirocco.render.street.site.Plot;

/** Heavy loads, and the lorry that brings them. The pen stands on the middle of each one's floor, and X runs along it. */
public final class Haulage {
    private static final float WHEEL = 0.5f;
    private static final float CHASSIS = 1.1f;
    private static final float CAB_LENGTH = 2.1f;
    private static final float CAB_WIDTH = 2.4f;
    private static final float CAB_ROOF = 2.8f;

    private Haulage() {}

    /** It faces +X, with a container on its back. */
    public static void lorry(Pen pen) {
        Pen black = HarbourPaints.steel(pen, HarbourPaints.BLACK).worn(0.15f);
        black.box(-4, 0.22f, -0.75f, 3.9f, CHASSIS, 0.75f);
        pen.at(-1.05f, CHASSIS, 0).apart(own -> ShippingContainer.stack(own, 6.06f, 2.6f, 2.44f));
        pen.at(3.15f, 0, 0).apart(Haulage::cab);
        for (int side : BOTH) {
            for (float x : new float[] {-3, -1.85f, 3}) {
                Pen hub = pen.at(x, WHEEL, side * 1.06f);
                Clutter.tyre(hub.turnX(QUARTER), WHEEL, 0.34f);
                Steelwork.disc(HarbourPaints.steel(hub, HarbourPaints.ZINC), 0.6f * WHEEL, 0.26f);
            }
            HarbourPaints.steel(pen, HarbourPaints.ZINC)
                    .block(0.4f, 0.3f, side * 0.7f, 1.9f, 0.95f, side * 1.18f, 0.12f);
            black.block(-1.1f, 0.35f, side * 0.7f, 0.2f, 1, side * 1.16f, 0.02f);
            HarbourPaints.hollow(pen).box(-3.66f, 0.2f, side * 0.75f, -3.63f, CHASSIS, side * 1.2f);
        }
        Pen tail = black.at(-4, 0, 0).turnY(-QUARTER);
        tail.box(-1.15f, 0.5f, 0, 1.15f, 0.72f, 0.08f);
        Steelwork.hazard(tail, -1.15f, 0.5f, 1.15f, 0.72f, 0.08f + HarbourSigns.lift(pen));
    }

    /** Two coils of steel strip, lying on timbers. */
    public static void coils(Pen pen) {
        float radius = 0.52f;
        float eye = 0.2f;
        float half = 0.5f;
        boolean rusty = pen.chance(0.4f);
        for (int side : BOTH) {
            Pen coil = pen.at(side * (radius + 0.03f), radius + 0.04f, pen.range(-0.04f, 0.04f));
            Pen steel = (rusty
                            ? coil.paint(Material.RUSTED_METAL)
                            : coil.paint(Material.BARE_METAL).darker(0.7f))
                    .dirty(0.4f)
                    .varied(0.2f)
                    .turnX(QUARTER);
            steel.lathe(32, eye, -half + 0.03f, eye, -half, radius, -half, radius, half, eye, half, eye, half - 0.03f);
            HarbourPaints.hollow(steel)
                    .lathe(32, 0, 0.03f - half, eye + 0.02f, 0.03f - half, eye + 0.02f, half - 0.03f, 0, half - 0.03f);
            for (int end : BOTH) {
                HarbourPaints.ink(steel, HarbourPaints.BLUE)
                        .at(0, end * 0.28f, 0)
                        .near(own -> own.lathe(32, radius + 0.006f, -0.02f, radius + 0.006f, 0.02f));
                coil.paint(Material.RUSTED_METAL).at(0, 0, end * half).fine(own -> {
                    for (float turn = eye + 0.05f; turn < radius; turn += 0.07f) {
                        Steelwork.ring(own, turn, 0.004f);
                    }
                });
                coil.paint(Material.PLANKS)
                        .dirty(0.5f)
                        .at(end * 0.34f, -radius - 0.04f, 0)
                        .block(0.16f, 0.15f, 1.1f, 0.02f);
            }
        }
    }

    /** Sawn baulks in strapped packs, with their ends painted. */
    public static void timber(Pen pen, Plot plot) {
        float half = Math.max(0.4f, plot.width() / 2);
        float width = 1.1f;
        float pack = 0.5f;
        float bearer = 0.08f;
        int across = (int) pen.grade().choose(8, 5, 1);
        int layers = pen.grade() == Grade.FINE ? 5 : 2;
        Vector3fc ends = pen.pick(List.of(HarbourPaints.RED, HarbourPaints.BLUE, HarbourPaints.GREEN));
        for (int tier = 0; tier < 2; tier++) {
            Pen wood = pen.paint(Material.PLANKS).dirty(0.15f).at(0, tier * pack, 0);
            for (int side : BOTH) {
                wood.darker(0.6f).at(side * 0.6f * half, 0, 0).block(0.09f, bearer, width, 0);
                HarbourPaints.ink(wood, HarbourPaints.BLACK)
                        .at(side * 0.45f * half, bearer, 0)
                        .near(own -> Cargo.strap(own, pack - bearer + 0.004f, width));
            }
            wood.at(0, bearer, 0).apart(own -> {
                float tall = (pack - bearer) / layers;
                for (int i = 0; i < layers * across; i++) {
                    Pen baulk = own.varied(0.45f)
                            .at(
                                    own.range(-0.09f, 0.09f),
                                    i % layers * tall,
                                    width * ((Math.floorDiv(i, layers) + 0.5f) / across - 0.5f));
                    baulk.block(2 * half - 0.18f, tall - 0.008f, width / across - 0.01f, 0);
                    for (int end : BOTH) {
                        baulk.paint(Material.PAINTED_WOOD, ends)
                                .worn(0.3f)
                                .turnY(end * QUARTER)
                                .panel(
                                        0.015f - width / across / 2,
                                        0.01f,
                                        width / across / 2 - 0.015f,
                                        tall - 0.02f,
                                        half - 0.09f + HarbourSigns.lift(own));
                    }
                }
            });
        }
    }

    /** An old stocked anchor, set up on a plinth with its chain. */
    public static void anchor(Pen pen) {
        float plinth = 1;
        float shank = 3.2f;
        float arms = 1.05f;
        pen.paint(Material.STONE, HarbourPaints.GRANITE).dirty(0.4f).block(2.5f, plinth - 0.12f, 1.5f, 0.03f);
        HarbourPaints.concrete(pen).at(0, plinth - 0.12f, 0).block(2.6f, 0.12f, 1.6f, 0.03f);
        for (int turn = 0; turn < 2; turn++) {
            HarbourSigns.plate(pen.turnY(turn * PI).at(0, 0.35f, 0.75f), "SAFE HOME", HarbourPaints.BLACK, 2, 0.26f);
        }
        Pen iron = HarbourPaints.steel(pen, HarbourPaints.BLACK).worn(0.2f).at(0, plinth + 0.08f, 0);
        iron.lathe(12, 0.13f, 0, 0.08f, shank, 0, shank);
        iron.rod(0, shank - 0.4f, -0.9f, 0, shank - 0.4f, 0.9f, 0.06f);
        Steelwork.ring(iron.at(0, shank + 0.14f, 0), 0.2f, 0.04f);
        for (int side : BOTH) {
            iron.tube(
                    10,
                    along -> 0.13f - 0.06f * along,
                    along -> point(side * arms * sin(1.3f * along), arms * (1 - cos(1.3f * along)), 0));
            iron.at(side * arms * 0.93f, 0.62f * arms, 0)
                    .turnZ(-side * 0.3f)
                    .turnY(QUARTER)
                    .extrude(0.07f, 0.01f, -0.24f, 0, 0.24f, 0, 0, 0.65f);
            iron.at(0, shank - 0.4f, side * 0.9f).lump(0.18f, 0.18f, 0.18f, 0);
        }
        iron.near(own -> {
            int links = 20;
            Vector3f from = point(0.1f, shank, 0.08f);
            Vector3f to = point(0.9f, -0.05f, 0.6f);
            for (int link = 0; link <= links; link++) {
                Pen at = own.at(from.lerp(to, (float) link / links, new Vector3f()))
                        .leaning(from.sub(to, new Vector3f()));
                Steelwork.ring(at.turnY(link * QUARTER).scale(1, 1.7f, 1), 0.06f, 0.015f);
            }
        });
    }

    private static void cab(Pen pen) {
        float floor = 0.95f;
        float sill = 1.75f;
        Vector3fc colour =
                pen.pick(List.of(HarbourPaints.WHITE, HarbourPaints.RED, HarbourPaints.BLUE, HarbourPaints.YELLOW));
        Pen paint = HarbourPaints.steel(pen, colour);
        Pen black = HarbourPaints.steel(pen, HarbourPaints.BLACK);
        paint.at(0, floor, 0).block(CAB_LENGTH, CAB_ROOF - floor, CAB_WIDTH, 0.12f);
        Pen front = paint.turnY(QUARTER).at(0, 0, CAB_LENGTH / 2);
        window(front, -1.05f, 1.05f, sill);
        Steelwork.louvre(HarbourPaints.steel(front, HarbourPaints.ZINC).at(0, floor + 0.1f, 0), 1.4f, 0.5f);
        HarbourPaints.steel(front, HarbourPaints.SLATE).block(-1.2f, 0.35f, -0.55f, 1.2f, floor + 0.02f, 0.08f, 0.06f);
        front.at(0, CAB_ROOF - 0.16f, 0).turnX(0.35f).block(-1.1f, 0, -0.02f, 1.1f, 0.03f, 0.26f, 0.01f);
        for (int side : BOTH) {
            HarbourPaints.ink(front, HarbourPaints.WHITE)
                    .block(side * 0.68f, 0.66f, 0, side * 1.06f, 0.84f, 0.11f, 0.02f);
            Pen door = paint.turnY(side < 0 ? PI : 0).at(0, 0, CAB_WIDTH / 2);
            window(door, side * 0.3f - 0.55f, side * 0.3f + 0.55f, sill);
            HarbourPaints.ink(door, HarbourPaints.against(colour))
                    .at(side * 0.25f, 1.3f, HarbourSigns.lift(door))
                    .near(own -> HarbourSigns.write(own, "QUAY HAULAGE", 1.1f, 0.14f));
            black.near(own -> {
                own.box(-0.38f, floor, side * 1.19f, -0.36f, CAB_ROOF - 0.15f, side * 1.206f);
                own.box(-0.28f, 1.58f, side * 1.19f, -0.1f, 1.62f, side * 1.23f);
                own.rod(0.85f, 2.3f, side * 1.18f, 0.95f, 2.3f, side * 1.42f, 0.015f);
                own.block(0.92f, 1.95f, side * 1.34f, 0.99f, 2.4f, side * 1.52f, 0.02f);
                own.rod(1.085f, sill, side * 0.5f, 1.085f, sill + 0.4f, side * 0.5f + 0.35f, 0.01f);
            });
        }
    }

    private static void window(Pen wall, float left, float right, float sill) {
        float lift = HarbourSigns.lift(wall);
        HarbourPaints.hollow(wall).panel(left, sill, right, CAB_ROOF - 0.22f, lift);
        wall.clean().paint(Material.GLASS).panel(left + 0.04f, sill + 0.04f, right - 0.04f, CAB_ROOF - 0.26f, 2 * lift);
    }
}
