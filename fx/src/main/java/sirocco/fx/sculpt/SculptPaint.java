package sirocco.fx.sculpt;

import sirocco.core.mesh.Material;
import sirocco.core.mesh.MeshBuilder;

/** A material and the linear colour that goes with it. */
public record SculptPaint(Material material, double red, double green, double blue) {
    public MeshBuilder on(MeshBuilder mesh) {
        return mesh.material(material).colour((float) red, (float) green, (float) blue);
    }

    public SculptPaint times(double factor) {
        return new SculptPaint(material, red * factor, green * factor, blue * factor);
    }

    public SculptPaint as(Material other) {
        return new SculptPaint(other, red, green, blue);
    }
}
