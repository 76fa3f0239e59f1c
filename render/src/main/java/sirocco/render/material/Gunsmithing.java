package sirocco.render.material;

import sirocco.render.paint.PaintCurves;
import sirocco.render.paint.Sheet;
import sirocco.render.paint.SurfaceMarks;
import sirocco.render.paint.TilingField;

/**
 * Recipes for guns and the gloves that hold them. Lengths are in millimetres. At arm's length a pixel covers about one
 * of them, so a mark that is to be seen is at least that large.
 */
final class Gunsmithing {
    private static final int STUDS = 28;
    private static final int KNIT_CELLS = 72;

    private Gunsmithing() {}

    /** A matt phosphate coat: glossy where oil has been wiped over it, and nicked and scratched down to the steel. */
    static void phosphated(Sheet sheet) {
        SurfaceMarks marks = new SurfaceMarks(sheet);
        TilingField crystals = sheet.noise(1.6, 0.4, 0.85);
        TilingField oil = sheet.noise(125, 4, 0.55).plus(sheet.fibres(60, 2, 2), 0.3);
        TilingField rubbed = sheet.noise(125, 1, 0.7).ramp(1.1, 2.6);
        TilingField scratches = marks.scratches(60, 42, 0.42, 0.5).plus(marks.scratches(160, 16, 0.3, 0.04), 0.4);
        TilingField nicks = marks.spots(170, 0.25, 1).times(rubbed.map(value -> 0.4f + value));
        sheet.shade(crystals, 0.025).shade(oil, -0.03).shade(rubbed, 0.18);
        sheet.shade(scratches, 1.7).shade(nicks, 1.6);
        sheet.raise(crystals, 0.006).raise(scratches, -0.03).raise(nicks, -0.1);
        sheet.roughen(oil, -0.045).roughen(crystals, 0.015).roughen(rubbed, -0.06);
        sheet.roughen(scratches, -0.1);
    }

    /** Glass-filled nylon with the grain of its mould: dark and polished where it is handled, and pale where it is scuffed. */
    static void polymer(Sheet sheet) {
        SurfaceMarks marks = new SurfaceMarks(sheet);
        TilingField grain = sheet.noise(1.6, 0.4, 0.8);
        TilingField handled = sheet.noise(50, 1.5, 0.74);
        TilingField chalk = sheet.fibres(25, 6, 4).plus(grain, 0.5).ramp(1.2, 2.8);
        TilingField scuffs = marks.scratches(80, 30, 0.5, 0.5);
        TilingField gouges = marks.scratches(46, 12, 0.9, 0.5).plus(marks.spots(160, 0.3, 1.2), 1);
        sheet.shade(grain, 0.055).stain(handled, -0.075).shade(chalk, 0.3);
        sheet.shade(scuffs, 0.55).shade(gouges, -0.35);
        sheet.raise(grain, 0.03).raise(scuffs, -0.03).raise(gouges, -0.12);
        sheet.roughen(handled, -0.055).roughen(grain, 0.03).roughen(chalk, 0.15);
    }

    /** Rows of blunt pyramids on the slant, with pale, polished tops and dirt between them. */
    static void stipple(Sheet sheet) {
        TilingField studs = sheet.pattern((u, v, i) -> {
            float across = Math.abs(PaintCurves.fraction((u + v) * STUDS) * 2 - 1);
            float along = Math.abs(PaintCurves.fraction((u - v) * STUDS) * 2 - 1);
            return PaintCurves.ramp(1.05f, 0.3f, Math.max(across, along));
        });
        TilingField handled = sheet.noise(60, 4, 0.7);
        sheet.shade(studs, 0.8).stain(handled, -0.08);
        sheet.raise(studs, 0.6).roughen(studs, -0.16).roughen(handled, -0.04);
    }

    /** One piece of oiled hardwood, with open pores and the dents of use. The grain runs upright. */
    static void gunstock(Sheet sheet) {
        SurfaceMarks marks = new SurfaceMarks(sheet);
        float[] wander = sheet.fibres(75, 300, 4).values;
        TilingField rings = sheet.pattern((u, v, i) -> {
            float year = PaintCurves.fraction(u * 44 + wander[i] * 1.5f);
            return year * year * PaintCurves.ramp(1, 0.8f, year);
        });
        TilingField streaks = sheet.fibres(18, 300, 4);
        TilingField pores = sheet.fibres(1.2, 12, 2).ramp(0.9, 2);
        TilingField dents = marks.scratches(90, 30, 1.2, 0.5).plus(marks.spots(120, 0.6, 2.6), 1);
        TilingField handled = sheet.noise(150, 4, 0.7);
        sheet.stain(rings, -0.55).stain(streaks, 0.17).shade(pores, -0.35);
        sheet.shade(dents, -0.35).stain(handled, -0.08);
        sheet.raise(pores, -0.05).raise(rings, 0.03).raise(dents, -0.22);
        sheet.roughen(pores, 0.2).roughen(handled, -0.05).roughen(dents, 0.2);
    }

    /** Polished glass with a few smears and specks. */
    static void lens(Sheet sheet) {
        TilingField smears = sheet.fibres(25, 6, 3).ramp(0.8, 2.6);
        TilingField specks = new SurfaceMarks(sheet).spots(300, 0.2, 0.6);
        sheet.shade(specks, 1).raise(specks, -0.15).roughen(smears, 0.1).roughen(specks, 0.4);
    }

    /** The stretch mesh on the back of a glove: staggered holes in a heathered yarn, puckered across the hand. */
    static void knit(Sheet sheet) {
        TilingField holes = sheet.pattern((u, v, i) -> {
            float across = PaintCurves.wave(u * KNIT_CELLS) * PaintCurves.wave(v * KNIT_CELLS);
            return PaintCurves.ramp(-0.1f, 0.8f, across);
        });
        TilingField yarn = sheet.fibres(4, 1, 2);
        TilingField faded = sheet.noise(30, 2, 0.7);
        TilingField puckers = sheet.fibres(30, 8, 2).map(value -> -Math.abs(value));
        sheet.shade(holes, -0.3).shade(yarn, 0.1).stain(faded, 0.09);
        sheet.raise(holes, -0.13).raise(yarn, 0.02).raise(puckers, 0.16).roughen(holes, 0.08);
    }
}
