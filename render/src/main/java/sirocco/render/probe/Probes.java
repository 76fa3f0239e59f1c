package sirocco.render.probe;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The light at every probe: for each colour, the mean radiance and the mean of the radiance times its direction. */
public final class Probes {
    private static final int VALUES = 12;

    /** The least share of its mean that a probe gives a surface, where first-order harmonics would go negative. */
    private static final float FLOOR = 0.15f;

    /** Shared exponents count from this power of two, and each colour has nine bits under it. */
    private static final int LEAST_EXPONENT = -24;

    private static final int MANTISSA_BITS = 9;

    private final Survey survey;
    private final ProbeGrid grid;
    private float[] light;

    Probes(Survey survey) {
        this.survey = survey;
        grid = survey.grid();
        light = new float[grid.count() * VALUES];
    }

    void set(int probe, int channel, float mean, float x, float y, float z) {
        int at = probe * VALUES + 4 * channel;
        light[at] = mean;
        light[at + 1] = x;
        light[at + 2] = y;
        light[at + 3] = z;
    }

    /** What a white surface that faces a way would give off, at the probe nearest to a point. */
    public Vector3f ambient(Vector3fc point, Vector3fc normal, Vector3f into) {
        return ambient(grid.cube(point, 1), normal, into);
    }

    Vector3f ambient(int probe, Vector3fc normal, Vector3f into) {
        int at = probe * VALUES;
        return into.set(ambient(at, normal), ambient(at + 4, normal), ambient(at + 8, normal));
    }

    private float ambient(int at, Vector3fc normal) {
        return Math.max(FLOOR * light[at], light[at] + 2 * normal.dot(light[at + 1], light[at + 2], light[at + 3]));
    }

    /** Blurs each probe with the neighbours that it can see, and gives a probe inside a wall its dimmest neighbour's light. */
    void smooth() {
        float[] spare = new float[light.length];
        for (int axis = 0; axis < 3; axis++) {
            int along = axis;
            float[] blurred = spare;
            grid.eachSlice((first, end) -> blur(first, end, along, blurred));
            spare = light;
            light = blurred;
        }
        grid.eachSlice(this::fillWalls);
    }

    private void blur(int first, int end, int axis, float[] into) {
        for (int probe = first; probe < end; probe++) {
            int ahead = partner(probe, axis, true);
            int behind = partner(probe, axis, false);
            // With one neighbour only, it counts twice: the rays of both kinds of probe must weigh the same.
            int one = (ahead == probe ? behind : ahead) * VALUES;
            int other = (behind == probe ? ahead : behind) * VALUES;
            for (int value = 0, at = probe * VALUES; value < VALUES; value++) {
                into[at + value] = light[at + value] / 2 + (light[one + value] + light[other + value]) / 4;
            }
        }
    }

    /** The neighbour to blur with, or else the probe itself. Daylight is not to be smeared in through a window. */
    private int partner(int probe, int axis, boolean forward) {
        int other = neighbour(probe, axis, forward);
        boolean open = survey.reach(probe, axis, forward) * Survey.REACH_STEP > 1 && survey.rays(other) > 0;
        return open && (survey.rays(probe) == Rays.SHELTERED) == (survey.rays(other) == Rays.SHELTERED) ? other : probe;
    }

    private int neighbour(int probe, int axis, boolean forward) {
        int index = grid.index(probe, axis) + (forward ? 1 : -1);
        return index < 0 || index == grid.size(axis) ? probe : probe + (forward ? 1 : -1) * grid.stride(axis);
    }

    private void fillWalls(int first, int end) {
        for (int probe = first; probe < end; probe++) {
            float dimmest = Float.MAX_VALUE;
            for (int way = 0; way < 6 && survey.rays(probe) == 0; way++) {
                int other = neighbour(probe, way / 2, way % 2 == 0);
                if (survey.rays(other) > 0 && light[other * VALUES + 4] < dimmest) {
                    dimmest = light[other * VALUES + 4];
                    System.arraycopy(light, other * VALUES, light, probe * VALUES, VALUES);
                }
            }
        }
    }

    /** Four words to a probe, as {@code light/probes.glsl} reads them. */
    public int[] pack() {
        int[] words = new int[4 * grid.count()];
        grid.eachSlice((first, end) -> {
            for (int probe = first; probe < end; probe++) {
                int at = probe * VALUES;
                words[4 * probe] = sharedExponent(light[at], light[at + 4], light[at + 8]);
                for (int channel = 0; channel < 3; channel++) {
                    int reaches = (survey.reaches()[probe] >> (8 * channel)) & 0xff;
                    words[4 * probe + 1 + channel] = lean(at + 4 * channel) | (reaches << 24);
                }
            }
        });
        return words;
    }

    private static int sharedExponent(float red, float green, float blue) {
        int exponent =
                Math.max(LEAST_EXPONENT, Math.getExponent(Math.max(red, Math.max(green, blue))) + 1 - MANTISSA_BITS);
        float scale = Math.scalb(1f, -exponent);
        return (int) (red * scale)
                | ((int) (green * scale) << MANTISSA_BITS)
                | ((int) (blue * scale) << (2 * MANTISSA_BITS))
                | ((exponent - LEAST_EXPONENT) << (3 * MANTISSA_BITS));
    }

    /** The way that one colour's light comes from, as three signed bytes. */
    private int lean(int at) {
        float scale = light[at] > 0 ? Byte.MAX_VALUE / light[at] : 0;
        int bytes = 0;
        for (int axis = 0; axis < 3; axis++) {
            bytes |= (Math.round(light[at + 1 + axis] * scale) & 0xff) << (8 * axis);
        }
        return bytes;
    }
}
