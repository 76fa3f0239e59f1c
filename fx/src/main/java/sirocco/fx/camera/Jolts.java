package sirocco.fx.camera;

import org.joml.Vector3f;
import sirocco.core.event.Damage;
import sirocco.core.random.Xoshiro;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Spring;

/** What shots, landings, wounds and blasts do to the viewed player's head. */
final class Jolts {
    /** Radians of pitch and roll from one shot. The pitch is small, since logic's recoil already lifts the view. */
    private static final float KICK_PITCH = 0.0022f;

    private static final float KICK_ROLL = 0.006f;

    /** Metres that the head dips for each metre a second of a landing, and the most that it can. */
    private static final float DIP_PER_SPEED = 0.014f;

    private static final float MAX_DIP = 0.2f;

    /** Radians of flinch for a wound of a hundred points. */
    private static final float FLINCH = 0.07f;

    /** A blast is felt this many of its radii away. */
    private static final float BLAST_REACH = 3.2f;

    private static final float SHAKE_RADIANS = 0.035f;

    /** The hardest shake lasts so long. A faint one ends sooner, so that it does not go on blurring the view. */
    private static final float SHAKE_SECONDS = 0.42f;

    /** Pitch, yaw and roll to add to the look. */
    final Vector3f turn = new Vector3f();

    private final Spring kick = new Spring(7, 0.62f);
    private final Spring dip = new Spring(2.4f, 0.62f);
    private float shake;
    private float clock;

    void shot(int seed) {
        kick.kick(KICK_PITCH, 0, (Xoshiro.mix(seed) & 1) == 0 ? KICK_ROLL : -KICK_ROLL);
    }

    void landing(float speed) {
        float depth = Math.min(MAX_DIP, speed * DIP_PER_SPEED);
        dip.kick(-depth * 0.22f, -depth, 0);
    }

    /** {@code side} runs from -1 to 1 as the blow pushes left or right. */
    void wound(int amount, float side) {
        float strength = FLINCH * Math.min(amount, Damage.HEAVIEST_BLOW) / Damage.HEAVIEST_BLOW;
        kick.kick(strength * 0.4f, 0, strength * side);
    }

    void blast(float distance, float radius) {
        float nearness = 1 - Ease.ramp(0, radius * BLAST_REACH, distance);
        shake = Math.min(1, shake + nearness);
    }

    /** Metres to add to the eye's height. */
    float height() {
        return dip.value.y;
    }

    void step(float dt) {
        clock += dt;
        kick.step(dt);
        dip.step(dt);
        shake = Math.max(0, shake - dt / SHAKE_SECONDS);
        turn.set(tremor(61, 97), tremor(53, 89), tremor(43, 71))
                .mul(shake * shake * SHAKE_RADIANS)
                .add(kick.value)
                .add(dip.value.x, 0, 0);
    }

    void reset() {
        kick.reset();
        dip.reset();
        turn.zero();
        shake = 0;
        clock = 0;
    }

    /** Two waves, in radians a second, whose sum does not repeat soon. */
    private float tremor(float slow, float fast) {
        return 0.65f * Ease.sin(clock * slow) + 0.35f * Ease.sin(clock * fast + 1);
    }
}
