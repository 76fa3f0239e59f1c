package sirocco.physics;

import java.util.Arrays;
import sirocco.core.level.Brush;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;

/**
 * The solids near one mover, kept from sweep to sweep so that the tree is walked only every metre or so. They always
 * come in the tree's order, so what was asked before never changes an answer.
 */
final class Neighbourhood {
    private static final int MARGIN = Fixed.centimetres(80);

    Solid[] solids = new Solid[256];
    int count;

    private final CollisionWorld world;
    private final int[] waiting;
    private final Vec min = new Vec().set(1, 1, 1);
    private final Vec max = new Vec();

    Neighbourhood(CollisionWorld world) {
        this.world = world;
        waiting = new int[world.all.mostWaiting];
    }

    /** Makes sure that every solid that stops bodies in the box is among {@link #solids}. */
    void cover(Vec low, Vec high) {
        if (low.x < min.x || low.y < min.y || low.z < min.z || high.x > max.x || high.y > max.y || high.z > max.z) {
            min.set(low.x - MARGIN, low.y - MARGIN, low.z - MARGIN);
            max.set(high.x + MARGIN, high.y + MARGIN, high.z + MARGIN);
            gather();
        }
    }

    private void gather() {
        int[] nodes = world.all.nodes;
        count = 0;
        waiting[0] = 0;
        int pending = 1;
        while (pending > 0) {
            int node = waiting[--pending];
            for (int entry = node; entry < node + Bvh.NODE; entry += Bvh.ENTRY) {
                if (!matters(nodes, entry)) {
                    continue;
                }
                int link = nodes[entry + Bvh.LINK];
                if (link >= 0) {
                    waiting[pending++] = link;
                } else {
                    add(world.solids[~link]);
                }
            }
        }
    }

    private boolean matters(int[] nodes, int entry) {
        int apart = (max.x - nodes[entry])
                | (max.y - nodes[entry + 1])
                | (max.z - nodes[entry + 2])
                | (nodes[entry + Bvh.MAX] - min.x)
                | (nodes[entry + Bvh.MAX + 1] - min.y)
                | (nodes[entry + Bvh.MAX + 2] - min.z)
                | ((nodes[entry + Bvh.BLOCKS] & Brush.BODIES) - 1);
        return apart >= 0;
    }

    private void add(Solid solid) {
        if (count == solids.length) {
            solids = Arrays.copyOf(solids, 2 * count);
        }
        solids[count++] = solid;
    }
}
