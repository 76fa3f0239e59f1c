package sirocco.physics;

import sirocco.core.body.BodyCapsule;
import sirocco.core.body.Posture;
import sirocco.core.math.Vec;
import sirocco.core.query.Overlap;

/** Finds the players whose capsules a shape touches: the voxel grid names candidates, and {@link Geometry} decides. */
final class OverlapFinder {
    private final PlayerBodies crowd;
    private final Geometry geometry = new Geometry();
    private final Posture posture = new Posture();
    private final Vec low = new Vec();
    private final Vec high = new Vec();

    OverlapFinder(PlayerBodies crowd) {
        this.crowd = crowd;
    }

    void find(Overlap shape) {
        int reach = Geometry.reach(shape);
        Vec origin = shape.origin;
        low.set(origin.x - reach, origin.y - reach, origin.z - reach);
        high.set(origin.x + reach, origin.y + reach, origin.z + reach);
        shape.touched = 0;
        for (int slots = crowd.near(low, high, shape.lag); slots != 0; slots &= slots - 1) {
            int slot = Integer.numberOfTrailingZeros(slots);
            if (crowd.posture(slot, shape.lag, posture)
                    && geometry.touches(
                            shape,
                            posture.position,
                            BodyCapsule.RADIUS,
                            BodyCapsule.height(posture.crouch, posture.prone))) {
                shape.touched |= 1 << slot;
            }
        }
    }
}
