package sirocco.fx.effects;

import static sirocco.core.scene.Decal.Mark.CHIPPED;
import static sirocco.core.scene.Decal.Mark.CRACKED;
import static sirocco.core.scene.Decal.Mark.DIMPLED;
import static sirocco.core.scene.Decal.Mark.FLAKED;
import static sirocco.core.scene.Decal.Mark.PUNCHED;
import static sirocco.core.scene.Decal.Mark.SPLINTERED;
import static sirocco.core.scene.Decal.Mark.TORN;
import static sirocco.core.scene.ParticleStyle.Sprite.CHIP;
import static sirocco.core.scene.ParticleStyle.Sprite.GRIT;
import static sirocco.core.scene.ParticleStyle.Sprite.JET;
import static sirocco.core.scene.ParticleStyle.Sprite.PUFF;
import static sirocco.core.scene.ParticleStyle.Sprite.SPLINTER;
import static sirocco.core.scene.ParticleStyle.Sprite.STAR;
import static sirocco.core.scene.ParticleStyle.Sprite.STREAK;
import static sirocco.core.scene.ParticleStyle.Sprite.WISP;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import sirocco.core.level.Surface;
import sirocco.core.scene.Decal;
import sirocco.core.scene.ParticleStyle;

/** What each surface does when a bullet meets it. */
final class Reactions {
    /**
     * One surface's answer.
     *
     * @param colour of its dust and of what the mark lays bare
     * @param mark what stays, with its radius in metres
     * @param tinted the bursts that take the colour, and {@code bright} those that give light
     */
    record Reaction(
            Vector3fc colour,
            Decal.@Nullable Mark mark,
            float radius,
            List<ParticleStyle> tinted,
            List<ParticleStyle> bright) {}

    static final ParticleStyle PUFFS = ParticleStyleBuilder.of(7, PUFF)
            .lives(0.45, 1.2)
            .speed(1, 10)
            .cone(0, 28)
            .size(0.07, 0.38)
            .floats(11, -0.9, 0.05)
            .fades(0, 0.95)
            .covers(0.85, 1.05, 1.02, 0.98)
            .done();

    private static final ParticleStyle SPURT = ParticleStyleBuilder.of(5, JET)
            .lives(0.16, 0.4)
            .cone(5, 50)
            .size(0.08, 0.24)
            .juts(1.7)
            .fades(0, 0.8)
            .covers(0.75, 0.75, 0.73, 0.7)
            .done();

    private static final ParticleStyle HANGING = ParticleStyleBuilder.of(3, WISP)
            .lives(2.2, 4.5)
            .speed(0.4, 2.6)
            .cone(0, 55)
            .size(0.17, 1)
            .floats(5, -0.3, 0.12)
            .fades(0.05, 0.9)
            .covers(0.42, 0.72, 0.72, 0.72)
            .done();

    private static final ParticleStyle GRAINS = ParticleStyleBuilder.of(3, GRIT)
            .lives(0.35, 0.7)
            .speed(1.2, 4)
            .cone(0, 38)
            .size(0.08, 0.42)
            .falls(3, 0.8)
            .fades(0, 0.5)
            .covers(1, 0.25, 0.25, 0.25)
            .done();

    private static final ParticleStyle CHIPS = ParticleStyleBuilder.of(16, CHIP)
            .lives(0.9, 2.2)
            .speed(1.5, 7)
            .cone(5, 62)
            .size(0.013, 0.013)
            .falls(0.8, 22)
            .fades(0, 0.1)
            .covers(1, 0.45, 0.45, 0.45)
            .done();

    private static final ParticleStyle SPOUT = ParticleStyleBuilder.of(5, JET)
            .lives(0.3, 0.65)
            .cone(0, 20)
            .size(0.08, 0.24)
            .juts(2.7)
            .fades(0, 0.8)
            .covers(0.95, 0.5, 0.48, 0.46)
            .done();

    private static final ParticleStyle SPLINTERS = ParticleStyleBuilder.of(14, SPLINTER)
            .lives(0.9, 2)
            .speed(1.5, 6.5)
            .cone(3, 50)
            .size(0.034, 0.034)
            .falls(1.8, 20)
            .fades(0, 0.1)
            .covers(1)
            .done();

    private static final ParticleStyle SHARDS = ParticleStyleBuilder.of(26, CHIP)
            .lives(0.8, 1.8)
            .speed(0.6, 4.5)
            .cone(5, 75)
            .size(0.011, 0.011)
            .falls(0.7, 26)
            .fades(0, 0.1)
            .covers(0.65, 1.3, 1.4, 1.4)
            .done();

    private static final ParticleStyle SHREDS = ParticleStyleBuilder.of(10, SPLINTER)
            .lives(1, 2)
            .speed(1, 5)
            .cone(0, 80)
            .size(0.026, 0.026)
            .floats(5, -3.5, 0.15)
            .fades(0, 0.2)
            .covers(1)
            .done();

