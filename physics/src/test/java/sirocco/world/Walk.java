package sirocco.world;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import sirocco.core.level.Bounds;
import sirocco.core.math.Fixed;

/** Every spot of a grid that a body reaches from some starts, and the metres to each. */
final class Walk {
    static final double GRID = 0.25;
    static final double RADIUS = 0.32;
    static final double HEIGHT = 1.78;

    private static final int[][] MOVES = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};

    final Map<Spot, Double> metres = new HashMap<>();

    record Spot(int column, int row, int centimetres) {
        static Spot at(int x, int y, int z) {
            return new Spot(
                    (int) Math.round(ReferenceGeometry.metres(x) / GRID),
                    (int) Math.round(ReferenceGeometry.metres(z) / GRID),
                    (int) Math.round(ReferenceGeometry.metres(y) * 100));
        }

        double x() {
            return column * GRID;
        }

        double y() {
            return centimetres / 100.0;
        }

        double z() {
            return row * GRID;
        }

        boolean isIn(Bounds box) {
            return box.contains((int) (x() * Fixed.ONE), (int) ((y() + 0.1) * Fixed.ONE), (int) (z() * Fixed.ONE));
        }

        @Override
        public int hashCode() {
            return (column * 1009 + row) * 31 + centimetres;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Spot spot
                    && spot.column == column
                    && spot.row == row
                    && spot.centimetres == centimetres;
        }
    }

    /** One move rises by at most {@code climb} and falls by at most {@code drop}. */
    Walk(ReferenceGeometry survey, List<Spot> starts, double climb, double drop) {
        PriorityQueue<Map.Entry<Spot, Double>> open = new PriorityQueue<>(Map.Entry.comparingByValue());
        starts.forEach(start -> open.add(Map.entry(start, 0.0)));
        while (!open.isEmpty()) {
            Map.Entry<Spot, Double> next = open.remove();
            Spot from = next.getKey();
            if (metres.putIfAbsent(from, next.getValue()) != null) {
                continue;
            }
            List<ReferenceGeometry.Span> here = survey.column(from.x(), from.z(), RADIUS);
            for (int[] move : MOVES) {
                int column = from.column + move[0];
                int row = from.row + move[1];
                List<ReferenceGeometry.Span> spans = survey.column(column * GRID, row * GRID, RADIUS);
                for (ReferenceGeometry.Span span : spans) {
                    double rise = span.top() - from.y();
                    Spot to = new Spot(column, row, (int) Math.round(span.top() * 100));
                    if (rise <= climb
                            && rise >= -drop
                            && !metres.containsKey(to)
                            && isClear(here, from.y(), to.y() + HEIGHT)
                            && isClear(spans, to.y(), Math.max(to.y(), from.y()) + HEIGHT)) {
                        open.add(Map.entry(to, next.getValue() + GRID * Math.hypot(move[0], move[1])));
                    }
                }
            }
        }
    }

    static boolean isClear(List<ReferenceGeometry.Span> spans, double feet, double head) {
        return spans.stream().noneMatch(span -> span.top() > feet + 0.01 && span.bottom() < head);
    }
}
