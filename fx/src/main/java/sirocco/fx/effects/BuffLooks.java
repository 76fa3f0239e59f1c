package sirocco.fx.effects;

import static sirocco.core.scene.ParticleStyle.Sprite.FLAME;
import static sirocco.core.scene.ParticleStyle.Sprite.GLOW;
import static sirocco.core.scene.ParticleStyle.Sprite.GRIT;
import static sirocco.core.scene.ParticleStyle.Sprite.PUFF;
import static sirocco.core.scene.ParticleStyle.Sprite.STREAK;
import static sirocco.core.scene.ParticleStyle.Sprite.WISP;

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

    /** Quick boots kick up dust. */
    private static final Look HASTE = new Look(
            0.06f,
            Hues.STREET_DUST,
            ParticleStyleBuilder.of(2, PUFF)
                    .lives(0.35, 0.6)
                    .over(BEAT)
                    .speed(0.3, 0.9)
                    .cone(50, 90)
                    .size(0.06, 0.22)
                    .floats(4, 0.3, 0.04)
                    .fades(0.1, 0.9)
                    .covers(0.22)
                    .done());

    /** Grit runs off someone whom a blast has covered with it. */
    private static final Look SLOW = new Look(
            0.7f,
            Hues.STREET_DUST,
            ParticleStyleBuilder.of(3, GRIT)
                    .lives(0.4, 0.55)
                    .over(BEAT)
                    .cone(60, 120)
                    .offset(0.18, 0.28)
                    .size(0.08, 0.16)
                    .falls(2, 1)
                    .fades(0.2, 0.6)
                    .covers(0.6)
                    .done());

    /** A jammed radio spits sparks. */
    private static final Look SILENCE = new Look(
            0.78f,
            Hues.FLASH,
            ParticleStyleBuilder.of(5, STREAK)
                    .lives(0.1, 0.25)
                    .over(BEAT / 4)
                    .speed(0.8, 2.4)
                    .cone(30, 110)
                    .offset(0.16, 0.2)
                    .size(0.005, 0.003)
                    .falls(2, 0)
                    .trails(0.03)
                    .glows(Hues.WHITE, 12, 1)
                    .done());

    /** The lamps of a fitted plate blink round the vest. */
    private static final Look SHIELD = new Look(
            0.72f,
            Hues.ELECTRIC,
            ParticleStyleBuilder.of(3, GLOW)
                    .lives(0.1, 0.1)
                    .over(BEAT)
                    .cone(88, 92)
                    .offset(0.22, 0.22)
                    .size(0.022, 0.02)
                    .glows(Hues.WHITE, 8, 0)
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

    /** Smoke hangs round a stunned head. */
    private static final Look STUN = new Look(
            0.95f,
            Hues.WHITE,
            ParticleStyleBuilder.of(3, WISP)
                    .lives(0.5, 0.8)
                    .over(BEAT)
                    .cone(40, 100)
                    .offset(0.1, 0.2)
                    .size(0.1, 0.26)
                    .floats(3, 0.6, 0.05)
                    .fades(0.2, 0.8)
                    .covers(0.35, 0.55, 0.54, 0.52)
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
