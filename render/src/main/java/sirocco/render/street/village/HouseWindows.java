package sirocco.render.street.village;

import static sirocco.render.street.parts.Ironwork.iron;
import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.village.VillagePaints.timber;

import sirocco.render.street.parts.Glazing;
import sirocco.render.street.parts.Ironwork;
import sirocco.render.street.parts.Stonework;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Opening;
import sirocco.render.street.site.Plot;

/** What fills and frames a window. The pen stands on the wall's face, at the middle of the sill. */
record HouseWindows(Pen pen, HouseStyle style, Opening hole) {
    /** Metres across a frame of cut stone. */
    private static final float FRAME = 0.14f;

    private static final float SLAB = 0.13f;

    void shuttered() {
        glazing().glass();
        surround();
        sill();
        if (style.order() == HouseStyle.Order.TOWN) {
            glazing().shutters();
        } else if (!hole.arched()) {
            boardShutters(pen.chance(0.2f));
        }
        if (pen.chance(0.15f + 0.6f * style.leafy())) {
            pen.apart(own -> Flowers.windowBox(own.at(0, -0.2f, 0.18f), hole.width()));
        }
    }

    void barred() {
        glazing().glass();
        surround();
        sill();
        iron(pen).near(own -> {
            float half = hole.width() / 2;
            for (float x = 0.12f - half; x < half - 0.05f; x += 0.16f) {
                own.rod(x, 0, -0.04f, x, hole.height(), -0.04f, 0.01f);
            }
            for (float y = 0.15f; y < hole.height() - 0.05f; y += 0.2f) {
                own.rod(-half, y, -0.04f, half, y, -0.04f, 0.01f);
            }
        });
    }

    /** One that players climb through. Its pane and shutters, if it has any, are fixtures. */
    void open() {
        surround();
        sill();
        pen.near(own -> Glazing.twoSidedFrame(
                style.painted(own).at(0, 0, -0.2f), hole.width() - 0.03f, hole.height() - 0.02f, 0.05f));
    }

    /** A slab of stone on corbels, behind a railing that is hung with flowers. */
    void balcony(Plot slab) {
        float half = slab.width() / 2;
        float reach = slab.depth();
        glazing().glass();
        surround();
        BOTH.forEach(side -> glazing().leaf(side, pen.range(2.7f, 3.05f)));
        Pen stone = style.trimmed(pen);
        stone.block(-half, -SLAB, -0.1f, half, 0.005f, reach, 0.022f);
        Ironwork.railing(iron(pen).at(0.05f - half, 0, reach - 0.05f), 2 * half - 0.1f);
        for (int side : BOTH) {
            stone.near(own -> Stonework.corbel(own.at(side * (half - 0.3f), -SLAB, 0), Math.min(0.6f, reach), 0.16f));
            iron(pen)
                    .near(own ->
                            Ironwork.railing(own.at(side * (half - 0.05f), 0, 0).turnY(-QUARTER), reach - 0.05f));
            if (pen.chance(0.35f + 0.6f * style.leafy())) {
                pen.apart(own -> Flowers.windowBox(own.at(side * half / 2, 0.74f, reach + 0.04f), 0.7f));
            }
        }
        pen.near(own -> Flowers.pot(own.at(half - 0.3f, 0, reach / 2), own.range(0.3f, 0.4f)));
    }

    /** A closed bay of boards. */
    void oriel(Plot bay) {
        style.painted(pen).block(-bay.width() / 2, 0, 0, bay.width() / 2, bay.height(), bay.depth(), 0.02f);
    }

    private void boardShutters(boolean closed) {
        float width = hole.width() / 2 - 0.01f;
        float height = hole.height() - 0.03f;
        for (int side : BOTH) {
            float opened = closed ? pen.range(0, 0.1f) : pen.range(2.98f, 3.1f);
            Pen leaf = style.painted(pen)
                    .varied(0.2f)
                    .at(side * hole.width() / 2, 0.015f, 0.065f)
                    .turnY(side < 0 ? -opened : PI + opened);
            if (pen.grade() == Grade.SKETCH) {
                leaf.leaf(point(0, 0, 0), point(width, 0, 0), point(width, height, 0), point(0, height, 0));
            } else {
                leaf.block(0, 0, -0.014f, width, height, 0.014f, 0.004f);
            }
            leaf.darker(0.8f).fine(own -> {
                for (float y : new float[] {0.16f, height - 0.24f}) {
                    own.box(0.02f, y, -0.03f, width - 0.02f, y + 0.08f, 0.03f);
                    iron(own).box(-0.03f, y + 0.025f, -0.034f, 0.7f * width, y + 0.055f, 0.034f);
                }
            });
        }
    }

    private void surround() {
        float half = hole.width() / 2;
        float top = hole.height();
        if (pen.grade() == Grade.SKETCH && !hole.goesThrough()) {
            sketchedSurround(pen, style, hole);
        }
        pen.near(own -> {
            Pen stone = style.trimmed(own);
            if (hole.arched()) {
                Stonework.voussoirs(style.arched(own), hole, own.grade().choose(0.13f, 0.17f, 0.2f));
                Stonework.jambs(style.arched(own), hole, 0.13f);
            } else if (style.order() == HouseStyle.Order.TOWN) {
                stone.block(-half - FRAME, top - 0.005f, -0.02f, half + FRAME, top + FRAME, 0.035f, 0.01f);
                BOTH.forEach(side -> stone.batten(side * (half - 0.005f), 0, side * (half + FRAME), top, 0.03f));
                if (hole.kind() == Opening.Kind.WINDOW) {
                    stone.block(-half - 0.22f, top + FRAME, -0.02f, half + 0.22f, top + FRAME + 0.06f, 0.11f, 0.014f);
                }
            } else {
                Pen lintel = style.age() > 0.8f ? timber(own) : stone;
                lintel.varied(0.25f)
                        .turnZ(own.range(-0.015f, 0.015f))
                        .block(
                                -half - own.range(0.16f, 0.3f),
                                top - 0.02f,
                                -0.18f,
                                half + own.range(0.16f, 0.3f),
                                top + 0.18f,
                                0.03f,
                                0.018f);
                if (style.isBare()) {
                    stone.fine(close -> Stonework.jambs(close.scale(1, 1, 0.5f), hole, 0.17f));
                }
            }
        });
    }

    /** A pale border, behind the panel that stands for a closed opening in a sketch. */
    static void sketchedSurround(Pen pen, HouseStyle style, Opening hole) {
        Opening border = new Opening(
                hole.kind(), 0, 0, hole.width() + 2 * FRAME, hole.height() + FRAME + 0.08f, 0, hole.arched());
        (hole.arched() ? style.arched(pen) : style.trimmed(pen))
                .at(0, -0.08f, 0.015f)
                .face(Glazing.outline(pen, border));
    }

    private void sill() {
        float half = hole.width() / 2 + FRAME;
        pen.near(own -> style.trimmed(own).dirty(0.55f).block(-half, -0.08f, -0.12f, half, 0.008f, 0.09f, 0.016f));
    }

    private Glazing glazing() {
        return new Glazing(pen, style::painted, hole);
    }
}
