package sirocco.render.street.medina;

import static sirocco.render.street.pen.ShapeCurves.BOTH;

import sirocco.core.mesh.Material;
import sirocco.render.street.parts.Fittings;
import sirocco.render.street.parts.Glazing;
import sirocco.render.street.parts.Ironwork;
import sirocco.render.street.parts.Stonework;
import sirocco.render.street.parts.Textiles;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.props.Plants;
import sirocco.render.street.site.Opening;

/** What fills and frames a window. The pen stands on the wall's face, at the middle of the sill. */
record MedinaWindows(Pen pen, MedinaStyle style, Opening hole) {
    void shuttered() {
        glazing().glass();
        sill();
        surround();
        if (hole.arched() || (style.order() == MedinaStyle.Order.MEDINA && pen.chance(0.5f))) {
            pen.near(own -> Ironwork.grille(own, hole.width(), hole.spring(), 0.16f));
        } else {
            glazing().shutters();
        }
        pen.near(own -> {
            if (own.chance(0.2f)) {
                float side = own.chance(0.5f) ? 0.35f : -0.35f;
                own.at(side, -0.75f, 0)
                        .turnZ(own.range(-0.02f, 0.02f))
                        .paint(Material.PLAIN)
                        .copy(Fittings.AIR_CONDITIONER);
            } else if (own.chance(0.2f)) {
                Plants.potted(own.at(own.range(-0.25f, 0.25f), 0, 0.02f), 0.5f);
            } else if (own.chance(0.12f)) {
                Textiles.garment(own.at(0, 0.01f, 0.14f), hole.width() * 0.8f, own.range(0.6f, 0.9f));
            }
        });
    }

    void barred() {
        glazing().glass();
        sill();
        surround();
        pen.near(own -> Ironwork.grille(own, hole.width(), hole.height(), 0.07f));
    }

    /** Black inside, with a charred frame and one shutter that hangs by a hinge. */
    void gutted() {
        Pen charred = Glazing.back(pen, hole).paint(Material.PLASTER, Palette.SOOT);
        charred.face(Glazing.outline(pen, hole));
        charred.paint(Material.PLANKS).darker(0.25f).near(own -> {
            own.box(-0.03f, 0, 0, 0.03f, hole.height() * 0.4f, 0.06f);
            Glazing.frame(own, hole.width() - 0.03f, hole.spring(), 0.06f);
        });
        sill();
        style.painted(pen)
                .darker(0.3f)
                .at(-hole.width() / 2, 0, 0.08f)
                .turnY(-2.7f)
                .turnZ(-0.4f)
                .scale(0.9f, hole.spring() / Glazing.LEAF_HEIGHT, 1)
                .copy(Glazing.SHUTTER);
    }

    /** A screen of pierced blocks. */
    void vent() {
        Glazing.back(pen, hole).paint(Material.PLAIN, Palette.SOOT).face(Glazing.outline(pen, hole));
        pen.fine(own -> {
            Pen clay = style.trimmed(own);
            for (int i = 1; i < 3; i++) {
                float x = hole.width() * (i / 3f - 0.5f);
                float y = hole.height() * i / 3;
                clay.box(x - 0.02f, 0, -0.1f, x + 0.02f, hole.height(), -0.03f);
                clay.box(-hole.width() / 2, y - 0.02f, -0.1f, hole.width() / 2, y + 0.02f, -0.035f);
            }
        });
    }

    /** One that players climb through: its shutters are thrown back, unless they are a fixture. */
    void open(boolean shut) {
        sill();
        surround();
        pen.near(own -> Glazing.twoSidedFrame(
                style.painted(own).at(0, 0, -0.2f), hole.width() - 0.03f, hole.height() - 0.02f, 0.05f));
        for (int side : BOTH) {
            if (pen.chance(0.88f) && !shut) {
                glazing().leaf(side, pen.range(2.85f, 3.08f));
            }
        }
    }

    void surround() {
        float half = hole.width() / 2;
        float top = hole.height();
        if (hole.arched()) {
            pen.near(own -> Stonework.voussoirs(style.trimmed(own), hole, 0.17f));
        } else if (style.order() == MedinaStyle.Order.COLONIAL) {
            pen.near(own -> {
                Pen trim = style.trimmed(own);
                trim.block(-half - 0.22f, top + 0.17f, -0.02f, half + 0.22f, top + 0.25f, 0.13f, 0.015f);
                trim.block(-half - 0.14f, top - 0.005f, -0.02f, half + 0.14f, top + 0.17f, 0.035f, 0.012f);
                for (int side : BOTH) {
                    trim.fine(close -> close.batten(side * (half - 0.005f), 0, side * (half + 0.13f), top, 0.025f));
                }
            });
        } else if (style.order() == MedinaStyle.Order.MEDINA && hole.kind() == Opening.Kind.WINDOW) {
            pen.near(own -> Mouldings.tiles(own.at(0, top + 0.4f, 0), -half - 0.25f, half + 0.25f, 0.36f));
        } else {
            pen.near(own -> own.paint(Material.PLANKS)
                    .varied(0.3f)
                    .turnZ(own.range(-0.012f, 0.012f))
                    .block(-half - 0.25f, top - 0.03f, -0.2f, half + 0.22f, top + 0.13f, 0.03f, 0.015f));
        }
    }

    private void sill() {
        float half = hole.width() / 2 + 0.14f;
        pen.near(own -> style.trimmed(own).dirty(0.5f).block(-half, -0.085f, -0.12f, half, 0.008f, 0.11f, 0.016f));
    }

    Glazing glazing() {
        return new Glazing(pen, style::painted, hole);
    }
}
