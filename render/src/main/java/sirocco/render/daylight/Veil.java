package sirocco.render.daylight;

import static sirocco.core.field.Unit.PERCENT;
import static sirocco.render.daylight.AirNumbers.share;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.field.Doc;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;

/** Cloud or dust over the whole sky. It takes the light of a clear day and spreads it out. */
@Noun("a veil")
public record Veil(
        @Doc("How much of a clear day's light gets through. At night it all does")
        @Range(min = 1, max = 100, unit = PERCENT)
        int passed,

        @Doc("How much of that casts shadows") @Range(max = 100, unit = PERCENT)
        int direct,

        @Doc("Its colour") AirNumbers.Hue hue,

        @Doc("How much brighter it is on the sun's side") @Range(max = 500, unit = PERCENT)
        int glow,

        @Doc("How strongly its billows show") @Range(max = 200, unit = PERCENT)
        int relief,

        @Doc("The haze that it adds, as the optical depth of 100 m") @Range(max = 300, unit = PERCENT)
        int haze,

        @Doc("How bright it is shown beside a clear day") @Range(min = 10, max = 200, unit = PERCENT)
        int key) {
    /**
     * Under cloud the shadows fall from nearly overhead. That is also where the rain comes from, so the shadow maps
     * tell what is sheltered.
     */
    static final Vector3fc OVERHEAD = new Vector3f(-0.04f, 1, 0.03f).normalize();

    /** The tangent of the most that an overcast's light leans from overhead. */
    private static final float LEAN = 1.3f;

    /** The horizon's radiance as a share of the zenith's. */
    private static final float HORIZON = 0.7f;

    private static final float HAZE_METRES = 100;

    /** The share of light that the air under it takes in a metre, beside a clear day's. */
    float hazeDensity() {
        return share(haze) / HAZE_METRES;
    }

    /** Its radiance in a direction, in no unit. */
    float brightness(Vector3fc view, Vector3fc light) {
        float sunward = 0.5f + 0.5f * view.dot(light);
        return (HORIZON + (1 - HORIZON) * view.y()) * (1 + share(glow) * sunward * sunward * sunward);
    }

    /** Where a dry overcast is brightest: high up on the side of the sun or the moon, so that walls differ. */
    static Vector3fc brightestTowards(Vector3fc light) {
        return new Vector3f(LEAN * light.x(), 1, LEAN * light.z()).normalize();
    }
}
