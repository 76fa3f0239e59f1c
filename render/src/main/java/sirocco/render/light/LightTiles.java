package sirocco.render.light;

import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.render.frame.View;

/** For each part of the screen, the set of lights that may reach into it. */
final class LightTiles {
    /** {@code light/lamps.glsl} has the same grid, and as many words to a tile. */
    static final int COUNT = 32 * 18;

    private static final int COLUMNS = 32;
    private static final int ROWS = 18;
    private static final int WORDS = 4;

    final int[] sets = new int[COUNT * WORDS];
    private final Vector3f offset = new Vector3f();

    void clear() {
        Arrays.fill(sets, 0);
    }

    void add(int light, Vector3fc position, float radius, View view) {
        position.sub(view.eye, offset);
        float x = offset.dot(view.right);
        float y = offset.dot(view.up);
        float z = offset.dot(view.forward);
        int lastColumn = tile(highestSlope(x, z, radius) / view.halfView.x, COLUMNS);
        int firstColumn = tile(-highestSlope(-x, z, radius) / view.halfView.x, COLUMNS);
        int lastRow = tile(highestSlope(y, z, radius) / view.halfView.y, ROWS);
        for (int row = tile(-highestSlope(-y, z, radius) / view.halfView.y, ROWS); row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                sets[(row * COLUMNS + column) * WORDS + light / Integer.SIZE] |= 1 << (light % Integer.SIZE);
            }
        }
    }

    /** The slope of the line from the eye that touches a circle on its far side, or infinity if that line leans back. */
    private static float highestSlope(float side, float ahead, float radius) {
        float squared = side * side + ahead * ahead - radius * radius;
        float tangent = (float) Math.sqrt(Math.max(0, squared));
        float run = ahead * tangent - side * radius;
        if (squared <= 0 || run <= 0) {
            return Float.POSITIVE_INFINITY;
        }
        return (side * tangent + ahead * radius) / run;
    }

    private static int tile(float screen, int tiles) {
        return Math.max(0, Math.min(tiles - 1, (int) ((screen + 1) / 2 * tiles)));
    }
}
