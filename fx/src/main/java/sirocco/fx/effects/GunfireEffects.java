package sirocco.fx.effects;

import static sirocco.core.scene.ParticleStyle.Sprite.GLOW;
import static sirocco.core.scene.ParticleStyle.Sprite.STAR;
import static sirocco.core.scene.ParticleStyle.Sprite.STREAK;
import static sirocco.core.scene.ParticleStyle.Sprite.TONGUE;
import static sirocco.core.scene.ParticleStyle.Sprite.WISP;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.content.Weapon;
import sirocco.core.data.GunLooks;
import sirocco.core.event.Impact;
import sirocco.core.event.WeaponFire;
import sirocco.core.level.Surface;
import sirocco.core.look.Works;
import sirocco.core.scene.Burst;
import sirocco.core.scene.ParticleStyle;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;
import sirocco.fx.gun.Muzzles;

/** The flash, light, smoke and tracer of a shot. They leave the drawn muzzle, so they wait until the guns are posed. */
final class GunfireEffects {
    private static final float FLASH_SECONDS = 0.036f;

    /** What the flash of a rifle casts at one metre, where the noon sun casts 10. */
    private static final float FLASH_LIGHT = 8;

    /** Metres ahead of the muzzle that the light is put, so that it does not burn out the barrel. */
    private static final float LIGHT_AHEAD = 0.3f;

    /** Tracers fly slower than their bullets, which would cross a street between two frames. */
    private static final float TRACER_SPEED_SHARE = 0.42f;

    private static final float TRACER_RANGE = 180;
    private static final float SHORTEST_TRACER = 4;

    /** Of one's own shots, only each so many has a tracer. */
    private static final int OWN_TRACER_INTERVAL = 3;

    /** What is left of one's own flash when aiming, so that it does not hide the target. */
    private static final float AIMED_FLASH = 0.45f;

    /** Seen from behind, the parts of a flash lie over one another. */
    private static final float OWN_BRIGHTNESS = 0.5f;

    /** Other players' flashes are this much larger, since they give away where a shot came from. */
    private static final float OTHERS_FLASH = 1.25f;

    private static final List<ParticleStyle> FLASH = List.of(
            ParticleStyleBuilder.of(1, GLOW)
                    .lives(FLASH_SECONDS, FLASH_SECONDS)
                    .offset(0.06, 0.06)
                    .size(0.13, 0.16)
                    .glows(Hues.FLASH, 0.7, 2)
                    .done(),
            ParticleStyleBuilder.of(1, STAR)
                    .lives(FLASH_SECONDS, FLASH_SECONDS)
                    .offset(0.03, 0.03)
                    .size(0.055, 0.075)
                    .glows(Hues.FLASH, 14, 1.6)
                    .done(),
            ParticleStyleBuilder.of(1, TONGUE)
                    .lives(FLASH_SECONDS, FLASH_SECONDS)
                    .size(0.045, 0.06)
                    .juts(2)
                    .glows(Hues.FLASH, 12, 1.6)
                    .done(),
            ParticleStyleBuilder.of(3, TONGUE)
                    .lives(0.02, 0.03)
                    .cone(48, 66)
                    .size(0.016, 0.024)
                    .juts(1.9)
                    .glows(Hues.FLASH, 7, 1.6)
                    .done());

    /** The share of a shot's light that gets past a suppressor. */
    private static final float SUPPRESSED_LIGHT = 0.04f;

    /** What a suppressor leaves of a flash. */
    private static final ParticleStyle SPIT = ParticleStyleBuilder.of(1, TONGUE)
            .lives(0.03, 0.03)
            .size(0.012, 0.02)
            .juts(2.2)
            .glows(Hues.FIRE, 1.5, 2)
            .done();

    private static final ParticleStyle POWDER = ParticleStyleBuilder.of(7, STREAK)
            .lives(0.04, 0.13)
            .speed(9, 22)
            .cone(2, 19)
            .size(0.0022, 0.0015)
            .falls(6, 0)
            .trails(0.006)
            .glows(Hues.FLASH, 12, 2)
            .done();

    private static final ParticleStyle SMOKE = ParticleStyleBuilder.of(5, WISP)
            .lives(0.35, 0.95)
            .speed(0.8, 7)
            .cone(0, 22)
            .size(0.04, 0.3)
            .floats(8, 1.6, 0.06)
            .fades(0.05, 0.95)
            .covers(0.27, 0.5, 0.5, 0.52)
            .done();

    private static final ParticleStyle PORT_SMOKE = ParticleStyleBuilder.of(2, WISP)
            .lives(0.25, 0.5)
            .speed(0.3, 1)
            .cone(0, 30)
            .size(0.012, 0.08)
            .floats(6, 1.4, 0.02)
            .fades(0.1, 0.9)
            .covers(0.2, 0.6, 0.6, 0.62)
            .done();

    private static final ParticleStyle TRACER = ParticleStyleBuilder.of(1, ParticleStyle.Sprite.TRACER)
            .lives(1, 1)
            .size(0.009, 0.009)
            .trails(0.0035)
            .fades(0, 0.05)
            .glows(Hues.FLASH, 22, 0)
            .done();

    private final EffectParts stock;
    private final Muzzles muzzles;
    private final Shooter[] shooters = new Shooter[Config.MAX_PLAYERS];
    private final Vector3f muzzle = new Vector3f();
    private final Vector3f barrel = new Vector3f();
    private final Vector3f scratch = new Vector3f();

    /** One player's last shot. */
    private static final class Shooter {
        final Vector3f eye = new Vector3f();
        final Vector3f aim = new Vector3f();

        /** The bursts of the flash, which stay on the muzzle while they last. */
        final List<Burst> flash = new ArrayList<>(FLASH.size());

