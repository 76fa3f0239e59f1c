package sirocco.fx.handling;

import static sirocco.fx.motion.Track.key;
import static sirocco.fx.motion.Track.rest;

import sirocco.core.content.ReloadMoments;
import sirocco.fx.gun.BoltMotion;
import sirocco.fx.gun.Layout;
import sirocco.fx.hand.Fingers;
import sirocco.fx.hand.Grasp;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Track;
import sirocco.fx.motion.Transform;

/** A change of magazines. The left hand goes to the old one, takes it to the vest, and brings back a full one. */
final class Reload {
    private static final float GRIPPED = ReloadMoments.GRIPPED / 100f;
    private static final float SEATED = ReloadMoments.MAGAZINE_IN / 100f;
    private static final float HURRY = ReloadMoments.EMPTY_PACE / 100f;
    private static final float CHAMBERED = ReloadMoments.CHAMBERED / 100f;

    private static final Track TILT = new Track(
            rest(0),
            key(0.14, -52, 92, 50, 15, -17, 27),
            key(0.2, -52, 88, 50, 14, -17, 29),
            key(0.26, -48, 104, 54, 18, -16, 24),
            key(0.45, -42, 92, 50, 15, -19, 27),
            key(0.63, -52, 96, 50, 15, -17, 31),
            key(0.675, -46, 114, 52, 20, -16, 26),
            key(0.76, -48, 88, 44, 13, -15, 24),
            key(0.94, 0, -4, 0, -1, 0, -2),
            rest(1));

    /** What chambering a round adds to the tilt, as that unwinds. */
    private static final Track CHAMBER = new Track(
            rest(0.6),
            key(0.72, -16, 26, 20, 7, -10, 12),
            key(0.775, -16, 30, 4, 9, -10, 12),
            key(0.81, -10, 22, 30, 5, -7, 15),
            key(0.96, 0, -4, 0, -1, 0, -2),
            rest(1));

    /** The magazine's way, in a frame that looks down its well. */
    private static final Track MAGAZINE = new Track(
            rest(0.19),
            key(0.25, 0, -85, 0, 0, 0, 0),
            key(0.31, -30, -190, -30, 12, 0, 14),
            key(0.39, -70, -400, -170, 35, 10, 30),
            key(0.45, -70, -400, -170, 35, 10, 30),
            key(0.54, -26, -150, -10, 10, 0, 14),
            key(0.595, 0, -92, 0, 2, 0, 1),
            key(0.625, 0, -48, 0, 0, 0, 0),
            rest(SEATED));

    private static final Fingers OPEN = Fingers.open(20, 4);

    private final Transform offset = new Transform();
    private final Grasp next = new Grasp();

    void play(float progress, boolean empty, Layout layout, HandlingPose work) {
        float change = empty ? Math.min(1, progress * HURRY) : progress;
        TILT.sample(change, work.gun);
        float lean = Ease.radians(layout.action().wellLean());
        work.magazine.turn(-lean, 0, 0).enter(MAGAZINE.sample(change, offset)).turn(lean, 0, 0);
        reachFor(next.carry(work.magazine, layout.holds().magazine()), Ease.smooth(0, GRIPPED, change), work);
        if (empty) {
            chamber(progress, layout, work);
        }
        reachFor(
                layout.holds().support(),
                empty ? Ease.smooth(0.81f, 0.96f, progress) : Ease.smooth(0.71f, 0.9f, progress),
                work);
    }

    private void chamber(float progress, Layout layout, HandlingPose work) {
        work.gun.nudge(CHAMBER.sample(progress, offset), 1);
        float held = 1 - Ease.ramp(CHAMBERED - 0.012f, CHAMBERED, progress);
        offset.reset();
        if (layout.action().kind() == BoltMotion.Kind.HANDLE) {
            float pull = Ease.smooth(0.69f, 0.755f, progress);
            work.handle = pull * held;
            offset.move(0, 0, pull * layout.action().travel() * Transform.MILLIMETRE);
            work.bolt = work.handle;
        } else {
            offset.move(-0.05f * Ease.smooth(CHAMBERED - 0.01f, 0.72f, progress), 0, 0);
            work.bolt = held;
        }
        reachFor(next.carry(offset, layout.holds().handle()), Ease.smooth(0.57f, 0.69f, progress), work);
    }

    /** On its way the hand opens, and swings wide of the gun. */
    private static void reachFor(Grasp target, float share, HandlingPose work) {
        float midway = 4 * share * (1 - share);
        work.onGun.mix(target, share).fingers.mix(OPEN, 0.8f * midway);
        work.onGun.wrist.position.add(-0.04f * midway, -0.02f * midway, 0);
    }
}
