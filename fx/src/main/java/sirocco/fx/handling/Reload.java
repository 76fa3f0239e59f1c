package sirocco.fx.handling;

import static sirocco.fx.motion.Track.key;
import static sirocco.fx.motion.Track.rest;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.content.ReloadMoments;
import sirocco.core.look.GunGestures;
import sirocco.core.look.Works;
import sirocco.fx.gun.Layout;
import sirocco.fx.gun.Mechanism;
import sirocco.fx.hand.Grasp;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Track;
import sirocco.fx.motion.Transform;

/** A whole reload at once. The left hand goes to what is spent, takes it to the vest, and brings back a full one. */
final class Reload {
    private static final float GRIPPED = ReloadMoments.GRIPPED / 100f;
    private static final float SEATED = ReloadMoments.MAGAZINE_IN / 100f;
    private static final float HURRY = ReloadMoments.EMPTY_PACE / 100f;
    private static final float AT_POUCH = ReloadMoments.AT_POUCH / 100f;
    private static final float OPENED = ReloadMoments.OPENED / 100f;
    private static final float LAID = ReloadMoments.BELT_LAID / 100f;
    private static final float SHUT = ReloadMoments.SHUT / 100f;

    /** The share of a reload that a cover or a cylinder takes to swing. */
    private static final float SWING = 0.05f;

    /** Metres ahead of the trigger at which most magazines are. One that is farther back is pushed out to be seen. */
    private static final float USUAL_WELL = 0.06f;

    private static final Transform PUSHED_OUT = Track.still(-60, 230, 800, 0, 0, 0);

    /** Where the hand leaves the end of the belt on its tray, in metres. */
    private static final Vector3fc BELT_END = new Vector3f(-0.045f, 0.022f, -0.1f);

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

    private static final Track BELT_TILT = new Track(
            rest(0),
            key(0.08, -56, 44, 90, 3, -17, -8),
            key(0.13, -54, 52, 92, 6, -17, -6),
            key(0.24, -58, 112, 96, 11, -21, 14),
            key(0.45, -50, 100, 92, 10, -22, 16),
            key(0.63, -58, 108, 96, 11, -21, 17),
            key(0.675, -54, 122, 98, 14, -20, 13),
            key(0.75, -62, 48, 84, 4, -19, -10),
            key(0.83, -58, 50, 88, 5, -17, -7),
            key(0.865, -58, 28, 88, 0, -17, -5),
            key(0.97, 0, -5, 0, -1, 0, -1),
            rest(1));

    /** The muzzle goes up to let the cases fall, and down to take the new rounds. */
    private static final Track CYLINDER_TILT = new Track(
            rest(0),
            key(0.12, -40, 18, 10, 14, -30, 8),
            key(0.22, -44, 34, 20, 44, -32, 8),
            key(0.3, -42, 28, 20, 38, -36, 8),
            key(0.46, -46, 26, 24, 4, -44, 4),
            key(0.63, -50, 24, 22, -2, -46, 4),
            key(0.68, -54, 18, 32, -5, -46, 4),
            key(0.8, -48, 20, 20, 4, -34, 6),
            key(0.865, -34, 16, 10, 8, -20, 20),
            key(0.96, 0, -3, 0, -1, 0, -2),
            rest(1));

    /** The tube is slid back over the shoulder, which brings its mouth within reach. */
    private static final Track ROCKET_TILT = new Track(
            rest(0),
            key(0.2, 30, -44, -110, 11, -24, 8),
            key(0.5, 26, -38, -126, 13, -28, 10),
            key(0.63, 26, -40, -128, 13, -28, 10),
            key(0.68, 36, -45, -148, 11, -27, 8),
            key(0.78, 28, -38, -112, 10, -23, 7),
            key(0.95, 0, -5, 4, -1, 0, -1),
            rest(1));

    private static final Track CLIP = new Track(
            rest(0.19),
            key(0.25, 0, 0, -52, 0, 0, 0),
            key(0.31, -60, -90, -110, 10, 0, -10),
            key(0.39, -110, -330, -140, 20, 10, -20),
            key(0.45, -110, -330, -140, 20, 10, -20),
            key(0.54, -34, -50, -96, 8, 6, -6),
            key(0.6, 0, 0, -54, 0, 0, 0),
            rest(SEATED));

    private static final Track ROCKET = new Track(
            rest(0.19),
            key(0.27, 0, 0, 215, 0, 0, 0),
            key(0.39, -150, -470, 30, 14, 0, 0),
            key(0.42, -150, -470, 30, 14, 0, 0),
            key(0.51, -30, -90, 210, 4, -2, 0),
            key(0.565, 0, 0, 215, 0, 0, 0),
            key(0.63, 0, 0, 34, 0, 0, 0),
            rest(SEATED));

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

    /** Its foot swings forward before it comes out, and its front lip goes in first. */
    private static final Track ROCKED = new Track(
            rest(0.18),
            key(0.225, 0, -44, 6, 19, 0, 0),
            key(0.27, -4, -112, 10, 24, 0, 4),
            key(0.32, -30, -210, -20, 24, 0, 14),
            key(0.39, -70, -400, -170, 35, 10, 30),
            key(0.45, -70, -400, -170, 35, 10, 30),
            key(0.54, -22, -160, 10, 26, 0, 12),
            key(0.595, 0, -84, 10, 22, 0, 0),
            key(0.63, 0, -46, 6, 19, 0, 0),
            rest(SEATED));

