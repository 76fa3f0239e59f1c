package sirocco.ai.bot;

import sirocco.core.math.Angle;
import sirocco.core.math.Vec;

/** What the present tactic wants of the bot's body, besides where to go. Each thought writes it afresh. */
public final class BotIntent {
    /** Where to look when there is nobody to shoot at. */
    enum Gaze {
        /** Along the way, with glances down side streets. */
        AHEAD,
        /** At the angles given. */
        WATCH,
        /** At the angles given, even with an enemy in sight. */
        FIXED
    }

    public boolean sprint;
    public boolean crouch;
    public boolean prone;

    /** Spend a tactical sprint, if there is one to spend. */
    public boolean flatOut;

    /** -1 for left, 1 for right. */
    public int lean;

    /** Look down the sights even with nobody in them. */
    public boolean sights;

    /** Run on, whoever comes into view. */
    public boolean holdFire;

    /** Shoot at where the target was last seen. */
    public boolean suppress;

    public boolean reload;

    /** Hold Use, as for planting. */
    public boolean use;

    /** Keep the aim on the target, but save it for a blow. */
    public boolean strike;

    Gaze gaze = Gaze.AHEAD;
    int yaw;
    int pitch;

    public void clear() {
        sprint = false;
        crouch = false;
        prone = false;
        flatOut = false;
        lean = 0;
        sights = false;
        holdFire = false;
        suppress = false;
        reload = false;
        use = false;
        strike = false;
        gaze = Gaze.AHEAD;
    }

    public void watch(int toYaw, int toPitch) {
        gaze = Gaze.WATCH;
        yaw = toYaw;
        pitch = toPitch;
    }

    public void watch(Vec eye, Vec point) {
        watch(BotWorld.yaw(eye, point), Angle.pitchOf(point.x - eye.x, point.y - eye.y, point.z - eye.z));
    }

    /** Looks this way whatever happens, as for a throw. */
    public void face(int toYaw, int toPitch) {
        watch(toYaw, toPitch);
        gaze = Gaze.FIXED;
    }
}
