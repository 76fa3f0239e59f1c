package sirocco.fx.handling;

import static sirocco.fx.motion.Track.key;
import static sirocco.fx.motion.Track.rest;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.content.ReloadMoments;
import sirocco.core.look.Works;
import sirocco.fx.gun.Layout;
import sirocco.fx.hand.Grasp;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Track;
import sirocco.fx.motion.Transform;

/** Chambering a round by hand: with a catch, with a charging handle, or with the right hand on a bolt. */
final class BoltWork {
    /** The radians through which a bolt's knob is lifted. */
    static final float LIFT = Ease.radians(62);

    private static final float BACK = ReloadMoments.BOLT_BACK / 100f;
    private static final float HOME = ReloadMoments.BOLT_HOME / 100f;

    /** The shares of a whole cycle that the knob takes to turn, and the bolt to slide. */
    private static final float TURNING = 0.12f;

    private static final float SLIDING = 0.16f;

    /** Where in a cycle the bolt lies open, between its two strokes. */
    static final float LYING_OPEN = (BACK + HOME - SLIDING) / 2;

    /** The share of a reload that a whole cycle takes. */
    private static final float CYCLE_IN_RELOAD = 0.3f;

    /** How the gun gives to each stroke of a bolt. */
    private static final Track CYCLE = new Track(
            rest(0),
            key(0.18, -40, 26, 62, 2, -3, -9),
            key(0.3, -46, 34, 70, 3, -4, -15),
            key(BACK, -44, 30, 56, 5, -3, -12),
            key(HOME, -46, 26, 80, 0, -5, -12),
            key(0.82, -28, 10, 46, 1, -3, -3),
            rest(1));

    /** What chambering a round adds to a reload's tilt as that unwinds, for a round that is chambered at 0.78. */
    private static final Track CHAMBER = new Track(
            rest(0.6),
            key(0.72, -16, 26, 20, 7, -10, 12),
            key(0.775, -16, 30, 4, 9, -10, 12),
            key(0.81, -10, 22, 30, 5, -7, 15),
            key(0.96, 0, -4, 0, -1, 0, -2),
            rest(1));

    private static final float CHAMBERED = ReloadMoments.CHAMBERED / 100f;

    private final Transform offset = new Transform();
    private final Grasp next = new Grasp();
    private final Vector3f knob = new Vector3f();

    /** The work after a shot, in a gun that does not load itself. */
    void afterShot(float progress, Layout layout, HandlingPose work) {
        if (layout.action().chambering() == Works.Chambering.BOLT) {
            cycle(progress, layout, work);
        } else if (layout.action().chambering() != Works.Chambering.NONE) {
            float time = progress < HOME
                    ? Ease.mix(0.57f, CHAMBERED, progress / HOME)
                    : Ease.mix(CHAMBERED, 1, Ease.ramp(HOME, 1, progress));
            charge(time, true, layout, work);
            work.reachFor(layout.holds().support(), handBack(time));
        }
    }

    /** The end of a reload with no round left, up to the left hand's return. */
    void afterReload(float progress, Layout layout, HandlingPose work) {
        float chambered = layout.action().works().chamberedAt() / 100f;
        if (layout.action().chambering() == Works.Chambering.BOLT) {
            work.reachFor(layout.holds().support(), Ease.smooth(0.57f, 0.72f, progress));
            cycle(Ease.clamp(HOME + (progress - chambered) / CYCLE_IN_RELOAD, 0, 1), layout, work);
            return;
        }
        // The gesture is keyed for the usual moment. A later one shifts its start and shortens its end.
        float time = progress < chambered
                ? progress - chambered + CHAMBERED
                : Ease.mix(CHAMBERED, 1, Ease.ramp(chambered, 1, progress));
        charge(time, layout.action().chambering() == Works.Chambering.HANDLE, layout, work);
        work.reachFor(layout.holds().support(), handBack(time));
    }

    /** The right hand leaves the grip, lifts the knob, draws the bolt, drives it home, and comes back. */
    void cycle(float progress, Layout layout, HandlingPose work) {
        float lifted = BACK - SLIDING;
        work.gun.nudge(CYCLE.sample(progress, offset), 1);
        holdKnob(
                Ease.smooth(0, lifted - TURNING, progress) * Ease.smooth(1, HOME + TURNING, progress),
                Ease.smooth(lifted - TURNING, lifted, progress) * Ease.smooth(HOME + TURNING, HOME, progress),
                Ease.smooth(lifted, BACK, progress) * Ease.smooth(HOME, HOME - SLIDING, progress),
                layout,
                work);
    }

    /** Each from 0 to 1: how far the right hand has reached for the knob, lifted it, and drawn it back. */
    void holdKnob(float there, float lift, float back, Layout layout, HandlingPose work) {
        work.lift = lift;
        work.bolt = back;
        Vector3fc resting = layout.action().handle();
        resting.rotateZ(LIFT * work.lift, knob)
                .sub(resting)
                .add(0, 0, work.bolt * layout.action().travel());
        next.set(layout.holds().knob()).wrist.position.add(knob);
        next.wrist.rotation.rotateLocalZ(0.35f * LIFT * work.lift);
        work.reachWithRight(next, there);
    }

    private void charge(float time, boolean pulled, Layout layout, HandlingPose work) {
        work.gun.nudge(CHAMBER.sample(time, offset), 1);
        float held = 1 - Ease.ramp(CHAMBERED - 0.012f, CHAMBERED, time);
        offset.reset();
        if (pulled) {
            float pull = Ease.smooth(0.69f, 0.755f, time);
            work.handle = pull * held;
            offset.move(0, 0, pull * layout.action().travel());
            work.bolt = work.handle;
        } else {
            offset.move(-0.05f * Ease.smooth(CHAMBERED - 0.01f, 0.72f, time), 0, 0);
            work.bolt = held;
        }
        work.reachFor(next.carry(offset, layout.holds().handle()), Ease.smooth(0.57f, 0.69f, time));
    }

    private static float handBack(float time) {
        return Ease.smooth(0.81f, 0.96f, time);
    }
}
