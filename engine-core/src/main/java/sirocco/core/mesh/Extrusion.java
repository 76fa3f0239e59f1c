package sirocco.core.mesh;

import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** An outline with depth: its wall, two bevels and two caps. */
record Extrusion(MeshBuilder mesh, Contour outline, float halfDepth, float bevel) {
    void draw(float edgeWear) {
        wall(edgeWear);
        cap(1);
        cap(-1);
        bevels(edgeWear);
    }

    /** The same with holes through it, each of which is an extrusion of a clockwise outline. */
    void draw(float edgeWear, List<Extrusion> holes) {
        List<Contour> rims =
                holes.stream().map(hole -> hole.outline.inset(hole.bevel)).toList();
        Extrusion faces = new Extrusion(mesh, outline.inset(bevel).joinedTo(rims), halfDepth, 0);
        wall(edgeWear);
        faces.cap(1);
        faces.cap(-1);
        bevels(edgeWear);
        for (Extrusion hole : holes) {
            hole.wall(edgeWear);
            hole.bevels(edgeWear);
        }
    }

    private void bevels(float edgeWear) {
        if (bevel > 0) {
            int first = mesh.vertexCount();
            bevel(1);
            bevel(-1);
            mesh.raise(first, Mesh.WEAR, edgeWear);
        }
    }

    /** A piece of it that is no broader than a bevel is a cut corner, and is worn as one. */
    private void wall(float edgeWear) {
        float along = 0;
        float z = halfDepth - bevel;
        for (int edge = 0; edge < outline.size(); edge++) {
            Vector2f from = outline.at(edge);
            Vector2f to = outline.at(edge + 1);
            Vector3f fromNormal = wallNormal(edge, edge - 1);
            Vector3f toNormal = wallNormal(edge, edge + 1);
            float next = along + from.distance(to);
            int first = mesh.vertexCount();
            mesh.quad(
                    mesh.vertex(new Vector3f(from, z), fromNormal, z, along),
                    mesh.vertex(new Vector3f(from, -z), fromNormal, -z, along),
                    mesh.vertex(new Vector3f(to, -z), toNormal, -z, next),
                    mesh.vertex(new Vector3f(to, z), toNormal, z, next));
            if (next - along < 2 * bevel && outline.length(edge - 1) > 2 * bevel && outline.juts(edge)) {
                mesh.raise(first, Mesh.WEAR, edgeWear);
            }
            along = next;
        }
    }

    private void bevel(int side) {
        Vector3f capNormal = new Vector3f(0, 0, side);
        float z = side * (halfDepth - bevel);
        for (int edge = 0; edge < outline.size(); edge++) {
            Surfaces.facet(
                    mesh,
                    new Vector3f[] {
                        new Vector3f(outline.at(edge), z),
                        new Vector3f(outline.at(edge + 1), z),
                        capPoint(edge + 1, side),
                        capPoint(edge, side)
                    },
                    new Vector3f[] {wallNormal(edge, edge - 1), wallNormal(edge, edge + 1), capNormal, capNormal});
        }
    }

    private void cap(int side) {
        int first = mesh.vertexCount();
        for (int i = 0; i < outline.size(); i++) {
            Vector3f point = capPoint(i, side);
            mesh.vertex(point, new Vector3f(0, 0, side), side * point.x, point.y);
        }
        for (int[] corners : outline.triangles()) {
            mesh.triangle(first + corners[1 - side], first + corners[1], first + corners[1 + side]);
        }
    }

    private Vector3f capPoint(int index, int side) {
        return new Vector3f(outline.inset(index, bevel), side * halfDepth);
    }

    private Vector3f wallNormal(int edge, int neighbour) {
        return new Vector3f(outline.shadingNormal(edge, neighbour, Contour.CREASE), 0);
    }
}
