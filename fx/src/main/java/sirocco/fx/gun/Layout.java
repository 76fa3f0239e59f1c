package sirocco.fx.gun;

import org.joml.Vector3fc;
import sirocco.fx.motion.Transform;

/**
 * What the rest of the game needs to know of a gun's shape, with its attachments on. Its space has the origin on the bore above the trigger, and
 * the muzzle toward -Z. Lengths are millimetres.
 *
 * @param muzzle how far ahead of the trigger the barrel ends
 * @param butt how far behind the trigger the gun ends
 * @param port where cases come out
 * @param carry the gun in the view, when it is not aimed
 */
public record Layout(
        float muzzle,
        float butt,
        Vector3fc port,
        SightLine sight,
        Mechanism action,
        Transform carry,
        Holds holds,
        Manner manner) {
    /** A gun that is shorter than this behind the trigger has no stock. */
    private static final float SHORTEST_STOCK = 150;

    public boolean shouldered() {
        return shouldered(butt);
    }

    static boolean shouldered(float butt) {
        return butt > SHORTEST_STOCK;
    }
}
