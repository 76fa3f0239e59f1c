package sirocco.render.street.pen;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;

/** A material, and the colour that multiplies it. */
public record Paint(Material material, Vector3fc colour) {
    /** In the material's own colour. */
    public Paint(Material material) {
        this(material, new Vector3f(1));
    }
}
