package sirocco.render.daylight;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.level.Surface;
import sirocco.core.level.Theme;

/**
 * How a theme's air and land differ from the desert's, whatever the weather.
 *
 * @param haze the factor on the desert's density of haze
 * @param mist the share of the desert's colour that the low sky loses by day
 * @param mistHue what it takes in its place
 * @param land what the ground beyond the level reflects light as
 */
record Climate(float haze, float mist, Vector3fc mistHue, Surface land) {
    static Climate of(Theme theme) {
        return switch (theme) {
            case MEDINA -> new Climate(1, 0, new Vector3f(1), Surface.SAND);
            case HARBOUR -> new Climate(1.7f, 0.8f, new Vector3f(0.88f, 1.01f, 1.16f), Surface.CONCRETE);
            case VILLAGE -> new Climate(0.45f, 0.65f, new Vector3f(0.62f, 0.92f, 1.4f), Surface.DIRT);
        };
    }
}
