package sirocco.render.street.village;

import static sirocco.render.street.pen.ShapeCurves.clamp;
import static sirocco.render.street.pen.ShapeCurves.ramp;
import static sirocco.render.street.village.VillagePaints.clay;
import static sirocco.render.street.village.VillagePaints.dressed;
import static sirocco.render.street.village.VillagePaints.fieldStone;
import static sirocco.render.street.village.VillagePaints.gloom;

import java.util.List;
import java.util.function.Predicate;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.noise.Noise;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Opening;

/**
 * What centuries of weather and mending leave on one face of a rubble wall. The pen stands at its lower left.
 *
 * @param hidden whether a point of the world is inside a neighbour
 */
record OldWall(float length, float height, List<Opening> openings, Predicate<Vector3fc> hidden, int seed) {
    /** Metres between the level beds of the rubble's texture. */
    private static final float BED = 0.625f;

    /** A thin old brick with its joints, in metres. */
    private static final float BRICK_LENGTH = 0.27f;

    private static final float BRICK_HEIGHT = 0.066f;
    private static final float JOINT = 0.014f;

    /** Square metres of wall to each patch of brick, and to each stone that stands out. */
    private static final float PATCH_AREA = 22;

    private static final float STONE_AREA = 1.1f;
    private static final float LARGEST_AREA = 160;

    /** Metres that an addition keeps from an opening, for its frame and its shutters. */
    private static final float CLEARANCE = 0.3f;

    /** Each building season's stone has a tone of its own. Damp darkens the foot, and rain the top, in runs. */
    float tone(float x, float y, float z) {
        float season = Noise.at(x * 0.22f, y * 0.55f, 0.5f, seed);
        float runs = ramp(-0.1f, 0.45f, Noise.at(x * 1.3f, y * 0.07f, 0.5f, seed + 1));
        float damp = ramp(1.9f + 2 * Noise.at(x * 0.5f, seed + 2), 0, y);
        return (0.72f + 0.28f * ramp(-0.3f, 0.25f, season))
                * (1 - 0.42f * runs * ramp(0.25f * height, height, y))
                * (1 - 0.28f * damp);
    }

    /** The share of an old coat of render that has fallen. It lasts longest under the eaves and round the windows. */
    float stripped(float x, float y, float z) {
        float shelter = 0.3f * ramp(height - 2.4f, height - 0.4f, y);
        for (Opening hole : openings) {
            shelter = Math.max(shelter, hole.contains(x, y, 0.6f) ? 0.25f : 0);
        }
        return clamp(0.74f - shelter + 0.9f * patches(x, y) + 0.5f * exposed(x, y));
    }

    /** The same for render that is kept up. It gives way raggedly at the corners and the foot, and in a few patches. */
    float frayed(float x, float y, float z) {
        return clamp(0.03f + 0.8f * ramp(0.3f, 1, exposed(x, y) + 1.1f * patches(x, y)));
    }

    /** Draws the brick that it was mended with, and the stones that stand out of it. */
    void mend(Pen pen) {
        float area = Math.min(LARGEST_AREA, length * height);
        for (float left = area / PATCH_AREA; pen.chance(left); left--) {
            patch(pen, pen.range(0, length), pen.range(0.8f, height));
        }
        for (float y = 2 * BED; y < height - 0.3f; y += BED * pen.count(2, 4)) {
            float from = pen.range(-1, length - 1);
            bricks(pen, from, from + pen.range(1.5f, 5), y - BRICK_HEIGHT / 2);
        }
        for (int stone = 0; stone < area / STONE_AREA; stone++) {
            float x = pen.range(0, length);
            float y = BED * (int) pen.range(0, height / BED) + 0.02f;
            float half = pen.range(0.11f, 0.26f);
            if (isBlank(pen, x - half, y) && isBlank(pen, x + half, y + 0.2f)) {
                fieldStone(pen)
                        .darker(1.15f * tone(x, y, 0))
                        .at(x, y, 0)
                        .askew(0.07f)
                        .block(-half, 0, -0.05f, half, pen.range(0.11f, 0.22f), pen.range(0.025f, 0.055f), 0.022f);
            }
        }
    }

