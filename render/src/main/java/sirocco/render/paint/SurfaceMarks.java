package sirocco.render.paint;

import java.util.List;
import sirocco.core.random.Xoshiro;

/** Marks with a shape of their own, strewn over a sheet. Lengths are in millimetres, and angles in turns. */
public final class SurfaceMarks {
    /** Hears of each texel under a stamp, with its place from -1 to 1 along and across it. */
    public interface Stamp {
        void press(int texel, float along, float across);
    }

    /** The length of a crack's straight pieces, as a share of the sheet. */
    private static final float CRACK_STEP = 1f / 300;

    private static final float BRANCH_CHANCE = 0.035f;

    private final Sheet sheet;
    private final Xoshiro random;

    public SurfaceMarks(Sheet sheet) {
        this.sheet = sheet;
        random = sheet.random;
    }

    /** Presses a stamp at a random place. */
    public void anywhere(float halfLength, float halfWidth, float angle, Stamp stamp) {
        press(somewhere(), somewhere(), halfLength, halfWidth, angle, stamp);
    }

    public void press(float x, float y, float halfLength, float halfWidth, float angle, Stamp stamp) {
        float texel = sheet.texel();
        float cos = PaintCurves.wave(angle);
        float sin = PaintCurves.wave(angle - 0.25f);
        float reachX = Math.abs(cos) * halfLength + Math.abs(sin) * halfWidth;
        float reachY = Math.abs(sin) * halfLength + Math.abs(cos) * halfWidth;
        for (int row = PaintCurves.floor((y - reachY) / texel); row * texel < y + reachY; row++) {
            for (int column = PaintCurves.floor((x - reachX) / texel); column * texel < x + reachX; column++) {
                float dx = (column + 0.5f) * texel - x;
                float dy = (row + 0.5f) * texel - y;
                float along = (dx * cos + dy * sin) / halfLength;
                float across = (dy * cos - dx * sin) / halfWidth;
                if (Math.abs(along) < 1 && Math.abs(across) < 1) {
                    stamp.press(sheet.height.index(column, row), along, across);
                }
            }
        }
    }

    /** Sweeps of a trowel, from -1 to 1. Each is an arc that tilts toward a ridge on one side, and covers older ones. */
    public TilingField sweeps(int count, double length, double width) {
        TilingField field = new TilingField(sheet.size);
        float[] values = field.values;
        float[] chatter = sheet.noise(width / 2, width / 16).values;
        for (int i = 0; i < count; i++) {
            float scale = random.range(0.5f, 1.3f) / 2;
            float level = random.range(-0.5f, 0.5f);
            float tilt = random.range(0.15f, 0.6f);
            float bend = random.range(0.1f, 0.7f);
            anywhere((float) length * scale, (float) width * scale * 2, random.nextFloat(), (at, along, across) -> {
                float side = 2 * (across + bend * along * along) - 0.9f + 0.07f * chatter[at];
                float cover = PaintCurves.ramp(1, 0.45f, Math.abs(along))
                        * PaintCurves.ramp(1, 0.88f, side)
                        * PaintCurves.ramp(-1, -0.2f, side);
                values[at] += (level + tilt * side - values[at]) * cover;
            });
        }
        return field;
    }

    /** A mask of round spots, most of them near the smaller radius, each highest in its middle. */
    public TilingField spots(int count, double smallest, double largest) {
        TilingField field = new TilingField(sheet.size);
        float[] values = field.values;
        for (int i = 0; i < count; i++) {
            float radius = mostlySmall(smallest, largest);
            float drawn = Math.max(radius, sheet.texel());
            float strength = radius / drawn;
            anywhere(drawn * random.range(1, 1.5f), drawn, random.nextFloat(), (at, along, across) -> {
                float dome = strength * (1 - along * along - across * across);
                values[at] = Math.max(values[at], dome);
            });
        }
        return field;
    }

    /** Sets angular stones into the sheet, standing out by a share of their radius. */
    public void stones(int count, double smallest, double largest, double proud, int... hexes) {
        List<Colour> palette = Colour.palette(hexes);
        for (int i = 0; i < count; i++) {
            float radius = mostlySmall(smallest, largest);
            stone(radius, radius * (float) proud, Colour.along(palette, random.nextFloat()));
        }
    }

