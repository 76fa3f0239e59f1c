package sirocco.core.mesh;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Collects vertices and triangles under a current transform and paint. {@link Solids} and {@link Surfaces} draw shapes
 * into it.
 */
public final class MeshBuilder {
    private float[] vertices = new float[Mesh.STRIDE * 256];
    private int[] indices = new int[1024];
    private int vertexCount;
    private int indexCount;

    private final Deque<Pen> saved = new ArrayDeque<>();
    private Pen pen = new Pen();
    private final Vector3f scratch = new Vector3f();

    /** What {@link #push} saves. */
    private static final class Pen {
        final Matrix4f transform = new Matrix4f();
        final Matrix3f normals = new Matrix3f();

        /** A vertex that holds everything but position, normal and coordinates. */
        final float[] paint = new float[Mesh.STRIDE];

        Pen() {
            Arrays.fill(paint, Mesh.COLOUR, Mesh.COLOUR + 3, 1);
        }

        Pen copy() {
            Pen copy = new Pen();
            copy.transform.set(transform);
            copy.normals.set(normals);
            System.arraycopy(paint, 0, copy.paint, 0, paint.length);
            return copy;
        }
    }

    /** Saves the transform and the paint until the matching {@link #pop}. */
    public MeshBuilder push() {
        saved.push(pen);
        pen = pen.copy();
        return this;
    }

    public MeshBuilder pop() {
        pen = saved.pop();
        return this;
    }

    public MeshBuilder transform(Matrix4fc matrix) {
        pen.transform.mul(matrix).normal(pen.normals);
        return this;
    }

    public MeshBuilder move(float x, float y, float z) {
        pen.transform.translate(x, y, z);
        return this;
    }

    /** Turns about the X axis, in radians, counter-clockwise as seen from its positive end. So do the other two. */
    public MeshBuilder turnX(float angle) {
        return transform(new Matrix4f().rotationX(angle));
    }

    public MeshBuilder turnY(float angle) {
        return transform(new Matrix4f().rotationY(angle));
    }

    public MeshBuilder turnZ(float angle) {
        return transform(new Matrix4f().rotationZ(angle));
    }

    /** A negative factor mirrors, and triangles still face outward. */
    public MeshBuilder scale(float x, float y, float z) {
        return transform(new Matrix4f().scaling(x, y, z));
    }

    public MeshBuilder material(Material material) {
        return paint(Mesh.MATERIAL, material.ordinal());
    }

    /** Sets the linear colour that multiplies the material's. */
    public MeshBuilder colour(float red, float green, float blue) {
        return paint(Mesh.COLOUR, red).paint(Mesh.COLOUR + 1, green).paint(Mesh.COLOUR + 2, blue);
    }

    /** Binds what follows wholly to one bone. */
    public MeshBuilder bone(int bone) {
        return paint(Mesh.BONES, bone).paint(Mesh.WEIGHTS, 1);
    }

    /** Sets one part of the vertices that follow, by its offset in {@link Mesh}: wear, grime, sway or a weight. */
    public MeshBuilder paint(int part, float value) {
        pen.paint[part] = value;
        return this;
    }

    /** Adds a vertex and returns its index. The normal need not be of unit length. */
    public int vertex(Vector3fc position, Vector3fc normal, float u, float v) {
        int at = reserveVertex();
        System.arraycopy(pen.paint, 0, vertices, at, Mesh.STRIDE);
        store(at + Mesh.POSITION, pen.transform.transformPosition(position, scratch));
        pen.normals.transform(normal, scratch);
        store(at + Mesh.NORMAL, scratch.lengthSquared() > 0 ? scratch.normalize() : scratch.set(0, 1, 0));
        vertices[at + Mesh.UV] = u;
        vertices[at + Mesh.UV + 1] = v;
        return vertexCount - 1;
    }

    /** Carries a point through the current transform. */
    public Vector3f place(Vector3f point) {
        return pen.transform.transformPosition(point);
    }

    /** Reads one part of a vertex that was added; positions and normals are already transformed. */
    public float get(int vertex, int part) {
        return vertices[vertex * Mesh.STRIDE + part];
    }

    public void set(int vertex, int part, float value) {
        vertices[vertex * Mesh.STRIDE + part] = value;
    }

    /** Raises one part to at least {@code value}, in every vertex from {@code first} on. */
    public void raise(int first, int part, float value) {
        for (int vertex = first; vertex < vertexCount; vertex++) {
            set(vertex, part, Math.max(get(vertex, part), value));
        }
    }

    public int vertexCount() {
        return vertexCount;
    }

    /** Adds a triangle whose corners run counter-clockwise as seen from its front. */
    public void triangle(int a, int b, int c) {
        if (indexCount + 3 > indices.length) {
            indices = Arrays.copyOf(indices, indices.length * 2);
        }
        boolean mirrored = pen.transform.determinant3x3() < 0;
        indices[indexCount++] = a;
        indices[indexCount++] = mirrored ? c : b;
        indices[indexCount++] = mirrored ? b : c;
    }

    public void quad(int a, int b, int c, int d) {
        triangle(a, b, c);
        triangle(a, c, d);
    }

    /** Adds a copy of a mesh under the current transform. It keeps its own paint, times the current colour. */
    public MeshBuilder add(Mesh mesh) {
        int first = vertexCount;
        float[] source = mesh.vertices();
        for (int from = 0; from < source.length; from += Mesh.STRIDE) {
            int at = reserveVertex();
            System.arraycopy(source, from, vertices, at, Mesh.STRIDE);
            store(at + Mesh.POSITION, pen.transform.transformPosition(load(at + Mesh.POSITION)));
            store(
                    at + Mesh.NORMAL,
                    pen.normals.transform(load(at + Mesh.NORMAL)).normalize());
            for (int channel = Mesh.COLOUR; channel < Mesh.COLOUR + 3; channel++) {
                vertices[at + channel] *= pen.paint[channel];
            }
        }
        int[] corners = mesh.indices();
        for (int i = 0; i < corners.length; i += 3) {
            triangle(first + corners[i], first + corners[i + 1], first + corners[i + 2]);
        }
        return this;
    }

    public Mesh build() {
        return new Mesh(Arrays.copyOf(vertices, vertexCount * Mesh.STRIDE), Arrays.copyOf(indices, indexCount));
    }

    private int reserveVertex() {
        if ((vertexCount + 1) * Mesh.STRIDE > vertices.length) {
            vertices = Arrays.copyOf(vertices, vertices.length * 2);
        }
        return vertexCount++ * Mesh.STRIDE;
    }

    private Vector3f load(int at) {
        return scratch.set(vertices[at], vertices[at + 1], vertices[at + 2]);
    }

    private void store(int at, Vector3fc value) {
        vertices[at] = value.x();
        vertices[at + 1] = value.y();
        vertices[at + 2] = value.z();
    }
}
