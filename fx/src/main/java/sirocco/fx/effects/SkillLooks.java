package sirocco.fx.effects;

import static sirocco.core.scene.ParticleStyle.Sprite.CROSS;
import static sirocco.core.scene.ParticleStyle.Sprite.PUFF;
import static sirocco.core.scene.ParticleStyle.Sprite.RING;
import static sirocco.core.scene.ParticleStyle.Sprite.STREAK;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.content.Phase;
import sirocco.core.content.Skill;
import sirocco.core.event.SkillPhase;
import sirocco.core.query.Overlap;
import sirocco.core.scene.Burst;
import sirocco.core.scene.ParticleStyle;
import sirocco.core.scene.Pool;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;

/** How a cast looks. A skill's style picks the look, and its phases give the size, so a new skill needs no code. */
final class SkillLooks {
    private static final int MOST_WAITING = 64;
    private static final float CHEST_HEIGHT = 1.2f;

    /** Metres between the waves of a shock, and between the bursts of a long fire or blast. */
    private static final float WAVE_SPACING = 1.4f;

    private static final float BLAST_SPACING = 3.2f;

    /** Metres ahead at which a blast begins, so that it does not swallow its caster. */
    private static final float BLAST_STANDOFF = 2.4f;

    private static final ParticleStyle GATHERING = ParticleStyleBuilder.of(14, STREAK)
            .lives(0.18, 0.26)
            .over(0.25)
            .speed(-2.2, -1.6)
            .cone(0, 180)
            .offset(0.45, 0.55)
            .size(0.005, 0.004)
            .trails(0.05)
            .fades(0.5, 0.2)
            .glows(Hues.WHITE, 5, 0)
            .done();

    private static final ParticleStyle WAKE = ParticleStyleBuilder.of(10, PUFF)
            .lives(0.6, 1.3)
            .speed(0.4, 2)
            .cone(30, 90)
            .size(0.15, 0.6)
            .floats(4, 0.4, 0.1)
            .fades(0.08, 0.9)
            .covers(0.36)
            .done();

    /** Its size is the radius that it grows to, in scales. */
    private static final ParticleStyle WAVE = ParticleStyleBuilder.of(1, RING)
            .lives(0.3, 0.3)
            .size(0.15, 1)
            .flat()
            .fades(0, 0.9)
            .covers(0.2)
            .glows(Hues.WHITE, 0.9, 2)
            .done();

    private static final ParticleStyle SWEEP = ParticleStyleBuilder.of(1, RING)
            .lives(1.1, 1.1)
            .size(0.02, 1)
            .flat()
            .fades(0, 0.8)
            .glows(Hues.WHITE, 0.45, 2)
            .done();

    private static final ParticleStyle SHELLS = ParticleStyleBuilder.of(5, RING)
            .lives(0.5, 0.5)
            .over(0.45)
            .size(0.2, 2.2)
            .fades(0, 0.9)
            .glows(Hues.WHITE, 0.7, 1.5)
            .done();

    private static final ParticleStyle GUST = ParticleStyleBuilder.of(7, PUFF)
            .lives(0.5, 1.2)
            .speed(4, 13)
            .cone(0, 35)
            .size(0.2, 0.8)
            .floats(5, 0.3, 0.1)
            .fades(0.06, 0.9)
            .covers(0.3)
            .done();

    private static final ParticleStyle ARCS = ParticleStyleBuilder.of(26, STREAK)
            .lives(0.06, 0.2)
            .over(0.18)
            .speed(4, 12)
            .cone(0, 180)
            .size(0.009, 0.005)
            .floats(9, 0, 0.12)
            .trails(0.03)
            .glows(Hues.WHITE, 12, 1)
            .done();

    private static final ParticleStyle HEALING = ParticleStyleBuilder.of(9, CROSS)
            .lives(0.6, 1)
            .over(0.4)
            .cone(50, 130)
            .offset(0.35, 0.55)
            .size(0.05, 0.07)
            .floats(2, 2, 0.03)
            .upright(1)
            .fades(0.2, 0.6)
            .glows(Hues.WHITE, 2.5, 0.5)
            .done();

    private final EffectParts stock;
    private final ExplosionEffects blasts;
    private final Pool<SkillPhase> waiting = new Pool<>(SkillPhase::new);
    private final Vector3f point = new Vector3f();
    private final Vector3f direction = new Vector3f();
    private final Vector3f spot = new Vector3f();

    SkillLooks(EffectParts stock, ExplosionEffects blasts) {
        this.stock = stock;
        this.blasts = blasts;
    }

    void reset() {
        waiting.clear();
    }

    /** Keeps a phase until the frame's snapshot says where its caster is. */
    void heard(SkillPhase event) {
        if (waiting.size() < MOST_WAITING) {
            SkillPhase kept = waiting.add();
            kept.actor = event.actor;
            kept.skill = event.skill;
            kept.phase = event.phase;
            kept.point.set(event.point);
            kept.direction.set(event.direction);
        }
    }

    void update(Snapshot snapshot) {
        for (int i = 0; i < waiting.size(); i++) {
            SkillPhase event = waiting.get(i);
            Units.real(event.point, point);
            Units.real(event.direction, direction);
            if (direction.lengthSquared() < 0.5f) {
                direction.set(Probe.UP);
            }
            Skill skill = snapshot.setup.content().skill(event.skill);
            show(skill, skill.phases().get(event.phase), snapshot.players.get(event.actor));
        }
        waiting.clear();
    }

