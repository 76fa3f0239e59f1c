package sirocco.fx.effects;

import static sirocco.core.scene.ParticleStyle.Sprite.CHIP;
import static sirocco.core.scene.ParticleStyle.Sprite.GLOW;
import static sirocco.core.scene.ParticleStyle.Sprite.GRIT;
import static sirocco.core.scene.ParticleStyle.Sprite.JET;
import static sirocco.core.scene.ParticleStyle.Sprite.PUFF;
import static sirocco.core.scene.ParticleStyle.Sprite.STREAK;
import static sirocco.core.scene.ParticleStyle.Sprite.TONGUE;
import static sirocco.core.scene.ParticleStyle.Sprite.WISP;

import java.util.List;
import sirocco.core.scene.ParticleStyle;

/** The particles of a grenade's blast. Others are scaled from it. */
final class BlastStyles {
    static final List<ParticleStyle> FLASH = List.of(
            ParticleStyleBuilder.of(1, GLOW)
                    .lives(0.12, 0.12)
                    .offset(0.7, 0.7)
                    .size(2.6, 4)
                    .glows(Hues.FLASH_LIT, 6, 3)
                    .done(),
            ParticleStyleBuilder.of(11, TONGUE)
                    .lives(0.05, 0.11)
                    .cone(5, 80)
                    .size(0.35, 0.65)
                    .juts(2.2)
                    .glows(Hues.FLASH, 26, 2)
                    .done(),
            ParticleStyleBuilder.of(190, STREAK)
                    .lives(0.3, 1.3)
                    .speed(9, 34)
                    .cone(0, 86)
                    .size(0.016, 0.008)
                    .falls(2.2, 0)
                    .trails(0.022)
                    .fades(0, 0.3)
                    .covers(1, 0, 0, 0)
                    .glows(Hues.FLASH, 50, 2.2)
                    .done());

    /** These take the colour of the ground. */
    static final List<ParticleStyle> DEBRIS = List.of(
            ParticleStyleBuilder.of(14, JET)
                    .lives(0.6, 1.2)
                    .speed(0, 2)
                    .cone(6, 70)
                    .size(1.15, 1.95)
                    .floats(2, -1.5, 0)
                    .juts(1.65)
                    .fades(0.02, 0.55)
                    .covers(1, 0.135, 0.13, 0.13)
                    .done(),
            ParticleStyleBuilder.of(14, GRIT)
                    .lives(0.9, 1.7)
                    .speed(8, 22)
                    .cone(0, 65)
                    .size(0.4, 1.3)
                    .falls(1.8, 0.6)
                    .fades(0, 0.5)
                    .covers(1, 0.16, 0.16, 0.17)
                    .done(),
            ParticleStyleBuilder.of(30, CHIP)
                    .lives(7, 12)
                    .speed(9, 23)
                    .cone(25, 84)
                    .size(0.1, 0.1)
                    .falls(0.9, 11)
                    .fades(0, 0.06)
                    .covers(1, 0.24, 0.25, 0.27)
                    .done(),
            ParticleStyleBuilder.of(130, CHIP)
                    .lives(3, 9)
                    .speed(6, 27)
                    .cone(0, 78)
                    .size(0.05, 0.05)
                    .falls(0.5, 16)
                    .fades(0, 0.1)
                    .covers(1, 0.18, 0.19, 0.21)
                    .done());

    /** A ring that runs out along the ground, what the wave lifts beyond it, and the haze that hangs after both. */
    static final List<ParticleStyle> DUST = List.of(
            ParticleStyleBuilder.of(40, PUFF)
                    .lives(1.2, 2.8)
                    .speed(20, 30)
                    .cone(86, 90)
                    .offset(0.5, 0.9)
                    .size(0.4, 1.25)
                    .floats(5, 0.3, 0.2)
                    .fades(0.02, 0.95)
                    .covers(0.95, 0.48, 0.5, 0.54)
                    .done(),
            ParticleStyleBuilder.of(26, WISP)
                    .lives(2.5, 5)
                    .over(0.1)
                    .speed(2, 5)
                    .cone(84, 90)
                    .offset(2.5, 6)
                    .size(0.7, 1.3)
                    .floats(3, 0.4, 0.2)
                    .fades(0.03, 0.9)
                    .covers(0.5, 0.6, 0.6, 0.6)
                    .done(),
            ParticleStyleBuilder.of(8, WISP)
                    .lives(6, 10)
                    .speed(1.5, 6)
                    .cone(25, 85)
                    .size(1.3, 3.2)
                    .floats(2, 0.12, 0.5)
                    .fades(0.1, 0.8)
                    .covers(0.42, 0.7, 0.72, 0.76)
                    .done());

    /** Fragments that burn as they fly, and the smoke that they lay. Given one seed, the two take the same paths. */
    static final ParticleStyle FRAGMENTS = thrown(STREAK)
            .lives(0.5, 0.9)
            .size(0.022, 0.01)
            .trails(0.02)
            .fades(0, 0.3)
            .covers(1, 0, 0, 0)
            .glows(Hues.FLASH, 50, 2)
            .done();

    static final ParticleStyle FRAGMENT_SMOKE = thrown(WISP)
            .lives(0.8, 1.1)
            .size(0.05, 0.2)
            .trails(0.4)
            .fades(0, 0.8)
            .covers(1, 0.14, 0.13, 0.12)
            .done();

    private BlastStyles() {}

    private static ParticleStyleBuilder thrown(ParticleStyle.Sprite sprite) {
        return ParticleStyleBuilder.of(12, sprite).speed(14, 26).cone(15, 72).falls(2.4, 0);
    }
}
