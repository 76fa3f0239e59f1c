package sirocco.render.street.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.body.BodyCapsule;
import sirocco.core.level.Level;
import sirocco.core.level.SpawnPoint;
import sirocco.core.view.Units;
import sirocco.render.street.Box;

/** The points of a grid where a player can stand, having walked, mantled and dropped there from a spawn point. */
final class Footholds {
    private static final float GRID = 0.5f;
    private static final float RADIUS = Units.real(BodyCapsule.RADIUS);
    private static final float CROUCHED = Units.real(BodyCapsule.CROUCHED_HEIGHT);
    private static final float STANDING = Units.real(BodyCapsule.STANDING_HEIGHT);
    private static final float CLIMB = Units.real(BodyCapsule.MANTLE_HEIGHT);

    /** The heights of a player who crouches, stands and jumps, and how far the eye is below the top of the head. */
    private static final float[] HEADS = {CROUCHED, STANDING, STANDING + 0.75f};

    private static final float BROW = 0.12f;
    private static final int[][] MOVES = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    private record Node(int column, int row) {
        static Node near(float x, float z) {
            return new Node(Math.round(x / GRID), Math.round(z / GRID));
        }

        @Override
        public int hashCode() {
            return column * 4099 + row;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Node node && node.column == column && node.row == row;
        }
    }

    /** Room for a body, between a floor and a ceiling. */
    private record Foothold(Node node, float floor, float ceiling) {}

    private final Box map;
    private final BrushColumns brushes;
    private final Map<Node, List<Foothold>> surveyed = new HashMap<>();
    private final Set<Foothold> reached = new LinkedHashSet<>();

    Footholds(Level level, BrushColumns brushes) {
        this.map = Box.of(level.bounds());
        this.brushes = brushes;
        Deque<Foothold> open = new ArrayDeque<>();
        for (SpawnPoint spawn : level.spawns()) {
            float y = Units.real(spawn.y());
            open.add(new Foothold(Node.near(Units.real(spawn.x()), Units.real(spawn.z())), y, y + STANDING));
        }
        while (!open.isEmpty()) {
            Foothold from = open.remove();
            for (int[] move : MOVES) {
                Node next = new Node(from.node().column() + move[0], from.node().row() + move[1]);
                for (Foothold to : surveyed.computeIfAbsent(next, this::survey)) {
                    float gap = Math.min(from.ceiling(), to.ceiling()) - Math.max(from.floor(), to.floor());
                    if (to.floor() - from.floor() <= CLIMB && gap >= CROUCHED && reached.add(to)) {
                        open.add(to);
                    }
                }
            }
        }
    }

    /** One for each square metre, which crouch, stand and jump by turns. */
    List<Vector3fc> eyes() {
        List<Vector3fc> eyes = new ArrayList<>();
        for (Foothold hold : reached) {
            int column = hold.node().column();
            int row = hold.node().row();
            // On a slant, so that a ledge one point wide has eyes whichever way it runs.
            if (Math.floorMod(column + 2 * row + Math.floorDiv(row, 2), 4) == 0) {
                float head = Math.min(hold.floor() + HEADS[eyes.size() % HEADS.length], hold.ceiling());
                eyes.add(new Vector3f(column * GRID, head - BROW, row * GRID));
            }
        }
        return eyes;
    }

    /** Whether a standing player's body can be at a point. */
    boolean canHold(Vector3fc point) {
        return surveyed.getOrDefault(Node.near(point.x(), point.z()), List.of()).stream()
                .anyMatch(hold -> point.y() > hold.floor() + 0.3f
                        && point.y() < hold.floor() + STANDING
                        && reached.contains(hold));
    }

    private List<Foothold> survey(Node node) {
        float x = node.column() * GRID;
        float z = node.row() * GRID;
        if (!map.grown(-RADIUS).covers(x, z)) {
            return List.of();
        }
        List<BrushColumns.Stretch> solids = brushes.at(x, z, RADIUS);
        solids.sort(Comparator.comparingDouble(BrushColumns.Stretch::bottom));
        List<Foothold> holds = new ArrayList<>();
        float floor = Float.NEGATIVE_INFINITY;
        for (int i = 0; i < solids.size(); i++) {
            floor = Math.max(floor, solids.get(i).top());
            float ceiling = i + 1 < solids.size() ? solids.get(i + 1).bottom() : map.maxY();
            if (ceiling - floor >= CROUCHED) {
                holds.add(new Foothold(node, floor, ceiling));
            }
        }
        return holds;
    }
}
