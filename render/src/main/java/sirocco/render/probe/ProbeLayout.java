package sirocco.render.probe;

import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.level.Bounds;
import sirocco.core.view.Units;

/** Fits a box of probes to a level: over its bounds, from its lowest floor to above its roofs. */
final class ProbeLayout {
    /** Probes are a metre apart, or further by steps until there are no more than this. It bounds their memory. */
    static final int MAX_PROBES = 600_000;

    private static final float SPACING_STEP = 0.125f;

    /** OpenGL promises volumes of 2,048 texels a side, and the octants are stacked upwards. */
    private static final int MAX_ACROSS = 2048;

    private static final int MAX_HIGH = MAX_ACROSS / ProbeVolume.OCTANTS;

    /** Metres round the level that also have probes, for the walls that enclose it. */
    private static final int BORDER = 3;

    /** The box is this many metres high where the bounds allow, and at least clears the roofs by the headroom. */
    private static final int LEAST_HEIGHT = 14;

    private static final int HEADROOM = 2;

    /** The share of the level's area that may rise above the box. A tower there is lit by the open sky, as it should be. */
    private static final float TOWER_SHARE = 0.01f;

    /** Floors and roofs are looked for in every metre, but in no more than this many places along a side. */
    private static final int MAX_SAMPLES = 256;

    /** Metres within which a point counts as inside a brush, so that the seam between two is not taken for air. */
    private static final float SEAM = 0.02f;

    private static final Vector3fc DOWN = new Vector3f(0, -1, 0);

    private final Tracer tracer;
    private final int minX;
    private final int minY;
    private final int minZ;
    private final int maxX;
    private final int maxY;
    private final int maxZ;
    private final int stride;
    private final Vector3f point = new Vector3f();
    private final Hit hit = new Hit();

    private ProbeLayout(Bounds bounds, Tracer tracer) {
        this.tracer = tracer;
        minX = below(bounds.minX());
        minY = below(bounds.minY());
        minZ = below(bounds.minZ());
        maxX = Math.max(minX + 1, above(bounds.maxX()));
        maxY = Math.max(minY + 1, above(bounds.maxY()));
        maxZ = Math.max(minZ + 1, above(bounds.maxZ()));
        stride = 1 + (Math.max(maxY - minY, Math.max(maxX - minX, maxZ - minZ)) - 1) / MAX_SAMPLES;
    }

    static ProbeGrid over(Bounds bounds, Tracer tracer) {
        return new ProbeLayout(bounds, tracer).grid();
    }

    private ProbeGrid grid() {
        int bottom = lowestFloor();
        int top = Math.min(maxY, Math.max(bottom + LEAST_HEIGHT, (int) Math.ceil(roofLine()) + HEADROOM));
        for (float spacing = 1; ; spacing += SPACING_STEP) {
            int across = count(maxX - minX + 2 * BORDER, spacing);
            int high = count(top - bottom, spacing);
            int deep = count(maxZ - minZ + 2 * BORDER, spacing);
            if ((long) across * high * deep <= MAX_PROBES && Math.max(across, deep) <= MAX_ACROSS && high <= MAX_HIGH) {
                float half = spacing / 2;
                return new ProbeGrid(
                        minX - BORDER + half, bottom + half, minZ - BORDER + half, spacing, across, high, deep);
            }
        }
    }

    /** The underside of the lowest layer that has open air over a floor. */
    private int lowestFloor() {
        for (int y = minY; y < maxY; y += stride) {
            for (int z = minZ; z < maxZ; z += stride) {
                for (int x = minX; x < maxX; x += stride) {
                    point.set(x + 0.5f, y + 0.5f, z + 0.5f);
                    if (!tracer.isSolid(point, SEAM) && tracer.trace(point, DOWN, stride, hit)) {
                        return (int) Math.floor(point.y - hit.distance + 0.5f);
                    }
                }
            }
        }
        return minY;
    }

    /** The height that all but the towers lie under. */
    private float roofLine() {
        float[] heights = new float[((maxX - minX) / stride + 1) * ((maxZ - minZ) / stride + 1)];
        int count = 0;
        for (int z = minZ; z < maxZ; z += stride) {
            for (int x = minX; x < maxX; x += stride) {
                point.set(x + 0.5f, maxY, z + 0.5f);
                tracer.trace(point, DOWN, maxY - minY, hit);
                heights[count++] = tracer.isSolid(point, 0) ? maxY : maxY - hit.distance;
            }
        }
        Arrays.sort(heights, 0, count);
        return heights[(int) ((count - 1) * (1 - TOWER_SHARE))];
    }

    private static int count(int metres, float spacing) {
        return Math.max(2, (int) Math.ceil(metres / spacing));
    }

    private static int below(int fixed) {
        return (int) Math.floor(Units.real(fixed));
    }

    private static int above(int fixed) {
        return (int) Math.ceil(Units.real(fixed));
    }
}
