package sirocco.fx.handling;

import sirocco.core.content.ReloadMoments;
import sirocco.core.look.Works;
import sirocco.fx.gun.Layout;
import sirocco.fx.gun.Mechanism;
import sirocco.fx.hand.Grasp;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Track;
import sirocco.fx.motion.Transform;

/** Looking a gun over: it is turned to the eye, and then its chamber or its feed is checked. */
final class Inspection {
    private static final float OPEN = ReloadMoments.CHECK_OPEN / 100f;
    private static final float SHUT = ReloadMoments.CHECK_SHUT / 100f;

    /** The share of its travel by which a bolt is eased back, and of its swing by which a cover is lifted. */
    private static final float EASED = 0.42f;

    private static final float LIFTED = 0.55f;

    /** Metres by which a magazine is drawn down, or a rocket forward. */
    private static final float DRAWN = 0.055f;

    /** Where the left hand waits while a handgun is shown, from its hold. */
    private static final Transform LOWERED = Track.still(-120, -230, -90, -30, 0, -20);

    private final BoltWork bolt;
    private final Reload reload;
    private final Transform offset = new Transform();
    private final Grasp next = new Grasp();

    Inspection(BoltWork bolt, Reload reload) {
        this.bolt = bolt;
        this.reload = reload;
    }

    void play(float progress, Layout layout, HandlingPose work) {
        layout.manner().inspect().sample(progress, work.gun);
        if (!layout.shouldered()) {
            next.set(layout.holds().support()).wrist.nudge(LOWERED, 1);
            work.reachFor(next, Ease.smooth(0, 0.16f, progress) * Ease.smooth(0.8f, 0.7f, progress));
        }
        float there = Ease.smooth(0.46f, 0.6f, progress) * Ease.smooth(0.97f, 0.85f, progress);
        float done = Ease.smooth(OPEN - 0.08f, OPEN, progress) * Ease.smooth(SHUT, SHUT - 0.04f, progress);
        switch (layout.manner().check()) {
            case NONE -> {}
            case CHAMBER -> checkChamber(there, done, layout, work);
            case FEED -> checkFeed(there, done, layout, work);
        }
    }

    private void checkChamber(float there, float done, Layout layout, HandlingPose work) {
        Mechanism action = layout.action();
        if (action.chambering() == Works.Chambering.BOLT) {
            bolt.holdKnob(there, Ease.ramp(0, 0.5f, done), 2 * EASED * Ease.ramp(0.5f, 1, done), layout, work);
        } else if (action.chambering() == Works.Chambering.HANDLE) {
            work.handle = EASED * done;
            work.bolt = work.handle;
            offset.reset().move(0, 0, work.handle * action.travel());
            work.reachFor(next.carry(offset, layout.holds().handle()), there);
        }
    }

    private void checkFeed(float there, float done, Layout layout, HandlingPose work) {
        Mechanism action = layout.action();
        switch (action.feed()) {
            case MAGAZINE ->
                work.magazine.move(
                        0, -DRAWN * done * Ease.cos(action.wellLean()), DRAWN * done * Ease.sin(action.wellLean()));
            case ROCKET -> work.magazine.move(0, 0, -DRAWN * done);
            case BELT -> work.open = LIFTED * done;
            case CYLINDER -> work.open = done;
        }
        work.reachFor(
                action.feed() == Works.Feed.BELT ? reload.onCover(layout, work) : reload.onFeed(layout, work), there);
    }
}
