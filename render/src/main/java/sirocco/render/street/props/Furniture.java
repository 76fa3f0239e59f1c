package sirocco.render.street.props;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.List;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.render.street.parts.Glazing;
import sirocco.render.street.parts.Ironwork;
import sirocco.render.street.parts.Textiles;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;
import sirocco.render.street.site.Plot;

/** What stands in the rooms. The pen is at the middle of the piece's floor. */
public record Furniture(Pen pen, Plot plot) {
    /** A café table with a mosaic top, laid for tea. */
    public void table() {
        Pen top = pen.at(0, 0.7f, 0);
        top.paint(Material.PLANKS).lathe(24, 0, 0, 0.4f, 0, 0.4f, 0.04f, 0.36f, 0.04f);
        top.paint(Material.TILE).lathe(24, 0.36f, 0.04f, 0, 0.04f);
        for (int leg = 0; leg < 3; leg++) {
            Ironwork.iron(pen)
                    .turnY(leg * ShapeCurves.TURN / 3)
                    .tube(7, 0.013f, along -> point(0, 0.7f * along, 0.3f - 0.22f * ShapeCurves.hump(along)));
        }
        top.at(0, 0.04f, 0).fine(Furniture::tea);
        Vector3fc paint = pen.pick(Palette.JOINERY);
        for (int side : BOTH) {
            pen.near(own -> chair(own.paint(Material.PAINTED_WOOD, paint)
                    .worn(0.35f)
                    .at(side * 0.6f, 0, 0)
                    .turnY(-side * QUARTER + own.range(-0.5f, 0.5f))));
        }
    }

    public void shelves() {
        float half = plot.width() / 2;
        float z = plot.depth() / 2;
        Pen wood = pen.paint(Material.PLANKS);
        wood.darker(0.6f).box(-half, 0, -z, half, plot.height(), 0.02f - z);
        for (int side : BOTH) {
            wood.block(side * half, 0, -z, side * (half - 0.04f), plot.height(), z, 0.006f);
        }
        wood.block(-half - 0.03f, plot.height() - 0.05f, -z, half + 0.03f, plot.height() + 0.01f, z + 0.03f, 0.012f);
        for (float y = 0.1f; y < plot.height() - 0.3f; y += 0.39f) {
            pen.at(0, y, 0).near(own -> {
                own.paint(Material.PLANKS).block(0.04f - half, -0.03f, -z, half - 0.04f, 0, z - 0.01f, 0.005f);
                Wares.row(own.at(0, 0, 0.04f), plot.width() - 0.14f, own.count(Wares.GROCERIES, Wares.CLOTH));
            });
        }
    }

    public void counter() {
        Pen wood = pen.paint(Material.PAINTED_WOOD, pen.pick(Palette.JOINERY))
                .worn((x, y, z) -> 0.45f - 0.25f * y)
                .dirty(0.25f);
        wood.block(plot.width() - 0.1f, plot.height() - 0.05f, plot.depth() - 0.12f, 0.01f);
        pen.paint(Material.PLANKS).at(0, plot.height() - 0.06f, 0).block(plot.width(), 0.06f, plot.depth(), 0.016f);
        for (int side : BOTH) {
            wood.turnY(side < 0 ? ShapeCurves.PI : 0).near(own -> {
                for (int panel = -1; panel <= 1; panel++) {
                    float width = (plot.width() - 0.1f) / 3;
                    Glazing.frame(
                            own.at(panel * width, 0, plot.depth() / 2 - 0.09f), width, plot.height() - 0.06f, 0.09f);
                }
            });
        }
        pen.at(0, plot.height(), 0).near(own -> {
            Wares.row(own.at(-0.6f, 0, 0), 0.9f, own.count(Wares.GROCERIES, Wares.CLOTH));
            own.at(0.3f, 0, 0).fine(Furniture::tea);
            Wares.spice(own.at(0.9f, 0, 0), 0.16f);
        });
    }

