package sirocco.render.material;

import sirocco.render.paint.Colour;
import sirocco.render.paint.PaintCurves;
import sirocco.render.paint.Sheet;
import sirocco.render.paint.SurfaceMarks;
import sirocco.render.paint.TilingField;

/** Recipes for what a hill village is built of, and what grows round it. Lengths are in millimetres. */
final class Countryside {
    static final int RUBBLE_COURSES = 4;
    static final int RUBBLE_CELLS = 2;
    static final int TILE_COURSES = 6;
    static final int TILE_COLUMNS = 10;

    /** How far a stone's outline strays from its rectangle. */
    private static final float CROOKEDNESS = 14;

    private Countryside() {}

    /** Field stones of every size, brought to a level course now and then, with deep joints and lichen. */
    static void rubble(Sheet sheet) {
        Bond bond = new Bond(sheet, 44, 6.5).heap(RUBBLE_COURSES, RUBBLE_CELLS, 200);
        int[] bent = bend(sheet);
        TilingField coarse = sheet.noise(110, 5, 0.6);
        TilingField fine = sheet.noise(10, 2, 0.8);
        TilingField blotches = sheet.noise(400, 25);
        TilingField inset = moved(bond.inset, bent).plus(coarse, 3.2);
        TilingField tone = moved(bond.tone, bent);
        TilingField face = inset.ramp(1, 14);
        TilingField joint = inset.plus(blotches, -5).ramp(11, 6);
        TilingField beds = sheet.fibres(260, 26, 4).times(tone);
        TilingField pits = new SurfaceMarks(sheet).spots(6000, 1.2, 8);
        sheet.dye(
                moved(bond.pick, bent).plus(coarse, 0.04),
                0x7f786b,
                0x948b79,
                0xa59b87,
                0xaba18d,
                0x9e9480,
                0xb0a389,
                0xa79578,
                0x98846a);
        sheet.shade(tone, -0.3).stain(coarse, 0.07).shade(beds, 0.1).stain(pits, -0.4);
        sheet.coat(sheet.noise(90, 6, 0.7).plus(blotches, 0.5).ramp(1.6, 2), 0xc4c2b0, 0.55);
        sheet.stain(inset.ramp(30, 4), -0.08).coat(joint, 0x968a74, 0.92);
        sheet.shade(joint.times(blotches.ramp(-0.2, 1.1)), -0.6).shade(fine, 0.04);
        sheet.raise(face.times(blotches.ramp(-1.6, 1.2)), 13)
                .raise(inset.ramp(8, 55), 5)
                .raise(moved(bond.lean, bent).times(face), 6);
        sheet.raise(coarse, 2.2).raise(beds, 0.9).raise(fine, 0.12).raise(pits, -2);
        sheet.roughen(face, -0.06).roughen(coarse, 0.04);
    }

    /** Coarse lime render, thrown on and half smoothed, with its colour washed unevenly out of the hollows. */
    static void stucco(Sheet sheet) {
        SurfaceMarks marks = new SurfaceMarks(sheet);
        TilingField sweeps = marks.sweeps(300, 380, 150);
        TilingField grit = sheet.noise(14, 2, 0.85);
        TilingField clouds = sheet.noise(300, 9, 0.72);
        TilingField rough = sheet.noise(140, 18).plus(sweeps, -2).ramp(-0.4, 1.4);
        TilingField cracks = marks.cracks(7, 700, 2.6).plus(marks.spots(2200, 2, 11), 0.9);
        sheet.stain(clouds, 0.05).stain(sweeps, 0.07).stain(rough, -0.06).shade(grit, 0.03);
        sheet.stain(sheet.fibres(36, 600, 3), 0.025).stain(cracks, -0.4);
        sheet.raise(sheet.noise(600, 140), 2.4).raise(sweeps, 1.4).raise(cracks, -1.3);
        sheet.raise(grit.times(rough), 0.4)
                .raise(grit, 0.08)
                .roughen(rough, 0.1)
                .roughen(sweeps, -0.07);
    }

    /** Half-round clay tiles: a cover in the middle of each cell, and a channel between two covers. */
    static void roofTiles(Sheet sheet) {
        TilingField cover = sheet.pattern((u, v, i) -> {
            float across = (2 * PaintCurves.fraction(u * TILE_COLUMNS) - 1) / (0.74f - 0.1f * upTile(v));
            return (float) Math.sqrt(Math.max(0, 1 - across * across));
        });
        TilingField up = sheet.pattern((u, v, i) -> upTile(v));
        TilingField pick = sheet.pattern((u, v, i) -> PaintCurves.hash(
                7, PaintCurves.floor(u * TILE_COLUMNS) * TILE_COURSES + PaintCurves.floor(v * TILE_COURSES)));
        TilingField coarse = sheet.noise(120, 5, 0.65);
        TilingField channel = cover.ramp(0.45, 0.05);
        TilingField lichen = sheet.noise(70, 5, 0.7).plus(pick, -1.2).ramp(0.1, 0.8);
        sheet.dye(pick.plus(coarse, 0.04), 0x745642, 0x985f40, 0xab6c46, 0xb37c52, 0xa26c4a, 0xb58d64);
        sheet.stain(coarse, 0.08).coat(lichen, 0x8f8664, 0.62).shade(sheet.noise(8, 2), 0.03);
        sheet.stain(channel, -0.5).shade(up.ramp(0.84, 0.98), -0.6).shade(up.ramp(0.1, 0), 0.15);
        sheet.raise(cover, 30)
                .raise(up, -13)
                .raise(coarse, 0.4)
                .roughen(lichen, 0.14)
                .roughen(coarse, 0.03);
    }

