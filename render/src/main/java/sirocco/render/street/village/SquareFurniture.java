package sirocco.render.street.village;

import static sirocco.render.street.parts.Ironwork.iron;
import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.hanging;
import static sirocco.render.street.pen.ShapeCurves.hump;
import static sirocco.render.street.pen.ShapeCurves.mix;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.village.VillagePaints.dressed;
import static sirocco.render.street.village.VillagePaints.enamel;
import static sirocco.render.street.village.VillagePaints.rubble;

import java.util.stream.IntStream;
import org.joml.Vector3f;
import sirocco.core.mesh.Material;
import sirocco.render.street.parts.Glazing;
import sirocco.render.street.parts.Stonework;
import sirocco.render.street.pen.Lettering;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Opening;
import sirocco.render.street.site.Plot;

/** What stands in a square or along a lane. The pen is at the middle of each one's floor. */
final class SquareFurniture {
    private SquareFurniture() {}

    /** A slab on two blocks. */
    static void bench(Pen pen, Plot plot) {
        float seat = plot.height() - 0.11f;
        dressed(pen).at(0, seat, 0).block(plot.width(), 0.11f, plot.depth(), 0.03f);
        for (int side : BOTH) {
            dressed(pen)
                    .darker(0.8f)
                    .dirty(0.7f)
                    .at(side * 0.33f * plot.width(), -0.1f, 0)
                    .block(0.24f, seat + 0.1f, plot.depth() - 0.08f, 0.03f);
        }
    }

    /** A checked cloth and two chairs, under a parasol that is furled where a wall is near. */
    static void cafeTable(Pen map, Neighbours town, Plot plot) {
        Pen pen = town.terrain().settle(map, plot);
        float top = 0.73f;
        iron(pen).lathe(10, 0.24f, 0, 0.03f, 0.06f, 0.02f, top, 0.018f, plot.height(), 0, plot.height());
        HouseFurniture.checkedCloth(pen.at(0, top, 0), 0.7f);
        pen.at(0, top, 0).fine(own -> {
            Larder.bottle(own.at(0.12f, 0, 0.14f));
            Larder.plate(own.at(-0.2f, 0, -0.08f), 0.11f);
        });
        for (int side : BOTH) {
            pen.avoiding(town::blocksOpening)
                    .near(own -> HouseFurniture.chair(
                            own.at(side * 0.64f, 0, 0).turnY(-side * QUARTER + own.range(-0.3f, 0.3f))));
        }
        Pen canvas = pen.paint(Material.CLOTH, pen.chance(0.7f) ? Palette.LIME : VillagePaints.WINE)
                .dirty(0.2f)
                .at(0, plot.height() - 0.03f, 0)
                .swaying((x, y, z) -> -0.03f * y);
        float radius = 0.95f;
        if (IntStream.range(0, 8)
                .anyMatch(i -> town.isBuilt(canvas.turnY(i * TURN / 8).world(0, -0.3f, radius)))) {
            canvas.lathe(8, 0.02f, -1.1f, 0.11f, -1.05f, 0.06f, -0.7f, 0.08f, -0.45f, 0, 0);
            return;
        }
        for (int gore = 0; gore < 8; gore++) {
            Pen turned = canvas.turnY(gore * TURN / 8);
            turned.cloth(
                    3,
                    4,
                    (u, v) -> point(
                            (2 * u - 1) * 0.4142f * radius * (1.01f - v),
                            -0.34f * (1 - v) - 0.03f * hump(v) - 0.03f * hump(u) * (1 - v),
                            radius * (1.01f - v)));
            turned.near(own -> own.cloth(
                    4,
                    1,
                    (u, v) -> point(
                            (2 * u - 1) * 0.4142f * radius,
                            -0.34f - 0.03f * hump(u) - 0.1f * (1 - v),
                            1.01f * radius)));
        }
    }

    static void lampPost(Pen pen, Plot plot) {
        float top = plot.height() - 0.6f;
        enamel(pen, Palette.GREEN)
                .darker(0.5f)
                .lathe(
                        12,
                        0.17f,
                        -0.1f,
                        0.17f,
                        0.12f,
                        0.11f,
                        0.2f,
                        0.1f,
                        0.85f,
                        0.125f,
                        0.9f,
                        0.06f,
                        1.02f,
                        0.04f,
                        top - 0.2f,
                        0.075f,
                        top - 0.14f,
                        0.04f,
                        top,
                        0,
                        top);
        VillageSigns.lampHead(pen.at(0, top, 0).scale(1.25f));
        pen.at(0, top - 0.2f, 0.4f).light(Palette.TUNGSTEN, 9, 11, false);
    }

