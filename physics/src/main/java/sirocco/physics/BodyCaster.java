package sirocco.physics;

import sirocco.core.body.HitShapes;
import sirocco.core.body.Posture;
import sirocco.core.config.Config;
import sirocco.core.math.Vec;
import sirocco.core.query.BodyRay;

/** Casts rays at the players' hit shapes, in slot order. */
final class BodyCaster {
    private final PlayerBodies crowd;
    private final RayShapes shapes = new RayShapes();
    private final HitShapes body;
    private final Posture posture = new Posture();
    private final Vec low = new Vec();
    private final Vec high = new Vec();
    private final Vec centre = new Vec();

    BodyCaster(PlayerBodies crowd, HitShapes body) {
        this.crowd = crowd;
        this.body = body;
    }

    void cast(BodyRay ray) {
        ray.victim = Config.NOBODY;
        ray.distance = ray.range;
        for (int slots = candidates(ray); slots != 0; slots &= slots - 1) {
            int slot = Integer.numberOfTrailingZeros(slots);
            if (crowd.posture(slot, ray.lag, posture) && passesClose(ray)) {
                castAt(slot, ray);
            }
        }
    }

    private int candidates(BodyRay ray) {
        Vec from = ray.origin;
        Vec to = centre.set(from).addScaled(ray.direction, ray.range);
        low.set(Math.min(from.x, to.x), Math.min(from.y, to.y), Math.min(from.z, to.z));
        high.set(Math.max(from.x, to.x), Math.max(from.y, to.y), Math.max(from.z, to.z));
        return crowd.near(low, high, ray.lag) & ~ray.ignored;
    }

    private boolean passesClose(BodyRay ray) {
        centre.set(posture.position).y += HitShapes.CENTRE_HEIGHT;
        return shapes.sphere(ray.origin, ray.direction, centre, HitShapes.reach(posture)) < ray.distance;
    }

    private void castAt(int slot, BodyRay ray) {
        body.pose(posture);
        for (int i = 0; i < body.bones().size(); i++) {
            HitShapes.Bone bone = body.bones().get(i);
            Vec from = body.joint(bone.from());
            Vec to = body.joint(bone.to());
            if (shapes.sphere(ray.origin, ray.direction, from, bone.radius() + span(from, to)) >= ray.distance) {
                continue;
            }
            int distance = shapes.capsule(ray.origin, ray.direction, from, to, bone.radius());
            if (distance < ray.distance) {
                ray.distance = distance;
                ray.victim = slot;
                ray.part = bone.part();
            }
        }
    }

    /** No less than the distance between two points, without a root. */
    private static int span(Vec from, Vec to) {
        return Math.abs(to.x - from.x) + Math.abs(to.y - from.y) + Math.abs(to.z - from.z);
    }
}
