package sirocco.fx.sculpt;

import org.joml.Vector3f;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.fx.motion.Ease;

/** Bakes ambient occlusion into the colours of a mesh in millimetres, by marching rays through a grid of its surface. */
public final class Occlusion {
    private static final float CELL = 6;

    /** A ray starts this far off the surface, so that it clears the cell that its own vertex fills. */
    private static final float CLEARANCE = 1.5f * CELL;

    /** The distances along a ray at which it looks. Near things matter most, so the far ones are sparse. */
    private static final float[] STEPS = {3, 8, 13, 19, 25, 32, 40, 49, 59, 70, 82};

    private static final float MARGIN = STEPS[STEPS.length - 1] + CLEARANCE + CELL;
    private static final int RAYS = 26;

    /** Directions spread evenly over a sphere, three numbers each. */
    private static final float[] DIRECTIONS = spiral();

    /** The share of its colour that a vertex keeps when every ray is stopped. */
    private static final float DARKEST = 0.22f;

    private final MeshBuilder mesh;
    private final Vector3f origin = new Vector3f(Float.MAX_VALUE);
    private final int columns;
    private final int rows;
    private final boolean[] filled;

    private Occlusion(MeshBuilder mesh) {
        this.mesh = mesh;
        Vector3f size = new Vector3f(-Float.MAX_VALUE);
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            Vector3f point = Vertices.read(mesh, vertex, Mesh.POSITION);
            origin.min(point);
            size.max(point);
        }
        size.add(MARGIN, MARGIN, MARGIN).sub(origin.sub(MARGIN, MARGIN, MARGIN)).div(CELL);
        columns = (int) size.x + 1;
        rows = (int) size.y + 1;
        filled = new boolean[columns * rows * ((int) size.z + 1)];
    }

    /** Darkens every vertex by how much of its sky the rest of the mesh hides. */
    public static void bake(MeshBuilder mesh) {
        Occlusion grid = new Occlusion(mesh);
        int[] corners = mesh.build().indices();
        for (int i = 0; i < corners.length; i += 3) {
            grid.fill(corners[i], corners[i + 1], corners[i + 2]);
        }
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            Vertices.tint(mesh, vertex, Ease.mix(DARKEST, 1, grid.openness(vertex)));
        }
    }

    private void fill(int first, int second, int third) {
        Vector3f a = Vertices.read(mesh, first, Mesh.POSITION);
        Vector3f b = Vertices.read(mesh, second, Mesh.POSITION).sub(a);
        Vector3f c = Vertices.read(mesh, third, Mesh.POSITION).sub(a);
        int alongB = 1 + (int) (b.length() / CELL);
        int alongC = 1 + (int) (c.length() / CELL);
        b.div(alongB);
        c.div(alongC);
        for (int i = 0; i <= alongB; i++) {
            for (int j = 0; j * alongB <= (alongB - i) * alongC; j++) {
                filled[cell(a.x + i * b.x + j * c.x, a.y + i * b.y + j * c.y, a.z + i * b.z + j * c.z)] = true;
            }
        }
    }

    private float openness(int vertex) {
        Vector3f normal = Vertices.read(mesh, vertex, Mesh.NORMAL);
        Vector3f from = Vertices.read(mesh, vertex, Mesh.POSITION).fma(CLEARANCE, normal);
        float open = 0;
        float whole = 0;
        for (int ray = 0; ray < DIRECTIONS.length; ray += 3) {
            float x = DIRECTIONS[ray];
            float y = DIRECTIONS[ray + 1];
            float z = DIRECTIONS[ray + 2];
            float weight = (float) Math.sqrt(Math.max(0, normal.dot(x, y, z)));
            int step = 0;
            while (weight > 0
                    && step < STEPS.length
                    && !filled[cell(from.x + STEPS[step] * x, from.y + STEPS[step] * y, from.z + STEPS[step] * z)]) {
                step++;
            }
            open += weight * (step == STEPS.length ? 1 : 0.4f * step / STEPS.length);
            whole += weight;
        }
        return open / whole;
    }

    private int cell(float x, float y, float z) {
        return (int) ((x - origin.x) / CELL)
                + columns * ((int) ((y - origin.y) / CELL) + rows * (int) ((z - origin.z) / CELL));
    }

    private static float[] spiral() {
        float goldenAngle = Ease.PI * (3 - (float) Math.sqrt(5));
        float[] directions = new float[3 * RAYS];
        for (int ray = 0; ray < RAYS; ray++) {
            float y = 1 - (2 * ray + 1f) / RAYS;
            float radius = (float) Math.sqrt(1 - y * y);
            directions[3 * ray] = radius * Ease.cos(goldenAngle * ray);
            directions[3 * ray + 1] = y;
            directions[3 * ray + 2] = radius * Ease.sin(goldenAngle * ray);
        }
        return directions;
    }
}
