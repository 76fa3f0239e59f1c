package sirocco.render.street.village;

import static sirocco.render.street.pen.ShapeCurves.ramp;
import static sirocco.render.street.village.VillagePaints.enamel;
import static sirocco.render.street.village.VillagePaints.gloom;
import static sirocco.render.street.village.VillagePaints.timber;

import java.util.List;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.render.street.parts.Glazing;
import sirocco.render.street.parts.Stonework;
import sirocco.render.street.parts.Textiles;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Opening;

/** The fronts of shops. The pen stands on the wall's face, at the middle of the threshold. */
record VillageShops(Pen pen, HouseStyle style, Opening hole) {
    /** Metres from the threshold to the top of the panels under a shop's window. */
    private static final float RISER = 0.7f;

    private static final List<Vector3fc> AWNINGS =
            List.of(VillagePaints.WINE, Palette.GREEN, Palette.TERRACOTTA, Palette.GREEN);

    /** Folding leaves of painted iron. */
    void shuttered() {
        Pen back = Glazing.back(pen, hole);
        Pen steel = enamel(back, style.joinery()).worn((x, y, z) -> 0.05f + 0.25f * ramp(0.6f, 0, y));
        steel.face(Glazing.outline(pen, hole));
        steel.near(own -> {
            float leaf = hole.width() / 4;
            for (int i = 0; i < 4; i++) {
                Pen middle = own.at((i - 1.5f) * leaf, 0, 0).scale(1, 1, 0.5f);
                Glazing.frame(middle.varied(0.2f), leaf - 0.012f, hole.height(), 0.06f);
                middle.batten(-leaf / 2, 0.95f, leaf / 2, 1.03f, 0.045f);
                for (float y = hole.height() - 0.55f; y < hole.height() - 0.2f; y += 0.07f) {
                    gloom(middle).panel(0.13f - leaf / 2, y, leaf / 2 - 0.13f, y + 0.025f, 0.01f);
                }
            }
        });
        surround();
        if (pen.chance(0.5f)) {
            sign();
        }
    }

    /** Wine, cheeses and loaves on shelves, in a wooden front. */
    void stocked(boolean roomForAnAwning) {
        Pen back = Glazing.back(pen, hole);
        float half = hole.width() / 2;
        timber(back).darker(0.45f).face(Glazing.outline(pen, hole));
        Pen wood = style.painted(back);
        wood.box(-half, 0, 0, half, RISER, pen.grade() == Grade.SKETCH ? 0.02f : 0.2f);
        wood.at(0, 0, 0.17f).near(own -> {
            for (int light = -1; light <= 1; light++) {
                Pen middle = own.at(light * hole.width() / 3, 0, 0);
                Glazing.frame(middle, hole.width() / 3, RISER, 0.09f);
                Glazing.frame(middle.at(0, RISER, 0), hole.width() / 3, hole.height() - RISER, 0.035f);
            }
        });
        for (float y = RISER + 0.02f; y < hole.height() - 0.4f; y += 0.46f) {
            back.at(0, y, 0.085f).near(own -> {
                own.paint(Material.PLANKS).box(-half, -0.025f, -0.085f, half, 0, 0.08f);
                Larder.row(own, hole.width() - 0.2f);
            });
        }
        surround();
        sign();
        if (roomForAnAwning && pen.chance(0.7f)) {
            pen.apart(own -> Textiles.awning(
                    own.at(0, hole.height() + 0.05f, 0.06f),
                    half + 0.1f,
                    0.95f,
                    0.3f,
                    own.pick(AWNINGS),
                    own.chance(0.5f)));
        }
    }

    private void sign() {
        pen.apart(own -> VillageSigns.board(
                own.at(0, hole.height() + 0.27f, 0), own.pick(VillageSigns.SHOPS), hole.width() - 0.2f));
    }

    private void surround() {
        float half = hole.width() / 2;
        if (pen.grade() == Grade.SKETCH) {
            HouseWindows.sketchedSurround(pen, style, hole);
        }
        pen.near(own -> {
            Stonework.jambs(style.trimmed(own), hole, 0.2f);
            timber(own)
                    .block(
                            -half - 0.3f,
                            hole.height() - 0.02f,
                            -0.2f,
                            half + 0.3f,
                            hole.height() + 0.22f,
                            0.055f,
                            0.02f);
        });
    }
}
