package sirocco.render.street.kit;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector4d;
import sirocco.core.level.Brush;
import sirocco.core.level.Plane;
import sirocco.core.level.Surface;
import sirocco.core.math.Fixed;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.MeshBuilder;
import sirocco.render.street.Box;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;

/** Draws a brush as it is, for the parts of a level that no piece of the kit covers. */
public final class BareBrush {
    /** Metres from a face's middle to the corners of the square that is clipped down to it. */
    private static final float REACH = 1000;

    private BareBrush() {}

    public static void draw(Pen map, Brush brush) {
        Material material = materialOf(brush.surface());
        Pen pen = material == Material.PLASTER ? map.paint(material, Palette.CREAM) : map.paint(material);
        pen.draw(mesh -> faces(mesh, brush));
    }

    /** Adds the faces of a brush to a mesh. */
    public static void faces(MeshBuilder mesh, Brush brush) {
        List<Vector4d> planes = planes(brush);
        for (Vector4d plane : planes) {
            List<Vector3d> face = squareOn(plane);
            for (int i = 0; i < planes.size(); i++) {
                if (!planes.get(i).equals(plane)) {
                    face = clip(face, planes.get(i));
                }
            }
            fill(mesh, face, new Vector3f((float) plane.x, (float) plane.y, (float) plane.z));
        }
    }

    public static Material materialOf(Surface surface) {
        return switch (surface) {
            case PLASTER -> Material.PLASTER;
            case BRICK -> Material.BRICK;
            case STONE -> Material.STONE;
            case CONCRETE -> Material.CONCRETE;
            case SAND -> Material.SAND;
            case DIRT -> Material.DIRT;
            case TILE -> Material.TILE;
            case METAL -> Material.RUSTED_METAL;
            case WOOD -> Material.PLANKS;
            case FABRIC -> Material.BURLAP;
            case GLASS -> Material.GLASS;
            case RUBBER -> Material.RUBBER;
            case FOLIAGE -> Material.FOLIAGE;
            case FLESH -> Material.LEATHER;
        };
    }

    /** The six planes of a box, each as its outward normal and its distance. */
    public static List<Vector4d> sides(Box box) {
        return List.of(
                new Vector4d(1, 0, 0, box.maxX()),
                new Vector4d(-1, 0, 0, -box.minX()),
                new Vector4d(0, 1, 0, box.maxY()),
                new Vector4d(0, -1, 0, -box.minY()),
                new Vector4d(0, 0, 1, box.maxZ()),
                new Vector4d(0, 0, -1, -box.minZ()));
    }

    private static List<Vector4d> planes(Brush brush) {
        List<Vector4d> planes = new ArrayList<>(sides(Box.of(brush.bounds())));
        for (Plane cut : brush.cuts()) {
            planes.add(new Vector4d(cut.nx(), cut.ny(), cut.nz(), cut.distance()).div(Fixed.ONE));
        }
        return planes;
    }

    private static List<Vector3d> squareOn(Vector4d plane) {
        Vector3d normal = new Vector3d(plane.x, plane.y, plane.z);
        Vector3d middle = new Vector3d(normal).mul(plane.w / normal.lengthSquared());
        Vector3d across = across(normal).mul(REACH);
        Vector3d up = new Vector3d(normal).cross(across);
        return List.of(
                new Vector3d(middle).sub(across).sub(up),
                new Vector3d(middle).add(across).sub(up),
                new Vector3d(middle).add(across).add(up),
                new Vector3d(middle).sub(across).add(up));
    }

    private static Vector3d across(Vector3d normal) {
        return Math.abs(normal.y) > 0.99 ? new Vector3d(1, 0, 0) : new Vector3d(normal.z, 0, -normal.x).normalize();
    }

    /** What is left of a convex face behind a plane. */
    public static List<Vector3d> clip(List<Vector3d> face, Vector4d plane) {
        List<Vector3d> kept = new ArrayList<>();
        for (int i = 0; i < face.size(); i++) {
            Vector3d from = face.get(i);
            Vector3d to = face.get((i + 1) % face.size());
            double before = from.dot(plane.x, plane.y, plane.z) - plane.w;
            double after = to.dot(plane.x, plane.y, plane.z) - plane.w;
            if (before <= 0) {
                kept.add(from);
            }
            if (before * after < 0) {
                kept.add(new Vector3d(from).lerp(to, before / (before - after)));
            }
        }
        return kept;
    }

    private static void fill(MeshBuilder mesh, List<Vector3d> face, Vector3f normal) {
        Vector3d across = across(new Vector3d(normal));
        Vector3d up = new Vector3d(normal).cross(across);
        int first = mesh.vertexCount();
        for (Vector3d corner : face) {
            mesh.vertex(new Vector3f().set(corner), normal, (float) corner.dot(across), (float) corner.dot(up));
        }
        for (int i = 2; i < face.size(); i++) {
            mesh.triangle(first, first + i - 1, first + i);
        }
    }
}