    private static final Track FALL = new Track(
            rest(0.17),
            key(0.22, 0, -60, 0, 0, 0, 0),
            key(0.28, 30, -240, -10, -8, 0, -12),
            key(0.39, 150, -720, -60, -34, 10, -40));

    private final BoltWork bolt;
    private final Transform offset = new Transform();
    private final Grasp next = new Grasp();
    private final Vector3f point = new Vector3f();

    Reload(BoltWork bolt) {
        this.bolt = bolt;
    }

    void play(float progress, boolean empty, Layout layout, HandlingPose work) {
        boolean chambers = empty && layout.action().chambering() != Works.Chambering.NONE;
        float change = chambers ? Math.min(1, progress * HURRY) : progress;
        work.usedUp = empty && change < AT_POUCH;
        float finished = switch (layout.action().feed()) {
            case MAGAZINE -> changeMagazine(change, empty, layout, work);
            case BELT -> changeBelt(change, layout, work);
            case CYLINDER -> fillCylinder(change, layout, work);
            case ROCKET -> loadRocket(change, empty, layout, work);
        };
        work.gun.nudge((empty ? layout.manner().emptyReload() : layout.manner().reload()).sample(progress, offset), 1);
        if (chambers) {
            bolt.afterReload(progress, layout, work);
        } else {
            work.reachFor(layout.holds().support(), Ease.smooth(finished, Math.min(1, finished + 0.19f), progress));
        }
    }

    /** Like the three that follow, it gives the moment from which the left hand is free. */
    private float changeMagazine(float change, boolean empty, Layout layout, HandlingPose work) {
        TILT.sample(change, work.gun);
        float behind = layout.shouldered() ? Math.max(0, layout.action().well().z() + USUAL_WELL) : 0;
        work.gun.nudge(PUSHED_OUT, behind * Ease.smooth(0, GRIPPED, change) * Ease.smooth(0.94f, 0.7f, change));
        GunGestures.Release release = layout.manner().release();
        boolean falls = empty && release == GunGestures.Release.DROP;
        slide(
                release == GunGestures.Release.ROCK ? ROCKED : MAGAZINE,
                falls ? Math.max(change, AT_POUCH) : change,
                layout,
                work);
        work.reachFor(onFeed(layout, work), Ease.smooth(0, falls ? 0.34f : GRIPPED, change));
        if (falls && change < AT_POUCH) {
            slide(FALL, change, layout, work);
        }
        return 0.71f;
    }

    private float changeBelt(float change, Layout layout, HandlingPose work) {
        BELT_TILT.sample(change, work.gun);
        slide(MAGAZINE, change, layout, work);
        work.open = swung(change);
        work.unlaid = Ease.smooth(GRIPPED - 0.02f, GRIPPED + 0.04f, change) * Ease.smooth(LAID, LAID - 0.04f, change);
        work.reachFor(onCover(layout, work), Ease.smooth(0, OPENED - SWING, change));
        work.reachFor(onFeed(layout, work), Ease.smooth(OPENED, GRIPPED + 0.02f, change));
        next.set(layout.holds().round()).wrist.position.add(BELT_END).fma(work.unlaid, MovingParts.SLACK);
        work.reachFor(next, Ease.smooth(SEATED + 0.005f, LAID - 0.04f, change));
        work.reachFor(onCover(layout, work), Ease.smooth(LAID, SHUT - SWING, change));
        return SHUT + 0.01f;
    }

    private float fillCylinder(float change, Layout layout, HandlingPose work) {
        CYLINDER_TILT.sample(change, work.gun);
        CLIP.sample(change, work.magazine);
        work.open = swung(change);
        work.reachFor(onFeed(layout, work), Ease.smooth(0, GRIPPED, change));
        return SHUT;
    }

    private float loadRocket(float change, boolean empty, Layout layout, HandlingPose work) {
        ROCKET_TILT.sample(change, work.gun);
        ROCKET.sample(empty ? Math.max(change, AT_POUCH) : change, work.magazine);
        work.reachFor(onFeed(layout, work), Ease.smooth(0, empty ? 0.32f : GRIPPED, change));
        return 0.72f;
    }

    private void slide(Track way, float change, Layout layout, HandlingPose work) {
        float lean = layout.action().wellLean();
        work.magazine
                .reset()
                .turn(-lean, 0, 0)
                .enter(way.sample(change, offset))
                .turn(lean, 0, 0);
    }

    /** The left hand on the magazine, wherever that is. On a cylinder it follows the swing. */
    Grasp onFeed(Layout layout, HandlingPose work) {
        float shut = layout.action().feed() == Works.Feed.CYLINDER ? 1 - work.open : 0;
        next.carry(work.magazine, layout.holds().magazine()).wrist.position.add(0.016f * shut, 0.012f * shut, 0);
        return next;
    }

    /** The hand goes where the latch does, and turns only a little with it. */
    Grasp onCover(Layout layout, HandlingPose work) {
        Mechanism action = layout.action();
        float angle = MovingParts.COVER_SWING * work.open;
        action.latch()
                .sub(action.hinge(), point)
                .rotateX(angle)
                .add(action.hinge())
                .sub(action.latch());
        next.set(layout.holds().cover()).wrist.position.add(point);
        next.wrist.rotation.rotateLocalX(-0.3f * angle);
        return next;
    }

    private static float swung(float change) {
        return Ease.smooth(OPENED - SWING, OPENED, change) * Ease.smooth(SHUT, SHUT - SWING, change);
    }
}
