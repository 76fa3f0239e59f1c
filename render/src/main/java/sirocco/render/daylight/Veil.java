package sirocco.render.daylight;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.level.WeatherKind;

/**
 * Cloud or dust over the whole sky. It takes the light of a clear day and spreads it out.
 *
 * @param passed the share of a clear day's light that reaches the ground. At night it all does, or nobody could fight
 * @param direct the share of that which casts shadows
 * @param hue its colour, at a luminance of about 1
 * @param glow how much brighter it is on the sun's side
 * @param relief how strongly its billows show, from 0 to 1
 * @param haze the share of light that the air under it takes in a metre, beside a clear day's
 * @param key how bright it is shown beside a clear day
 */
record Veil(float passed, float direct, Vector3fc hue, float glow, float relief, float haze, float key) {
    /**
     * Under cloud the shadows fall from nearly overhead. That is also where the rain comes from, so the shadow maps
     * tell what is sheltered.
     */
    static final Vector3fc OVERHEAD = new Vector3f(-0.04f, 1, 0.03f).normalize();

    /** The horizon's radiance as a share of the zenith's. */
    private static final float HORIZON = 0.7f;

    static Veil of(WeatherKind weather) {
        return switch (weather) {
            case CLEAR -> throw new IllegalArgumentException("A clear sky has no veil");
            case OVERCAST -> new Veil(0.6f, 0.26f, new Vector3f(0.91f, 1.01f, 1.14f), 0.9f, 0.7f, 0.0012f, 0.95f);
            case RAIN -> new Veil(0.36f, 0.2f, new Vector3f(0.82f, 1.02f, 1.25f), 0.5f, 1, 0.007f, 0.8f);
            case DUST -> new Veil(0.6f, 0.16f, new Vector3f(1.24f, 0.97f, 0.66f), 0.7f, 0, 0, 1.06f);
        };
    }

    /** Its radiance in a direction, in no unit. */
    float brightness(Vector3fc view, Vector3fc light) {
        float sunward = 0.5f + 0.5f * view.dot(light);
        return (HORIZON + (1 - HORIZON) * view.y()) * (1 + glow * sunward * sunward * sunward);
    }
}