    /** Bulbs on a wire, from wall to wall at the height of the pen. */
    static void festoon(Pen pen, Plot plot) {
        float span = Math.max(0.1f, plot.width());
        Vector3f from = point(-span / 2 - 0.1f, 0, 0);
        Vector3f to = point(span / 2 + 0.1f, 0, 0);
        float sag = 0.07f * span;
        pen.cable().tube(24, 0.008f, along -> hanging(from, to, sag, along));
        int bulbs = Math.round(span / 0.55f);
        for (int bulb = 1; bulb < bulbs; bulb++) {
            pen.at(hanging(from, to, sag, (float) bulb / bulbs)).near(own -> {
                own.paint(Material.RUBBER).rod(0, 0.03f, 0, 0, -0.06f, 0, 0.015f);
                own.paint(Material.LAMP, Palette.TUNGSTEN).at(0, -0.09f, 0).lump(0.075f, 0.09f, 0.075f, 0);
            });
        }
        pen.at(0, -sag - 0.3f, 0).light(Palette.TUNGSTEN, 6, 9, false);
    }

    /** A wayside pillar, with a saint in a blue niche. */
    static void shrine(Pen pen, Plot plot) {
        float sill = 1.25f;
        float top = 2.2f;
        float front = 0.28f;
        rubble(pen).at(0, -0.1f, 0).block(0.72f, sill + 0.1f, 0.54f, 0.025f);
        dressed(pen).at(0, sill - 0.06f, 0).block(0.82f, 0.07f, 0.66f, 0.015f);
        Pen wash = pen.paint(Material.STUCCO, pen.pick(VillagePaints.RENDERS))
                .worn(0.1f)
                .dirty(0.35f);
        wash.at(0, sill, 0)
                .extrude(
                        2 * front,
                        0.015f,
                        -0.38f,
                        0,
                        0.38f,
                        0,
                        0.38f,
                        top - sill,
                        0,
                        top - sill + 0.18f,
                        -0.38f,
                        top - sill);
        for (int side : BOTH) {
            TiledRoof.slope(pen.at(0, top + 0.18f, 0).turnY(side * QUARTER).turnX(0.44f), 0.36f, 0.52f);
        }
        Opening niche = new Opening(Opening.Kind.WINDOW, 0, 0, 0.44f, 0.72f, 0, true);
        Pen face = pen.at(0, sill + 0.08f, front + 0.006f);
        face.paint(Material.PLASTER, Palette.BLUE).face(Glazing.outline(pen, niche));
        face.near(own -> {
            Stonework.voussoirs(dressed(own), niche, 0.09f);
            own.paint(Material.PLAIN, Palette.LIME)
                    .scale(1, 1, 0.5f)
                    .lathe(10, 0.1f, 0, 0.07f, 0.25f, 0.09f, 0.38f, 0.035f, 0.44f, 0.05f, 0.5f, 0, 0.56f);
            Flowers.pot(own.at(0.28f, -0.07f, 0.02f), 0.11f);
        });
    }

    /** An obelisk on a lettered pedestal. */
    static void memorial(Pen pen, Plot plot) {
        Pen stone = dressed(pen, Palette.blend(VillagePaints.LIMESTONE, VillagePaints.LIMEWASH, 0.2f))
                .dirty(0.65f);
        stone.darker(0.7f).at(0, -0.2f, 0).block(plot.width(), 0.42f, plot.depth(), 0.03f);
        stone.darker(0.8f).block(plot.width() - 0.3f, 0.37f, plot.depth() - 0.3f, 0.03f);
        stone.block(1.4f, 0.55f, 1.4f, 0.04f);
        stone.block(1.26f, 1.7f, 1.26f, 0.02f);
        stone.at(0, 1.66f, 0).block(1.42f, 0.14f, 1.42f, 0.04f);
        stone.fine(own -> {
            own.at(0, 1.56f, 0).block(1.33f, 0.1f, 1.33f, 0.03f);
            own.darker(0.8f).at(0, 1.8f, 0).block(0.98f, 0.16f, 0.98f, 0.03f);
            own.at(0, 1.96f, 0).block(0.82f, 0.1f, 0.82f, 0.035f);
            for (float y = 2.6f; y < plot.height() - 0.6f; y += 0.6f) {
                float half = mix(0.36f, 0.22f, (y - 1.8f) / (plot.height() - 2.2f)) + 0.002f;
                own.darker(0.4f).box(-half, y, -half, half, y + 0.012f, half);
            }
        });
        TiledRoof.frustum(stone, 0.36f, 1.8f, 0.22f, plot.height() - 0.4f);
        TiledRoof.frustum(stone, 0.22f, plot.height() - 0.4f, 0, plot.height());
        for (int side = 0; side < 4; side++) {
            Pen face = pen.turnY(side * QUARTER).at(0, 0, 0.63f);
            enamel(face, VillagePaints.BRONZE).darker(0.55f).box(-0.42f, 0.72f, 0, 0.42f, 1.5f, 0.02f);
            face.paint(Material.PLAIN, Palette.LINEN).at(0, 0, 0.024f).fine(own -> {
                Lettering.latin(own.at(0, 1.32f, 0), "AI CADUTI", 0.7f, 0.1f);
                for (float y = 0.82f; y < 1.25f; y += 0.07f) {
                    Lettering.stroke(own.darker(0.5f), -0.3f, y, own.range(0.05f, 0.3f), y, 0.018f);
                }
            });
        }
    }
}
