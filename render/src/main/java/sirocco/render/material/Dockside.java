package sirocco.render.material;

import sirocco.render.paint.PaintCurves;
import sirocco.render.paint.Sheet;
import sirocco.render.paint.SurfaceMarks;
import sirocco.render.paint.TilingField;

/** Recipes for what a harbour is built of and paved with. Lengths are in millimetres. */
final class Dockside {
    /** Half the gap between two slabs, and the width of the steel angle that guards a slab's edge. */
    private static final int JOINT = 8;

    private static final int GUARD = 30;

    private static final int RIBS = 8;

    private Dockside() {}

    /** Pressed brick, some of it burnt nearly blue, with salt blooming from the sooty cement. */
    static void firedBrick(Sheet sheet) {
        Bond bond = new Bond(sheet, 5, 1.2).lay(WallRecipes.BRICK_COURSES, WallRecipes.BRICKS_TO_A_COURSE, 1, 1);
        TilingField coarse = sheet.noise(60, 4, 0.62);
        TilingField fine = sheet.noise(8, 2, 0.8);
        TilingField blotches = sheet.noise(180, 15);
        TilingField inset =
                bond.inset.plus(coarse, 0.9).plus(blotches.plus(coarse, 0.6).ramp(1.7, 2.6), -8);
        TilingField face = inset.ramp(3, 7);
        TilingField pits = new SurfaceMarks(sheet).spots(2500, 1, 5);
        sheet.dye(bond.pick.plus(blotches, 0.05), 0x5a4744, 0x7a4b3c, 0x8a5140, 0x915642, 0x8c5a46, 0x9f664b);
        sheet.shade(bond.tone, -0.22).shade(coarse, 0.07).shade(pits, -0.3);
        sheet.coat(coarse.plus(blotches, -0.9).ramp(1.2, 3.2), 0xb3aaa0, 0.4);
        sheet.coat(inset.ramp(5.5, 4), 0x857f77, 1).shade(fine, 0.045);
        sheet.raise(face, 5).raise(bond.lean.times(face), 2).raise(coarse, 0.3);
        sheet.raise(fine, 0.1).raise(pits, -1.4);
        sheet.roughen(face, -0.14).roughen(coarse, 0.04).roughen(bond.tone, 0.08);
    }

    /** One brushed slab. It is kept even, since every slab of a yard shows it. */
    static void slab(Sheet sheet) {
        SurfaceMarks marks = new SurfaceMarks(sheet);
        TilingField inset = sheet.pattern((u, v, i) -> sheet.span * Math.min(toEdge(u), toEdge(v)));
        TilingField clouds = sheet.noise(300, 9, 0.8);
        TilingField fine = sheet.noise(9, 2, 0.8);
        TilingField brushing = sheet.fibres(500, 9, 2);
        TilingField scoured = sheet.noise(150, 9, 0.7).ramp(0.5, 1.3);
        TilingField gravel = marks.spots(40_000, 2, 7).times(scoured);
        TilingField holes = marks.spots(1800, 1.5, 8).plus(marks.cracks(6, 420, 2), 0.6);
        TilingField guard = inset.ramp(JOINT + GUARD + 2, JOINT + GUARD - 2);
        TilingField joint = inset.plus(clouds, 1.2).ramp(JOINT + 3, JOINT - 2);
        sheet.dye(clouds.ramp(-3, 3), 0x8f8f8b, 0x9d9c97);
        sheet.shade(brushing, 0.04).shade(fine, 0.06).shade(scoured, -0.13).shade(holes, -0.35);
        sheet.shade(gravel.times(sheet.noise(9, 9)), 0.28).shade(marks.scratches(60, 700, 3, 0.5), 0.12);
        sheet.stain(inset.plus(clouds, 35).ramp(220, 20), -0.24);
        sheet.coat(guard.times(clouds.ramp(-2.5, 1)), 0x655850, 0.75).coat(joint, 0x34332f, 1);
        sheet.raise(clouds, 0.15).raise(brushing, 0.25).raise(fine, 0.16).raise(scoured, -1.2);
        sheet.raise(gravel, 1.1).raise(holes, -2).raise(joint, -8);
        sheet.roughen(clouds, 0.05).roughen(scoured, 0.1).roughen(guard, -0.15).roughen(joint, 0.3);
    }

    /** Ribs that run upright, with dirt in their troughs and rust running from two rows of screws. */
    static void cladding(Sheet sheet) {
        SurfaceMarks marks = new SurfaceMarks(sheet);
        TilingField fromCrest = sheet.pattern((u, v, i) -> toEdge(u * RIBS));
        TilingField crests = fromCrest.map(far -> Math.max(0, Math.min(1, (0.34f - far) / 0.16f)));
        TilingField flanks = crests.map(up -> up > 0 && up < 1 ? 1 : 0);
        TilingField runs = sheet.fibres(28, 1120, 4);
        TilingField chalk = sheet.noise(280, 6, 0.68);
        TilingField screws = new TilingField(sheet.size);
        TilingField bleeding = new TilingField(sheet.size);
        for (int screw = 0; screw < 2 * RIBS; screw++) {
            float x = sheet.span * (screw % RIBS + 0.5f) / RIBS;
            float y = sheet.span * (screw < RIBS ? 0.3f : 0.8f);
            float run = 25 + 260 * sheet.random.nextFloat() * sheet.random.nextFloat();
            marks.press(
                    x,
                    y,
                    9,
                    9,
                    0,
                    (at, dx, dy) -> screws.values[at] = PaintCurves.ramp(1, 0.6f, PaintCurves.length(dx, dy)));
            marks.press(x, y - run, 14, run, 0, (at, dx, dy) -> bleeding.values[at] = (1 - dx * dx) * (dy + 1) / 2);
        }
        sheet.shade(crests, 0.24).shade(flanks, -0.26).stain(runs, 0.035).shade(chalk, 0.03);
        sheet.coat(bleeding.times(runs.ramp(-3, 1)), 0x9a6a44, 0.55).coat(screws, 0x6a5448, 1);
        sheet.raise(crests, 26)
                .raise(screws, 4)
                .raise(chalk, 0.12)
                .raise(marks.spots(10, 40, 120).ramp(0, 1), -3);
        sheet.roughen(chalk, 0.06).roughen(crests, -0.06).roughen(bleeding, 0.3);
    }

    private static float toEdge(float coordinate) {
        return 0.5f - Math.abs(PaintCurves.fraction(coordinate) - 0.5f);
    }
}