    private void stone(float radius, float rise, Colour colour) {
        float[] heights = sheet.height.values;
        float drawn = Math.max(radius, sheet.texel());
        float opacity = radius / drawn;
        float skew = random.range(-0.5f, 0.5f);
        float cut = random.range(0.9f, 1.5f);
        float slope = random.range(-0.35f, 0.35f);
        anywhere(drawn * random.range(1, 1.6f), drawn, random.nextFloat(), (at, along, across) -> {
            float facets = Math.max(Math.abs(along * 0.8f + across * skew), (across * 0.8f - along * skew) * cut);
            float out = Math.max(PaintCurves.length(along, across), facets * 1.3f);
            float cover = PaintCurves.unit((1 - out) * drawn / sheet.texel() + 0.3f) * opacity;
            heights[at] += rise * PaintCurves.ramp(1.1f, 0.4f, out) * (1 + slope * along) * cover;
            sheet.coat(at, colour, cover);
            sheet.roughness.values[at] -= 0.15f * cover;
        });
    }

    /** A mask of cracks that wander, branch and taper. */
    public TilingField cracks(int count, double length, double width) {
        TilingField field = new TilingField(sheet.size);
        for (int i = 0; i < count; i++) {
            float scale = random.range(0.4f, 1.2f);
            crack(field, somewhere(), somewhere(), random.nextFloat(), (float) length * scale, (float) width * scale);
        }
        return field;
    }

    /** Adds one crack to a mask. */
    public void crack(TilingField mask, float startX, float startY, float course, float length, float width) {
        float step = sheet.span * CRACK_STEP;
        float x = startX;
        float y = startY;
        float drift = 0;
        for (float gone = 0; gone < length; gone += step) {
            drift = drift * 0.88f + random.range(-0.05f, 0.05f);
            float heading = course + drift + random.range(-0.06f, 0.06f);
            float wide = width * random.range(0.6f, 1.2f) * PaintCurves.ramp(length * 1.1f, length * 0.3f, gone);
            float toX = x + PaintCurves.wave(heading) * step;
            float toY = y + PaintCurves.wave(heading - 0.25f) * step;
            line(mask, x, y, toX, toY, wide * PaintCurves.ramp(-3 * step, 4 * step, gone));
            x = toX;
            y = toY;
            if (random.nextFloat() < BRANCH_CHANCE) {
                float turn = random.range(0.1f, 0.25f) * (random.nextInt(0, 1) * 2 - 1);
                crack(mask, x, y, course + turn, (length - gone) * 0.4f, wide * 0.8f);
            }
        }
    }

    /** A mask of straight scratches, within so many turns of level. */
    public TilingField scratches(int count, double length, double width, double spread) {
        TilingField field = new TilingField(sheet.size);
        for (int i = 0; i < count; i++) {
            float x = somewhere();
            float y = somewhere();
            float heading = random.range(-1, 1) * (float) spread;
            float far = mostlySmall(length / 6, length);
            float wide = (float) width * random.range(0.3f, 1);
            line(field, x, y, x + PaintCurves.wave(heading) * far, y + PaintCurves.wave(heading - 0.25f) * far, wide);
        }
        return field;
    }

    /** Adds a line to a mask. One thinner than a texel comes out fainter. */
    public void line(TilingField mask, float fromX, float fromY, float toX, float toY, float width) {
        float texel = sheet.texel();
        float reach = width / texel / 2 + 0.5f;
        float strength = Math.min(1, width / texel);
        int dots = 1 + (int) (PaintCurves.length(toX - fromX, toY - fromY) / texel * 2);
        for (int dot = 0; dot < dots; dot++) {
            float x = PaintCurves.mix(fromX, toX, (float) dot / dots) / texel - 0.5f;
            float y = PaintCurves.mix(fromY, toY, (float) dot / dots) / texel - 0.5f;
            dot(mask, x, y, Math.max(reach, 1), strength);
        }
    }

    private static void dot(TilingField mask, float x, float y, float reach, float strength) {
        for (int row = PaintCurves.floor(y - reach) + 1; row < y + reach; row++) {
            for (int column = PaintCurves.floor(x - reach) + 1; column < x + reach; column++) {
                int at = mask.index(column, row);
                float cover = PaintCurves.unit(reach - PaintCurves.length(column - x, row - y));
                mask.values[at] = Math.max(mask.values[at], cover * strength);
            }
        }
    }

    private float somewhere() {
        return random.nextFloat() * sheet.span;
    }

    private float mostlySmall(double smallest, double largest) {
        float share = random.nextFloat();
        return PaintCurves.mix((float) smallest, (float) largest, share * share * share * share);
    }
}
