package sirocco.render.probe;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The light at every probe, as what a white surface would give off there if it faced each way along each axis. */
final class Probes {
    /** Forward and back along X, then Y, then Z. */
    static final int WAYS = 6;

    private static final int VALUES = 3 * WAYS;

    private final ProbeVisibility survey;
    private final ProbeGrid grid;
    private float[] light;

    Probes(ProbeVisibility survey) {
        this.survey = survey;
        grid = survey.grid();
        light = new float[grid.count() * VALUES];
    }

    void set(int probe, int way, int channel, float value) {
        light[probe * VALUES + 3 * way + channel] = value;
    }

    void add(int probe, int way, Vector3fc more) {
        for (int channel = 0; channel < 3; channel++) {
            light[probe * VALUES + 3 * way + channel] += more.get(channel);
        }
    }

    /** What a white surface that faces a way would give off at a probe. */
    Vector3f ambient(int probe, Vector3fc normal, Vector3f into) {
        into.zero();
        for (int axis = 0; axis < 3; axis++) {
            float part = normal.get(axis);
            int at = probe * VALUES + 3 * (2 * axis + (part < 0 ? 1 : 0));
            into.add(part * part * light[at], part * part * light[at + 1], part * part * light[at + 2]);
        }
        return into;
    }

    /** Blurs each probe with the neighbours that it can see. */
    void smooth() {
        float[] spare = new float[light.length];
        for (int axis = 0; axis < 3; axis++) {
            int along = axis;
            float[] blurred = spare;
            grid.eachSlice((first, end) -> blur(first, end, along, blurred));
            spare = light;
            light = blurred;
        }
    }

    /** Gives each probe inside a wall the light of its dimmest neighbour. */
    void fillWalls() {
        grid.eachSlice(this::fill);
    }

    private void blur(int first, int end, int axis, float[] into) {
        for (int probe = first; probe < end; probe++) {
            int ahead = partner(probe, axis, true);
            int behind = partner(probe, axis, false);
            // A lone neighbour counts twice, since the two runs of rays must weigh the same.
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
        boolean open = survey.reach(probe, axis, forward) * ProbeVisibility.REACH_STEP > 1 && survey.rays(other) > 0;
        return open && (survey.rays(probe) == Rays.SHELTERED) == (survey.rays(other) == Rays.SHELTERED) ? other : probe;
    }

    private int neighbour(int probe, int axis, boolean forward) {
        int index = grid.index(probe, axis) + (forward ? 1 : -1);
        return index < 0 || index == grid.size(axis) ? probe : probe + (forward ? 1 : -1) * grid.stride(axis);
    }

    private void fill(int first, int end) {
        for (int probe = first; probe < end; probe++) {
            float dimmest = Float.MAX_VALUE;
            for (int way = 0; way < WAYS && survey.rays(probe) == 0; way++) {
                int other = neighbour(probe, way / 2, way % 2 == 0);
                if (survey.rays(other) > 0 && total(other) < dimmest) {
                    dimmest = total(other);
                    System.arraycopy(light, other * VALUES, light, probe * VALUES, VALUES);
                }
            }
        }
    }

    private float total(int probe) {
        float sum = 0;
        for (int value = 0; value < VALUES; value++) {
            sum += light[probe * VALUES + value];
        }
        return sum;
    }

    /** The words of a {@link ProbeVolume}. */
    int[] pack() {
        int[] words = new int[ProbeVolume.WORDS * grid.count()];
        for (int probe = 0; probe < grid.count(); probe++) {
            for (int way = 0, at = probe * VALUES; way < WAYS; way++, at += 3) {
                words[probe * ProbeVolume.WORDS + way] = ProbeVolume.colour(light[at], light[at + 1], light[at + 2]);
            }
            words[probe * ProbeVolume.WORDS + WAYS] = survey.reaches()[probe];
        }
        return words;
    }
}
