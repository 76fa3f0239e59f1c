package sirocco.fx.figure;

import static sirocco.fx.motion.Track.key;
import static sirocco.fx.motion.Track.rest;

import sirocco.core.state.Activity;
import sirocco.core.view.PlayerView;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Track;
import sirocco.fx.motion.Transform;

/** The part that the hips, the chest and the head take in what the hands do. Each is an offset from the stance. */
final class Effort {
    /** The moves of the hips and the chest, of which only the yaw turns them, and the turns of the head. */
    private record Action(Track hips, Track chest, Track head) {}

    private static final float BLEND_SECONDS = 0.035f;
    private static final float COOK_SECONDS = 0.45f;
    private static final Track STILL = new Track(rest(0), rest(1));
    private static final Action NONE = new Action(STILL, STILL, STILL);

    /** The weight goes on to the rear leg, the eyes go to the gun, and the shoulders drive the magazine home. */
    private static final Action RELOAD = new Action(
            new Track(
                    rest(0),
                    key(0.2, 34, -22, -26, 0, 4, 0),
                    key(0.45, 46, -34, -36, 0, -5, 0),
                    key(0.66, 20, -16, -14, 0, 6, 0),
                    rest(1)),
            new Track(
                    rest(0),
                    key(0.16, 4, -18, 12, 0, 7, 0),
                    key(0.42, -18, -36, 22, 0, -17, 0),
                    key(0.61, 2, -26, 16, 0, 5, 0),
                    key(0.675, 8, -4, 2, 0, 12, 0),
                    key(0.8, 2, -14, 10, 0, 5, 0),
                    rest(1)),
            new Track(
                    rest(0),
                    key(0.15, 0, 0, 0, -20, 6, 0),
                    key(0.42, 0, 0, 0, -28, -16, -4),
                    key(0.62, 0, 0, 0, -22, 6, 4),
                    key(0.82, 0, 0, 0, -3, 0, 0),
                    rest(1)));

    /** For one round after another the body stays bent to the gun. */
    private static final Action LOAD = new Action(
            new Track(key(0, 30, -20, -24, 0, 4, 0), key(0.4, 38, -26, -28, 0, -2, 0), key(1, 30, -20, -24, 0, 4, 0)),
            new Track(key(0, 2, -18, 12, 0, 5, 0), key(0.35, -8, -28, 18, 0, -9, 0), key(1, 2, -18, 12, 0, 5, 0)),
            new Track(key(0, 0, 0, 0, -20, 4, 0), key(0.35, 0, 0, 0, -25, -6, 0), key(1, 0, 0, 0, -20, 4, 0)));

    /** It coils to the right, and then the hips lead the shoulders through the blow. */
    private static final Action MELEE = new Action(
            new Track(
                    rest(0),
                    key(0.12, 20, -30, -30, 0, 10, 0),
                    key(0.27, -24, -64, 130, 0, -34, 0),
                    key(0.46, -28, -70, 140, 0, -38, 0),
                    rest(1)),
            new Track(
                    rest(0),
                    key(0.14, 24, -14, -36, 0, 18, 0),
                    key(0.3, -30, -56, 104, 0, -48, 0),
                    key(0.44, -36, -62, 110, 0, -54, 0),
                    key(0.85, 0, -6, 0, 0, 3, 0),
                    rest(1)),
            new Track(rest(0), key(0.3, 0, 0, 0, -12, -8, -6), rest(1)));

    private static final Action COOK = new Action(
            new Track(rest(0), key(1, -10, -20, -20, 0, -26, 0)),
            new Track(rest(0), key(0.4, 0, -12, 6, 0, -8, 0), key(1, 10, -6, -50, 0, -52, 0)),
            new Track(rest(0), key(0.35, 0, 0, 0, -16, -8, 0), key(1, 0, 0, 0, 5, -4, 4)));

    private static final Action THROW = new Action(
            new Track(
                    key(0, -10, -20, -20, 0, -26, 0),
                    key(0.18, 0, -30, 50, 0, 10, 0),
                    key(0.45, 10, -50, 10, 0, 18, 0),
                    rest(1)),
            new Track(
                    key(0, 10, -6, -50, 0, -52, 0),
                    key(0.22, 26, -24, 60, 0, 12, 0),
                    key(0.45, 34, -70, 100, 0, 32, 0),
                    rest(1)),
            new Track(key(0, 0, 0, 0, 5, -4, 4), key(0.45, 0, 0, 0, -6, 4, 0), rest(1)));

