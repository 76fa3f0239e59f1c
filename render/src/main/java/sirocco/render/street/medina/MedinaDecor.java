package sirocco.render.street.medina;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.Comparator;
import java.util.List;
import org.joml.Vector3fc;
import sirocco.core.level.Piece;
import sirocco.core.mesh.Material;
import sirocco.core.noise.Noise;
import sirocco.render.street.parts.Glazing;
import sirocco.render.street.parts.Ironwork;
import sirocco.render.street.parts.Textiles;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;
import sirocco.render.street.props.Oddments;
import sirocco.render.street.props.Wares;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Opening;

/** What hangs on the wall of a room. The pen stands at the wall's lower left. A room that is not lived in is a store. */
record MedinaDecor(Pen pen, Neighbours town, List<Opening> openings, boolean livedIn) {
    void hang(float length, float wainscot) {
        Vector3fc curtains = pen.pick(Palette.DYES);
        float from = 0;
        for (Opening opening :
                openings.stream().sorted(Comparator.comparing(Opening::x)).toList()) {
            if (opening.kind() == Opening.Kind.OPEN_WINDOW && livedIn) {
                curtains(pen.at(opening.x(), opening.top() + 0.03f, 0.09f), opening, curtains);
            } else if (opening.kind() != Opening.Kind.OPEN_WINDOW) {
                rail(from, opening.left(), wainscot);
                from = opening.right();
            }
        }
        rail(from, length, wainscot);
        for (float x = 0.9f; x < length - 0.8f; x += pen.range(0.3f, 0.5f)) {
            if (isBlank(x)) {
                pen.at(x, 0, 0.005f).apart(livedIn ? MedinaDecor::ornament : MedinaDecor::stores);
                x += 1.2f;
            }
        }
    }

    static void ceilingLamp(Pen rose, boolean livedIn) {
        rose.near(own -> {
            Ironwork.iron(own).rod(0, 0, 0, 0, -0.45f, 0, 0.006f);
            if (livedIn) {
                Ironwork.lantern(own.at(0, -0.4f, 0), Palette.TUNGSTEN);
            } else {
                own.paint(Material.PAINTED_METAL, Palette.GREEN)
                        .lathe(14, 0, -0.52f, 0.22f, -0.6f, 0.05f, -0.47f, 0, -0.42f);
            }
            own.paint(Material.GLOW, Palette.TUNGSTEN)
                    .at(0, livedIn ? -0.7f : -0.6f, 0)
                    .lump(0.07f, 0.09f, 0.07f, 0);
        });
        rose.at(0, -1.05f, 0).light(Palette.blend(Palette.TUNGSTEN, Palette.LIME, 0.5f), 2.6f, 5.5f, true);
    }

    static void fan(Pen pen) {
        Pen enamel = pen.clean()
                .paint(Material.PAINTED_METAL, Palette.LINEN)
                .darker(0.6f)
                .dirty(0.5f);
        enamel.lathe(
                16, 0, -0.52f, 0.05f, -0.51f, 0.06f, -0.48f, 0.11f, -0.46f, 0.115f, -0.41f, 0.05f, -0.37f, 0.012f,
                -0.33f, 0.012f, -0.07f, 0.06f, 0);
        for (int blade = 0; blade < 3; blade++) {
            Pen arm =
                    enamel.turnY(blade * ShapeCurves.TURN / 3).at(0, -0.44f, 0).turnX(ShapeCurves.QUARTER + 0.2f);
            arm.darker(0.4f)
                    .extrude(
                            0.014f, 0, 0.1f, -0.012f, 0.18f, -0.012f, 0.25f, -0.04f, 0.25f, 0.04f, 0.18f, 0.012f, 0.1f,
                            0.012f);
            arm.extrude(
                    0.005f, 0, 0.21f, -0.045f, 0.62f, -0.065f, 0.68f, -0.04f, 0.7f, 0, 0.68f, 0.04f, 0.62f, 0.065f,
                    0.21f, 0.045f);
        }
    }

