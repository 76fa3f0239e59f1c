package sirocco.render.street.medina;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.List;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.noise.Noise;
import sirocco.render.street.parts.DoorLeaves;
import sirocco.render.street.parts.Glazing;
import sirocco.render.street.parts.Ironwork;
import sirocco.render.street.parts.Textiles;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.InstancedModel;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;
import sirocco.render.street.props.Wares;
import sirocco.render.street.site.Opening;
import sirocco.render.street.site.Skin;

/** A shop in a solid house: shuttered, boarded or stocked to its sill. The pen stands at the middle of the threshold. */
record Shopfront(Pen pen, MedinaStyle style, Opening hole) {
    private static final InstancedModel GROCER_SHELVES =
            new InstancedModel("grocer_shelves", 7, pen -> stock(pen, Wares.GROCERIES));
    private static final InstancedModel DRAPER_SHELVES =
            new InstancedModel("draper_shelves", 8, pen -> stock(pen, Wares.CLOTH));
    private static final InstancedModel POTTER_SHELVES =
            new InstancedModel("potter_shelves", 9, pen -> stock(pen, Wares.POTTERY));

    private static final List<MedinaSigns.Trade> DISPLAYED =
            List.of(MedinaSigns.Trade.EPICERIE, MedinaSigns.Trade.TAILLEUR, MedinaSigns.Trade.BAZAR);

    void draw(boolean roomForAwning) {
        Pen back = Glazing.back(pen, hole);
        boolean stocked = hole.kind() == Opening.Kind.STOCKED_SHOP;
        MedinaSigns.Trade trade = stocked ? pen.pick(DISPLAYED) : MedinaSigns.Trade.any(pen);
        if (stocked) {
            back.apart(own -> display(own, stockOf(trade)));
        } else if (hole.kind() == Opening.Kind.SHUTTERED_SHOP) {
            back.apart(own -> roller(own, 0));
        } else {
            back.apart(this::boards);
        }
        float half = hole.width() / 2;
        pen.near(own -> own.paint(Material.CONCRETE, Palette.WARM)
                .worn(0.3f)
                .block(-half - 0.1f, -0.2f, -0.2f, half + 0.1f, 0.006f, 0.14f, 0.02f));
        if (pen.chance(0.8f)) {
            pen.apart(own -> MedinaSigns.board(
                    own.at(0, hole.height() + 0.24f, 0), trade, hole.width() + own.range(-0.2f, 0.3f), 0.56f));
        }
        if (roomForAwning && pen.chance(0.62f)) {
            pen.at(0, hole.height() + 0.2f, 0.03f).apart(own -> awning(own, half + 0.2f));
        }
        if (stocked) {
            Pen tube = pen.at(0, hole.height() - 0.1f, 0.04f);
            tube.near(own -> own.paint(Material.LAMP, Palette.FLUORESCENT).rod(-0.5f, 0, 0, 0.5f, 0, 0, 0.018f));
            tube.at(0, -0.25f, 0.5f).light(Palette.FLUORESCENT, 2.5f, 6, false);
        }
    }

    /** A steel shutter, rolled down to {@code bottom}. */
    private void roller(Pen back, float bottom) {
        float half = hole.width() / 2;
        float z = Skin.isCut(hole, back.grade()) ? hole.depth() - 0.12f : 0.01f;
        int seed = back.seed();
        Vector3fc paint = back.pick(List.of(Palette.GREY, Palette.GREY, Palette.TEAL, Palette.SKY, Palette.LINEN));
        Pen steel = back.paint(Material.PAINTED_METAL, paint)
                .worn((x, y, depth) -> 0.25f * ShapeCurves.ramp(0.7f, 0, y) + 0.2f * Noise.at(x, y, 0.5f, seed))
                .dirty((x, y, depth) -> 0.7f - 0.15f * y);
        // On its side, so that the ribs of the sheet lie level.
        steel.paint(Material.CORRUGATED, paint)
                .turnZ(ShapeCurves.QUARTER)
                .sheet(
                        6,
                        5,
                        (u, v) -> point(
                                ShapeCurves.mix(bottom, hole.height(), u),
                                (2 * v - 1) * half,
                                z + 0.06f * ShapeCurves.hump(v) * Noise.at(u * 2, v * 2, 0.5f, seed)));
        steel.darker(0.6f).near(own -> {
            own.box(-half, bottom, z - 0.02f, half, bottom + 0.06f, z + 0.04f);
            own.block(-half, hole.height() - 0.22f, z - 0.05f, half, hole.height(), z + 0.09f, 0.02f);
            for (int side : BOTH) {
                own.batten(side * half, 0, side * (half - 0.07f), hole.height(), z + 0.05f);
            }
        });
        if (bottom == 0 && back.chance(0.4f)) {
            back.fine(own -> MedinaSigns.graffiti(own.at(0, own.range(0.9f, 1.4f), z + 0.03f), hole.width() * 0.7f));
        }
    }

