package sirocco.audio.match;

import java.util.List;
import org.joml.Vector3f;
import sirocco.audio.sounds.FootSounds;
import sirocco.audio.sounds.GunSounds;
import sirocco.audio.sounds.Sound;
import sirocco.core.config.Config;
import sirocco.core.content.ReloadMoments;
import sirocco.core.content.Weapon;
import sirocco.core.data.GunLooks;
import sirocco.core.event.Impact;
import sirocco.core.event.WeaponFire;
import sirocco.core.level.Surface;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Units;

/** Shots, their cases, and their bullets going by and arriving. */
final class GunfireAudio {
    /** Beyond this a shot is all knock and echo. */
    private static final float FAR_METRES = 55;

    private static final float ECHO_UP_CLOSE = 0.3f;
    private static final float SUPPRESSED_ECHO = 0.12f;

    /** The last rounds of a magazine ring a little higher, by up to this much, as a warning. */
    private static final float LOW_MAGAZINE = 0.25f;

    private static final float LOW_MAGAZINE_PITCH = 0.07f;
    private static final float SHOT_PITCH_SPREAD = 0.025f;

    private static final float CASE_FALL_SECONDS = 0.55f;
    private static final float CASE_THROW_METRES = 1.3f;

    /** A bullet is heard to pass within this distance, once it has flown far enough to be apart from its shot. */
    private static final float NEAR_MISS_METRES = 3;

    private static final float LEAST_FLIGHT_METRES = 5;

    /** In metres a second. Slower bullets have dropped to the speed of sound on the way, and whizz. */
    private static final float CRACKING_SPEED = 450;

    /** A bullet may glance off when the sine of its angle to the surface is under this. */
    private static final float GLANCING = 0.5f;

    private static final float RICOCHET_CHANCE = 0.3f;
    private static final float EXIT_GAIN = 0.5f;

    private final SoundStage stage;
    private final Vector3f point = new Vector3f();
    private final Vector3f direction = new Vector3f();
    private final Vector3f other = new Vector3f();
    private final List<Surface> surfaces = List.of(Surface.values());

    GunfireAudio(SoundStage stage) {
        this.stage = stage;
    }

    void fired(WeaponFire shot) {
        Weapon weapon = stage.content().weapon(shot.weapon);
        GunSounds.Gun gun = stage.sounds.guns.of(weapon);
        Units.real(shot.point, point);
        Units.real(shot.direction, direction);
        stage.schedule.cancel(shot.actor);
        if (stage.isOwn(shot.actor)) {
            fireOwn(shot, weapon, gun);
        } else {
            fireOther(shot, weapon, gun);
        }
        if (GunLooks.works(weapon).throwsCases()) {
            dropCase(stage.player(shot.actor), weapon);
        }
    }

    void arrived(Impact impact) {
        Units.real(impact.normal, other);
        Units.real(impact.point, point).fma(SoundStage.CLEARANCE_METRES, other);
        stage.schedule.vary(stage.sounds.impacts.on(impact.surface)).at(point).gain(impact.exit ? EXIT_GAIN : 1);
        boolean hard = impact.surface == Surface.METAL
                || impact.surface == Surface.STONE
                || impact.surface == Surface.CONCRETE;
        boolean glancing = -Units.real(impact.direction, direction).dot(other) < GLANCING;
        if (hard && glancing && !impact.exit && stage.random.nextFloat() < RICOCHET_CHANCE) {
            stage.schedule.vary(stage.sounds.impacts.ricochet).at(point);
        }
    }

    private void fireOther(WeaponFire shot, Weapon weapon, GunSounds.Gun gun) {
        if (weapon.suppressed()) {
            stage.schedule.vary(gun.suppressedNear()).at(point).take(shot.seed);
        } else {
            stage.nearAndFar(gun.near(), gun.far(), point, FAR_METRES, ECHO_UP_CLOSE, shot.seed);
        }
        if (!weapon.bullet().explosive()) {
            passBy(
                    Units.real(weapon.bullet().speed()),
                    Units.real(weapon.bullet().range()));
        }
    }

    private void fireOwn(WeaponFire shot, Weapon weapon, GunSounds.Gun gun) {
        float left = (float) stage.player(shot.actor).row.arms.get(Arms.MAGAZINE) / weapon.magazine();
        float warning = weapon.magazine() == 1 ? 0 : LOW_MAGAZINE_PITCH * Math.max(0, 1 - left / LOW_MAGAZINE);
        stage.schedule
                .play(weapon.suppressed() ? gun.suppressedOwn() : gun.own())
                .take(shot.seed)
                .pitch(1 + warning + stage.random.range(-SHOT_PITCH_SPREAD, SHOT_PITCH_SPREAD))
                .cadence(weapon.interval() / (Config.TICK_RATE * Math.max(1, stage.listener.speed)));
        stage.schedule.vary(gun.tail()).gain(stage.acoustics.openness() * (weapon.suppressed() ? SUPPRESSED_ECHO : 1));
    }

    /** The bullet outruns its shot, so the crack comes first, and from where it passes. */
    private void passBy(float speed, float range) {
        float flight = other.set(stage.listener.position).sub(point).dot(direction);
        other.set(point).fma(flight, direction);
        float miss = other.distance(stage.listener.position);
        if (flight > LEAST_FLIGHT_METRES
                && flight < range
                && miss < NEAR_MISS_METRES
                && stage.acoustics.clear(point, other)) {
            stage.schedule
                    .vary(speed > CRACKING_SPEED ? stage.sounds.guns.crackPast : stage.sounds.guns.whizzPast)
                    .at(other)
                    .gain((float) Math.sqrt(1 - miss / NEAR_MISS_METRES))
                    .after(flight / speed);
        }
    }

    private void dropCase(PlayerView shooter, Weapon weapon) {
        FootSounds.Footing footing = stage.sounds.feet.on(surfaces.get(shooter.row.body.get(Body.SURFACE)));
        Sound sound = GunLooks.works(weapon).firesShells() ? footing.shell() : footing.brass();
        float ejection = weapon.handling().boltTicks() * ReloadMoments.BOLT_BACK / (100f * Config.TICK_RATE);
        other.set(-direction.z, 0, direction.x).mul(CASE_THROW_METRES).add(shooter.position);
        if (other.distance(stage.listener.position) < sound.range()) {
            stage.schedule
                    .vary(sound)
                    .at(other.add(0, SoundStage.CLEARANCE_METRES, 0))
                    .after(ejection + CASE_FALL_SECONDS * stage.random.range(0.85f, 1.2f));
        }
    }
}
