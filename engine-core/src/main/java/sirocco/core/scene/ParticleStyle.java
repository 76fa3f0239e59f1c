package sirocco.core.scene;

import org.joml.Vector3fc;

/**
 * How a kind of particle is born, moves and looks, in metres, seconds and radians.
 *
 * @param count the particles in a burst at the full budget
 */
public record ParticleStyle(Sprite sprite, Facing facing, int count, Launch launch, Motion motion, Look look) {
    /** The pictures that a particle can have. */
    public enum Sprite {
        /** A dense, rounded billow. */
        PUFF,
        /** Thin, torn haze. */
        WISP,
        /** A plume that widens from its foot. */
        JET,
        /** A spray of fine grains. */
        GRIT,
        CHIP,
        SPLINTER,
        FLAME,
        /** A muzzle flash from behind. */
        STAR,
        /** A muzzle flash from the side. */
        TONGUE,
        STREAK,
        GLOW,
        /** A bright head with a tail that tapers. */
        TRACER
    }

    /** How a particle's picture is turned. */
    public enum Facing {
        /** Toward the camera, at any roll. */
        CAMERA,
        /** Toward the camera, top up. */
        UPRIGHT,
        /** Trailing behind it along its path, as long as the stretch in seconds makes it. */
        PATH,
        /** From the origin out along its launch direction, the stretch times as long as it is wide. */
        OUTWARD
    }

    /** Each particle draws its own value between the two. */
    public record FloatRange(float least, float most) {}

    /**
     * The birth of a particle.
     *
     * @param period the time over which the burst's particles are born
     * @param cone the angle from the burst's direction
     * @param offset how far from the origin it starts, along its own direction
     */
    public record Launch(FloatRange life, float period, FloatRange speed, FloatRange cone, FloatRange offset) {}

    /**
     * The forces on a particle.
     *
     * @param drag the rate at which it takes on the speed of the air, for each second
     * @param gravity its downward acceleration; negative for what rises
     * @param wander how far eddies carry it
     * @param spin its greatest rate of turn
     */
    public record Motion(float drag, float gravity, float wander, float spin) {}

    /**
     * The look of a particle.
     *
     * @param birthSize its half width at birth, and {@code deathSize} at death
     * @param colour linear albedo
     * @param glow the light that it gives off at birth, in the units of {@link Light}
     * @param cooling the rate at which the glow dies, for each life
     * @param fadeIn the share of its life over which it appears, and {@code fadeOut} over which it goes
     */
    public record Look(
            float birthSize,
            float deathSize,
            float stretch,
            Vector3fc colour,
            float opacity,
            Vector3fc glow,
            float cooling,
            float fadeIn,
            float fadeOut) {}

    /** Seconds from the start of a burst until its last particle is gone. */
    public float duration() {
        return launch.period + launch.life.most;
    }
}
