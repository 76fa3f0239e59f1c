package sirocco.fx.effects;

import static sirocco.core.scene.ParticleStyle.Sprite.FLAME;
import static sirocco.core.scene.ParticleStyle.Sprite.PUFF;
import static sirocco.core.scene.ParticleStyle.Sprite.STREAK;

import java.util.List;
import sirocco.core.scene.ParticleStyle;

/** What a seat of fire gives off: soot, flames and embers. */
final class Flames {
    private Flames() {}

    /**
     * A fire that is fed for so many seconds.
     *
     * @param vigour how much it gives off in each second, where a burning barrel is 1
     * @param radius of its seat, in metres
     */
    static List<ParticleStyle> of(double seconds, double vigour, double radius) {
        double amount = seconds * vigour;
        return List.of(
                ParticleStyleBuilder.of((int) Math.ceil(14 * amount), PUFF)
                        .lives(2, 3.2)
                        .over(seconds)
                        .speed(1, 1.7)
                        .cone(0, 12)
                        .offset(0.4, 0.7)
                        .size(0.2, 0.8)
                        .floats(1.1, 1.7, 0.2)
                        .fades(0.07, 0.8)
                        .covers(0.72, 0.045, 0.042, 0.038)
                        .done(),
                ParticleStyleBuilder.of((int) Math.ceil(40 * amount), FLAME)
                        .lives(0.35, 0.75)
                        .over(seconds)
                        .speed(0, 0.4)
                        .cone(55, 88)
                        .offset(0, radius)
                        .size(0.19, 0.22)
                        .floats(2.5, 7, 0.1)
                        .upright(1.8)
                        .fades(0.15, 0.55)
                        .covers(0.95, 0.02, 0.012, 0.006)
                        .glows(Hues.FIRE, 11, 1.8)
                        .done(),
                ParticleStyleBuilder.of((int) Math.ceil(15 * amount), STREAK)
                        .lives(0.6, 1.5)
                        .over(seconds)
                        .speed(1.2, 3.3)
                        .cone(0, 38)
                        .size(0.004, 0.002)
                        .floats(1.2, 1.6, 0.3)
                        .trails(0.018)
                        .glows(Hues.FIRE, 30, 1.5)
                        .done());
    }
}
