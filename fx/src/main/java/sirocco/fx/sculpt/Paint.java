package sirocco.fx.sculpt;

import sirocco.core.mesh.Material;
import sirocco.core.mesh.MeshBuilder;

/** A material and the linear colour that goes with it. */
public record Paint(Material material, double red, double green, double blue) {
    public MeshBuilder on(MeshBuilder mesh) {
        return mesh.material(material).colour((float) red, (float) green, (float) blue);
    }

    public Paint times(double factor) {
        return new Paint(material, red * factor, green * factor, blue * factor);
    }

    public Paint as(Material other) {
        return new Paint(other, red, green, blue);
    }
}
