package sirocco.render.street.medina;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.PI;

import java.util.List;
import sirocco.core.mesh.Material;
import sirocco.render.street.parts.DoorLeaves;
import sirocco.render.street.parts.Glazing;
import sirocco.render.street.parts.Ironwork;
import sirocco.render.street.parts.Stonework;
import sirocco.render.street.pen.Lettering;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;
import sirocco.render.street.site.Opening;

/** Doors and arches. The pen stands on the wall's face, at the middle of the threshold. */
record MedinaDoors(Pen pen, MedinaStyle style, Opening hole) {
    void closed(boolean ownLamp) {
        Pen back = Glazing.back(pen, hole);
        Pen wood = style.painted(back)
                .worn((x, y, z) -> 0.04f + 0.12f * style.age() + 0.25f * ShapeCurves.ramp(0.8f, 0, y));
        wood.face(Glazing.outline(pen, hole));
        wood.near(own -> DoorLeaves.leaves(own, hole.width(), hole.spring()));
        surround();
        pen.near(own -> {
            float half = hole.width() / 2 + 0.15f;
            own.paint(Material.CONCRETE, Palette.WARM)
                    .worn(0.3f)
                    .block(-half, -0.2f, -0.1f, half, 0.005f, 0.28f, 0.03f);
            if (own.chance(0.35f) && ownLamp) {
                Ironwork.wallLantern(own.at(half + 0.32f, 2.3f, 0));
            }
            own.fine(close -> number(close.at(-half - 0.3f, 1.85f, 0)));
        });
    }

    /** In a level without fixtures it has a lantern, and two leaves that are folded back against the inside of the wall. */
    void open(String room, boolean unfitted) {
        surround();
        float leaf = hole.width() / 2;
        for (int side : unfitted ? BOTH : List.<Integer>of()) {
            style.painted(pen).near(own -> {
                Pen hinged =
                        own.at(side * leaf * 1.5f, 0.02f, -hole.depth() - 0.06f).turnY(PI);
                hinged.block(-leaf / 2, 0, -0.04f, leaf / 2, hole.height() - 0.04f, 0, 0.008f);
                hinged.fine(close -> DoorLeaves.panels(close, leaf, hole.height() - 0.04f));
            });
        }
        pen.near(own -> {
            if (unfitted) {
                Ironwork.wallLantern(own.at(-leaf - 0.45f, 2.35f, 0));
            }
            MedinaSigns.Trade.translate(room)
                    .ifPresent(trade -> MedinaSigns.board(own.at(0, hole.height() + 0.3f, 0.02f), trade, 1.9f, 0.5f));
        });
    }

    void arch() {
        pen.near(own -> {
            Pen stone = own.paint(Material.PLASTER, Palette.SANDSTONE).dirty(0.3f);
            Stonework.voussoirs(stone, hole, 0.28f);
            Stonework.jambs(stone, hole, 0.24f);
        });
    }

    private void surround() {
        Pen stone = pen.paint(Material.PLASTER, pen.chance(0.5f) ? Palette.SANDSTONE : style.trim())
                .dirty(0.3f);
        float half = hole.width() / 2;
        stone.near(own -> {
            if (own.chance(0.5f)) {
                Stonework.jambs(own, hole, 0.2f);
            } else {
                for (int side : BOTH) {
                    own.dirty((x, y, z) -> 0.8f - 0.3f * y)
                            .block(
                                    side * (half - 0.025f),
                                    0,
                                    -0.1f,
                                    side * (half + 0.2f),
                                    hole.spring(),
                                    0.045f,
                                    0.016f);
                }
            }
            if (hole.arched()) {
                Stonework.voussoirs(own, hole, 0.24f);
            } else {
                own.block(
                        -half - 0.3f, hole.height() - 0.025f, -0.1f, half + 0.3f, hole.height() + 0.24f, 0.06f, 0.018f);
            }
        });
    }

    /** The enamel plate with the house's number. */
    private static void number(Pen pen) {
        pen.paint(Material.PAINTED_METAL, Palette.BLUE).worn(0.15f).box(-0.09f, 0, 0, 0.09f, 0.13f, 0.008f);
        Lettering.latin(
                pen.paint(Material.PLAIN, Palette.LIME).at(0, 0.03f, 0.011f),
                Integer.toString(pen.count(1, 49)),
                0.14f,
                0.07f);
    }
}
