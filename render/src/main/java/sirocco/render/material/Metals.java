package sirocco.render.material;

import sirocco.render.paint.PaintCurves;
import sirocco.render.paint.Sheet;
import sirocco.render.paint.SurfaceMarks;
import sirocco.render.paint.TilingField;

/** Recipes for steel: new, painted and ruined. Lengths are in millimetres. */
final class Metals {
    private static final int CORRUGATIONS = 20;

    private Metals() {}

    /** Rolled sheet, scratched and tarnished. */
    static void bare(Sheet sheet) {
        TilingField rolling = sheet.fibres(100, 1.6, 2);
        TilingField tarnish = sheet.noise(200, 3, 0.7);
        TilingField scratches = new SurfaceMarks(sheet).scratches(420, 140, 0.7, 0.5);
        sheet.shade(rolling, 0.025).stain(tarnish, -0.07).shade(scratches, 0.2);
        sheet.raise(sheet.noise(200, 100), 0.55).raise(rolling, 0.008).raise(scratches, -0.05);
        sheet.roughen(tarnish, 0.06).roughen(rolling, 0.03).roughen(scratches, -0.1);
    }

    /** Enamel that the sun has turned chalky, over dents. It is scraped to the primer, and rust runs from its chips. */
    static void painted(Sheet sheet) {
        SurfaceMarks marks = new SurfaceMarks(sheet);
        TilingField chalk = sheet.noise(300, 3, 0.74);
        TilingField runs = sheet.fibres(18, 300, 4);
        TilingField scratches = marks.scratches(190, 190, 1.8, 0.12);
        TilingField flaked = sheet.noise(36, 3, 0.7).plus(chalk, 0.5).ramp(2.35, 2.5);
        TilingField blisters = marks.spots(2200, 0.8, 4).times(chalk.ramp(0, 1.5));
        TilingField bleeding = runs.plus(chalk, 0.35).ramp(1, 2.6);
        sheet.shade(chalk, 0.07).stain(runs, 0.02).shade(scratches, 0.22).coat(blisters, 0x8a5a3a, 0.8);
        sheet.coat(bleeding, 0x9c7654, 0.22).coat(flaked, 0x9a8470, 0.9);
        sheet.raise(sheet.noise(300, 75), 1).raise(marks.spots(14, 35, 120).ramp(0, 1), -2.6);
        sheet.raise(sheet.noise(5, 2), 0.03)
                .raise(scratches, -0.1)
                .raise(blisters, 0.4)
                .raise(flaked, -0.4);
        sheet.roughen(chalk, 0.085).roughen(runs, 0.05).roughen(scratches, 0.2).roughen(flaked, 0.35);
    }

    /** Dark scale that lifts in flakes from the orange rust beneath. */
    static void rusted(Sheet sheet) {
        TilingField clouds = sheet.noise(300, 5, 0.7);
        TilingField fine = sheet.noise(5, 1, 0.85);
        TilingField scale = sheet.noise(75, 2, 0.7).plus(clouds, -0.6).ramp(0.25, 0.4);
        TilingField pits = new SurfaceMarks(sheet).spots(7000, 0.8, 4);
        TilingField pick =
                clouds.plus(fine, 0.4).plus(sheet.fibres(18, 300, 3), 0.4).ramp(-3, 3.4);
        sheet.dye(pick, 0x4d372c, 0x5c3e2d, 0x6b452e, 0x7f5231);
        sheet.coat(scale, 0x48362e, 0.45).shade(fine, 0.07).shade(pits, -0.3);
        sheet.raise(clouds, 0.2).raise(scale, 0.35).raise(fine, 0.06).raise(pits, -0.5);
        sheet.roughen(scale, -0.17).roughen(fine, 0.03);
    }

    /** Ribs that run upright, with dirt in their troughs and rust running from a row of bolts. */
    static void corrugated(Sheet sheet) {
        float[] buckle = sheet.noise(400, 200).values;
        TilingField ribs = sheet.pattern((u, v, i) -> PaintCurves.wave(u * CORRUGATIONS + buckle[i] * 0.012f));
        TilingField runs = sheet.fibres(25, 400, 4);
        TilingField chalk = sheet.noise(200, 6, 0.68);
        TilingField bolts = new TilingField(sheet.size);
        TilingField bleeding = new TilingField(sheet.size);
        SurfaceMarks marks = new SurfaceMarks(sheet);
        for (int rib = 0; rib < CORRUGATIONS; rib += 4) {
            float x = sheet.span * rib / CORRUGATIONS;
            float y = sheet.span / 2 + sheet.random.range(-8, 8);
            float run = sheet.random.range(60, 220);
            marks.press(
                    x,
                    y,
                    10,
                    10,
                    0,
                    (at, dx, dy) -> bolts.values[at] = PaintCurves.ramp(1, 0.6f, PaintCurves.length(dx, dy)));
            marks.press(x, y - run, 16, run, 0, (at, dx, dy) -> bleeding.values[at] = (1 - dx * dx) * (dy + 1) / 2);
        }
        sheet.stain(ribs, 0.07).stain(runs, 0.05).shade(chalk, 0.04);
        sheet.coat(bleeding.times(runs.ramp(-3, 1)), 0x9a6238, 0.8).coat(bolts, 0x6a4a38, 1);
        sheet.raise(ribs, 8)
                .raise(chalk, 0.12)
                .raise(bolts, 4)
                .raise(marks.spots(14, 30, 90).ramp(0, 1), -3);
        sheet.roughen(chalk, 0.06).roughen(ribs, -0.06).roughen(bleeding, 0.3);
    }
}
