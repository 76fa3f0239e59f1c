package sirocco.fx.handling;

import sirocco.core.look.Works;
import sirocco.fx.gun.Layout;
import sirocco.fx.hand.BodySide;
import sirocco.fx.hand.Fingers;
import sirocco.fx.hand.Grasp;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Transform;

/** The hands and the gun at one instant. The view is the frame of the player's eyes. */
public final class HandlingPose {
    private static final Fingers OPEN_HAND = Fingers.open(20, 4);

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

    /** The share by which a bolt's knob is lifted, a cover or a cylinder is open, and a belt is off its tray. */
    float lift;

    float open;
    float unlaid;

    /** The right hand in the gun's space. */
    final Grasp firing = new Grasp();

    /** A single round in the gun's space, and whether there is one. */
    final Transform round = new Transform();

    boolean hasRound;

    /** Whether the gun lacks the rocket or the belt that it has used up. */
    boolean usedUp;

    void rest(Layout layout, boolean empty) {
        gun.reset();
        magazine.reset();
        onGun.set(layout.holds().support());
        freedom = 0;
        handle = 0;
        bolt = empty && layout.action().chambering() == Works.Chambering.CATCH ? 1 : 0;
        lift = 0;
        open = 0;
        unlaid = 0;
        firing.set(layout.holds().firing());
        hasRound = false;
        usedUp = empty;
    }

    /** Takes the left hand a share of the way to a hold. On its way it opens, and swings wide of the gun. */
    void reachFor(Grasp target, float share) {
        reach(onGun, target, share, BodySide.LEFT);
    }

    void reachWithRight(Grasp target, float share) {
        reach(firing, target, share, BodySide.RIGHT);
    }

    private static void reach(Grasp hand, Grasp target, float share, BodySide side) {
        float midway = 4 * share * (1 - share);
        hand.mix(target, share).fingers.mix(OPEN_HAND, 0.8f * midway);
        hand.wrist.position.add(0.04f * side.sign * midway, -0.02f * midway, 0);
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
        lift = Ease.mix(lift, other.lift, share);
        open = Ease.mix(open, other.open, share);
        unlaid = Ease.mix(unlaid, other.unlaid, share);
        firing.mix(other.firing, share);
    }
}
