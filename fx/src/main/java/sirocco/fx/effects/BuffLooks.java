package sirocco.fx.effects;

import static sirocco.core.scene.ParticleStyle.Sprite.CHEVRON;
import static sirocco.core.scene.ParticleStyle.Sprite.FLAME;
import static sirocco.core.scene.ParticleStyle.Sprite.RING;
import static sirocco.core.scene.ParticleStyle.Sprite.STAR;
import static sirocco.core.scene.ParticleStyle.Sprite.STREAK;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.content.BuffType;
import sirocco.core.scene.ParticleStyle;
import sirocco.core.state.Buff;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Snapshot;

/** What clings to a soldier while a buff lasts. Each kind has a shape of its own, so that colour is not the only sign. */
final class BuffLooks {
    private static final double BEAT = 0.2;

    static final ParticleStyle PLATING = ParticleStyleBuilder.of(3, RING)
            .lives(0.45, 0.55)
            .over(0.3)
            .offset(-0.2, -0.2)
            .size(0.9, 0.42)
            .upright(1.5)
            .fades(0.4, 0.4)
            .glows(Hues.WHITE, 0.7, 0)
            .done();

    private static final Look HASTE = new Look(
            0.45f,
            Hues.STIMULANT,
            ParticleStyleBuilder.of(3, CHEVRON)
                    .lives(0.4, 0.6)
                    .over(BEAT)
                    .cone(60, 120)
                    .offset(0.28, 0.4)
                    .size(0.06, 0.075)
                    .floats(1, 5, 0)
                    .upright(1)
                    .fades(0.2, 0.7)
                    .glows(Hues.WHITE, 2, 0.5)
                    .done());

    private static final Look SLOW = new Look(
            0.2f,
            Hues.ELECTRIC,
            ParticleStyleBuilder.of(1, RING)
                    .lives(0.7, 0.7)
                    .speed(-0.2, -0.2)
                    .size(0.62, 0.28)
                    .flat()
                    .fades(0.4, 0.4)
                    .glows(Hues.WHITE, 0.8, 0)
                    .done());

    private static final Look SILENCE = new Look(
            0.75f,
            Hues.INTERFERENCE,
            ParticleStyleBuilder.of(18, STREAK)
                    .lives(0.08, 0.2)
                    .over(BEAT)
                    .speed(2, 5)
                    .cone(40, 140)
                    .offset(0.22, 0.34)
                    .size(0.009, 0.007)
                    .floats(8, 0, 0.08)
                    .trails(0.07)
                    .glows(Hues.WHITE, 9, 0.5)
                    .done());

    private static final Look SHIELD = new Look(
            0.66f,
            Hues.ELECTRIC,
            ParticleStyleBuilder.of(1, RING)
                    .lives(0.45, 0.45)
                    .size(0.44, 0.5)
                    .upright(1.5)
                    .fades(0.4, 0.5)
                    .glows(Hues.WHITE, 0.3, 0)
                    .done());

    private static final Look BURNING = new Look(
            0.5f,
            Hues.WHITE,
            ParticleStyleBuilder.of(9, FLAME)
                    .lives(0.3, 0.55)
                    .over(BEAT)
                    .cone(20, 160)
                    .offset(0.14, 0.36)
                    .size(0.11, 0.17)
                    .floats(3, 6, 0.04)
                    .upright(1.7)
                    .fades(0.2, 0.6)
                    .covers(0.6, 0.02, 0.015, 0.01)
                    .glows(Hues.FIRE, 5, 1.6)
                    .done());

    private static final Look STUN = new Look(
            1,
            Hues.FLASH,
            ParticleStyleBuilder.of(6, STAR)
                    .lives(0.25, 0.4)
                    .over(BEAT)
                    .cone(72, 90)
                    .offset(0.2, 0.27)
                    .size(0.06, 0.1)
                    .floats(3, 0, 0.05)
                    .fades(0.3, 0.5)
                    .glows(Hues.WHITE, 7, 0.5)
                    .done());

    private static final float STANDING_HEIGHT = 1.75f;
    private static final float CROUCHED_HEIGHT = 1.1f;
    private static final float PRONE_HEIGHT = 0.5f;

    /** A look, and where it sits as a share of the body's height. */
    private record Look(float height, Vector3fc hue, ParticleStyle style) {}

    private final EffectParts stock;
    private final Pulse pulse = new Pulse(BEAT);
    private final Vector3f spot = new Vector3f();

    BuffLooks(EffectParts stock) {
        this.stock = stock;
    }

    void reset() {
        pulse.reset();
    }

    void update(Snapshot snapshot) {
        if (!pulse.beats(snapshot.dt)) {
            return;
        }
        for (int slot = 0; slot < snapshot.players.size(); slot++) {
            PlayerView player = snapshot.players.get(slot);
            for (int i = 0; player.row.alive() && i < player.row.buffs.size(); i++) {
                int id = player.row.buffs.get(i).get(Buff.ID);
                if (id != 0) {
                    show(snapshot.setup.content().buff(id).kind(), player);
                }
            }
        }
    }

    private void show(BuffType.Kind kind, PlayerView player) {
        Look look = lookOf(kind);
        float height = STANDING_HEIGHT + (CROUCHED_HEIGHT - STANDING_HEIGHT) * player.crouch;
        height += (PRONE_HEIGHT - height) * player.prone;
        spot.set(player.position).add(0, look.height * height, 0);
        boolean burning = kind == BuffType.Kind.DAMAGE_OVER_TIME;
        if (burning || player.row.slot != stock.firstPerson) {
            stock.particles
                    .from(spot, Probe.UP)
                    .tinted(look.hue)
                    .emit(look.style)
                    .carry
                    .set(player.velocity);
        }
        if (burning) {
            stock.flashes.flash(spot.add(0.3f, 0, 0.3f), Hues.FIRE, 1.5f, (float) (3 * BEAT));
        }
    }

    private static Look lookOf(BuffType.Kind kind) {
        return switch (kind) {
            case HASTE -> HASTE;
            case SLOW -> SLOW;
            case SILENCE -> SILENCE;
            case SHIELD -> SHIELD;
            case DAMAGE_OVER_TIME -> BURNING;
            case STUN -> STUN;
        };
    }
}
