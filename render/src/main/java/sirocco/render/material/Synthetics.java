package sirocco.render.material;

import sirocco.render.paint.Sheet;
import sirocco.render.paint.SurfaceMarks;
import sirocco.render.paint.TilingField;

/** Recipes for what is moulded or poured. Lengths are in millimetres. */
final class Synthetics {
    private Synthetics() {}

    /** Perished rubber, scuffed grey. */
    static void rubber(Sheet sheet) {
        SurfaceMarks marks = new SurfaceMarks(sheet);
        TilingField bloom = sheet.noise(125, 2, 0.72);
        TilingField scuffs = marks.scratches(260, 60, 1.2, 0.1);
        TilingField cracks = marks.cracks(120, 26, 0.5);
        sheet.shade(bloom, 0.11).shade(scuffs, 0.35).shade(cracks, -0.4);
        sheet.raise(bloom, 0.04).raise(cracks, -0.25).roughen(bloom, 0.06).roughen(scuffs, 0.12);
    }

    /** A wavy pane under dust that old rain has run through. */
    static void glass(Sheet sheet) {
        TilingField dust =
                sheet.noise(400, 6).plus(sheet.fibres(25, 400, 3), 0.6).ramp(-0.6, 3);
        TilingField pits = new SurfaceMarks(sheet).spots(500, 0.8, 3);
        sheet.shade(pits, 1).raise(pits, -0.25).roughen(pits, 0.3);
        sheet.stain(dust, 0.9).roughen(dust, 0.26).raise(sheet.noise(400, 200), 0.8);
    }

    /** Faintly dimpled and speckled, so that fruit and pots do not look like billiard balls. */
    static void plain(Sheet sheet) {
        TilingField blush = sheet.noise(60, 2);
        TilingField specks = new SurfaceMarks(sheet).spots(5000, 0.4, 1.3);
        sheet.stain(blush, 0.04).shade(specks, -0.1);
        sheet.raise(blush, 0.05).raise(specks, -0.08).roughen(blush, 0.05);
    }
}