    private void show(Skill skill, Phase phase, PlayerView caster) {
        if (phase instanceof Phase.Windup && caster.row.slot != stock.firstPerson) {
            spot.set(caster.position).add(0, CHEST_HEIGHT, 0);
            stock.particles
                    .from(spot, Probe.UP)
                    .tinted(hue(skill.style()))
                    .emit(GATHERING)
                    .carry
                    .set(caster.velocity);
        } else if (phase instanceof Phase.Dash dash) {
            raiseDust(caster.position, Units.real(dash.distance()), WAKE);
        } else if (phase instanceof Phase.Hit hit) {
            land(skill.style(), hit, caster);
        }
    }

    private void land(Skill.Style style, Phase.Hit hit, PlayerView caster) {
        float extent = hit.target() == Phase.Target.SELF ? 1 : Units.real(hit.extent());
        boolean round = hit.target() == Phase.Target.SELF || hit.shape() == Overlap.Shape.SPHERE;
        switch (style) {
            case STIM -> bless(caster, Hues.STIMULANT, HEALING);
            case PLATE -> bless(caster, Hues.ELECTRIC, BuffLooks.PLATING);
            case JAM -> pulse(Hues.INTERFERENCE, extent);
            case CHARGE, SHOCK -> {
                if (round) {
                    pulse(hue(style), extent);
                } else {
                    shock(hue(style), extent, spread(hit), caster);
                }
            }
            case FIRE, BLAST -> burst(style, round, extent);
        }
    }

    private void bless(PlayerView caster, Vector3fc hue, ParticleStyle tokens) {
        spot.set(caster.position).add(0, CHEST_HEIGHT, 0);
        stock.particles.from(spot, Probe.UP).tinted(hue).emit(tokens).carry.set(caster.velocity);
        stock.flashes.flash(spot.fma(0.7f, direction), hue, 1.5f, 0.6f);
        stock.particles
                .from(spot.set(caster.position).add(0, 0.15f, 0), Probe.UP)
                .tinted(hue)
                .emit(SWEEP);
    }

    private void pulse(Vector3fc hue, float radius) {
        Particles particles = stock.particles.from(point, Probe.UP).tinted(hue);
        particles.emit(ARCS);
        particles.emit(SHELLS);
        stock.flashes.flash(point, hue, 4, 0.35f);
        particles
                .from(spot.set(point).sub(0, 0.6f, 0), Probe.UP)
                .tinted(hue)
                .scaled(radius)
                .emit(SWEEP);
        particles.scaled(radius * 0.6f).emit(SWEEP).age = -0.15f;
    }

    /** Rings that widen down the way, each a moment after the last, and the dust that they lift. */
    private void shock(Vector3fc hue, float length, float spread, PlayerView caster) {
        float room = stock.probe.room(point, direction, length, 0);
        for (float along = WAVE_SPACING; along <= room; along += WAVE_SPACING) {
            stock.particles
                    .from(spot.set(point).fma(along, direction), direction)
                    .tinted(hue);
            Burst wave = stock.particles.scaled(0.5f + along * spread * 0.6f).emit(WAVE);
            wave.age -= (along - WAVE_SPACING) * 0.018f;
        }
        spot.set(point).fma(Math.min(room, 1), direction);
        stock.particles.from(spot, direction).tinted(hue).emit(ARCS);
        stock.flashes.flash(spot, hue, 12, 0.2f);
        raiseDust(caster.position, room, GUST);
    }

    private void burst(Skill.Style style, boolean round, float extent) {
        if (round) {
            burst(style, point, Probe.UP, extent);
            return;
        }
        float room = stock.probe.room(point, direction, extent, 0.2f);
        for (float along = Math.min(room, BLAST_STANDOFF); along <= room; along += BLAST_SPACING) {
            burst(style, spot.set(point).fma(along, direction), direction, BLAST_SPACING);
        }
    }

    private void burst(Skill.Style style, Vector3fc at, Vector3fc toward, float radius) {
        if (style == Skill.Style.FIRE) {
            blasts.ignite(at, radius);
        } else {
            blasts.blast(at, toward, radius);
        }
    }

    private void raiseDust(Vector3fc feet, float length, ParticleStyle style) {
        for (float along = 0.5f; along <= length; along += WAVE_SPACING) {
            spot.set(feet).add(direction.x * along, 0.2f, direction.z * along);
            stock.particles.from(spot, direction).above(feet.y()).tinted(Hues.STREET_DUST);
            stock.particles.emit(style).age -= along * 0.03f;
        }
    }

    /** Metres that a shape widens to each side for each metre of its length, at most one. */
    private static float spread(Phase.Hit hit) {
        return hit.shape() == Overlap.Shape.SECTOR ? Math.min(1, Units.radians(hit.angle()) / 2) : 0.2f;
    }

    private static Vector3fc hue(Skill.Style style) {
        return switch (style) {
            case CHARGE -> Hues.STREET_DUST;
            case STIM -> Hues.STIMULANT;
            case PLATE, SHOCK -> Hues.ELECTRIC;
            case FIRE, BLAST -> Hues.FIRE;
            case JAM -> Hues.INTERFERENCE;
        };
    }
}
