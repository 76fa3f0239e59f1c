package sirocco.render.street.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector2f;
import org.joml.Vector3f;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.Plane;
import sirocco.core.math.Fixed;
import sirocco.core.view.Units;
import sirocco.render.street.Box;

/** The brushes that stop bodies, as upright lines meet them. */
final class BrushColumns {
    private static final float CELL = 2;

    /** The widest that a line may be. */
    private static final float WIDEST = 0.5f;

    private final Map<Cell, List<Brush>> cells = new HashMap<>();

    private record Cell(int column, int row) {
        static Cell at(float x, float z) {
            return new Cell((int) Math.floor(x / CELL), (int) Math.floor(z / CELL));
        }
    }

    /** The heights between which a line is inside a brush. */
    record Stretch(float bottom, float top, Brush brush) {}

    BrushColumns(Level level) {
        Box map = Box.of(level.bounds()).grown(WIDEST);
        for (Brush brush : level.brushes()) {
            Box box = Box.of(brush.bounds()).grown(WIDEST);
            Cell first = Cell.at(Math.max(box.minX(), map.minX()), Math.max(box.minZ(), map.minZ()));
            Cell last = Cell.at(Math.min(box.maxX(), map.maxX()), Math.min(box.maxZ(), map.maxZ()));
            for (int column = first.column();
                    column <= last.column() && (brush.blocks() & Brush.BODIES) != 0;
                    column++) {
                for (int row = first.row(); row <= last.row(); row++) {
                    cells.computeIfAbsent(new Cell(column, row), cell -> new ArrayList<>())
                            .add(brush);
                }
            }
        }
    }

    /** What a line of some radius passes through. */
    List<Stretch> at(float x, float z, float radius) {
        List<Stretch> stretches = new ArrayList<>();
        for (Brush brush : cells.getOrDefault(Cell.at(x, z), List.of())) {
            Box box = Box.of(brush.bounds());
            float bottom = box.grown(radius).covers(x, z) ? box.minY() : Float.POSITIVE_INFINITY;
            float top = box.maxY();
            for (Plane cut : brush.cuts()) {
                Vector3f normal = new Vector3f(cut.nx(), cut.ny(), cut.nz()).div(Fixed.ONE);
                float room =
                        Units.real(cut.distance()) - normal.dot(x, 0, z) + radius * Vector2f.length(normal.x, normal.z);
                if (cut.ny() > 0) {
                    top = Math.min(top, room / normal.y);
                } else if (cut.ny() < 0 || room < 0) {
                    bottom = Math.max(bottom, cut.ny() < 0 ? room / normal.y : Float.POSITIVE_INFINITY);
                }
            }
            if (bottom < top) {
                stretches.add(new Stretch(bottom, top, brush));
            }
        }
        return stretches;
    }
}
