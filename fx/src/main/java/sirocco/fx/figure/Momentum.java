package sirocco.fx.figure;

import org.joml.Vector3f;
import sirocco.core.view.PlayerView;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Spring;

/** The weight of a body whose player can start, stop and turn at once: what lags behind, overshoots and settles. */
final class Momentum {
    private static final float PACE_SECONDS = 0.09f;
    private static final float TURN_SECONDS = 0.13f;

    /** For each metre a second by which the pace lags: the metres that the hips are left behind, and sink. */
    private static final float LAG = 0.045f;

    private static final float DIP = 0.026f;

    /** A dash or a blast changes the speed faster than legs could, and counts for no more than this. */
    private static final float MAX_SURGE = 3;

    /** The most radians by which the hips lag a turn. */
    private static final float MAX_WINDING = 0.75f;

    /** The level velocity that the trunk is posed for. */
    final Vector3f pace = new Vector3f();

    /** Metres by which the hips are off their place. The trunk leans into a start, and back against a stop. */
    final Spring hips = new Spring(2.4f, 0.6f);

    /** The radians by which the hips are turned to the right of the aim. */
    float winding;

    /** The metres a second by which the pace lags the velocity. */
    final Vector3f surge = new Vector3f();

    private float lastYaw;

    void follow(PlayerView player, boolean stepping, boolean fresh, float dt) {
        surge.set(player.velocity.x, 0, player.velocity.z).mul(stepping ? 1 : 0);
        if (fresh) {
            pace.set(surge);
            hips.reset();
            winding = 0;
            lastYaw = player.yaw;
        }
        pace.lerp(surge, Ease.follow(0, 1, PACE_SECONDS, dt));
        surge.sub(pace).mul(stepping ? MAX_SURGE / Math.max(MAX_SURGE, surge.length()) : 0);
        hips.step(-LAG * surge.x, -DIP * surge.length(), -LAG * surge.z, dt);
        float wound = Ease.clamp(winding - Ease.wrap(player.yaw - lastYaw), -MAX_WINDING, MAX_WINDING);
        winding = Ease.follow(wound, 0, TURN_SECONDS, dt) * (1 - player.prone);
        lastYaw = player.yaw;
    }
}
