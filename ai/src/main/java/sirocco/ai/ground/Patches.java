package sirocco.ai.ground;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import sirocco.core.body.BodyCapsule;
import sirocco.core.math.Fixed;

/** The patches of a lattice and the gates between them: the graph that routes are planned on. */
public final class Patches {
    /** Metres of detour that are worth taking to avoid each kind of step. */
    private static final int MANTLE_COST = Fixed.of(6);

    private static final int DROP_COST = Fixed.of(1);
    private static final int CRAWL_COST = Fixed.of(8);
    private static final int PERIL_COST = Fixed.of(60);
    private static final int SQUEEZE_COST = Fixed.centimetres(60);

    /** A floor this far above the lowest spawn point is an upper floor or a roof. */
    private static final int UPSTAIRS = Fixed.centimetres(220);

    public final Lattice lattice;

    final PatchPortal[][] gates;

    private final int[] patches;
    private final int[] centres;
    private final int[][] nooks;
    private final int[] heights;
    private final boolean[] perilous;
    private final boolean[] perches;
    private final boolean[] escapable;

    /** A patch is escapable if one of the {@code homes}, which are cells, can be reached from it. */
    public Patches(Lattice lattice, int[] homes) {
        this.lattice = lattice;
        Partition partition = new Partition(lattice);
        patches = partition.patches;
        centres = partition.centres.stream().mapToInt(Integer::intValue).toArray();
        int[][] members = members();
        perilous = new boolean[size()];
        IntStream.range(0, lattice.size()).filter(lattice::brink).forEach(cell -> perilous[patches[cell]] = true);
        gates = Arrays.stream(members)
                .map(cells -> gatesFrom(cells, partition.clearances))
                .toArray(PatchPortal[][]::new);
        nooks = Arrays.stream(members)
                .map(cells -> Arrays.stream(cells).filter(this::isNook).toArray())
                .toArray(int[][]::new);
        perches = new boolean[size()];
        for (int patch = 0; patch < size(); patch++) {
            perches[patch] = perilous[patch]
                    || partition.clearances[centres[patch]] == 0
                    || lattice.low(centres[patch])
                    || lattice.barred(centres[patch])
                    || isIsland(patch);
        }
        escapable = leadingTo(homes);
        int upstairs = UPSTAIRS + Arrays.stream(homes).map(lattice::y).min().orElse(0);
        heights = IntStream.range(0, size())
                .filter(patch -> escapable[patch] && !perches[patch] && lattice.y(centres[patch]) >= upstairs)
                .flatMap(patch -> Arrays.stream(nooks[patch]))
                .toArray();
    }

    public int size() {
        return centres.length;
    }

    public int of(int cell) {
        return patches[cell];
    }

    public int centre(int patch) {
        return centres[patch];
    }

    /** Whether a player who gets here can get out again unhurt. Bots enter no other patch. */
    public boolean escapable(int patch) {
        return escapable[patch];
    }

    /** Whether a patch is a sill, a parapet, a gap or the place of a crate: somewhere to pass over, not to go to. */
    public boolean perch(int patch) {
        return perches[patch];
    }

    /** How many of a patch's cells have something to hide behind. */
    public int nooks(int patch) {
        return nooks[patch].length;
    }

    public int nook(int patch, int index) {
        return nooks[patch][index];
    }

    /** How many nooks there are on upper floors and roofs, where windows and parapets are. */
    public int heights() {
        return heights.length;
    }

    public int height(int index) {
        return heights[index];
    }

    private int[][] members() {
        int[] counts = new int[size()];
        Arrays.stream(patches).forEach(patch -> counts[patch]++);
        int[][] members = Arrays.stream(counts).mapToObj(int[]::new).toArray(int[][]::new);
        for (int cell = 0; cell < patches.length; cell++) {
            members[patches[cell]][--counts[patches[cell]]] = cell;
        }
        return members;
    }

    private PatchPortal[] gatesFrom(int[] cells, int[] clearances) {
        Map<Integer, PatchPortal> best = new TreeMap<>();
        for (int exit : cells) {
            for (int direction = 0; direction < Lattice.DIRECTIONS; direction++) {
                boolean leap = lattice.walk(exit, direction) == Lattice.NONE;
                int entry = leap ? lattice.leap(exit, direction) : lattice.walk(exit, direction);
                if (entry != Lattice.NONE && patches[entry] != patches[exit]) {
                    int cost = length(exit, entry) + (leap ? trouble(exit, entry) : 0);
                    cost += clearances[exit] == 0 && !leap ? SQUEEZE_COST : 0;
                    cost += perilous[patches[entry]] && !perilous[patches[exit]] ? PERIL_COST : 0;
                    PatchPortal gate = new PatchPortal(patches[entry], exit, entry, leap, lattice.barred(entry), cost);
                    best.merge(gate.to(), gate, (old, found) -> found.cost() < old.cost() ? found : old);
                }
            }
        }
        return best.values().toArray(PatchPortal[]::new);
    }

    private int length(int exit, int entry) {
        return lattice.distance(centres[patches[exit]], exit)
                + Lattice.SPACING
                + lattice.distance(entry, centres[patches[entry]]);
    }

    private int trouble(int exit, int entry) {
        int rise = lattice.y(entry) - lattice.y(exit);
        return (lattice.low(entry) ? CRAWL_COST : 0) + (rise > BodyCapsule.STEP_HEIGHT ? MANTLE_COST : DROP_COST);
    }

    private boolean isIsland(int patch) {
        return Arrays.stream(gates[patch]).filter(gate -> !gate.leap()).count() < 2;
    }

    private boolean isNook(int cell) {
        int walls = 0;
        int walks = 0;
        for (int direction = 0; direction < Lattice.DIRECTIONS; direction++) {
            walls += lattice.walled(cell, direction) ? 1 : 0;
            walks += lattice.walk(cell, direction) != Lattice.NONE ? 1 : 0;
        }
        return walls > 0 && walks >= 2 && !lattice.low(cell) && !lattice.barred(cell);
    }

    private boolean[] leadingTo(int[] homes) {
        boolean[] leads = new boolean[size()];
        Arrays.stream(homes).forEach(cell -> leads[patches[cell]] = true);
        boolean grew = true;
        while (grew) {
            grew = false;
            for (int patch = 0; patch < size(); patch++) {
                for (int i = 0; i < gates[patch].length && !leads[patch]; i++) {
                    leads[patch] = leads[gates[patch][i].to()] && !meetsExplosive(gates[patch][i]);
                    grew |= leads[patch];
                }
            }
        }
        return leads;
    }

    /** Whoever stands in a barrel's place has it out of the way already, so only another counts. */
    private boolean meetsExplosive(PatchPortal gate) {
        int[] gone = lattice.barriers(gate.exit());
        return lattice.explosive(gate.entry())
                && Arrays.stream(lattice.barriers(gate.entry()))
                        .anyMatch(fixture -> Arrays.stream(gone).noneMatch(other -> other == fixture));
    }
}
