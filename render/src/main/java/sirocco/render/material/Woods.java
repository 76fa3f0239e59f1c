package sirocco.render.material;

import sirocco.render.paint.PaintCurves;
import sirocco.render.paint.Sheet;
import sirocco.render.paint.SurfaceMarks;
import sirocco.render.paint.TilingField;

/** Recipes for what grew. The grain runs upright, and lengths are in millimetres. */
final class Woods {
    static final int BOARDS = 8;

    private static final int LEAF_VEINS = 64;
    private static final int SCARS_ROUND = 6;
    private static final int SCARS_UP = 14;

    private Woods() {}

    /** Sawn boards, greyed by the sun, whose soft wood has worn away between the rings. */
    static void planks(Sheet sheet) {
        Timber timber = new Timber(sheet);
        TilingField pick = sheet.pattern((u, v, i) -> PaintCurves.hash(1, (int) (u * BOARDS)));
        TilingField bleached = sheet.fibres(75, 600, 5).ramp(-1, 2);
        sheet.dye(pick, 0x7a5f45, 0x8d6f4f, 0x9a7f5e).coat(bleached, 0x968b7b, 0.55);
        sheet.stain(timber.rings, -0.27).stain(timber.fibres, 0.085).stain(timber.knots, -0.55);
        sheet.shade(timber.splits, -0.6).shade(timber.gaps, -0.75);
        timber.carve(sheet, 1);
        sheet.roughen(timber.rings, -0.1).roughen(bleached, 0.12);
    }

    /** The same boards under brushed paint, which has crazed across the grain. */
    static void painted(Sheet sheet) {
        Timber timber = new Timber(sheet);
        TilingField faded = sheet.fibres(75, 300, 5);
        TilingField crazing =
                new SurfaceMarks(sheet).scratches(2600, 16, 0.7, 0.03).times(faded.ramp(0, 1.2));
        sheet.shade(sheet.pattern((u, v, i) -> PaintCurves.hash(2, (int) (u * BOARDS))), -0.12);
        sheet.shade(faded, 0.05)
                .shade(timber.rings, -0.06)
                .shade(timber.fibres, 0.025)
                .shade(crazing, -0.3);
        sheet.shade(timber.splits, -0.6).shade(timber.gaps, -0.8);
        timber.carve(sheet, 0.55);
        sheet.raise(crazing, -0.2).roughen(faded, 0.08);
    }

    /** A date palm's trunk: the stubs of old fronds in crossing spirals, with fibre between them. */
    static void bark(Sheet sheet) {
        float[] wobble = sheet.noise(125, 8, 0.66).values;
        TilingField stubs = sheet.pattern((u, v, i) -> stub(
                u * SCARS_ROUND + wobble[(i + wobble.length / 2) % wobble.length] * 0.11f,
                v * SCARS_UP + wobble[i] * 0.17f));
        TilingField fibres = sheet.fibres(9, 120, 3);
        TilingField shed = sheet.noise(250, 30).ramp(-0.6, 1.2);
        TilingField left = stubs.times(shed.map(share -> 1 - 0.75f * share));
        sheet.dye(left.plus(shed, 0.3).plus(fibres, 0.09), 0x4f4033, 0x6d5b48, 0x85755f, 0x948a78);
        sheet.shade(fibres, 0.15)
                .raise(left, 22)
                .raise(fibres, 1.3)
                .raise(shed, -2)
                .roughen(left, -0.08);
    }

    /** A broad-leaved tree's: ridges that part and join, cracked across into plates, with lichen on them. */
    static void furrowedBark(Sheet sheet) {
        TilingField crumbs = sheet.noise(25, 3, 0.75);
        TilingField ridges =
                sheet.fibres(50, 200, 4).plus(crumbs, 0.1).map(Math::abs).ramp(0, 0.9);
        TilingField cracks = sheet.fibres(100, 50, 3).map(Math::abs).ramp(0.14, 0);
        TilingField patches = sheet.noise(200, 12, 0.7);
        sheet.dye(ridges.plus(patches, 0.12), 0x463b30, 0x6d6052, 0x857a6a);
        sheet.coat(patches.ramp(0.7, 1.2).times(ridges), 0x979a84, 0.6)
                .shade(crumbs, 0.1)
                .shade(cracks, -0.3);
        sheet.raise(ridges, 7)
                .raise(cracks.times(ridges), -2)
                .raise(crumbs, 0.6)
                .raise(patches, 0.8);
        sheet.roughen(ridges, -0.06);
    }

