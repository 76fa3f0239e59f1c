package sirocco.ai.ground;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import sirocco.core.math.Fixed;

/**
 * Divides a lattice into patches of a few metres. From every cell of a patch its centre can be walked to in a straight
 * line. The roomiest cells become centres first, so that routes run down the middle of streets.
 */
final class Partition {
    private static final int RADIUS = Fixed.centimetres(360);

    /** Cells this many steps from any edge are as roomy as each other. */
    private static final int ROOMY = 4;

    /** For each cell, its patch, and its steps from the nearest wall or edge. */
    final int[] patches;

    final int[] clearances;
    final List<Integer> centres = new ArrayList<>();

    private final Lattice lattice;
    private final int[] queue;
    private final int[] queuedFor;

    Partition(Lattice lattice) {
        this.lattice = lattice;
        patches = new int[lattice.size()];
        clearances = new int[lattice.size()];
        queue = new int[lattice.size()];
        queuedFor = new int[lattice.size()];
        Arrays.fill(patches, Lattice.NONE);
        Arrays.fill(queuedFor, Lattice.NONE);
        measureClearances();
        for (int clearance = ROOMY; clearance >= 0; clearance--) {
            for (int cell = 0; cell < lattice.size(); cell++) {
                if (clearances[cell] == clearance && patches[cell] == Lattice.NONE) {
                    grow(cell);
                }
            }
        }
    }

    private void measureClearances() {
        for (int steps = 0; steps < ROOMY; steps++) {
            for (int cell = 0; cell < lattice.size(); cell++) {
                boolean surrounded = clearances[cell] == steps;
                for (int direction = 0; direction < Lattice.DIRECTIONS && surrounded; direction++) {
                    int beside = lattice.walk(cell, direction);
                    surrounded = beside != Lattice.NONE && clearances[beside] >= steps;
                }
                clearances[cell] += surrounded ? 1 : 0;
            }
        }
    }

    /** Takes every cell in straight reach that has no nearer centre. */
    private void grow(int centre) {
        int patch = centres.size();
        centres.add(centre);
        queue[0] = centre;
        queuedFor[centre] = patch;
        int queued = 1;
        for (int next = 0; next < queued; next++) {
            int cell = queue[next];
            int distance = lattice.distance(centre, cell);
            if (distance > RADIUS || !lattice.straight(centre, cell)) {
                continue;
            }
            if (patches[cell] == Lattice.NONE || distance < lattice.distance(centres.get(patches[cell]), cell)) {
                patches[cell] = patch;
            }
            for (int direction = 0; direction < Lattice.DIRECTIONS; direction++) {
                int beside = lattice.walk(cell, direction);
                if (beside != Lattice.NONE && queuedFor[beside] != patch) {
                    queuedFor[beside] = patch;
                    queue[queued++] = beside;
                }
            }
        }
    }
}