    /** Grass at the end of summer: straw over a little green, and bare earth where it is thin. */
    static void turf(Sheet sheet) {
        SurfaceMarks marks = new SurfaceMarks(sheet);
        TilingField tufts = sheet.noise(150, 18, 0.7);
        TilingField green = sheet.noise(600, 36).plus(tufts, 0.5).ramp(-0.6, 1.4);
        TilingField bare = tufts.plus(sheet.noise(600, 75), 0.9).ramp(-0.6, -1.8);
        sheet.dye(green, 0x85744a, 0x756b44, 0x60633d).coat(bare, 0x8d7859, 0.9);
        marks.stones(1500, 1.5, 13, 0.5, 0x8b867a, 0xa39b88, 0xb8b09c);
        TilingField grown = bare.inverse();
        for (int layer = 0; layer < 3; layer++) {
            TilingField blades = marks.scratches(5000, 95, 3.2, 0.5).times(grown);
            sheet.shade(blades.blurred(Math.max(1, sheet.size / 400)), -0.45);
            sheet.coat(blades.times(green.inverse()), 0xc2ae76, 0.85).coat(blades.times(green), 0x858a55, 0.85);
            sheet.raise(blades, 2.2).roughen(blades, -0.06);
        }
        sheet.raise(tufts, 3).shade(tufts, 0.05).roughen(bare, 0.08);
    }

    /** Stalks that lie every way, in layers, each of which shades the one below. */
    static void straw(Sheet sheet) {
        SurfaceMarks marks = new SurfaceMarks(sheet);
        TilingField wads = sheet.fibres(250, 40, 3);
        sheet.dye(wads.ramp(-1.5, 1.5), 0x5e4a24, 0x8a7038);
        for (int colour : new int[] {0xa88c4c, 0xb89c58, 0xbfa562, 0xd4bc7c}) {
            TilingField stalks = marks.scratches(1300, 130, 4, 0.15);
            sheet.shade(stalks.blurred(Math.max(1, sheet.size / 200)), -0.5).coat(stalks, colour, 0.95);
            sheet.raise(stalks, 1.8).roughen(stalks, -0.06);
        }
        sheet.raise(wads, 2.5).shade(wads, 0.1);
    }

    /** A mass of small leaves in clusters, with darkness between them. */
    static void leaves(Sheet sheet) {
        TilingField clusters = sheet.noise(200, 50, 0.5);
        TilingField top = new TilingField(sheet.size);
        TilingField tone = new TilingField(sheet.size);
        SurfaceMarks marks = new SurfaceMarks(sheet);
        for (int leaf = 0; leaf < 4200; leaf++) {
            float level = sheet.random.nextFloat();
            float own = sheet.random.nextFloat();
            float halfLength = sheet.random.range(20, 38);
            marks.anywhere(halfLength, 0.42f * halfLength, sheet.random.range(0.05f, 0.45f), (at, x, y) -> {
                float height = level + 0.12f * x + 0.08f * Math.abs(y);
                if (Math.abs(y) < 1 - x * x && height > top.values[at]) {
                    top.values[at] = height;
                    tone.values[at] = own;
                }
            });
        }
        TilingField light = top.plus(clusters, 0.2).ramp(0.1, 1.25);
        for (int at = 0; at < light.values.length; at++) {
            float lit = 0.2f + 0.8f * light.values[at];
            float yellow = tone.values[at];
            sheet.coat(at, new Colour(lit * (0.75f + 0.25f * yellow), lit * 0.9f, lit * (1 - 0.35f * yellow)), 1);
        }
        sheet.raise(top, 7).raise(clusters, 5).roughen(tone, -0.15);
    }

    /** From 0 at a tile's lower end to 1 where the next laps over it. */
    private static float upTile(float v) {
        return PaintCurves.fraction(v * TILE_COURSES);
    }

    /** For each texel, the one that it shows once the wall is bent. The borders of the bond's cells stay put. */
    private static int[] bend(Sheet sheet) {
        TilingField acrossBy = sheet.noise(200, 75, 0.45);
        TilingField upBy = sheet.noise(300, 75, 0.45);
        int[] from = new int[sheet.size * sheet.size];
        for (int at = 0; at < from.length; at++) {
            int column = at % sheet.size;
            int row = at / sheet.size;
            from[at] = upBy.index(
                    column + Math.round(acrossBy.values[at] * slack(sheet, column, RUBBLE_CELLS)),
                    row + Math.round(upBy.values[at] * slack(sheet, row, RUBBLE_COURSES)));
        }
        return from;
    }

    private static float slack(Sheet sheet, int texel, int cells) {
        float toBorder = 0.5f - Math.abs(PaintCurves.fraction((texel + 0.5f) * cells / sheet.size) - 0.5f);
        return CROOKEDNESS / sheet.texel() * PaintCurves.ramp(0, 90, toBorder * sheet.span / cells);
    }

    private static TilingField moved(TilingField field, int[] from) {
        return TilingField.of(field.size, (u, v, i) -> field.values[from[i]]);
    }
}
