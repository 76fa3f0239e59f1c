package sirocco.render.street.village;

import static sirocco.render.street.parts.Ironwork.iron;
import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.sin;
import static sirocco.render.street.village.VillagePaints.brick;
import static sirocco.render.street.village.VillagePaints.clay;
import static sirocco.render.street.village.VillagePaints.dressed;
import static sirocco.render.street.village.VillagePaints.enamel;
import static sirocco.render.street.village.VillagePaints.gloom;
import static sirocco.render.street.village.VillagePaints.rubble;
import static sirocco.render.street.village.VillagePaints.timber;
import static sirocco.render.street.village.VillagePaints.water;

import org.joml.Vector2f;
import sirocco.core.mesh.Material;
import sirocco.render.street.parts.Glazing;
import sirocco.render.street.parts.Stonework;
import sirocco.render.street.parts.Textiles;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Opening;
import sirocco.render.street.site.Plot;

/** Wells, troughs and fountains. The pen is at the middle of each one's floor. */
final class Waterworks {
    /** Metres across the rim of a basin, and from its top down to the water. */
    private static final float RIM = 0.12f;

    private static final float FREEBOARD = 0.1f;

    private Waterworks() {}

    /** A round head under an iron arch, with a pulley and a bucket. */
    static void well(Pen pen, Plot plot) {
        float radius = 0.86f;
        float top = 0.92f;
        rubble(pen).lathe(28, radius, -0.2f, radius, top - 0.1f);
        dressed(pen).lathe(28, radius + 0.09f, -0.2f, radius + 0.09f, 0.1f, radius, 0.14f);
        dressed(pen)
                .lathe(
                        28,
                        radius,
                        top - 0.13f,
                        radius + 0.07f,
                        top - 0.1f,
                        radius + 0.07f,
                        top - 0.02f,
                        radius + 0.04f,
                        top,
                        radius - 0.24f,
                        top,
                        radius - 0.24f,
                        top - 0.25f);
        gloom(pen).lathe(28, radius - 0.23f, top - 0.24f, 0, top - 0.24f);
        float rise = plot.height() - top;
        Pen iron = iron(pen).at(0, top, 0);
        iron.tube(
                28,
                0.02f,
                along -> point(
                        -0.75f * cos(along * PI), rise * (float) Math.sqrt(Math.max(0, sin(along * PI))) - 0.02f, 0));
        iron.near(own -> {
            own.at(0, rise - 0.17f, 0).turnX(QUARTER).lathe(14, 0, -0.015f, 0.13f, -0.015f, 0.13f, 0.015f, 0, 0.015f);
            own.paint(Material.BURLAP).rod(0.13f, rise - 0.17f, 0, 0.13f, 0.7f, 0, 0.009f);
            own.paint(Material.BURLAP).rod(-0.13f, rise - 0.17f, 0, -0.72f, 0.1f, 0, 0.009f);
            enamel(own, VillagePaints.COPPER)
                    .at(0.13f, 0.35f, 0)
                    .lathe(12, 0, 0, 0.1f, 0, 0.14f, 0.24f, 0.13f, 0.24f, 0, 0.05f);
            own.at(0.13f, 0.59f, 0)
                    .tube(8, 0.006f, along -> point(0.14f * cos(along * PI), 0.13f * sin(along * PI), 0));
        });
        pen.near(own -> Flowers.pot(own.at(0, top, 0.76f), 0.2f));
    }

    static void trough(Pen pen, Plot plot) {
        basin(pen, plot.width(), plot.height(), plot.depth());
    }

    /** A spout in a round-headed slab, over a basin. */
    static void wallFountain(Pen pen, Plot plot) {
        float back = -plot.depth() / 2;
        basin(pen, plot.width(), 0.76f, plot.depth());
        Pen slab = pen.at(0, 0.7f, back + 0.12f);
        dressed(slab)
                .darker(0.85f)
                .extrude(
                        0.24f, 0.02f, -0.65f, 0, 0.65f, 0, 0.65f, 1.05f, 0.48f, 1.1f, 0.36f, 1.28f, 0.14f, 1.39f,
                        -0.14f, 1.39f, -0.36f, 1.28f, -0.48f, 1.1f, -0.65f, 1.05f);
        Pen face = slab.at(0, 0.06f, 0.125f);
        Opening niche = new Opening(Opening.Kind.WINDOW, 0, 0, 0.7f, 0.98f, 0, true);
        brick(face).dirty(0.7f).face(Glazing.outline(pen, niche));
        face.near(own -> {
            Stonework.voussoirs(dressed(own), niche, 0.14f);
            enamel(own, VillagePaints.BRONZE).at(0, 0.52f, 0.02f).lump(0.2f, 0.24f, 0.14f, 0.25f);
            jet(own.at(0, 0.48f, 0.06f), 0.25f, 0.6f);
        });
    }

