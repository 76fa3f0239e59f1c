package sirocco.render.street.village;

import static sirocco.render.street.parts.Ironwork.iron;
import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.sin;
import static sirocco.render.street.village.VillagePaints.gloom;
import static sirocco.render.street.village.VillagePaints.timber;

import sirocco.core.mesh.Material;
import sirocco.render.street.parts.DoorLeaves;
import sirocco.render.street.parts.Glazing;
import sirocco.render.street.parts.Stonework;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Opening;

/** Doors and arches. The pen stands on the wall's face, at the middle of the threshold. */
record HouseDoors(Pen pen, HouseStyle style, Opening hole) {
    /** Metres that the hood over a door reaches out. */
    private static final float HOOD = 0.44f;

    void closed() {
        Pen back = Glazing.back(pen, hole);
        Pen wood = pen.chance(0.55f) ? timber(back) : style.painted(back);
        wood.face(Glazing.outline(pen, hole));
        wood.near(own -> DoorLeaves.leaves(own, hole.width(), hole.spring()));
        if (hole.arched()) {
            back.near(this::fanlight);
        } else if (pen.chance(0.5f)) {
            pen.apart(own -> hood(own.at(0, hole.height() + 0.55f, 0)));
        }
        surround();
        float half = hole.width() / 2 + 0.18f;
        pen.near(own -> {
            style.trimmed(own).block(-half, -0.55f, -0.1f, half, 0.005f, 0.26f, 0.03f);
            own.fine(close -> VillageSigns.number(close.at(-half - 0.22f, 1.8f, 0)));
        });
    }

    /** Its leaves, if it has any, are a fixture. */
    void open(boolean ownLamp, String room) {
        surround();
        if (ownLamp) {
            pen.near(own -> VillageSigns.lantern(own.at(-hole.width() / 2 - 0.5f, 2.45f, 0)));
        }
        VillageSigns.tradeOf(room)
                .ifPresent(trade ->
                        pen.apart(own -> VillageSigns.board(own.at(0, hole.height() + 0.32f, 0), trade, 1.8f)));
    }

    void arch() {
        pen.near(own -> {
            Stonework.voussoirs(style.trimmed(own), hole, 0.3f);
            Stonework.jambs(style.trimmed(own), hole, 0.24f);
        });
    }

    /** The wide doors of a cellar or a stable. */
    void cellar() {
        Pen back = Glazing.back(pen, hole);
        Pen wood = (pen.chance(0.6f) ? timber(back) : style.painted(back)).dirty((x, y, z) -> 0.7f - 0.3f * y);
        wood.face(Glazing.outline(pen, hole));
        float half = hole.width() / 2;
        wood.near(own -> {
            gloom(own).panel(-0.008f, 0, 0.008f, hole.height(), 0.005f);
            own.darker(0.8f).batten(-half, 0, half, 0.22f, 0.025f);
            straps(own.at(-half, 0, 0), half, hole.spring() + 0.3f);
            straps(own.at(half, 0, 0), -half, hole.spring() + 0.3f);
            iron(own).box(-0.25f, 1.08f, 0, 0.25f, 1.12f, 0.035f);
        });
        surround();
    }

    /** Two iron hinges across a leaf that runs from the pen along X. */
    private static void straps(Pen leaf, float width, float height) {
        for (float y : new float[] {0.42f, height - 0.36f}) {
            iron(leaf).batten(0, y, 0.75f * width, y + 0.05f, 0.012f);
        }
    }

    /** Dark glass behind a fan of bars, in the head of an arch. */
    private void fanlight(Pen back) {
        float radius = hole.width() / 2;
        Pen centre = back.at(0, hole.spring() + 0.04f, 0.012f);
        centre.paint(Material.GLASS)
                .face(Glazing.outline(back, new Opening(hole.kind(), 0, 0, 2 * radius, radius + 0.01f, 0, true)));
        for (int bar = 1; bar < 8; bar++) {
            iron(centre).rod(0, 0, 0.02f, radius * cos(bar * PI / 8), radius * sin(bar * PI / 8), 0.02f, 0.009f);
        }
    }

    /** A few tiles on two brackets. */
    private void hood(Pen top) {
        float half = hole.width() / 2 + 0.3f;
        TiledRoof.slope(top.turnX(0.42f), half, HOOD);
        for (int side : BOTH) {
            timber(top).near(own -> Stonework.corbel(own.at(side * (half - 0.12f), -0.16f, 0), HOOD - 0.08f, 0.07f));
        }
    }

    private void surround() {
        float half = hole.width() / 2;
        if (pen.grade() == Grade.SKETCH && !hole.goesThrough()) {
            HouseWindows.sketchedSurround(pen, style, hole);
        }
        pen.near(own -> {
            Pen stone = style.trimmed(own);
            Stonework.jambs(stone, hole, 0.22f);
            if (hole.arched()) {
                boolean ofBrick = style.order() == HouseStyle.Order.FARM;
                Stonework.voussoirs(ofBrick ? style.arched(own) : stone, hole, ofBrick ? 0.16f : 0.26f);
            } else {
                (style.order() == HouseStyle.Order.FARM ? timber(own) : stone)
                        .block(
                                -half - 0.34f,
                                hole.height() - 0.025f,
                                -0.1f,
                                half + 0.34f,
                                hole.height() + 0.25f,
                                0.055f,
                                0.02f);
            }
        });
    }
}
