package sirocco.render.street.pen;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import sirocco.core.mesh.MeshBuilder;

/** Joins rows of vertices into quads, and makes only the vertices that some quad uses. */
public final class Grid {
    /** Whether the cell above and to the right of a vertex is drawn. */
    @FunctionalInterface
    public interface Cells {
        boolean has(int column, int row);
    }

    private Grid() {}

    /** Seen from the front, columns run to the right and rows run up. {@code vertex} adds one and gives its index. */
    public static void draw(MeshBuilder mesh, int columns, int rows, Cells cells, IntBinaryOperator vertex) {
        int[] made = new int[columns * rows];
        Arrays.fill(made, -1);
        for (int row = 0; row < rows - 1; row++) {
            for (int column = 0; column < columns - 1; column++) {
                if (cells.has(column, row)) {
                    int low = row * columns + column;
                    for (int corner : new int[] {low, low + 1, low + columns + 1, low + columns}) {
                        if (made[corner] < 0) {
                            made[corner] = vertex.applyAsInt(corner % columns, corner / columns);
                        }
                    }
                    mesh.quad(made[low], made[low + 1], made[low + columns + 1], made[low + columns]);
                }
            }
        }
    }
}
