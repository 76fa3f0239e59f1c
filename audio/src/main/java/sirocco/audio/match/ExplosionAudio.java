package sirocco.audio.match;

import org.joml.Vector3f;
import sirocco.audio.mix.Acoustics;
import sirocco.audio.sounds.BlastSounds;
import sirocco.core.config.Config;
import sirocco.core.event.Explosion;
import sirocco.core.event.Impact;
import sirocco.core.state.Vitals;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;

/** Grenades bouncing and going off, and what a close one does to the ears. */
final class ExplosionAudio {
    private static final float FAR_METRES = 70;
    private static final float RUMBLE_UP_CLOSE = 0.3f;
    private static final float FELT_METRES = 30;
    private static final float DEBRIS_SECONDS = 0.45f;

    /** The speed, in metres a second, of a bounce at full level. */
    private static final float HARD_BOUNCE_SPEED = 7;

    /** Hearing goes only after the blast itself has been heard, and comes back in this time. */
    private static final float ONSET_SECONDS = 0.25f;

    private static final float RECOVERY_SECONDS = 2.6f;

    private final SoundStage stage;
    private final Vector3f point = new Vector3f();
    private float severity;
    private float since;

    /** The last that was seen of a flashbang's blindness. The ears ring as hard as it is long. */
    private int blindUntil;

    ExplosionAudio(SoundStage stage) {
        this.stage = stage;
    }

    void bounced(Impact bounce) {
        float force = Math.min(1, Units.real(bounce.speed) / HARD_BOUNCE_SPEED);
        stage.above(bounce.point, stage.sounds.feet.on(bounce.surface).bounce()).gain((float) Math.sqrt(force));
    }

    void exploded(Explosion explosion) {
        BlastSounds blasts = stage.sounds.blasts;
        if (explosion.kind == Explosion.Kind.SMOKE) {
            stage.above(explosion.point, blasts.smoke);
            return;
        }
        Units.real(explosion.point, point).add(0, SoundStage.CLEARANCE_METRES, 0);
        if (explosion.kind == Explosion.Kind.FLASH) {
            stage.nearAndFar(blasts.flashbang, blasts.far, point, 2 * FAR_METRES, 0, explosion.counter);
            return;
        }
        stage.nearAndFar(blasts.near, blasts.far, point, FAR_METRES, RUMBLE_UP_CLOSE, explosion.counter);
        stage.above(explosion.point, blasts.debris).after(DEBRIS_SECONDS);
        float distance = point.distance(stage.listener.position);
        stage.schedule
                .vary(blasts.weight)
                .gain(Math.max(0, 1 - distance / FELT_METRES))
                .after(distance / Acoustics.SPEED_OF_SOUND);
        float closeness = 1 - distance / Units.real(explosion.radius);
        if (closeness > 0
                && stage.isOwn(stage.snapshot().viewed)
                && stage.acoustics.clear(point, stage.listener.position)) {
            deafen((float) Math.sqrt(closeness));
        }
    }

    /** Dulls the world by a share from 0 to 1, unless it is duller already. */
    void deafen(float amount) {
        if (amount > deafness()) {
            since = deafness() > 0 ? ONSET_SECONDS : 0;
            severity = amount;
            stage.schedule.play(stage.sounds.blasts.ringing).gain(amount);
        }
    }

    void update(float matchSeconds) {
        since += matchSeconds;
        Snapshot snapshot = stage.snapshot();
        int until = snapshot.viewed != Config.NOBODY && stage.isOwn(snapshot.viewed)
                ? snapshot.confirmed.player(snapshot.viewed).vitals.get(Vitals.BLIND_UNTIL)
                : 0;
        if (until > blindUntil && until > snapshot.confirmed.tick()) {
            float share = (float) (until - snapshot.confirmed.tick())
                    / stage.content().tuning().flashbang().ticks();
            deafen((float) Math.sqrt(Math.min(1, share)));
        }
        blindUntil = until;
    }

    void reset() {
        severity = 0;
    }

    float deafness() {
        float onset = Math.min(1, since / ONSET_SECONDS);
        return severity * onset * onset * Math.max(0, 1 - since / RECOVERY_SECONDS);
    }
}