    /** Waxy leaf with parallel veins, yellowing in places. */
    static void leaf(Sheet sheet) {
        float[] drift = sheet.noise(125, 60).values;
        TilingField veins = sheet.pattern((u, v, i) -> PaintCurves.wave(u * LEAF_VEINS + drift[i] * 0.2f));
        TilingField age = sheet.noise(125, 4);
        TilingField spots = new SurfaceMarks(sheet).spots(500, 0.6, 3);
        sheet.dye(age.ramp(-2.5, 3.2), 0x4a6434, 0x5a713a, 0x677a3e, 0x8a8748);
        sheet.shade(veins, 0.08).coat(spots, 0x6e5632, 0.8).raise(veins, 0.16).roughen(age, 0.06);
    }

    /** The height of overlapping scales, each of which rises to its upper rim. */
    private static float stub(float round, float up) {
        int row = PaintCurves.floor(up);
        for (int own = row - 1; own <= row; own++) {
            float side = PaintCurves.fraction(round + own * 0.5f) * 2 - 1;
            int which = Math.floorMod(PaintCurves.floor(round + own * 0.5f), SCARS_ROUND);
            float broken = PaintCurves.hash(5, which + SCARS_ROUND * Math.floorMod(own, SCARS_UP));
            float rim = 1.85f - 0.7f * broken - 0.6f * side * side * side * side + 0.5f * (broken - 0.5f) * side;
            float along = up - own;
            if (along < rim) {
                return along / 1.75f * PaintCurves.ramp(rim, rim - 0.14f, along) * (1 - 0.25f * side * side);
            }
        }
        return 0;
    }

    /** The figure of flat-sawn boards, as masks. */
    private static final class Timber {
        final TilingField knots;
        final TilingField rings;
        final TilingField fibres;
        final TilingField splits;
        final TilingField gaps;
        final TilingField cupping;

        Timber(Sheet sheet) {
            TilingField swirls = new TilingField(sheet.size);
            SurfaceMarks marks = new SurfaceMarks(sheet);
            for (int knot = 0; knot < BOARDS + 2; knot++) {
                float radius = sheet.random.range(25, 48);
                marks.anywhere(radius, radius * 2.4f, 0, (at, x, y) -> {
                    float near = PaintCurves.unit(1 - PaintCurves.length(x, y));
                    swirls.values[at] = Math.max(swirls.values[at], near * near);
                });
            }
            TilingField wander = sheet.fibres(150, 600, 3).plus(swirls, 4);
            fibres = sheet.fibres(4, 150, 3);
            rings = sheet.pattern((u, v, i) -> ring(u * BOARDS, wander.values[i] + fibres.values[i] * 0.035f));
            knots = swirls.ramp(0.5, 0.68);
            splits = sheet.fibres(5, 300, 2).ramp(2.1, 2.6);
            cupping = sheet.pattern((u, v, i) -> Math.abs(PaintCurves.fraction(u * BOARDS) * 2 - 1));
            gaps = cupping.plus(sheet.fibres(75, 150, 4), 0.007).ramp(0.94, 0.98);
        }

        /** Where the board cuts through the log's rings: arches near its heart, and close lines toward its sides. */
        private static float ring(float board, float wander) {
            int which = (int) board;
            float fromHeart = board - which - PaintCurves.hash(3, which);
            float depth = 0.35f + PaintCurves.hash(4, which) * 0.3f + wander * 0.085f;
            float year = PaintCurves.fraction(PaintCurves.length(fromHeart, depth) * 19);
            return year * year * PaintCurves.ramp(1, 0.82f, year) * 1.5f;
        }

        void carve(Sheet sheet, double weathering) {
            sheet.raise(gaps, -4.5).raise(cupping.times(cupping), 0.7).raise(splits, -1.2);
            sheet.raise(rings, 0.3 * weathering).raise(fibres, 0.1 * weathering).raise(knots, 0.4);
        }
    }
}