    /** An eight-sided basin round a baluster with a bowl. */
    static void fountain(Pen pen, Plot plot) {
        float radius = plot.width() / 2;
        float top = 0.62f;
        float side = 2 * radius * 0.4142f;
        for (int i = 0; i < 8; i++) {
            Pen wall = dressed(pen).varied(0.15f).turnY(i * TURN / 8).at(0, -0.2f, radius - 0.15f);
            wall.dirty(0.6f).block(side - 0.04f, top + 0.1f, 0.22f, 0.01f);
            wall.at(0, top + 0.1f + 0.002f * (i % 2), 0).block(side, 0.1f, 0.32f, 0.025f);
            wall.at(0, 0.28f, 0.09f).near(own -> Glazing.frame(own, side - 0.25f, 0.38f, 0.05f));
        }
        water(pen).lathe(44, radius - 0.12f, top - 0.16f, 0, top - 0.16f);
        dressed(pen)
                .dirty(0.6f)
                .lathe(
                        20,
                        0.48f,
                        0.3f,
                        0.46f,
                        0.7f,
                        0.3f,
                        0.8f,
                        0.4f,
                        1.1f,
                        0.26f,
                        1.5f,
                        0.34f,
                        1.56f,
                        0.8f,
                        1.76f,
                        0.84f,
                        1.86f,
                        0.74f,
                        1.86f,
                        0.7f,
                        1.8f,
                        0.2f,
                        1.8f,
                        0.14f,
                        2.1f,
                        0.24f,
                        2.3f,
                        0.16f,
                        2.48f,
                        0,
                        plot.height());
        for (int spout = 0; spout < 4; spout++) {
            pen.turnY(spout * QUARTER).at(0, 1.8f, 0.8f).near(own -> jet(own, 0.4f, 1.36f));
        }
    }

    /** A long basin under a tiled roof on four piers. */
    static void washHouse(Pen pen, Plot plot) {
        float pier = 0.44f;
        float plate = 2.6f;
        float eaves = 2.82f;
        float x = plot.width() / 2;
        float z = plot.depth() / 2;
        float rise = 0.62f;
        basin(pen, 3, 0.92f, 1.7f);
        for (int side : BOTH) {
            Pen turned = pen.turnY(side < 0 ? PI : 0);
            for (int end : BOTH) {
                rubble(turned.at(end * (x - pier / 2), -0.3f, z - pier / 2)).block(pier, plate + 0.3f, pier, 0.025f);
            }
            timber(turned).block(-x, plate, z - 0.34f, x, eaves, z - 0.08f, 0.02f);
            timber(turned)
                    .at(x - 0.2f, plate, 0)
                    .turnY(QUARTER)
                    .extrude(0.2f, 0, -z, 0, z, 0, z, eaves - plate, 0, eaves - plate + rise, -z, eaves - plate);
            TiledRoof.slope(
                    turned.at(0, eaves + rise, 0).turnX((float) StrictMath.atan2(rise, z)),
                    x + 0.1f,
                    Vector2f.length(z, rise) + 0.2f);
            turned.paint(Material.CLOTH, pen.pick(Palette.WASHING))
                    .at(pen.range(-1, 1), 0.93f, 0.87f)
                    .near(own -> Textiles.drape(own, 0.6f, 0.55f));
        }
        clay(pen).at(0, eaves + rise + 0.04f, 0).block(2 * x + 0.24f, 0.13f, 0.22f, 0.05f);
    }

    private static void basin(Pen pen, float width, float height, float depth) {
        Pen stone = dressed(pen).darker(0.9f).dirty((x, y, z) -> 0.75f - 0.4f * y);
        for (int side : BOTH) {
            stone.block(-width / 2, -0.1f, side * (depth / 2 - RIM), width / 2, height, side * depth / 2, 0.025f);
            stone.block(
                    side * (width / 2 - RIM),
                    -0.1f,
                    0.03f - depth / 2,
                    side * (width / 2 - 0.004f),
                    height - 0.004f,
                    depth / 2 - 0.03f,
                    0.025f);
        }
        float x = width / 2 - RIM / 2;
        float z = depth / 2 - RIM / 2;
        float level = height - FREEBOARD;
        water(pen).face(point(-x, level, z), point(x, level, z), point(x, level, -z), point(-x, level, -z));
    }

    /** Water that leaves the pen to the front, and falls. */
    private static void jet(Pen pen, float reach, float fall) {
        pen.clean()
                .paint(Material.POLYMER, Palette.blend(Palette.SKY, Palette.LIME, 0.6f))
                .tube(8, 0.009f, along -> point(0, -fall * along * along, reach * along));
    }
}
