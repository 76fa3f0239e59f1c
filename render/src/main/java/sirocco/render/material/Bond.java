package sirocco.render.material;

import sirocco.core.random.Xoshiro;
import sirocco.render.paint.PaintCurves;
import sirocco.render.paint.Sheet;
import sirocco.render.paint.TilingField;

/**
 * Blocks laid in level courses. The sheet is a grid of cells with a joint on every border, so that the shader can put
 * any cell anywhere; a cell holds one block or several of uneven length. Lengths are in millimetres.
 */
final class Bond {
    /** How far each texel lies inside its block. It is negative in the joints' corners. */
    final TilingField inset;

    /** Each block's own lean and height, from about -1 to 1. */
    final TilingField lean;

    /** Two numbers from 0 to 1 that each block has to itself. */
    final TilingField pick;

    final TilingField tone;

    private final Sheet sheet;
    private final float corner;
    private final float slack;

    /**
     * Lays no blocks yet.
     *
     * @param corner the radius of a block's corners
     * @param slack how much smaller than its place a block may be on each side, and how crooked
     */
    Bond(Sheet sheet, double corner, double slack) {
        this.sheet = sheet;
        this.corner = (float) corner;
        this.slack = (float) slack;
        inset = new TilingField(sheet.size);
        lean = new TilingField(sheet.size);
        pick = new TilingField(sheet.size);
        tone = new TilingField(sheet.size);
    }

    Bond lay(int courses, int cells, int fewestToACell, int mostToACell) {
        float tall = sheet.span / courses;
        float wide = sheet.span / cells;
        for (int course = 0; course < courses; course++) {
            for (int cell = 0; cell < cells; cell++) {
                int blocks = sheet.random.nextInt(fewestToACell, mostToACell);
                float left = cell * wide;
                for (int block = 1; block <= blocks; block++) {
                    float shift = block == blocks ? 0 : sheet.random.range(-0.22f, 0.22f);
                    float right = (cell + (block + shift) / blocks) * wide;
                    block(left, right, course * tall, (course + 1) * tall);
                    left = right;
                }
            }
        }
        return this;
    }

    /** Fills each cell with stones of every size, none much taller than {@code tallest}. */
    Bond heap(int courses, int cells, float tallest) {
        float tall = sheet.span / courses;
        float wide = sheet.span / cells;
        for (int course = 0; course < courses; course++) {
            for (int cell = 0; cell < cells; cell++) {
                divide(cell * wide, (cell + 1) * wide, course * tall, (course + 1) * tall, tallest);
            }
        }
        return this;
    }

    private void divide(float left, float right, float bottom, float top, float tallest) {
        float cut = sheet.random.range(0.3f, 0.7f);
        if (right - left > Math.max(tallest, (top - bottom) * sheet.random.range(1.7f, 3.6f))) {
            divide(left, PaintCurves.mix(left, right, cut), bottom, top, tallest);
            divide(PaintCurves.mix(left, right, cut), right, bottom, top, tallest);
        } else if (top - bottom > tallest * sheet.random.range(0.75f, 1.45f)) {
            divide(left, right, bottom, PaintCurves.mix(bottom, top, cut), tallest);
            divide(left, right, PaintCurves.mix(bottom, top, cut), top, tallest);
        } else {
            block(left, right, bottom, top);
        }
    }

    private void block(float left, float right, float bottom, float top) {
        Xoshiro random = sheet.random;
        float halfWide = (right - left - slack * random.range(0, 2)) / 2;
        float halfTall = (top - bottom - slack * random.range(0, 2)) / 2;
        float radius = Math.min(corner * random.range(0.6f, 1.4f), Math.min(halfWide, halfTall));
        float shear = random.range(-1, 1) * slack / halfTall;
        float taper = random.range(-0.6f, 0.6f) * slack / halfWide;
        float level = random.range(-0.5f, 0.5f);
        float leanX = random.range(-0.5f, 0.5f) / halfWide;
        float leanY = random.range(-0.5f, 0.5f) / halfTall;
        float ownPick = random.nextFloat();
        float ownTone = random.nextFloat();
        float texel = sheet.texel();
        for (int row = Math.round(bottom / texel); row < Math.round(top / texel); row++) {
            for (int column = Math.round(left / texel); column < Math.round(right / texel); column++) {
                float x = (column + 0.5f) * texel - (left + right) / 2;
                float y = (row + 0.5f) * texel - (bottom + top) / 2;
                float outX = Math.abs(x + y * shear) - halfWide + radius;
                float outY = Math.abs(y) + x * taper - halfTall + radius;
                float out = outX > 0 && outY > 0 ? PaintCurves.length(outX, outY) : outX > outY ? outX : outY;
                int at = inset.index(column, row);
                inset.values[at] = radius - out;
                lean.values[at] = level + x * leanX + y * leanY;
                pick.values[at] = ownPick;
                tone.values[at] = ownTone;
            }
        }
    }
}
