package sirocco.render.street.harbour;

import static sirocco.render.street.pen.ShapeCurves.BOTH;

import java.util.List;
import sirocco.core.mesh.Material;
import sirocco.render.street.harbour.steel.HarbourPaints;
import sirocco.render.street.harbour.steel.HarbourSigns;
import sirocco.render.street.harbour.steel.Steelwork;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Plot;

/** What stands in a harbour's rooms, in place of a house's furniture. The pen stands on the middle of its floor. */
final class OfficeFurniture {
    private static final float DESK = 0.76f;

    private OfficeFurniture() {}

    /** A steel desk on two pedestals, with a radio and papers. */
    static void desk(Pen pen) {
        float half = 0.75f;
        float reach = 0.38f;
        Pen steel = HarbourPaints.steel(pen, HarbourPaints.MIST);
        pen.paint(Material.PLANKS).dirty(0.3f).block(-half, DESK - 0.04f, -reach, half, DESK, reach, 0.01f);
        steel.box(0.05f - half, 0.1f, 0.02f - reach, half - 0.05f, DESK - 0.04f, 0.05f - reach);
        for (int side : BOTH) {
            Pen pedestal = steel.at(side * (half - 0.23f), 0, 0);
            pedestal.block(0.42f, DESK - 0.04f, 2 * reach - 0.06f, 0.012f);
            drawers(pedestal.at(0, 0.06f, reach - 0.03f), 0.38f, 0.21f, 3);
        }
        pen.at(0, DESK, 0).near(own -> {
            HarbourPaints.ink(own, HarbourPaints.SLATE)
                    .at(0.42f, 0, -0.15f)
                    .turnY(-0.3f)
                    .block(0.36f, 0.15f, 0.24f, 0.012f);
            for (int sheet = 0; sheet < 4; sheet++) {
                Steelwork.flat(
                        own.paint(Material.PLASTER, HarbourPaints.WHITE)
                                .varied(0.2f)
                                .at(own.range(-0.55f, 0.1f), 0, own.range(-0.15f, 0.15f))
                                .spun(),
                        -0.1f,
                        -0.15f,
                        0.1f,
                        0.15f,
                        0.003f * (sheet + 1));
            }
        });
    }

    static void lockers(Pen pen, Plot plot) {
        Pen steel = HarbourPaints.steel(
                pen, pen.pick(List.of(HarbourPaints.MIST, HarbourPaints.GREEN, HarbourPaints.ZINC)));
        steel.darker(0.5f).block(plot.width(), plot.height(), plot.depth() - 0.02f, 0.01f);
        int doors = Math.max(1, Math.round(plot.width() / 0.36f));
        float half = plot.width() / doors / 2 - 0.012f;
        for (int i = 0; i < doors; i++) {
            Pen door = steel.varied(0.2f).at(plot.width() * ((i + 0.5f) / doors - 0.5f), 0, plot.depth() / 2 - 0.01f);
            door.batten(-half, 0.12f, half, plot.height() - 0.04f, 0.022f);
            HarbourPaints.hollow(door).near(own -> {
                own.box(half - 0.06f, 1, 0.02f, half - 0.035f, 1.14f, 0.04f);
                for (int slot = 0; slot < 4; slot++) {
                    own.panel(
                            -0.09f,
                            plot.height() - 0.3f + 0.04f * slot,
                            0.09f,
                            plot.height() - 0.285f + 0.04f * slot,
                            0.026f);
                }
            });
        }
    }

    /** A fitter's bench over cabinets of drawers, with a vice. */
    static void workbench(Pen pen, Plot plot) {
        float top = plot.height() - 0.06f;
        Pen steel = HarbourPaints.steel(pen, pen.chance(0.5f) ? HarbourPaints.RED : HarbourPaints.BLUE);
        steel.darker(0.7f).block(plot.width() - 0.06f, top, plot.depth() - 0.08f, 0.012f);
        pen.paint(Material.PLANKS).dirty(0.6f).at(0, top, 0).block(plot.width(), 0.06f, plot.depth(), 0.012f);
        for (int cabinet = -1; cabinet <= 1; cabinet++) {
            drawers(
                    steel.at(cabinet * plot.width() * 0.32f, 0.1f, plot.depth() / 2 - 0.04f),
                    plot.width() * 0.3f,
                    0.2f,
                    4);
        }
        HarbourPaints.steel(pen, HarbourPaints.SLATE)
                .at(plot.width() * 0.36f, plot.height(), plot.depth() * 0.3f)
                .near(own -> {
                    own.block(0.1f, 0.09f, 0.26f, 0.02f);
                    for (int jaw : BOTH) {
                        own.at(0, 0.07f, jaw * 0.05f).block(0.15f, 0.08f, 0.05f, 0.01f);
                    }
                    own.rod(-0.1f, 0.02f, 0.15f, 0.1f, 0.08f, 0.15f, 0.008f);
                });
    }

