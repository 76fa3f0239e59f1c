package sirocco.render.street.harbour;

import static sirocco.render.street.pen.ShapeCurves.BOTH;

import sirocco.core.mesh.Material;
import sirocco.render.street.harbour.steel.HarbourPaints;
import sirocco.render.street.harbour.steel.HarbourSigns;
import sirocco.render.street.harbour.steel.Steelwork;
import sirocco.render.street.parts.Glazing;
import sirocco.render.street.parts.Stonework;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Opening;

/** Steel windows of many panes. The pen stands on the wall's face, at the middle of the sill. */
record WarehouseWindows(Pen pen, WarehouseStyle style, Opening hole) {
    /** About the size of one pane in an old window. An office's are twice as large. */
    private static final float PANE = 0.36f;

    void glazed() {
        Pen back = Glazing.back(pen, hole);
        boolean lit = pen.chance(0.25f);
        float strength = pen.range(0.1f, 0.35f);
        Pen glass = lit
                ? back.paint(Material.LAMP, pen.chance(0.6f) ? Palette.FLUORESCENT : Palette.SODIUM)
                        .darker(strength)
                : back.paint(Material.GLASS);
        Glazing.pane(glass, hole);
        HarbourPaints.steel(back, style.frames()).darker(0.55f).apart(this::bars);
        surround();
    }

    void barred() {
        glazed();
        HarbourPaints.steel(pen, HarbourPaints.SLATE).fine(own -> {
            int bars = Math.round(hole.width() / 0.16f);
            for (int bar = 1; bar < bars; bar++) {
                float x = hole.width() * ((float) bar / bars - 0.5f);
                own.rod(x, 0, -0.04f, x, heightAt(x), -0.04f, 0.01f);
            }
            own.box(-hole.width() / 2, 0.5f, -0.055f, hole.width() / 2, 0.54f, -0.025f);
        });
    }

    void vent() {
        Steelwork.louvre(HarbourPaints.steel(Glazing.back(pen, hole), HarbourPaints.ZINC), hole.width(), hole.height());
        surround();
    }

    /** One that players climb through, of which only the frame is left. */
    void open() {
        style.painted(pen)
                .at(0, 0, -0.2f)
                .near(own -> Glazing.twoSidedFrame(own, hole.width() - 0.03f, hole.height() - 0.02f, 0.05f));
        surround();
    }

    private void bars(Pen steel) {
        boolean sketch = steel.grade() == Grade.SKETCH;
        float pane = style.build() == WarehouseStyle.Build.FRAMED || sketch ? 2 * PANE : PANE;
        int columns = Math.max(2, Math.round(hole.width() / pane));
        int rows = Math.max(2, Math.round(hole.height() / pane / 1.15f));
        float half = hole.width() / 2;
        float bar = sketch ? 0.028f : pane / 30;
        for (int column = 1; column < columns; column++) {
            float x = hole.width() * column / columns - half;
            bar(steel, x - bar, 0, x + bar, heightAt(x), 0.035f);
        }
        for (int row = 1; row < rows; row++) {
            float y = hole.height() * row / rows;
            float over = Math.max(0, y - hole.spring());
            float reach = (float) Math.sqrt(half * half - over * over);
            bar(steel, -reach, y - bar, reach, y + bar, 0.03f);
        }
        steel.near(own -> Glazing.frame(own, hole.width() - 0.03f, hole.spring() - 0.015f, 0.045f));
        steel.fine(own -> oddPanes(own, columns, rows));
    }

    private static void bar(Pen steel, float x0, float y0, float x1, float y1, float depth) {
        if (steel.grade() == Grade.FINE) {
            steel.batten(x0, y0, x1, y1, depth);
        } else {
            steel.panel(x0, y0, x1, y1, depth);
        }
    }

    /** Panes that have been replaced with dark glass. */
    private void oddPanes(Pen back, int columns, int rows) {
        float width = hole.width() / columns;
        float height = hole.height() / rows;
        for (int row = 0; (row + 1) * height < hole.spring() + 0.01f; row++) {
            for (int column = 0; column < columns; column++) {
                if (back.chance(0.14f)) {
                    float x = column * width - hole.width() / 2;
                    back.clean()
                            .paint(Material.GLASS)
                            .varied(0.7f)
                            .dirty(0.4f)
                            .panel(x, row * height, x + width, (row + 1) * height, 0.008f);
                }
            }
        }
    }

    private void surround() {
        float half = hole.width() / 2;
        if (style.build() == WarehouseStyle.Build.CLAD) {
            HarbourPaints.steel(pen, style.frames())
                    .at(0, -0.05f, 0)
                    .near(own -> Glazing.frame(own, hole.width() + 0.1f, hole.height() + 0.1f, 0.06f));
            HarbourPaints.steel(pen, style.frames()).darker(0.6f).fine(own -> {
                own.at(0, hole.height() + 0.08f, 0).turnX(0.3f).box(-half - 0.12f, 0, 0, half + 0.12f, 0.02f, 0.2f);
                own.at(0, -0.07f, 0).turnX(0.2f).box(-half - 0.09f, -0.02f, 0, half + 0.09f, 0.02f, 0.13f);
                BOTH.forEach(side ->
                        own.box(side * (half + 0.05f), -0.07f, 0, side * (half + 0.07f), hole.height() + 0.08f, 0.11f));
            });
            return;
        }
        Pen concrete = HarbourPaints.concrete(pen);
        if (pen.grade() == Grade.SKETCH) {
            concrete.panel(-half - 0.08f, -0.12f, half + 0.08f, 0, 0.04f);
        }
        concrete.near(own -> own.block(-half - 0.08f, -0.11f, -0.12f, half + 0.08f, 0.008f, 0.08f, 0.014f));
        if (hole.arched()) {
            pen.paint(style.dado()).dirty(0.3f).near(own -> Stonework.voussoirs(own, hole, 0.22f));
        } else if (style.build() == WarehouseStyle.Build.BRICK) {
            concrete.near(own -> own.block(
                    -half - 0.15f, hole.height() - 0.005f, -0.1f, half + 0.15f, hole.height() + 0.22f, 0.025f, 0.012f));
        } else if (hole.kind() == Opening.Kind.WINDOW && style.number() % 3 > 0) {
            pen.paint(Material.CLADDING, Palette.blend(style.joinery(), HarbourPaints.ZINC, 0.3f))
                    .dirty(0.4f)
                    .panel(-half, -0.95f, half, -0.12f, HarbourSigns.lift(pen));
        }
    }

    private float heightAt(float x) {
        float half = hole.width() / 2;
        return hole.arched() ? hole.spring() + (float) Math.sqrt(half * half - x * x) : hole.height();
    }
}
