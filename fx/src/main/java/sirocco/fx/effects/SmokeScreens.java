package sirocco.fx.effects;

import static sirocco.core.scene.ParticleStyle.Sprite.PUFF;
import static sirocco.core.scene.ParticleStyle.Sprite.STREAK;
import static sirocco.core.scene.ParticleStyle.Sprite.WISP;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.config.Config;
import sirocco.core.content.Tuning;
import sirocco.core.event.Explosion;
import sirocco.core.random.Xoshiro;
import sirocco.core.scene.Cloud;
import sirocco.core.scene.Effects;
import sirocco.core.scene.ParticleStyle;
import sirocco.core.scene.Pool;
import sirocco.core.state.Grenade;
import sirocco.core.state.Row;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;

/** The clouds of smoke grenades. Each is as large as the ball that logic blocks sight with, so it hides what bots miss. */
final class SmokeScreens {
    private static final Vector3fc COLOUR = new Vector3f(0.43f, 0.44f, 0.44f);

    /** The share of light lost in each metre. */
    private static final float DENSITY = 2.4f;

    /** The share of its size that a cloud gains while it clears. Logic's ball shrinks then; smoke only thins. */
    private static final float SPREADING = 0.15f;

    /** Billows a second. */
    private static final float CHURN = 0.07f;

    private static final ParticleStyle POP = ParticleStyleBuilder.of(14, PUFF)
            .lives(0.9, 1.9)
            .over(0.5)
            .speed(2, 9)
            .cone(0, 85)
            .size(0.15, 1)
            .floats(3.5, 0.5, 0.15)
            .fades(0.03, 0.7)
            .covers(0.8)
            .done();

    private static final ParticleStyle IGNITER = ParticleStyleBuilder.of(24, STREAK)
            .lives(0.2, 0.6)
            .speed(2, 8)
            .cone(0, 60)
            .size(0.004, 0.002)
            .falls(2, 0)
            .trails(0.02)
            .glows(Hues.FLASH, 22, 2)
            .done();

    /** Rags that creep out along the ground. Its offset is a share of the cloud's radius. */
    private static final ParticleStyle SKIRT = ParticleStyleBuilder.of(3, WISP)
            .lives(2.5, 4)
            .speed(0.05, 0.14)
            .cone(72, 89)
            .offset(0.85, 1.1)
            .size(0.7, 1.5)
            .floats(0.6, 0.03, 0.3)
            .fades(0.3, 0.6)
            .covers(0.4)
            .done();

    private final EffectParts stock;
    private final Pool<Cloud> clouds = new Pool<>(Cloud::new);
    private final Pulse pulse = new Pulse(0.6);
    private final Vector3f point = new Vector3f();

    SmokeScreens(EffectParts stock) {
        this.stock = stock;
    }

    void reset() {
        clouds.clear();
        pulse.reset();
    }

    void popped(Explosion explosion) {
        if (explosion.kind == Explosion.Kind.SMOKE) {
            Particles particles = stock.particles.from(Units.real(explosion.point, point), Probe.UP);
            particles.above(stock.probe.floorBefore(point, Probe.UP)).emit(IGNITER);
            particles.tinted(COLOUR).emit(POP);
        }
    }

    /** Clouds are read from the state, so that whoever joins late or seeks in a replay sees them too. */
    void update(Snapshot snapshot) {
        clouds.clear();
        boolean shedding = pulse.beats(snapshot.dt);
        List<Row<Grenade>> grenades = snapshot.confirmed.grenades;
        for (int i = 0; i < grenades.size(); i++) {
            Row<Grenade> row = grenades.get(i);
            if (row.get(Grenade.KIND) == Grenade.CLOUD && row.is(Grenade.RADIUS)) {
                float ticksLeft = row.get(Grenade.ENDS_AT) - snapshot.confirmed.tick() - snapshot.alpha;
                Cloud cloud = shape(
                        clouds.add(),
                        row,
                        ticksLeft,
                        snapshot.setup.content().tuning().smoke());
                if (shedding && cloud.decay == 0) {
                    shed(cloud);
                }
            }
        }
    }

    private static Cloud shape(Cloud cloud, Row<Grenade> row, float ticksLeft, Tuning.Smoke smoke) {
        cloud.centre.set(
                Units.real(row.get(Grenade.X)), Units.real(row.get(Grenade.Y)), Units.real(row.get(Grenade.Z)));
        cloud.decay = Math.max(0, Math.min(1, 1 - ticksLeft / smoke.fadeTicks()));
        cloud.radius = cloud.decay > 0
                ? Units.real(smoke.radius()) * (1 + SPREADING * cloud.decay)
                : Units.real(row.get(Grenade.RADIUS));
        cloud.colour.set(COLOUR);
        cloud.density = DENSITY;
        cloud.heat = 0;

        cloud.churn = -ticksLeft / Config.TICK_RATE * CHURN;
        cloud.seed = Xoshiro.mix(row.get(Grenade.ENDS_AT)) >>> 8;
        return cloud;
    }

    private void shed(Cloud cloud) {
        Particles particles = stock.particles.from(cloud.centre, Probe.UP).tinted(COLOUR);
        particles.above(stock.probe.floorBefore(cloud.centre, Probe.UP)).emit(SKIRT).reach = cloud.radius;
    }

    void collect(Effects effects) {
        for (int i = 0; i < clouds.size(); i++) {
            effects.clouds.add(clouds.get(i));
        }
    }
}
