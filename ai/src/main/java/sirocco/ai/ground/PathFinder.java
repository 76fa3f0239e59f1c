package sirocco.ai.ground;

import java.util.Arrays;
import sirocco.core.math.Fixed;

/** A* over the patches, with tolls that differ from bot to bot. It keeps its working arrays, so each match has its own. */
public final class PathFinder {
    /** No tolls: the shortest way. */
    public static final Tolls FREE = patch -> 0;

    /** The estimate of the way that is left, in per cent of the straight line. Above 100 trades a little length for speed. */
    private static final int GREED = 150;

    /** The detour that is worth taking rather than beating down a fixture. */
    private static final int BREACH_COST = Fixed.of(18);

    /** Says which of the cells that fixtures stood in are open now. */
    public interface Links {
        boolean isOpen(int cell);
    }

    /** What a traveller dislikes. */
    public interface Tolls {
        /** The per cent that is added to the cost of entering a patch. It is asked once in a search. */
        int on(int patch);
    }

    private final Patches patches;
    private final Lattice lattice;
    private final Links links;
    private final Frontier frontier;
    private final int[] costs;
    private final int[] tolls;
    private final int[] parents;
    private final int[] arrivals;

    /** The numbers of the searches that last met each patch, and that last settled it. */
    private final int[] metIn;

    private final int[] settledIn;
    private final int[] chain;
    private int search;

    public PathFinder(Patches patches, Links links) {
        this.links = links;
        this.patches = patches;
        lattice = patches.lattice;
        frontier = new Frontier(
                1 + Arrays.stream(patches.gates).mapToInt(gates -> gates.length).sum());
        costs = new int[patches.size()];
        tolls = new int[patches.size()];
        parents = new int[patches.size()];
        arrivals = new int[patches.size()];
        metIn = new int[patches.size()];
        settledIn = new int[patches.size()];
        chain = new int[patches.size()];
    }

    /** Fills the route from one cell to another, and says whether there is one. */
    public boolean find(int from, int to, Tolls dislikes, Route route) {
        route.clear();
        if (lattice.straight(from, to) && lattice.distance(from, to) < Fixed.of(8)) {
            route.add(to, false);
            return true;
        }
        begin(from);
        for (int patch = settleNext(); patch != Lattice.NONE; patch = settleNext()) {
            if (patch == patches.of(to)) {
                trace(patches.of(from), to, route);
                return true;
            }
            expand(patch, dislikes, to);
        }
        return false;
    }

    /** Lists the patches within an open walk of this length, nearest first, and says how many there are. */
    public int around(int from, int length, int[] into) {
        begin(from);
        int count = 0;
        for (int patch = settleNext(); patch != Lattice.NONE; patch = settleNext()) {
            if (count == into.length || costs[patch] > length) {
                break;
            }
            into[count++] = patch;
            expand(patch, FREE, Lattice.NONE);
        }
        return count;
    }

    /** The length of the walk to a patch that {@link #around} has just listed. */
    public int walkTo(int patch) {
        return costs[patch];
    }

    private void begin(int cell) {
        int patch = patches.of(cell);
        search++;
        metIn[patch] = search;
        costs[patch] = 0;
        frontier.clear();
        frontier.add(patch, 0);
    }

    private int settleNext() {
        while (!frontier.isEmpty()) {
            int patch = frontier.take();
            if (settledIn[patch] != search) {
                settledIn[patch] = search;
                return patch;
            }
        }
        return Lattice.NONE;
    }

    private void expand(int patch, Tolls dislikes, int goal) {
        PatchPortal[] gates = patches.gates[patch];
        for (int i = 0; i < gates.length; i++) {
            int next = gates[i].to();
            if (settledIn[next] == search || !patches.escapable(next)) {
                continue;
            }
            boolean shut = gates[i].barred() && !links.isOpen(gates[i].entry());
            if (shut && (goal == Lattice.NONE || lattice.explosive(gates[i].entry()))) {
                continue;
            }
            if (metIn[next] != search) {
                metIn[next] = search;
                costs[next] = Integer.MAX_VALUE;
                tolls[next] = 100 + dislikes.on(next);
            }
            int cost = costs[patch] + gates[i].cost() / 100 * tolls[next] + (shut ? BREACH_COST : 0);
            if (cost < costs[next]) {
                costs[next] = cost;
                parents[next] = patch;
                arrivals[next] = i;
                int left = goal == Lattice.NONE ? 0 : lattice.distance(patches.centre(next), goal);
                frontier.add(next, cost + left / 100 * GREED);
            }
        }
    }

    private void trace(int start, int goal, Route route) {
        int count = 0;
        for (int patch = patches.of(goal); patch != start; patch = parents[patch]) {
            chain[count++] = patch;
        }
        route.add(patches.centre(start), false);
        while (count > 0) {
            int patch = chain[--count];
            PatchPortal gate = patches.gates[parents[patch]][arrivals[patch]];
            route.add(gate.exit(), false);
            route.add(gate.entry(), gate.leap());
            route.add(patches.centre(patch), false);
        }
        route.add(goal, false);
    }
}
