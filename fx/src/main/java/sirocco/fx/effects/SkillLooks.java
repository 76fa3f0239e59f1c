package sirocco.fx.effects;

import static sirocco.core.scene.ParticleStyle.Sprite.CHIP;
import static sirocco.core.scene.ParticleStyle.Sprite.GLOW;
import static sirocco.core.scene.ParticleStyle.Sprite.GRIT;
import static sirocco.core.scene.ParticleStyle.Sprite.PUFF;
import static sirocco.core.scene.ParticleStyle.Sprite.STREAK;
import static sirocco.core.scene.ParticleStyle.Sprite.WISP;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.content.Phase;
import sirocco.core.content.Skill;
import sirocco.core.event.SkillPhase;
import sirocco.core.query.Overlap;
import sirocco.core.scene.ParticleStyle;
import sirocco.core.scene.Pool;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;

/** What a gadget does to the air. A skill's style picks the look, and its phases give the size, so a new skill needs no code. */
final class SkillLooks {
    private static final int MOST_WAITING = 64;

    /** Metres below the eye of the chest, and of a raised hand. */
    private static final float CHEST_DROP = 0.35f;

    private static final float HAND_DROP = 0.12f;

    /** Metres between the puffs of a shock, and between the bursts of a long fire or blast. */
    private static final float WAVE_SPACING = 1.4f;

    private static final float BLAST_SPACING = 3.2f;

    /** Metres ahead at which a blast begins, so that it does not swallow its caster. */
    private static final float BLAST_STANDOFF = 2.4f;

    /** Metres ahead of the chest at which a gadget is held, and a flare's metres a second. */
    private static final float ARMS_REACH = 0.7f;

    private static final float FLARE_SPEED = 120;

    /** What an injector lets out, and the cap that flies off it. */
    private static final ParticleStyle HISS = ParticleStyleBuilder.of(4, PUFF)
            .lives(0.25, 0.5)
            .speed(0.3, 1.1)
            .cone(0, 50)
            .size(0.012, 0.06)
            .floats(5, 0.2, 0.02)
            .fades(0.1, 0.9)
            .covers(0.2)
            .done();

    private static final ParticleStyle CAP = ParticleStyleBuilder.of(1, CHIP)
            .lives(1.2, 1.2)
            .speed(1.4, 1.8)
            .cone(20, 50)
            .size(0.012, 0.012)
            .falls(0.3, 14)
            .covers(1, 0.45, 0.03, 0.02)
            .done();

    /** What a plate knocks out of a dusty vest. */
    private static final ParticleStyle THUMP = ParticleStyleBuilder.of(5, WISP)
            .lives(0.4, 0.8)
            .speed(0.3, 0.9)
            .cone(20, 100)
            .size(0.05, 0.2)
            .floats(4, 0, 0.04)
            .fades(0.1, 0.9)
            .covers(0.2)
            .done();

    private static final ParticleStyle CRUMBS = ParticleStyleBuilder.of(2, GRIT)
            .lives(0.4, 0.6)
            .cone(60, 140)
            .speed(0.2, 0.6)
            .size(0.06, 0.14)
            .falls(2, 1)
            .covers(0.5)
            .done();

    private static final ParticleStyle PROPELLANT = ParticleStyleBuilder.of(6, PUFF)
            .lives(0.35, 0.9)
            .speed(1.5, 7)
            .cone(0, 22)
            .size(0.05, 0.32)
            .floats(7, 0.3, 0.06)
            .fades(0.05, 0.9)
            .covers(0.22, 0.62, 0.6, 0.57)
            .done();

    private static final ParticleStyle FLARE_SMOKE = ParticleStyleBuilder.of(2, WISP)
            .lives(0.9, 1.7)
            .speed(1, 3)
            .cone(0, 8)
            .size(0.1, 0.42)
            .floats(2, 0.25, 0.1)
            .fades(0.05, 0.9)
            .covers(0.34, 0.6, 0.58, 0.55)
            .done();

    /** A jammer's lamp, as others see it. */
    private static final ParticleStyle BEACON = ParticleStyleBuilder.of(3, GLOW)
            .lives(0.07, 0.07)
            .over(0.3)
            .size(0.035, 0.03)
            .glows(Hues.WARNING, 9, 0)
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

    /** Dust that a wave of pressure lifts and drives outward. */
    private static final ParticleStyle DUST_RING = ParticleStyleBuilder.of(22, PUFF)
            .lives(0.5, 1.1)
            .speed(7, 12)
            .cone(82, 90)
            .size(0.2, 0.8)
            .floats(4, 0.3, 0.1)
            .fades(0.06, 0.9)
            .covers(0.28)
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

