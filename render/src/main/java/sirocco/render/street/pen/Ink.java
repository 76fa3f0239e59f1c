package sirocco.render.street.pen;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;

/** What a {@link Pen} leaves on the vertices that it draws. The fields are asked in the world's coordinates. */
record Ink(
        Material material,
        Vector3fc colour,
        SpatialField wear,
        SpatialField grime,
        SpatialField sway,
        SpatialField shade) {
    static final Vector3fc WHITE = new Vector3f(1);

    private static final SpatialField FULL = (x, y, z) -> 1;

    static final Ink PLAIN =
            new Ink(Material.PLAIN, WHITE, SpatialField.NONE, SpatialField.NONE, SpatialField.NONE, FULL);

    Ink painted(Material next, Vector3fc tint) {
        return new Ink(next, tint, wear, grime, sway, shade);
    }

    Ink worn(SpatialField next) {
        return new Ink(material, colour, next, grime, sway, shade);
    }

    Ink dirty(SpatialField next) {
        return new Ink(material, colour, wear, next, sway, shade);
    }

    Ink swaying(SpatialField next) {
        return new Ink(material, colour, wear, grime, next, shade);
    }

    Ink shaded(SpatialField next) {
        return new Ink(material, colour, wear, grime, sway, next);
    }

    Ink clean() {
        return new Ink(material, colour, SpatialField.NONE, SpatialField.NONE, sway, FULL);
    }

    /** Paints the vertices from {@code first} on. */
    void cover(MeshBuilder mesh, int first) {
        for (int vertex = first; vertex < mesh.vertexCount(); vertex++) {
            float x = mesh.get(vertex, Mesh.POSITION);
            float y = mesh.get(vertex, Mesh.POSITION + 1);
            float z = mesh.get(vertex, Mesh.POSITION + 2);
            float factor = shade.at(x, y, z);
            for (int channel = 0; channel < 3; channel++) {
                mesh.set(vertex, Mesh.COLOUR + channel, ShapeCurves.clamp(colour.get(channel) * factor));
            }
            mesh.set(vertex, Mesh.WEAR, ShapeCurves.clamp(wear.at(x, y, z)));
            mesh.set(vertex, Mesh.GRIME, ShapeCurves.clamp(grime.at(x, y, z)));
            mesh.set(vertex, Mesh.SWAY, Math.max(0, sway.at(x, y, z)));
        }
    }
}