    /** The throwing wrist, from the head: at the pin, cocked behind the ear, over the top, and down across the body. */
    private static final Track COCKING = new Track(
            key(0, -130, -400, 240, 10, 40, -70),
            key(0.4, -60, -270, 250, 38, 30, -105),
            key(1, -330, 10, -210, 95, 0, -30));

    private static final Track HURLING = new Track(
            key(0, -330, 10, -210, 95, 0, -30),
            key(0.12, -290, 220, 0, 100, 0, -20),
            key(0.24, -170, 130, 400, 30, 8, -10),
            key(0.48, 0, -420, 400, -50, 24, -20),
            key(1, -70, -380, 300, -42, 18, -40));

    /** A glance at the gun, as it is drawn, worked or looked over. */
    private static final Action GLANCE = new Action(
            new Track(rest(0), key(0.4, 18, -10, -12, 0, 4, 0), rest(1)),
            new Track(rest(0), key(0.3, 4, -14, 8, 0, 10, 0), rest(1)),
            new Track(rest(0), key(0.25, 0, 0, 0, -13, 4, 0), key(0.7, 0, 0, 0, -10, 0, 4), rest(1)));

    private static final Action BENT = new Action(
            new Track(key(0, 0, -50, -50, 0, 0, 0), key(1, 0, -50, -50, 0, 0, 0)),
            new Track(key(0, 0, -44, 20, 0, -10, 0), key(1, 0, -44, 20, 0, -10, 0)),
            new Track(key(0, 0, 0, 0, -32, 0, 0), key(1, 0, 0, 0, -32, 0, 0)));

    /** The chest goes over the ledge first, on the left arm, and the hips follow. */
    private static final Action MANTLE = new Action(
            new Track(rest(0), key(0.3, 20, 10, -80, 0, 10, 0), key(0.62, 50, 20, -170, 0, 16, 0), rest(1)),
            new Track(rest(0), key(0.25, -10, -10, 40, 0, 14, 0), key(0.62, -30, -70, 70, 0, 6, 0), rest(1)),
            new Track(rest(0), key(0.5, 0, 0, 0, -16, 0, 0), rest(1)));

    final Transform hips = new Transform();
    final Transform chest = new Transform();
    final Transform head = new Transform();

    private final Transform throwing = new Transform();
    private final Transform sample = new Transform();
    private Activity activity = Activity.READY;
    private float seconds;

    /** The share by which the throwing arm's own path takes over from the one that its owner sees. */
    private float overarm;

    /** With a {@code dt} that is very long it settles at once. */
    void follow(PlayerView player, float dt) {
        Activity now = Activity.of(player.row);
        seconds = now == activity ? seconds + dt : 0;
        activity = now;
        float progress = now == Activity.COOK ? seconds / COOK_SECONDS : player.activity;
        Action action = action(now);
        if (player.mantle > 0) {
            action = MANTLE;
            progress = player.mantle;
        }
        float share = Ease.follow(0, 1, BLEND_SECONDS, dt);
        hips.mix(action.hips.sample(progress, sample), share);
        chest.mix(action.chest.sample(progress, sample), share);
        head.mix(action.head.sample(progress, sample), share);
        boolean throwsNow = now == Activity.COOK || now == Activity.THROW;
        if (throwsNow) {
            (now == Activity.COOK ? COCKING : HURLING).sample(progress, throwing);
        }
        overarm = Ease.mix(overarm, throwsNow ? 1 - player.prone : 0, share);
    }

    /** The radians by which a move turns its part to the right. */
    static float twist(Transform move) {
        return -2 * (float) Math.atan2(move.rotation.y, move.rotation.w);
    }

    /** Gives the left wrist the wide swing of a throw, as far as it is free of the gun. */
    void swing(Transform view, float freedom, Transform wrist) {
        wrist.mix(sample.set(view).enter(throwing), overarm * freedom);
    }

    private static Action action(Activity activity) {
        return switch (activity) {
            case READY -> NONE;
            case RELOAD, RELOAD_EMPTY -> RELOAD;
            case OPEN, LOAD_ROUND -> LOAD;
            case MELEE -> MELEE;
            case COOK -> COOK;
            case THROW -> THROW;
            case WORK -> BENT;
            case DRAW, CAST, BOLT, CLOSE, INSPECT -> GLANCE;
        };
    }
}
