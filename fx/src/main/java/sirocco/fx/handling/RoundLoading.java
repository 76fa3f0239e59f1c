package sirocco.fx.handling;

import static sirocco.fx.motion.Track.key;

import org.joml.Vector3f;
import sirocco.core.content.ReloadMoments;
import sirocco.core.look.Works;
import sirocco.fx.gun.Layout;
import sirocco.fx.gun.Mechanism;
import sirocco.fx.hand.Grasp;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Track;
import sirocco.fx.motion.Transform;

/** A reload round by round: the gun is opened, the left hand thumbs in each round, and the gun is closed. */
final class RoundLoading {
    private static final float ROUND_IN = ReloadMoments.ROUND_IN / 100f;

    /** How the gun is held to be loaded from above, and from below. */
    private static final Transform FROM_ABOVE = Track.still(-10, 22, -20, 2, -16, 2);

    private static final Transform FROM_BELOW = Track.still(-52, 92, 50, 15, -17, 30);

    /** How the gun gives to each round. */
    private static final Transform PUSHED = Track.still(3, -4, 7, -1, 0.5, 1.5);

    /** A round's way to the breech, with "up" away from the gun. The hand goes back along it empty. */
    private static final Track ROUND = new Track(
            key(0, -150, 0, -90, 20, 25, -20),
            key(0.3, -44, 22, -30, -4, 10, -6),
            key(0.46, -6, 14, -12, -12, 2, 0),
            key(ROUND_IN, 0, -4, 6, 0, 0, 0),
            key(0.7, -22, 12, -6, 0, 4, -3),
            key(1, -150, 0, -90, 20, 25, -20));

    /** Metres by which the vest, where the rounds are, lies below the breech. */
    private static final float VEST_DROP = 0.17f;

    /** The hand has turned this far when it comes up from below. */
    private static final float UNDERHAND = Ease.radians(-55);

    private final BoltWork bolt;
    private final Transform offset = new Transform();
    private final Grasp next = new Grasp();

    RoundLoading(BoltWork bolt) {
        this.bolt = bolt;
    }

    void open(float progress, Layout layout, HandlingPose work) {
        float back = ReloadMoments.OPEN_BOLT_BACK / 100f;
        float cycle = Math.min(BoltWork.LYING_OPEN, progress / back * ReloadMoments.BOLT_BACK / 100f);
        pose(Ease.smooth(0, 1, progress), cycle, 0, layout, work);
    }

    void load(float progress, Layout layout, HandlingPose work) {
        pose(1, BoltWork.LYING_OPEN, progress, layout, work);
        work.gun.nudge(PUSHED, Ease.hump(0.45f, ROUND_IN, 0.9f, progress));
        work.hasRound = progress < ROUND_IN;
    }

    void close(float progress, Layout layout, HandlingPose work) {
        float home = ReloadMoments.CLOSE_BOLT_HOME / 100f;
        float boltHome = ReloadMoments.BOLT_HOME / 100f;
        float cycle = progress < home
                ? Ease.mix(BoltWork.LYING_OPEN, boltHome, progress / home)
                : Ease.mix(boltHome, 1, Ease.ramp(home, 1, progress));
        pose(Ease.smooth(1, 0, progress), cycle, 0, layout, work);
    }

    private void pose(float share, float cycle, float round, Layout layout, HandlingPose work) {
        Mechanism action = layout.action();
        boolean cylinder = action.feed() == Works.Feed.CYLINDER;
        boolean above = action.breech().y() > 0 || cylinder;
        work.gun
                .nudge(above ? FROM_ABOVE : FROM_BELOW, share)
                .nudge(layout.manner().reload().sample(0.5f, offset), share);
        work.open = cylinder ? share : 0;
        if (action.chambering() == Works.Chambering.BOLT) {
            bolt.cycle(cycle, layout, work);
        } else if (above) {
            work.bolt = Math.max(work.bolt, share);
        }
        Vector3f place = ROUND.sample(round, work.round).position;
        float atVest = Math.max(Ease.smooth(0.34f, 0, round), Ease.smooth(0.68f, 1, round));
        place.mul(1, above ? 1 : -1, 1).add(action.breech()).sub(0, VEST_DROP * atVest, 0);
        work.round.turn(0, 0, above ? 0 : UNDERHAND);
        work.reachFor(next.carry(work.round, layout.holds().round()), share);
    }
}