    /** Plastered, on a tiled base, under a timber bracket. */
    public void pillar() {
        float width = plot.width();
        pen.paint(Material.PLASTER, Palette.LIME)
                .worn(0.05f)
                .dirty((x, y, z) -> 0.6f - 0.15f * y)
                .block(width - 0.04f, plot.height(), width - 0.04f, 0.04f);
        pen.paint(Material.TILE).dirty(0.3f).block(width, 0.86f, width, 0.015f);
        pen.paint(Material.PLANKS).near(own -> {
            own.at(0, 0.86f, 0).block(width + 0.03f, 0.04f, width + 0.03f, 0.01f);
            own.at(0, plot.height() - 0.14f, 0)
                    .extrude(
                            width + 0.02f,
                            0.015f,
                            -0.26f,
                            -0.36f,
                            0.26f,
                            -0.36f,
                            0.45f,
                            -0.2f,
                            0.85f,
                            -0.12f,
                            0.85f,
                            0,
                            -0.85f,
                            0,
                            -0.85f,
                            -0.12f,
                            -0.45f,
                            -0.2f);
        });
    }

    public void divan() {
        pen.paint(Material.PLANKS).block(plot.width(), 0.22f, plot.depth(), 0.015f);
        Pen cloth = pen.paint(Material.CLOTH, pen.pick(List.of(Palette.OXBLOOD, Palette.INDIGO, Palette.TERRACOTTA)))
                .dirty(0.2f);
        cloth.at(0, 0.22f, 0).block(plot.width() - 0.03f, plot.height() - 0.22f, plot.depth() - 0.03f, 0.06f);
        pen.near(own -> {
            for (float x = 0.3f - plot.width() / 2; x < plot.width() / 2 - 0.2f; x += own.range(0.48f, 0.6f)) {
                Pen cushion = own.paint(Material.CLOTH, own.pick(Palette.DYES))
                        .dirty(0.15f)
                        .at(x, plot.height() + 0.19f, 0.08f - plot.depth() / 2);
                Textiles.cushion(cushion.turnX(1.2f).askew(0.12f), 0.52f, 0.18f, 0.44f);
            }
        });
    }

    public void rug() {
        Textiles.rug(pen.at(0, 0.012f, plot.depth() / 2).turnX(-QUARTER), plot.width(), plot.depth());
        pen.near(own -> Textiles.cushion(
                own.paint(Material.LEATHER, Palette.TERRACOTTA)
                        .at(plot.width() * 0.38f, 0, plot.depth() * 0.3f)
                        .spun(),
                0.5f,
                0.26f,
                0.5f));
    }

    private static void chair(Pen wood) {
        wood.at(0, 0.42f, 0).block(0.4f, 0.035f, 0.4f, 0.01f);
        for (int side : BOTH) {
            wood.rod(side * 0.18f, 0, 0.18f, side * 0.17f, 0.42f, 0.17f, 0.018f);
            wood.tube(4, 0.018f, along -> point(side * 0.175f, 0.9f * along, -0.23f + 0.06f * ShapeCurves.hump(along)));
            wood.fine(own -> own.rod(side * 0.175f, 0.2f, 0.175f, side * 0.175f, 0.2f, -0.19f, 0.011f));
        }
        wood.block(-0.18f, 0.78f, -0.225f, 0.18f, 0.87f, -0.205f, 0.006f);
        wood.block(-0.18f, 0.62f, -0.195f, 0.18f, 0.67f, -0.175f, 0.006f);
    }

    private static void tea(Pen pen) {
        Pen brass = pen.paint(Material.BARE_METAL, Palette.BRASS).spun();
        brass.lathe(16, 0.17f, 0, 0.2f, 0.018f, 0.17f, 0.006f, 0, 0.006f);
        Wares.teapot(brass.paint(Material.BARE_METAL).at(-0.05f, 0.006f, 0).scale(0.23f));
        for (int glass = 0; glass < 3; glass++) {
            brass.paint(Material.PLAIN, pen.pick(Palette.GLAZES))
                    .turnY(0.8f + glass * 0.7f)
                    .at(0, 0.006f, 0.12f)
                    .lathe(8, 0.02f, 0, 0.027f, 0.08f, 0, 0.06f);
        }
    }
}
