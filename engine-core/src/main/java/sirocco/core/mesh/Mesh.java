package sirocco.core.mesh;

/**
 * Indexed triangles, counter-clockwise from the front, in metres. Each vertex is {@link #STRIDE} floats; the other
 * constants are the offsets of its parts.
 */
public record Mesh(float[] vertices, int[] indices) {
    public static final int POSITION = 0;
    public static final int NORMAL = 3;

    /** Two coordinates in metres along the surface. On a wall the second runs up. */
    public static final int UV = 6;

    /** Linear red, green and blue, which multiply the material's colour. */
    public static final int COLOUR = 8;

    /** The ordinal of the {@link Material}, the same for a triangle's three corners. */
    public static final int MATERIAL = 11;

    /** From 0 to 1: how far use has worn the top layer away, as on a gun's edge or a plastered corner. */
    public static final int WEAR = 12;

    /** From 0 to 1: dirt and damp, as under a sill or at a wall's foot. */
    public static final int GRIME = 13;

    /** The metres that the wind can move it. */
    public static final int SWAY = 14;

    /** Four bone indices and then their four weights, which are all zero in a rigid mesh. */
    public static final int BONES = 15;

    public static final int WEIGHTS = 19;
    public static final int STRIDE = 23;

    public int vertexCount() {
        return vertices.length / STRIDE;
    }

    public int triangleCount() {
        return indices.length / 3;
    }
}
