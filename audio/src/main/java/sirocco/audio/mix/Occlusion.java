package sirocco.audio.mix;

import sirocco.audio.sounds.Sound;

/** What is left of a sound on its way to the listener, directly and by way of the reverb. Each is a gain. */
final class Occlusion {
    /** A sound has lost 6 dB at this share of its range. */
    private static final float HALF_LEVEL_AT = 1 / 20f;

    /** Air takes 8.7 dB of the highs in this distance. It is more than real air, for a map that is small. */
    private static final float AIR_METRES = 55;

    /** What a whole wall lets through, and of the highs besides. */
    private static final float THROUGH_A_WALL = 0.45f;

    private static final float HIGHS_THROUGH_A_WALL = 0.04f;

    /** Reverb finds its way round, so a wall takes only this power of what it takes from the direct sound. */
    private static final float WALL_ON_REVERB = 0.7f;

    /** The reverb falls with distance by this power of the direct sound, so that far things are wetter. */
    private static final float DISTANCE_ON_REVERB = 0.7f;

    private static final float WHEN_DEAF = 0.45f;
    private static final float HIGHS_WHEN_DEAF = 0.02f;

    float direct;
    float directHighs;
    float reflected;
    float reflectedHighs;

    /** The gain that distance alone leaves. */
    static float fade(Sound sound, float distance) {
        float share = Math.min(1, distance / sound.range());
        return HALF_LEVEL_AT / (HALF_LEVEL_AT + share) * (1 - share * share);
    }

    void trace(Play play, float distance, float occlusion, float deafness) {
        float fade = fade(play.sound, distance);
        float air = (float) Math.exp(-distance / AIR_METRES) * power(HIGHS_WHEN_DEAF, deafness);
        float ears = power(WHEN_DEAF, deafness);
        direct = fade * power(THROUGH_A_WALL, occlusion) * ears;
        directHighs = air * power(HIGHS_THROUGH_A_WALL, occlusion);
        reflected = play.role().wetness()
                * power(fade, DISTANCE_ON_REVERB)
                * power(THROUGH_A_WALL, occlusion * WALL_ON_REVERB)
                * ears;
        reflectedHighs = air * power(HIGHS_THROUGH_A_WALL, occlusion * WALL_ON_REVERB);
    }

    private static float power(float base, float exponent) {
        return (float) Math.pow(base, exponent);
    }

    void copyFrom(Occlusion other) {
        direct = other.direct;
        directHighs = other.directHighs;
        reflected = other.reflected;
        reflectedHighs = other.reflectedHighs;
    }
}
