package sirocco.fx.handling;

import sirocco.fx.gun.BoltMotion;
import sirocco.fx.gun.Layout;
import sirocco.fx.hand.Grasp;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Transform;

/** The hands and the gun at one instant. The view is the frame of the player's eyes. */
public final class HandlingPose {
    /** How far the gun is moved and turned from where it is carried, along the view's axes. */
    public final Transform gun = new Transform();

    /** The magazine's move from its seat, in the gun's space. */
    public final Transform magazine = new Transform();

    /** The left hand in the gun's space. */
    public final Grasp onGun = new Grasp();

    /** The left hand in the view's space, and the share by which that takes over. */
    public final Grasp free = new Grasp();

    public float freedom;

    /** The share of its travel by which the charging handle is pulled, and the bolt held back. */
    public float handle;

    public float bolt;

    void rest(Layout layout, boolean empty) {
        gun.reset();
        magazine.reset();
        onGun.set(layout.holds().support());
        freedom = 0;
        handle = 0;
        bolt = empty && layout.action().kind() == BoltMotion.Kind.CATCH ? 1 : 0;
    }

    void mix(HandlingPose other, float share) {
        gun.mix(other.gun, share);
        magazine.mix(other.magazine, share);
        onGun.mix(other.onGun, share);
        if (other.freedom > 0) {
            free.mix(other.free, freedom > 0 ? share : 1);
        }
        freedom = Ease.mix(freedom, other.freedom, share);
        handle = Ease.mix(handle, other.handle, share);
        bolt = Ease.mix(bolt, other.bolt, share);
    }
}