    private boolean isBlank(float x) {
        return openings.stream().noneMatch(opening -> opening.contains(x, 1.7f, 1.05f))
                && !town.isIn(Piece.STAIRS, pen.world(x, 1.7f, 0.3f))
                && !town.isIn(Piece.SHELVES, pen.world(x - 0.5f, 1.7f, 0.2f))
                && !town.isIn(Piece.SHELVES, pen.world(x + 0.5f, 1.7f, 0.2f));
    }

    private void rail(float from, float to, float y) {
        pen.paint(Material.PLANKS).block(from, y - 0.03f, -0.01f, to, y + 0.015f, 0.022f, 0.008f);
        pen.paint(Material.PLANKS).darker(0.7f).block(from, 0, -0.01f, to, 0.1f, 0.02f, 0.008f);
    }

    private static void curtains(Pen rod, Opening window, Vector3fc dye) {
        float half = window.width() / 2;
        Ironwork.iron(rod).rod(-half - 0.35f, 0, 0, half + 0.35f, 0, 0, 0.012f);
        for (int side : BOTH) {
            float drop = window.height() + rod.range(0.2f, 0.35f);
            float phase = rod.range(0, 6);
            rod.paint(Material.CLOTH, dye).swaying((x, y, z) -> -0.02f * y).cloth(14, 6, (u, v) -> {
                float gathered = 0.2f + 0.25f * ShapeCurves.ramp(0.3f, 1, v) + 0.06f * ShapeCurves.ramp(0.3f, 0, v);
                return point(
                        side * (half + 0.3f - gathered * u),
                        (v - 1) * drop,
                        0.035f * ShapeCurves.sin(u * 21 + phase + v));
            });
        }
    }

    private static void stores(Pen spot) {
        spot.fine(Oddments::any);
        if (spot.chance(0.4f)) {
            spot.fine(own -> MedinaSigns.poster(own.at(0, 1.45f, 0.003f)));
        } else if (spot.chance(0.6f)) {
            shelf(spot, Wares.GROCERIES);
        }
    }

    private static void shelf(Pen spot, int trade) {
        spot.paint(Material.PLANKS).block(-0.55f, 1.62f, 0, 0.55f, 1.655f, 0.22f, 0.006f);
        for (int side : BOTH) {
            Ironwork.iron(spot).rod(side * 0.42f, 1.42f, 0, side * 0.42f, 1.62f, 0.19f, 0.01f);
        }
        Wares.row(spot.at(0, 1.655f, 0.11f), 1, trade);
    }

    private static void ornament(Pen spot) {
        float roll = spot.range(0, 1);
        if (roll < 0.3f) {
            Textiles.rug(spot.at(0, 1.15f, 0.02f), spot.range(0.9f, 1.2f), spot.range(1.3f, 1.6f));
        } else if (roll < 0.58f) {
            picture(spot.at(0, spot.range(1.5f, 1.7f), 0).turnZ(spot.range(-0.04f, 0.04f)));
        } else if (roll < 0.8f) {
            shelf(spot, Wares.POTTERY);
        } else {
            for (int plate = -1; plate <= 1; plate++) {
                Wares.plate(
                        spot.at(plate * 0.4f, 1.85f + 0.14f * (plate % 2 == 0 ? 1 : -1), 0)
                                .turnX(QUARTER),
                        spot.range(0.14f, 0.19f));
            }
        }
    }

    /** Dunes under a pale sky, in a wooden frame. */
    private static void picture(Pen pen) {
        float width = pen.range(0.5f, 0.8f);
        float height = pen.range(0.45f, 0.6f);
        int seed = pen.seed();
        Glazing.frame(pen.paint(Material.PLANKS).darker(0.7f).scale(1, 1, 0.6f), width, height, 0.045f);
        List<Vector3fc> layers = List.of(
                Palette.blend(Palette.SKY, Palette.LIME, 0.5f), Palette.ROSE, Palette.OCHRE, Palette.TERRACOTTA);
        for (int layer = 0; layer < layers.size(); layer++) {
            int near = layer;
            pen.paint(Material.CLOTH, layers.get(layer)).sheet(10, 1, (u, v) -> {
                float crest = near == 0 ? 1 : 0.75f - 0.17f * near + 0.12f * Noise.at(u * 2.5f, seed + near);
                return point((u - 0.5f) * width, v * height * crest, 0.008f + 0.003f * near);
            });
        }
    }
}
