package sirocco.render.material;

import sirocco.render.paint.PaintCurves;
import sirocco.render.paint.Sheet;
import sirocco.render.paint.SurfaceMarks;
import sirocco.render.paint.TilingField;

/** Recipes for what is walked on. Lengths are in millimetres. */
final class Grounds {
    static final int COBBLE_COURSES = 16;
    static final int TILES = 8;

    /** The share of the setts that have been prised out. */
    private static final double MISSING_SETTS = 0.035;

    private static final int RIPPLES = 26;
    private static final int[] GRAVEL = {0x776b5e, 0x9a8770, 0xb5a284, 0xa98a68, 0xcbbfa8};

    private Grounds() {}

    /** Limestone setts, their crowns polished by feet, bedded in sand that fills the joints to an uneven level. */
    static void cobbles(Sheet sheet) {
        Bond bond = new Bond(sheet, 30, 4.5).lay(COBBLE_COURSES, 2, 5, 7);
        SurfaceMarks marks = new SurfaceMarks(sheet);
        TilingField coarse = sheet.noise(75, 5, 0.56);
        TilingField fine = sheet.noise(9, 2, 0.8);
        TilingField inset = bond.inset.plus(sheet.noise(75, 18, 0.5), 2.6);
        TilingField crown = inset.map(in -> in <= 0 ? 0 : in / (in + 11));
        TilingField pits = marks.spots(5000, 1.2, 6).plus(marks.cracks(26, 130, 1.6), 0.8);
        TilingField setts = crown.plus(bond.lean.times(crown), 0.36)
                .plus(coarse, 0.045)
                .plus(pits, -0.07)
                .times(bond.tone.ramp(MISSING_SETTS, MISSING_SETTS + 0.001));
        TilingField bed = sheet.noise(300, 18).plus(fine, 0.15).map(level -> 0.41f + level * 0.1f);
        TilingField proud = setts.plus(bed, -1);
        TilingField sand = proud.ramp(0.05, -0.03);
        TilingField polish = proud.ramp(0.15, 0.45);
        sheet.dye(bond.pick.plus(coarse, 0.05), 0x857b6e, 0x8f8372, 0x988973, 0x9e8e76, 0x9b856a, 0xa79983);
        sheet.shade(bond.tone, -0.3).shade(coarse, 0.08).stain(pits, -0.3).shade(polish, 0.1);
        sheet.stain(proud.ramp(0.22, 0.02), -0.2).coat(sand, 0x8d7a60, 0.9).shade(fine, 0.04);
        sheet.raise(bed, 27).raise(proud.map(above -> Math.max(above, 0)), 27).raise(fine, 0.07);
        sheet.roughen(polish, -0.2).roughen(sand, 0.22).roughen(coarse, -0.035).roughen(bond.tone, 0.08);
        marks.stones(500, 1.5, 6, 0.6, GRAVEL);
    }

    /** An old road, bleached grey, with its chippings bare and dust in its cracks. */
    static void asphalt(Sheet sheet) {
        SurfaceMarks marks = new SurfaceMarks(sheet);
        TilingField clouds = sheet.noise(600, 18, 0.68);
        TilingField fine = sheet.noise(9, 2, 0.9);
        TilingField ravelled = sheet.noise(300, 9, 0.68).ramp(1, 1.3);
        sheet.dye(clouds.ramp(-3, 3), 0x55524e, 0x66625b);
        marks.stones(42_000, 1.8, 6, 0.3, 0x47453f, 0x5e5a54, 0x6f6a62, 0x7a7367, 0x99907f);
        TilingField cracks = marks.cracks(9, 1000, 6);
        TilingField sunken = cracks.blurred(Math.max(1, sheet.size / 170));
        sheet.coat(sunken.ramp(0, 0.3), 0x80725c, 0.4).coat(ravelled.times(fine.ramp(1, -1)), 0x85765e, 0.3);
        sheet.shade(cracks, -0.6).shade(fine, 0.05);
        sheet.raise(clouds, 0.22)
                .raise(fine, 0.25)
                .raise(ravelled, -0.8)
                .raise(cracks, -3)
                .raise(sunken, -4);
        sheet.roughen(clouds, 0.04).roughen(ravelled, 0.1);
    }

    /** Blown sand: rippled where it is left alone, and elsewhere trodden into soft hollows. */
    static void sand(Sheet sheet) {
        SurfaceMarks marks = new SurfaceMarks(sheet);
        float[] bends = sheet.noise(300, 75, 0.42).values;
        TilingField calm = sheet.noise(600, 300).ramp(0, 1.6);
        TilingField ripples = sheet.pattern((u, v, i) -> {
                    float phase = v * RIPPLES + u * 7 + bends[i] * 0.42f;
                    return PaintCurves.wave(phase + 0.11f * PaintCurves.wave(phase));
                })
                .times(calm);
        TilingField trodden = marks.spots(260, 55, 130)
                .plus(sheet.noise(75, 18), 0.16)
                .ramp(-0.1, 1.2)
                .times(calm.inverse());
        TilingField crumbs = sheet.noise(36, 4, 0.62);
        sheet.dye(sheet.noise(600, 18).ramp(-3, 3), 0xb0956f, 0xc5ab83);
        sheet.stain(ripples, 0.04).stain(trodden, -0.08).shade(crumbs, 0.05).shade(sheet.noise(9, 2), 0.04);
        sheet.raise(sheet.noise(300, 75), 2).raise(ripples, 1.9).raise(trodden, -6.5);
        sheet.raise(crumbs.times(calm.inverse()), 0.75).raise(crumbs, 0.28).roughen(crumbs, 0.02);
        marks.stones(6000, 1.6, 13, 0.5, GRAVEL);
    }