    private static final ParticleStyle FUME = ParticleStyleBuilder.of(3, WISP)
            .lives(0.4, 1)
            .speed(0.5, 3)
            .cone(0, 40)
            .size(0.06, 0.34)
            .floats(8, 0.8, 0.05)
            .fades(0, 0.95)
            .covers(0.42)
            .done();

    private static final ParticleStyle MIST = ParticleStyleBuilder.of(5, PUFF)
            .lives(0.18, 0.42)
            .speed(0.8, 5)
            .cone(0, 45)
            .size(0.05, 0.25)
            .floats(12, -3, 0.02)
            .fades(0, 0.95)
            .covers(0.75)
            .done();

    private static final ParticleStyle SPARKS = ParticleStyleBuilder.of(48, STREAK)
            .lives(0.12, 0.6)
            .over(0.02)
            .speed(2, 11)
            .cone(8, 82)
            .size(0.0022, 0.001)
            .falls(2.2, 0)
            .trails(0.011)
            .fades(0, 0.3)
            .glows(Hues.EMBER, 44, 3.2)
            .done();

    private static final ParticleStyle FLINTS = ParticleStyleBuilder.of(5, STREAK)
            .lives(0.05, 0.2)
            .speed(4, 12)
            .cone(10, 70)
            .size(0.0028, 0.002)
            .falls(3, 0)
            .trails(0.012)
            .glows(Hues.FLASH, 18, 2.5)
            .done();

    private static final ParticleStyle GLINT = ParticleStyleBuilder.of(1, STAR)
            .lives(0.05, 0.05)
            .offset(0.04, 0.04)
            .size(0.06, 0.1)
            .glows(Hues.FLASH, 16, 2)
            .done();

    private static final List<ParticleStyle> DARK = List.of();
    private static final List<ParticleStyle> MASONRY = List.of(HANGING, PUFFS, SPURT, GRAINS, CHIPS);
    private static final List<ParticleStyle> EARTH = List.of(HANGING, PUFFS, SPOUT, GRAINS);

    private static final List<Reaction> ALL =
            Arrays.stream(Surface.values()).map(Reactions::describe).toList();

    private Reactions() {}

    static Reaction of(Surface surface) {
        return ALL.get(surface.ordinal());
    }

    private static Reaction describe(Surface surface) {
        return switch (surface) {
            case PLASTER -> new Reaction(rgb(0.56, 0.5, 0.41), FLAKED, 0.12f, MASONRY, DARK);
            case BRICK -> new Reaction(rgb(0.5, 0.33, 0.22), CHIPPED, 0.1f, MASONRY, DARK);
            case STONE -> new Reaction(rgb(0.58, 0.5, 0.38), CHIPPED, 0.1f, MASONRY, List.of(FLINTS));
            case CONCRETE -> new Reaction(rgb(0.48, 0.46, 0.43), CHIPPED, 0.11f, MASONRY, List.of(FLINTS));
            case SAND -> new Reaction(rgb(0.52, 0.4, 0.26), DIMPLED, 0.11f, EARTH, DARK);
            case DIRT ->
                new Reaction(rgb(0.35, 0.26, 0.17), DIMPLED, 0.1f, List.of(HANGING, PUFFS, SPOUT, CHIPS), DARK);
            case TILE -> new Reaction(rgb(0.55, 0.44, 0.33), CHIPPED, 0.06f, List.of(PUFFS, SPURT, SHARDS), DARK);
            case METAL -> new Reaction(rgb(0.42, 0.42, 0.42), PUNCHED, 0.05f, List.of(FUME), List.of(SPARKS, GLINT));
            case WOOD -> new Reaction(rgb(0.5, 0.36, 0.2), SPLINTERED, 0.1f, List.of(FUME, SPURT, SPLINTERS), DARK);
            case FABRIC -> new Reaction(rgb(0.46, 0.37, 0.25), TORN, 0.04f, List.of(PUFFS, GRAINS, SHREDS), DARK);
            case GLASS -> new Reaction(rgb(0.6, 0.66, 0.66), CRACKED, 0.15f, List.of(FUME, SHARDS), DARK);
            case RUBBER -> new Reaction(rgb(0.06, 0.06, 0.06), TORN, 0.03f, List.of(FUME, CHIPS), DARK);
            case FOLIAGE -> new Reaction(rgb(0.12, 0.19, 0.05), null, 0, List.of(SHREDS), DARK);
            case FLESH -> new Reaction(Hues.BLOOD, null, 0, List.of(MIST, GRAINS), DARK);
        };
    }

    private static Vector3fc rgb(double red, double green, double blue) {
        return new Vector3f((float) red, (float) green, (float) blue);
    }
}
