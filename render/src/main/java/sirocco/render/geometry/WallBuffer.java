package sirocco.render.geometry;

import java.util.Arrays;
import org.joml.Vector3fc;

/**
 * A small picture of how near the nearest wall is, drawn on the CPU so that what is behind walls need not be drawn at
 * all. It holds the reciprocal of the distance, which is linear on screen, and zero where there is no wall.
 */
final class WallBuffer {
    private static final int WIDTH = 256;
    private static final int HEIGHT = 144;

    /** A coarser copy holds the farthest of each square of this many pixels, to answer for large areas quickly. */
    private static final int BLOCK = 8;

    private static final int BLOCKS_ACROSS = WIDTH / BLOCK;

    private final float[] nearness = new float[WIDTH * HEIGHT];
    private final float[] farthestInBlock = new float[WIDTH * HEIGHT / (BLOCK * BLOCK)];
    private final float[] left = new float[HEIGHT];
    private final float[] right = new float[HEIGHT];

    void clear() {
        Arrays.fill(nearness, 0);
    }

    /**
     * Fills a convex polygon whose corners are pairs of x and y, from -1 to 1 on screen. Its nearness is
     * {@code plane.x * x + plane.y * y + plane.z}.
     */
    void fill(float[] corners, int count, Vector3fc plane) {
        float low = Float.MAX_VALUE;
        float high = -Float.MAX_VALUE;
        for (int corner = 0; corner < count; corner++) {
            low = Math.min(low, corners[2 * corner + 1]);
            high = Math.max(high, corners[2 * corner + 1]);
        }
        int firstRow = firstCentre(low, HEIGHT);
        int endRow = firstCentre(high, HEIGHT);
        Arrays.fill(left, firstRow, endRow, Float.MAX_VALUE);
        Arrays.fill(right, firstRow, endRow, -Float.MAX_VALUE);
        for (int corner = 0; corner < count; corner++) {
            int next = (corner + 1) % count;
            traceEdge(corners[2 * corner], corners[2 * corner + 1], corners[2 * next], corners[2 * next + 1]);
        }
        float step = plane.x() * 2 / WIDTH;
        for (int row = firstRow; row < endRow; row++) {
            int first = firstCentre(left[row], WIDTH);
            int end = row * WIDTH + firstCentre(right[row], WIDTH);
            float value = plane.dot(centre(first, WIDTH), centre(row, HEIGHT), 1);
            for (int pixel = row * WIDTH + first; pixel < end; pixel++) {
                if (value > nearness[pixel]) {
                    nearness[pixel] = value;
                }
                value += step;
            }
        }
    }

    private void traceEdge(float x0, float y0, float x1, float y1) {
        float slope = (x1 - x0) / (y1 - y0);
        int end = firstCentre(Math.max(y0, y1), HEIGHT);
        for (int row = firstCentre(Math.min(y0, y1), HEIGHT); row < end; row++) {
            float x = x0 + slope * (centre(row, HEIGHT) - y0);
            left[row] = x < left[row] ? x : left[row];
            right[row] = x > right[row] ? x : right[row];
        }
    }

    /** Ends the drawing; questions may follow. */
    void finish() {
        for (int block = 0; block < farthestInBlock.length; block++) {
            int corner = block / BLOCKS_ACROSS * BLOCK * WIDTH + block % BLOCKS_ACROSS * BLOCK;
            float farthest = Float.MAX_VALUE;
            for (int row = 0; row < BLOCK && farthest > 0; row++) {
                for (int pixel = corner + row * WIDTH; pixel < corner + row * WIDTH + BLOCK; pixel++) {
                    farthest = nearness[pixel] < farthest ? nearness[pixel] : farthest;
                }
            }
            farthestInBlock[block] = farthest;
        }
    }

    /** Whether walls cover all of a rectangle of the screen, and a pixel round it, nearer than a distance. */
    boolean hides(float minX, float minY, float maxX, float maxY, float distance) {
        int x0 = Math.max(0, firstCentre(minX, WIDTH) - 1);
        int y0 = Math.max(0, firstCentre(minY, HEIGHT) - 1);
        int x1 = Math.min(WIDTH - 1, firstCentre(maxX, WIDTH));
        int y1 = Math.min(HEIGHT - 1, firstCentre(maxY, HEIGHT));
        float needed = 1 / distance;
        for (int y = y0 / BLOCK * BLOCK; y <= y1; y += BLOCK) {
            for (int x = x0 / BLOCK * BLOCK; x <= x1; x += BLOCK) {
                if (farthestInBlock[y / BLOCK * BLOCKS_ACROSS + x / BLOCK] <= needed
                        && !covers(
                                Math.max(x, x0),
                                Math.max(y, y0),
                                Math.min(x + BLOCK - 1, x1),
                                Math.min(y + BLOCK - 1, y1),
                                needed)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean covers(int x0, int y0, int x1, int y1, float needed) {
        for (int y = y0; y <= y1; y++) {
            for (int x = x0; x <= x1; x++) {
                if (nearness[y * WIDTH + x] <= needed) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The first of so many pixels whose centre is past a place on screen. */
    private static int firstCentre(float place, int pixels) {
        return place <= -1 ? 0 : place >= 1 ? pixels : (int) ((place + 1) * pixels / 2 + 0.5f);
    }

    private static float centre(int pixel, int pixels) {
        return (2f * pixel + 1) / pixels - 1;
    }
}