    private static final ParticleStyle SPARKS = ParticleStyleBuilder.of(9, STREAK)
            .lives(0.08, 0.25)
            .speed(1, 4)
            .cone(0, 70)
            .size(0.003, 0.002)
            .falls(3, 0)
            .trails(0.02)
            .glows(Hues.FLASH, 10, 1)
            .done();

    private final EffectParts stock;
    private final ExplosionEffects blasts;
    private final Pool<SkillPhase> waiting = new Pool<>(SkillPhase::new);
    private final Vector3f point = new Vector3f();
    private final Vector3f direction = new Vector3f();
    private final Vector3f facing = new Vector3f();
    private final Vector3f hand = new Vector3f();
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
            show(skill, event.phase, snapshot.players.get(event.actor));
        }
        waiting.clear();
    }

    private void show(Skill skill, int index, PlayerView caster) {
        Phase phase = skill.phases().get(index);
        if (phase instanceof Phase.Dash dash) {
            raiseDust(caster.position, Units.real(dash.distance()), WAKE);
        } else if (phase instanceof Phase.Hit hit) {
            Units.look(caster.yaw, caster.pitch, facing);
            hand.set(caster.eye).sub(0, HAND_DROP, 0).fma(ARMS_REACH, facing);
            if (skill.style() == Skill.Style.FIRE
                    && (index == 0 || !(skill.phases().get(index - 1) instanceof Phase.Hit))) {
                launch();
            }
            land(skill.style(), hit, caster);
        }
    }

    private void land(Skill.Style style, Phase.Hit hit, PlayerView caster) {
        float extent = hit.target() == Phase.Target.SELF ? 1 : Units.real(hit.extent());
        boolean round = hit.target() == Phase.Target.SELF || hit.shape() == Overlap.Shape.SPHERE;
        switch (style) {
            case STIM -> shed(caster, Hues.WHITE, HISS, CAP);
            case PLATE -> shed(caster, Hues.STREET_DUST, THUMP, CRUMBS);
            case JAM -> transmit(caster);
            case CHARGE -> raiseDust(caster.position, stock.probe.room(point, direction, extent, 0), GUST);
            case SHOCK -> shock(round, extent, caster);
            case FIRE, BLAST -> burst(style, round, extent);
        }
    }

    private void shed(PlayerView caster, Vector3fc hue, ParticleStyle haze, ParticleStyle bits) {
        spot.set(caster.eye).sub(0, CHEST_DROP, 0).fma(ARMS_REACH / 2, facing);
        Particles particles =
                stock.particles.from(spot, Probe.UP).above(caster.position.y).tinted(hue);
        particles.emit(haze).carry.set(caster.velocity);
        particles.emit(bits);
    }

    /** In the first person the radio's own lamp is in view, so the glare is emitted at the feet. */
    private void transmit(PlayerView caster) {
        Particles particles =
                stock.particles.from(caster.row.slot == stock.firstPerson ? caster.position : hand, Probe.UP);
        particles.emit(BEACON).carry.set(caster.velocity);
        particles.emit(SPARKS);
        stock.flashes.flash(hand, Hues.WARNING, 0.2f, 0.2f);
    }

    /** A flare leaves a line of smoke from the launcher to where it lands. */
    private void launch() {
        stock.particles.from(hand, facing).emit(PROPELLANT);
        float length = hand.distance(point);
        for (float along = WAVE_SPACING; along < length; along += WAVE_SPACING / 2) {
            stock.particles.from(hand.lerp(point, along / length, spot), facing).emit(FLARE_SMOKE).age -=
                    along / FLARE_SPEED;
        }
    }

    /** The projector's gas, and the dust that its blow lifts: all round, or down the way. */
    private void shock(boolean round, float extent, PlayerView caster) {
        Particles particles = stock.particles.from(hand, facing).scaled(1.8f);
        particles.emit(PROPELLANT);
        particles.emit(SPARKS);
        stock.flashes.flash(hand, Hues.FLASH_LIT, 2, 0.08f);
        stock.shimmers.wave(round ? point : spot.set(hand).fma(BLAST_STANDOFF, facing), extent / 2);
        if (round) {
            stock.particles
                    .from(spot.set(point).sub(0, 0.6f, 0), Probe.UP)
                    .tinted(Hues.STREET_DUST)
                    .emit(DUST_RING);
        } else {
            raiseDust(caster.position, stock.probe.room(point, direction, extent, 0), GUST);
        }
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
}
