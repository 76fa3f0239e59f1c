package sirocco.world;

import java.util.ArrayList;
import java.util.List;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.Plane;
import sirocco.core.math.Fixed;

/** Plain geometry over a level's brushes, in metres, that shares no code with the physics. */
final class ReferenceGeometry {
    private static final int CELL = 4;
    private static final int CELLS = 48;

    private final Level level;
    private final List<List<Brush>> near = new ArrayList<>();

    /** The heights between which a brush fills an upright column. */
    record Span(double bottom, double top) {}

    ReferenceGeometry(Level level) {
        this.level = level;
        for (int cell = 0; cell < CELLS * CELLS; cell++) {
            double x = (cell % CELLS - CELLS / 2.0 + 0.5) * CELL;
            double z = (Math.floorDiv(cell, CELLS) - CELLS / 2.0 + 0.5) * CELL;
            near.add(level.brushes().stream()
                    .filter(brush -> touches(brush.bounds(), x, z, CELL))
                    .toList());
        }
    }

    static double metres(int fixed) {
        return (double) fixed / Fixed.ONE;
    }

    /** What an upright cylinder meets at a spot. */
    List<Span> column(double x, double z, double radius) {
        List<Span> spans = new ArrayList<>();
        int cell = ((int) (z / CELL + CELLS / 2.0)) * CELLS + (int) (x / CELL + CELLS / 2.0);
        for (Brush brush : near.get(cell)) {
            if ((brush.blocks() & Brush.BODIES) == 0 || !touches(brush.bounds(), x, z, radius)) {
                continue;
            }
            double bottom = metres(brush.bounds().minY());
            double top = metres(brush.bounds().maxY());
            for (Plane cut : brush.cuts()) {
                double room = metres(cut.distance())
                        + radius * Math.hypot(metres(cut.nx()), metres(cut.nz()))
                        - metres(cut.nx()) * x
                        - metres(cut.nz()) * z;
                if (cut.ny() > 0) {
                    top = Math.min(top, room / metres(cut.ny()));
                } else if (cut.ny() < 0) {
                    bottom = Math.max(bottom, room / metres(cut.ny()));
                } else if (room < 0) {
                    top = Double.NEGATIVE_INFINITY;
                }
            }
            if (bottom < top) {
                spans.add(new Span(bottom, top));
            }
        }
        return spans;
    }

    /** Whether nothing that stops sight lies between two points. */
    boolean sees(double[] from, double[] to) {
        return level.brushes().stream()
                .noneMatch(brush -> (brush.blocks() & Brush.SIGHT) != 0 && crosses(brush, from, to));
    }

    private static boolean crosses(Brush brush, double[] from, double[] to) {
        Bounds box = brush.bounds();
        List<Plane> planes = new ArrayList<>(List.of(
                new Plane(Fixed.ONE, 0, 0, box.maxX()),
                new Plane(-Fixed.ONE, 0, 0, -box.minX()),
                new Plane(0, 0, Fixed.ONE, box.maxZ()),
                new Plane(0, 0, -Fixed.ONE, -box.minZ()),
                new Plane(0, Fixed.ONE, 0, box.maxY()),
                new Plane(0, -Fixed.ONE, 0, -box.minY())));
        planes.addAll(brush.cuts());
        double enter = 0;
        double leave = 1;
        for (Plane plane : planes) {
            double before = height(plane, from);
            double after = height(plane, to);
            if (before > 0 && after > 0) {
                return false;
            } else if (before > 0) {
                enter = Math.max(enter, before / (before - after));
            } else if (after > 0) {
                leave = Math.min(leave, before / (before - after));
            }
        }
        return enter < leave;
    }

    private static double height(Plane plane, double[] point) {
        return (plane.nx() * point[0] + plane.ny() * point[1] + plane.nz() * point[2] - plane.distance()) / Fixed.ONE;
    }

    private static boolean touches(Bounds box, double x, double z, double margin) {
        return x > metres(box.minX()) - margin
                && x < metres(box.maxX()) + margin
                && z > metres(box.minZ()) - margin
                && z < metres(box.maxZ()) + margin;
    }
}