        int weapon;
        int shots;
        boolean waiting;
        float flashLeft;

        /** Metres from the eye to where the bullet is known to have ended. */
        float range;

        @Nullable
        Burst tracer;

        int tracerSeed;
    }

    GunfireEffects(EffectParts stock, Muzzles muzzles) {
        this.stock = stock;
        this.muzzles = muzzles;
        Arrays.setAll(shooters, slot -> new Shooter());
    }

    void reset() {
        for (Shooter shooter : shooters) {
            shooter.waiting = false;
            shooter.shots = 0;
            shooter.flashLeft = 0;
            shooter.tracer = null;
        }
    }

    void heard(WeaponFire shot) {
        Shooter shooter = shooters[shot.actor];
        Units.real(shot.point, shooter.eye);
        Units.real(shot.direction, shooter.aim);
        shooter.weapon = shot.weapon;
        shooter.range = TRACER_RANGE;
        shooter.tracer = null;
        shooter.waiting = true;
    }

    /** A tracer knows where the walls are, but not who is in its way. */
    void stopped(Impact impact) {
        if (impact.surface != Surface.FLESH) {
            return;
        }
        Shooter shooter = shooters[impact.actor];
        shooter.range = Units.real(impact.point, scratch).distance(shooter.eye);
        Burst tracer = shooter.tracer;
        if (tracer != null && tracer.seed == shooter.tracerSeed) {
            stock.particles.cutShort(tracer, scratch.distance(tracer.origin) / tracer.carry.length());
        }
    }

    void update(Snapshot snapshot) {
        for (int slot = 0; slot < shooters.length; slot++) {
            Shooter shooter = shooters[slot];
            shooter.flashLeft -= snapshot.dt;
            if (shooter.waiting) {
                shooter.waiting = false;
                fire(
                        shooter,
                        snapshot.players.get(slot),
                        snapshot.setup.content().weapon(shooter.weapon));
            } else if (shooter.flashLeft > 0 && muzzles.muzzle(slot, muzzle, barrel)) {
                followMuzzle(shooter);
            }
        }
    }

    private void fire(Shooter shooter, PlayerView player, Weapon weapon) {
        int slot = player.row.slot;
        if (!muzzles.muzzle(slot, muzzle, barrel)) {
            muzzle.set(shooter.eye).fma(0.7f, shooter.aim).sub(0, 0.12f, 0);
            barrel.set(shooter.aim);
        }
        boolean own = muzzles.inHand(slot);
        Works works = GunLooks.works(weapon);
        float size = Units.real(works.flash()) * stock.chance.between(0.8f, 1.2f);
        stock.particles.from(muzzle, barrel).scaled(size);
        if (weapon.suppressed()) {
            stock.particles.emit(SPIT);
        } else {
            flash(shooter, size * (own ? 1 - player.aim * (1 - AIMED_FLASH) : OTHERS_FLASH), own ? OWN_BRIGHTNESS : 1);
            stock.particles.from(muzzle, barrel).scaled(size).emit(POWDER);
        }
        stock.particles.emit(SMOKE).carry.set(player.velocity);
        float light = FLASH_LIGHT * size * size * (weapon.suppressed() ? SUPPRESSED_LIGHT : 1);
        stock.flashes.flash(scratch.set(muzzle).fma(LIGHT_AHEAD, barrel), Hues.FLASH_LIT, light, 1.5f * FLASH_SECONDS);
        boolean due = shooter.shots++ % OWN_TRACER_INTERVAL == 0;
        boolean traced = weapon.bullet().pellets() == 1 && !weapon.bullet().explosive() && !weapon.suppressed();
        if (traced && (due || !own)) {
            trace(shooter, Units.real(weapon.bullet().speed()) * TRACER_SPEED_SHARE);
        }
        if (works.feed() == Works.Feed.ROCKET && muzzles.port(slot, muzzle, barrel)) {
            stock.particles.from(muzzle, shooter.aim.negate(barrel)).emitAll(RocketTrails.BACKBLAST);
        } else if (own && muzzles.port(slot, muzzle, barrel)) {
            stock.particles.from(muzzle, barrel).emit(PORT_SMOKE).carry.set(player.velocity);
        }
    }

    private void flash(Shooter shooter, float size, float brightness) {
        stock.particles.from(muzzle, barrel).scaled(size);
        shooter.flash.clear();
        shooter.flashLeft = FLASH_SECONDS;
        for (int i = 0; i < FLASH.size(); i++) {
            Burst burst = stock.particles.emit(FLASH.get(i));
            burst.strength = brightness;
            shooter.flash.add(burst);
        }
    }

    private void followMuzzle(Shooter shooter) {
        for (int i = 0; i < FLASH.size(); i++) {
            Burst burst = shooter.flash.get(i);
            if (burst.style.equals(FLASH.get(i))) {
                burst.origin.set(muzzle);
                burst.direction.set(barrel);
            }
        }
    }

    private void trace(Shooter shooter, float speed) {
        float range = stock.probe.room(shooter.eye, shooter.aim, shooter.range, 0);
        if (range < SHORTEST_TRACER || speed <= 0) {
            return;
        }
        float flight =
                scratch.set(shooter.eye).fma(range, shooter.aim).sub(muzzle).length() / speed;
        Burst tracer = stock.particles.from(muzzle, scratch.normalize()).emit(TRACER);
        tracer.carry.set(scratch).mul(speed);
        tracer.age = Math.min(flight, TRACER.look().stretch() * stock.chance.between(1.5f, 4.5f));
        stock.particles.cutShort(tracer, flight);
        shooter.tracer = tracer;
        shooter.tracerSeed = tracer.seed;
    }
}
