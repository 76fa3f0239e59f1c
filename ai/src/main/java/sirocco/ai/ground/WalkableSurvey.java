package sirocco.ai.ground;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import sirocco.core.body.BodyCapsule;
import sirocco.core.body.Ledge;
import sirocco.core.bus.EventBus;
import sirocco.core.level.Level;
import sirocco.core.level.SpawnPoint;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Sweep;
import sirocco.core.vocabulary.Topics;

/** Floods a level from its spawn points with a crouched player's capsule, walking, dropping and mantling as they do. */
public final class WalkableSurvey {
    /** The deepest drop that is landed from at a safe speed. */
    private static final int SAFE_DROP =
            Fixed.div(Fixed.mul(BodyCapsule.SAFE_LANDING, BodyCapsule.SAFE_LANDING), 2 * BodyCapsule.GRAVITY);

    /** Floors in one column that are nearer than this are one cell. */
    private static final int SAME_FLOOR = Fixed.centimetres(20);

    private static final int SLACK = Fixed.centimetres(1);
    private static final int HEADROOM = BodyCapsule.STANDING_HEIGHT - BodyCapsule.CROUCHED_HEIGHT + SLACK;

    private final EventBus bus;
    private final Ledge ledge;
    private final Columns columns;
    private final List<Cell> cells = new ArrayList<>();

    /** Taken newest first, which keeps one sweep near the last. */
    private final Deque<Cell> unexplored = new ArrayDeque<>();

    private final Sweep sweep = new Sweep();
    private final Vec step = new Vec();
    private final Vec wall = new Vec();

    private static final class Cell {
        final Vec feet = new Vec();
        final int[] moves = new int[Lattice.DIRECTIONS];
        boolean low;
        boolean brink;
    }

    private WalkableSurvey(Level level, EventBus bus) {
        this.bus = bus;
        ledge = new Ledge(bus);
        columns = new Columns(level.bounds());
        sweep.radius = BodyCapsule.RADIUS;
        sweep.height = BodyCapsule.CROUCHED_HEIGHT;
    }

    /** The bus must answer sweeps in the level. */
    public static Lattice of(Level level, EventBus bus) {
        WalkableSurvey survey = new WalkableSurvey(level, bus);
        level.spawns().forEach(survey::seed);
        while (!survey.unexplored.isEmpty()) {
            survey.explore(survey.unexplored.pop());
        }
        return survey.lattice(level);
    }

    private void seed(SpawnPoint spawn) {
        int west = -Math.floorMod(spawn.x(), Lattice.SPACING);
        int north = -Math.floorMod(spawn.z(), Lattice.SPACING);
        for (int corner = 0; corner < 4; corner++) {
            sweep.from.set(spawn.x(), spawn.y() + BodyCapsule.STEP_HEIGHT, spawn.z());
            step.set(west + corner % 2 * Lattice.SPACING, 0, north + corner / 2 * Lattice.SPACING);
            if (advance(step)) {
                land(2 * BodyCapsule.STEP_HEIGHT);
            }
        }
    }

    private void explore(Cell cell) {
        sweep.from.set(cell.feet);
        cell.low = cast(0, HEADROOM, 0).hit();
        int lift = Math.min(sweep.end.y - cell.feet.y, BodyCapsule.STEP_HEIGHT + SLACK / 2);
        for (int direction = 0; direction < Lattice.DIRECTIONS; direction++) {
            int yaw = direction * Angle.QUARTER;
            step.look(yaw, 0).scale(Lattice.SPACING);
            int reached = stride(cell, lift);
            if (reached == Lattice.NONE) {
                reached = stride(cell, 0);
            }
            cell.moves[direction] = reached != Lattice.NONE ? reached : mantle(cell, yaw);
        }
    }

    private int stride(Cell cell, int lift) {
        sweep.from.set(cell.feet).y += lift;
        if (!advance(step)) {
            return Lattice.NONE;
        }
        int reached = land(lift + SAFE_DROP);
        cell.brink |= !sweep.hit();
        return reached;
    }

    private int mantle(Cell cell, int yaw) {
        sweep.from.set(cell.feet);
        if (!ledge.find(wall.set(cast(step.x, 0, step.z).end), yaw, BodyCapsule.MANTLE_HEIGHT)) {
            return Lattice.NONE;
        }
        sweep.from.set(cell.feet).y = ledge.top.y + SLACK;
        return advance(step) ? land(BodyCapsule.STEP_HEIGHT) : Lattice.NONE;
    }

    private boolean advance(Vec by) {
        if (cast(by.x, 0, by.z).hit() || sweep.startedInside) {
            return false;
        }
        sweep.from.set(sweep.end);
        return true;
    }

    private int land(int depth) {
        // Most floors are close, and a short sweep meets fewer brushes.
        if (!cast(0, -Math.min(depth, 2 * BodyCapsule.STEP_HEIGHT), 0).hit()) {
            cast(0, -depth, 0);
        }
        return sweep.hit() && sweep.normal.y >= BodyCapsule.WALKABLE_NORMAL ? cellAt(sweep.end) : Lattice.NONE;
    }

    private int cellAt(Vec feet) {
        int column = Math.floorDiv(feet.x, Lattice.SPACING);
        int row = Math.floorDiv(feet.z, Lattice.SPACING);
        for (int known = columns.first(column, row); known != Lattice.NONE; known = columns.next(known)) {
            if (Math.abs(cells.get(known).feet.y - feet.y) < SAME_FLOOR) {
                return known;
            }
        }
        if (!columns.holds(column, row)) {
            return Lattice.NONE;
        }
        Cell cell = new Cell();
        cell.feet.set(feet);
        columns.add(column, row, cells.size());
        cells.add(cell);
        unexplored.push(cell);
        return cells.size() - 1;
    }

    private Sweep cast(int x, int y, int z) {
        sweep.motion.set(x, y, z);
        return bus.ask(Topics.PHYSICS_SWEEP, sweep);
    }

    private Lattice lattice(Level level) {
        int[] places = new int[3 * cells.size()];
        int[] moves = new int[Lattice.DIRECTIONS * cells.size()];
        boolean[] low = new boolean[cells.size()];
        boolean[] brinks = new boolean[cells.size()];
        for (int i = 0; i < cells.size(); i++) {
            Cell cell = cells.get(i);
            places[3 * i] = cell.feet.x;
            places[3 * i + 1] = cell.feet.y;
            places[3 * i + 2] = cell.feet.z;
            low[i] = cell.low;
            brinks[i] = cell.brink;
            System.arraycopy(cell.moves, 0, moves, i * Lattice.DIRECTIONS, Lattice.DIRECTIONS);
        }
        Barriers barriers = new Barriers(level, columns, places, moves);
        return new Lattice(columns, places, low, brinks, barriers, moves);
    }
}
