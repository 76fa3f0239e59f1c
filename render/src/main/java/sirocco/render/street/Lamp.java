package sirocco.render.street;

import org.joml.Vector3fc;

/**
 * A point of light, in the units of {@link sirocco.core.scene.Light}.
 *
 * @param byDay whether it also burns in daylight, as a bulb in a deep room does
 */
public record Lamp(Vector3fc position, Vector3fc colour, float radius, boolean byDay) {}
