package sirocco.render.material;

import sirocco.render.paint.Sheet;
import sirocco.render.paint.SurfaceMarks;
import sirocco.render.paint.TilingField;

/** Recipes for what houses are built of. Lengths are in millimetres. */
final class WallRecipes {
    static final int BRICK_COURSES = 24;
    static final int BRICKS_TO_A_COURSE = 8;
    static final int STONE_COURSES = 8;

    private WallRecipes() {}

    /** Lime render, trowelled by hand and washed many times. The last wash is flaking. */
    static void plaster(Sheet sheet) {
        SurfaceMarks marks = new SurfaceMarks(sheet);
        TilingField sweeps = marks.sweeps(420, 420, 120);
        TilingField fine = sheet.noise(9, 2, 0.8);
        TilingField lumps = sheet.noise(70, 18);
        TilingField unpressed = lumps.plus(sweeps, -3).plus(fine, 0.3).ramp(0.3, 1.7);
        sheet.raise(sheet.noise(600, 140), 2).raise(sweeps, 1.9).raise(lumps, 0.28);
        sheet.raise(unpressed, -0.7).raise(fine.times(unpressed), 0.34).raise(fine, 0.08);
        sheet.stain(sweeps, 0.05).stain(unpressed, -0.055).shade(fine, 0.022).stain(sheet.noise(300, 9, 0.75), 0.04);
        sheet.roughen(unpressed, 0.1).roughen(sweeps, -0.08);

        TilingField flaked = sheet.noise(300, 5, 0.66).ramp(1.3, 1.38);
        sheet.raise(flaked, -1.1).shade(flaked, -0.15).roughen(flaked, 0.06);
        TilingField cracks = marks.cracks(9, 900, 2.6).plus(marks.spots(900, 1, 5), 0.7);
        sheet.raise(cracks, -1.3).stain(cracks, -0.4);
    }

    /** Soft hand-moulded brick, unevenly fired, in sandy mortar that has weathered back. */
    static void brick(Sheet sheet) {
        Bond bond = new Bond(sheet, 11, 2.8).lay(BRICK_COURSES, BRICKS_TO_A_COURSE, 1, 1);
        TilingField coarse = sheet.noise(60, 4, 0.62);
        TilingField fine = sheet.noise(8, 2, 0.8);
        TilingField blotches = sheet.noise(120, 15);
        TilingField inset =
                bond.inset.plus(coarse, 1.8).plus(blotches.plus(coarse, 0.6).ramp(1.1, 2.2), -9);
        TilingField face = inset.ramp(3, 9);
        TilingField pits = new SurfaceMarks(sheet).spots(3500, 1, 6);
        sheet.dye(bond.pick.plus(blotches, 0.07), 0x8a644c, 0x9c6d4e, 0xa57754, 0xa87e5a, 0xae8862, 0xb5966f);
        sheet.shade(bond.tone, -0.18).shade(coarse, 0.08).shade(pits, -0.3);
        sheet.coat(coarse.plus(blotches, -0.8).ramp(0.6, 2.8), 0xc2b195, 0.5);
        sheet.coat(inset.plus(blotches, 1.5).ramp(6, 4), 0x9f8d72, 1).shade(fine, 0.045);
        sheet.raise(face, 6).raise(inset.ramp(6, 24), 1.4).raise(bond.lean.times(face), 3);
        sheet.raise(blotches.times(face.inverse()), 1.3)
                .raise(coarse, 0.5)
                .raise(fine, 0.13)
                .raise(pits, -1.6);
        sheet.roughen(face, -0.06).roughen(coarse, 0.03);
    }

    /** Dressed limestone, pitted and spalled along its edges. */
    static void stone(Sheet sheet) {
        Bond bond = new Bond(sheet, 20, 3.6).lay(STONE_COURSES, 2, 2, 3);
        SurfaceMarks marks = new SurfaceMarks(sheet);
        TilingField coarse = sheet.noise(150, 5, 0.58);
        TilingField fine = sheet.noise(10, 2, 0.8);
        TilingField beds = sheet.fibres(300, 36, 4).times(bond.tone);
        TilingField spalls =
                sheet.noise(140, 9, 0.55).plus(bond.inset.ramp(60, 0), 1.5).ramp(1.7, 2.1);
        TilingField inset = bond.inset.plus(coarse, 4);
        TilingField face = inset.ramp(2, 14);
        TilingField pits =
                marks.spots(9000, 1.2, 8).times(beds.plus(coarse, -0.5).ramp(-0.3, 0.9));
        TilingField cracks = marks.cracks(16, 320, 2);
        sheet.dye(bond.pick.plus(coarse, 0.07), 0xa49076, 0xb29e80, 0xb9a484, 0xbcab8f, 0xb59d7a);
        sheet.shade(bond.tone, -0.24)
                .stain(beds, 0.08)
                .stain(coarse, 0.07)
                .stain(inset.plus(coarse, 7).ramp(50, 5), -0.1);
        sheet.stain(sheet.noise(36, 4, 0.8), 0.05)
                .stain(spalls, -0.08)
                .stain(pits, -0.5)
                .stain(cracks, -0.45);
        sheet.coat(inset.plus(coarse, -3).ramp(9, 4), 0xa89a80, 0.9).shade(fine, 0.04);
        sheet.raise(face, 5).raise(inset.ramp(5, 45), 2.5).raise(bond.lean.times(face), 3.5);
        sheet.raise(spalls.times(face), -2.8)
                .raise(coarse, 1.7)
                .raise(beds, 0.4)
                .raise(fine, 0.1);
        sheet.raise(pits, -2.2).raise(cracks, -1.5);
        sheet.roughen(coarse, -0.05).roughen(spalls, 0.1).roughen(face, -0.04);
    }

    /** Floated concrete with blowholes, worn here and there to its gravel. */
    static void concrete(Sheet sheet) {
        SurfaceMarks marks = new SurfaceMarks(sheet);
        TilingField clouds = sheet.noise(600, 9, 0.68);
        TilingField fine = sheet.noise(9, 2, 0.8);
        TilingField sweeps = marks.sweeps(110, 700, 220);
        TilingField scoured = sheet.noise(300, 9, 0.66).ramp(0.8, 1.2);
        TilingField gravel = marks.spots(30_000, 2, 7).times(scoured);
        TilingField holes = marks.spots(2600, 1.2, 7).plus(marks.cracks(5, 800, 1.8), 0.8);
        sheet.stain(clouds, 0.05).shade(sweeps, 0.06).shade(fine, 0.028).stain(scoured, -0.12);
        sheet.shade(gravel.times(sheet.noise(9, 9)), 0.25).shade(holes, -0.36);
        sheet.raise(clouds, 0.22).raise(sweeps, 0.5).raise(fine, 0.08).raise(scoured, -0.9);
        sheet.raise(gravel, 1.3).raise(holes, -2.4);
        sheet.roughen(sweeps, -0.09).roughen(scoured, 0.08).roughen(gravel, -0.15);
    }
}
