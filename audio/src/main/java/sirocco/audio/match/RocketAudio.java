package sirocco.audio.match;

import org.joml.Vector3f;
import sirocco.audio.mix.Acoustics;
import sirocco.core.view.Snapshot;

/** The motors of rockets in flight. Each is a run of short, overlapping sounds along its path, so it ends when the rocket does. */
final class RocketAudio {
    private static final float PERIOD_SECONDS = 0.06f;

    /** The most that the Doppler shift moves the pitch, either way. */
    private static final float MOST_SHIFT = 0.3f;

    private final SoundStage stage;
    private final Vector3f position = new Vector3f();
    private final Vector3f velocity = new Vector3f();
    private final Vector3f toListener = new Vector3f();
    private float wait;

    RocketAudio(SoundStage stage) {
        this.stage = stage;
    }

    void update(float matchSeconds) {
        wait -= matchSeconds;
        if (wait > 0) {
            return;
        }
        wait = PERIOD_SECONDS;
        Snapshot snapshot = stage.snapshot();
        for (int i = 0; i < snapshot.confirmed.bullets.size(); i++) {
            if (snapshot.rocket(i, position, velocity)) {
                stage.listener.position.sub(position, toListener);
                float closing = velocity.dot(toListener) / Math.max(1, toListener.length());
                float shift = Math.max(-MOST_SHIFT, Math.min(MOST_SHIFT, closing / Acoustics.SPEED_OF_SOUND));
                stage.schedule.vary(stage.sounds.guns.rocketMotor).at(position).pitch(1 + shift);
            }
        }
    }
}
