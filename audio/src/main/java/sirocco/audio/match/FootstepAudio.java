package sirocco.audio.match;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.audio.mix.Play;
import sirocco.audio.sounds.FootSounds;
import sirocco.audio.sounds.Sound;
import sirocco.core.event.Footfall;
import sirocco.core.view.Units;

/** Steps, jumps, landings, slides and mantles. */
final class FootstepAudio {
    /** A step's gain is its speed against a sprint's, to this power; so crouching is nearly silent. */
    private static final float SPEED_POWER = 1.5f;

    /** Above this share of a sprint's speed a player's gear rattles at each step. */
    private static final float RATTLE_PACE = 0.7576f;

    /** The fall at which a landing is at its loudest. */
    private static final float HARD_LANDING_SPEED = 9;

    /** An enemy's feet matter most, a friend's less, and one's own must not mask either. */
    private static final float FRIEND_GAIN = 0.6f;

    private static final float OWN_STEP_GAIN = 0.16f;
    private static final float OWN_GAIN = 0.4f;

    private static final Vector3fc LEFT_FOOT = new Vector3f(-0.15f, -1.2f, -0.5f);
    private static final Vector3fc RIGHT_FOOT = new Vector3f(0.15f, -1.2f, -0.5f);

    private final SoundStage stage;
    private final FootSounds feet;

    FootstepAudio(SoundStage stage) {
        this.stage = stage;
        this.feet = stage.sounds.feet;
    }

    void stepped(Footfall step) {
        float pace = (float) step.speed / stage.content().tuning().movement().sprintSpeed();
        float gain = (float) Math.pow(Math.min(1, pace), SPEED_POWER);
        underfoot(step, feet.on(step.surface).step(), OWN_STEP_GAIN).gain(gain);
        if (pace > RATTLE_PACE) {
            stage.by(step.actor, stage.sounds.hands.gear);
        }
    }

    void jumped(Footfall jump) {
        underfoot(jump, feet.on(jump.surface).step(), OWN_STEP_GAIN);
        stage.by(jump.actor, stage.sounds.hands.gear);
    }

    void landed(Footfall landing) {
        underfoot(landing, feet.on(landing.surface).landing(), OWN_GAIN)
                .gain(Math.min(1, Units.real(landing.speed) / HARD_LANDING_SPEED));
    }

    void slid(Footfall slide) {
        stage.by(slide.actor, feet.on(slide.surface).slide());
    }

    void mantled(Footfall mantle) {
        stage.by(mantle.actor, feet.mantle);
    }

    private Play underfoot(Footfall footfall, Sound sound, float ownGain) {
        if (stage.isOwn(footfall.actor)) {
            return stage.schedule
                    .vary(sound)
                    .onBody(footfall.counter % 2 == 0 ? LEFT_FOOT : RIGHT_FOOT)
                    .gain(ownGain);
        }
        return stage.above(footfall.point, sound).gain(stage.isFriend(footfall.actor) ? FRIEND_GAIN : 1);
    }
}