    /** Two sea chests, end to end. */
    static void chests(Pen pen, Plot plot) {
        for (int side : BOTH) {
            Pen chest = pen.paint(Material.PAINTED_WOOD, pen.pick(HarbourPaints.DOORS))
                    .worn(0.25f)
                    .dirty(0.4f)
                    .at(side * plot.width() / 4, 0, 0);
            chest.block(plot.width() / 2 - 0.06f, plot.height() - 0.07f, plot.depth() - 0.04f, 0.012f);
            chest.at(0, plot.height() - 0.065f, 0).block(plot.width() / 2 - 0.03f, 0.065f, plot.depth(), 0.015f);
            for (int band : BOTH) {
                HarbourPaints.steel(chest, HarbourPaints.BLACK)
                        .at(band * plot.width() / 7, 0, 0)
                        .near(own -> own.block(0.04f, plot.height() + 0.005f, plot.depth() + 0.01f, 0));
            }
        }
    }

    /** A concrete column, striped where it could be hit. */
    static void column(Pen pen, Plot plot) {
        HarbourPaints.concrete(pen).block(plot.width(), plot.height(), plot.depth(), 0.025f);
        pen.near(own -> Steelwork.eachSide(
                own,
                plot.width(),
                plot.depth(),
                (side, length) -> Steelwork.hazardUp(side.at(0, 0.1f, 0.005f), Math.max(0.05f, length - 0.05f), 1.2f)));
    }

    /** This and the next hang on a wall, where the pen is. */
    static void noticeBoard(Pen wall) {
        wall.paint(Material.PLANKS).block(-0.6f, 0, 0, 0.6f, 0.8f, 0.03f, 0.008f);
        for (int sheet = 0; sheet < 7; sheet++) {
            Pen paper = wall.paint(Material.PLASTER, wall.chance(0.8f) ? HarbourPaints.WHITE : HarbourPaints.YELLOW)
                    .varied(0.25f)
                    .at(
                            -0.44f + 0.28f * (sheet % 4) + wall.range(-0.03f, 0.03f),
                            sheet < 4 ? 0.58f : 0.23f,
                            0.034f + 0.001f * sheet)
                    .turnZ(wall.range(-0.08f, 0.08f));
            paper.panel(-0.1f, -0.145f, 0.1f, 0.145f, 0);
            paper.darker(0.35f).fine(own -> {
                for (float y = -0.1f; y < 0.11f; y += 0.03f) {
                    own.panel(-0.08f, y, own.range(0, 0.08f), y + 0.008f, 0.002f);
                }
            });
        }
    }

    static void extinguisher(Pen wall) {
        HarbourPaints.ink(wall, HarbourPaints.RED)
                .at(0, -0.45f, 0.09f)
                .lathe(12, 0, 0, 0.08f, 0, 0.08f, 0.4f, 0.03f, 0.47f, 0, 0.47f);
        HarbourPaints.hollow(wall).box(-0.02f, 0.02f, 0, 0.06f, 0.09f, 0.12f);
        HarbourSigns.plate(wall.at(0, 0.25f, 0), "FIRE", HarbourPaints.RED, 0.4f, 0.14f);
    }

    private static void drawers(Pen front, float width, float pitch, int count) {
        for (int i = 0; i < count; i++) {
            front.varied(0.15f).at(0, i * pitch, 0).near(own -> {
                own.block(-width / 2, 0, 0, width / 2, pitch - 0.015f, 0.02f, 0.006f);
                own.clean()
                        .paint(Material.BARE_METAL)
                        .box(-0.07f, 0.6f * pitch, 0.02f, 0.07f, 0.6f * pitch + 0.018f, 0.04f);
            });
        }
    }
}