    /** Beaten earth with gravel and straw trodden in, and a cracked crust where water once stood. */
    static void dirt(Sheet sheet) {
        SurfaceMarks marks = new SurfaceMarks(sheet);
        TilingField lumps = sheet.noise(300, 9, 0.56);
        TilingField crumbs = sheet.noise(18, 2, 0.75);
        TilingField crust = sheet.noise(600, 36).plus(lumps, -0.5).ramp(0.2, 1);
        TilingField cracks = marks.cracks(130, 280, 4).times(crust);
        sheet.dye(lumps.plus(crumbs, 0.3).ramp(-3.5, 3.5), 0x7d654b, 0x9c8363, 0xab9370);
        sheet.coat(crust, 0xa89170, 0.5).stain(cracks, -0.35).shade(crumbs, 0.035);
        sheet.stain(crust.inverse().times(crumbs.ramp(1, -1)), -0.11);
        sheet.raise(lumps, 4.6)
                .raise(crumbs.times(crust.inverse()), 0.75)
                .raise(crumbs, 0.1)
                .raise(cracks, -2.2);
        sheet.roughen(crust, -0.1);
        marks.stones(9000, 1.5, 8, 0.55, GRAVEL);
        marks.stones(900, 8, 36, 0.42, GRAVEL);
        TilingField straw = marks.scratches(170, 80, 2.4, 0.5);
        sheet.coat(straw, 0xc4ab74, 0.8).raise(straw, 1);
    }

    /** Glazed tiles with an eight-pointed star on each, and a rosette where four meet. */
    static void tiles(Sheet sheet) {
        Bond bond = new Bond(sheet, 5, 0.5).lay(TILES, TILES, 1, 1);
        SurfaceMarks marks = new SurfaceMarks(sheet);
        TilingField coarse = sheet.noise(50, 3);
        TilingField star =
                sheet.pattern((u, v, i) -> star(withinTile(u), withinTile(v))).plus(coarse, 0.004);
        TilingField rosette =
                sheet.pattern((u, v, i) -> 2 - withinTile(u) - withinTile(v)).plus(coarse, 0.005);
        sheet.dye(bond.pick, 0xc4bba4, 0xd2cab4);
        sheet.coat(star.ramp(0.7, 0.68), 0x2f4a63, 1).coat(star.ramp(0.6, 0.58), 0xcdc5ae, 1);
        sheet.coat(star.ramp(0.53, 0.51), 0x5d7270, 1).coat(star.ramp(0.23, 0.21), 0xb59a66, 1);
        sheet.coat(rosette.ramp(0.62, 0.59), 0x2f4a63, 1).coat(rosette.ramp(0.48, 0.45), 0x96694a, 1);

        TilingField chips = coarse.plus(bond.inset.ramp(14, 0), 1.6).ramp(2.05, 2.25);
        TilingField grout = bond.inset.ramp(4.5, 2.5);
        TilingField cracks = marks.cracks(30, 260, 1.6);
        TilingField dulled = sheet.noise(200, 6, 0.7).ramp(-1.5, 2);
        sheet.shade(bond.tone, -0.36)
                .shade(coarse, 0.03)
                .coat(dulled.map(dull -> 0.3f + 0.7f * dull), 0x9d9484, 0.58)
                .coat(bond.pick.ramp(0.93, 0.931), 0x958c7c, 0.9)
                .shade(cracks, -0.4);
        sheet.coat(chips, 0xa5825f, 1).coat(grout, 0x5a5245, 1);
        sheet.raise(bond.inset.ramp(0.5, 6), 2.6)
                .raise(bond.lean, 2)
                .raise(coarse, 0.04)
                .raise(chips, -0.7);
        sheet.roughen(dulled, 0.16).roughen(chips, 0.4).roughen(grout, 0.4).roughen(bond.tone, -0.1);
    }

    /** From 0 in a tile's middle to 1 at its edge. */
    private static float withinTile(float coordinate) {
        return Math.abs(PaintCurves.fraction(coordinate * TILES) * 2 - 1);
    }

    /** The size of the two crossed squares whose outline passes through a point. */
    private static float star(float x, float y) {
        return Math.min(Math.max(x, y), (x + y) * 0.7071f);
    }

    /** Silt and slicks. The waves move, so a shader makes them. */
    static void water(Sheet sheet) {
        TilingField slicks = sheet.noise(300, 3);
        sheet.shade(sheet.noise(600, 3), 0.07).raise(slicks, 1).roughen(slicks, 0.04);
    }
}