    private void boards(Pen back) {
        Pen wood = style.painted(back.at(0, 0, 0.005f)).worn((x, y, z) -> 0.32f - 0.11f * y);
        wood.panel(-hole.width() / 2, 0, hole.width() / 2, hole.height(), 0);
        for (int side : BOTH) {
            wood.near(own ->
                    DoorLeaves.leaves(own.at(side * hole.width() / 4, 0, 0), hole.width() / 2, hole.height() - 0.4f));
        }
        Ironwork.iron(back)
                .near(own ->
                        own.turnZ(0.03f).box(-hole.width() * 0.45f, 1.25f, 0.03f, hole.width() * 0.45f, 1.31f, 0.045f));
    }

    private static InstancedModel stockOf(MedinaSigns.Trade trade) {
        return switch (trade) {
            case TAILLEUR -> DRAPER_SHELVES;
            case BAZAR -> POTTER_SHELVES;
            default -> GROCER_SHELVES;
        };
    }

    private void display(Pen back, InstancedModel stock) {
        float half = hole.width() / 2;
        back.paint(Material.PLANKS).darker(0.45f).panel(-half, 0, half, hole.height(), 0);
        back.apart(own -> roller(own, hole.height() - 0.45f));
        back.near(own -> {
            style.painted(own).block(-half, 0, 0, half, 0.62f, 0.3f, 0.015f);
            own.at(0, 0.62f, 0)
                    .scale(hole.width() / 2, 1, 1)
                    .paint(Material.PLAIN)
                    .darker(0.7f)
                    .copy(stock);
        });
    }

    /** Four full shelves, two metres long. */
    private static void stock(Pen pen, int trade) {
        for (int shelf = 0; shelf < 4; shelf++) {
            Pen board = pen.at(0, 0.37f * shelf, 0);
            board.paint(Material.PLANKS).near(own -> own.box(-1, 0, 0, 1, 0.03f, 0.26f));
            board.at(0, 0.03f, 0.13f).near(own -> Wares.row(own, 1.85f, trade));
        }
    }

    private static void awning(Pen pen, float half) {
        float reach = pen.range(1.1f, 1.5f);
        float drop = pen.range(0.42f, 0.55f);
        if (pen.chance(0.25f)) {
            int folds = 2 * Math.round(half / 0.075f);
            float ripple = pen.grade() == Grade.FINE ? 0.012f : 0;
            pen.paint(Material.PAINTED_METAL, Palette.GREY)
                    .worn(0.4f)
                    .dirty(0.4f)
                    .askew(0.02f)
                    .cloth(
                            ripple > 0 ? 2 * folds : 1,
                            1,
                            (u, v) -> point(
                                    (2 * u - 1) * half,
                                    -drop * (1 - v) + ripple * ShapeCurves.cos(u * folds * ShapeCurves.PI),
                                    reach * (1 - v)));
        } else {
            Textiles.awning(pen, half, reach, drop, pen.pick(Palette.DYES), pen.chance(0.6f));
        }
        Ironwork.iron(pen).near(own -> {
            own.rod(-half, -drop - 0.02f, reach - 0.02f, half, -drop - 0.02f, reach - 0.02f, 0.014f);
            for (int side : BOTH) {
                own.rod(
                        side * (half - 0.03f),
                        -drop - 0.35f,
                        -0.03f,
                        side * (half - 0.03f),
                        -drop - 0.02f,
                        reach - 0.02f,
                        0.014f);
            }
        });
    }
}