    /** Draws the large stones that it stands on, up to some height above the pen. */
    void footing(Pen pen, float top) {
        for (float y = -0.1f; y < top - 0.1f; ) {
            float high = y + pen.range(0.3f, 0.44f);
            for (float x = 0; x < length - 0.3f; ) {
                float right = Math.min(length, x + pen.range(0.45f, 0.95f));
                if (isBlank(pen, x + 0.06f, high)
                        && isBlank(pen, right - 0.06f, high)
                        && isBlank(pen, (x + right) / 2, high)) {
                    float proud = 0.035f + 0.05f * (1 - high / (top + 0.4f)) + pen.range(0, 0.018f);
                    fieldStone(pen)
                            .dirty((across, up, out) -> Math.max(0.45f, 0.9f - 0.5f * up))
                            .block(
                                    x + 0.006f,
                                    y,
                                    -0.05f,
                                    right - 0.006f,
                                    high - pen.range(0.008f, 0.025f),
                                    proud,
                                    0.028f);
                }
                x = right;
            }
            y = high;
        }
    }

    /** Draws the rows of holes that the builders' scaffold left. */
    void putlogHoles(Pen pen) {
        for (float y = 4 * BED; y < height - 0.8f; y += 2 * BED) {
            for (float x = pen.range(0.8f, 1.1f); x < length - 0.7f; x += pen.range(1.3f, 1.6f)) {
                if (pen.chance(0.7f) && isBlank(pen, x, y)) {
                    gloom(pen).at(x, y, 0).panel(-0.065f, 0, 0.065f, 0.15f, 0.004f);
                    fieldStone(pen).at(x, y + 0.15f, 0).box(-0.16f, 0, 0, 0.16f, 0.06f, 0.03f);
                }
            }
        }
    }

    private float patches(float x, float y) {
        return Noise.at(x * 0.4f, y * 0.45f, 0.5f, seed + 3) + 0.4f * Noise.at(x * 1.2f, y * 1.2f, 0.5f, seed + 4);
    }

    private float exposed(float x, float y) {
        return Math.max(0.85f * ramp(1.1f, 0, Math.min(x, length - x)), ramp(1.7f, 0.2f, y));
    }

    /** Widest in its middle, with toothed edges. */
    private void patch(Pen pen, float x, float y) {
        int courses = pen.count(6, 16);
        float half = pen.range(0.35f, 0.8f);
        for (int course = 0; course < courses; course++) {
            float reach = half * (1.1f - Math.abs(2f * course / courses - 1) * pen.range(0.3f, 0.9f));
            float start = BRICK_LENGTH * (Math.round(-reach / BRICK_LENGTH) + 0.5f * (course % 2));
            bricks(pen, x + start, x + reach, y + course * BRICK_HEIGHT);
        }
    }

    private void bricks(Pen pen, float from, float to, float y) {
        for (float x = from; x < to; x += BRICK_LENGTH) {
            if (isBlank(pen, x, y) && isBlank(pen, x + BRICK_LENGTH, y + BRICK_HEIGHT)) {
                float tone = tone(x, y, 0);
                dressed(pen).darker(0.7f * tone).panel(x, y, x + BRICK_LENGTH, y + BRICK_HEIGHT, 0.005f);
                clay(pen)
                        .paint(
                                Material.STUCCO,
                                Palette.blend(VillagePaints.CLAY, VillagePaints.LIMESTONE, pen.range(0.15f, 0.6f)))
                        .darker(0.85f * tone)
                        .varied(0.45f)
                        .batten(
                                x + JOINT / 2,
                                y + JOINT / 2,
                                x + BRICK_LENGTH - JOINT / 2,
                                y + BRICK_HEIGHT - JOINT / 2,
                                pen.range(0.009f, 0.018f));
            }
        }
    }

    private boolean isBlank(Pen pen, float x, float y) {
        if (x < 0.05f || x > length - 0.05f || y > height - 0.15f) {
            return false;
        }
        for (Opening hole : openings) {
            if (hole.contains(x, y, CLEARANCE)) {
                return false;
            }
        }
        return !hidden.test(pen.world(x, y, 0.2f));
    }
}
