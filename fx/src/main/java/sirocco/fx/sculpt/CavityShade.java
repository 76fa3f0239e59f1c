package sirocco.fx.sculpt;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.fx.motion.Ease;

/** Bakes ambient occlusion into the colours of a mesh in millimetres, by marching rays through a grid of its surface. */
public final class CavityShade {
    private static final float CELL = 6;

    /** A ray starts this far off the surface, so that it clears the cell that its own vertex fills. */
    private static final float CLEARANCE = 1.5f * CELL;

    /** The distances along a ray at which it looks. Near things matter most, so the far ones are sparse. */
    private static final float[] STEPS = {5, 10, 15, 21, 27, 33, 40, 48, 58, 70, 82};

    private static final float MARGIN = STEPS[STEPS.length - 1] + CLEARANCE + 2 * CELL;
    private static final int RAYS = 26;

    /** Directions spread evenly over a sphere. */
    private static final List<Vector3fc> DIRECTIONS =
            IntStream.range(0, RAYS).mapToObj(CavityShade::onSpiral).toList();

    /** The share of its colour that a vertex keeps when every ray is stopped. */
    private static final float DARKEST = 0.13f;

    /** Light comes mostly from above, so a ray that points straight up counts this much more. */
    private static final float SKYWARD = 0.7f;

    private final MeshBuilder mesh;
    private final Vector3f origin = new Vector3f(Float.MAX_VALUE);
    private final int columns;
    private final int rows;
    private final boolean[] filled;

    /** For each ray and each of its steps, how far on in the grid that is. */
    private final int[] offsets = new int[RAYS * STEPS.length];

    private CavityShade(MeshBuilder mesh) {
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
        for (int i = 0; i < offsets.length; i++) {
            Vector3f step = new Vector3f(DIRECTIONS.get(i / STEPS.length))
                    .mul(STEPS[i % STEPS.length] / CELL)
                    .round();
            offsets[i] = (int) step.x + columns * ((int) step.y + rows * (int) step.z);
        }
    }

    /** Darkens every vertex by how much of its sky the rest of the mesh hides. */
    public static void bake(MeshBuilder mesh) {
        CavityShade grid = new CavityShade(mesh);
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
        int start = cell(from.x, from.y, from.z);
        float open = 0;
        float whole = 0;
        for (int ray = 0; ray < RAYS; ray++) {
            Vector3fc direction = DIRECTIONS.get(ray);
            float weight = (float) Math.sqrt(Math.max(0, normal.dot(direction))) * (1 + SKYWARD * direction.y());
            int step = 0;
            while (weight > 0 && step < STEPS.length && !filled[start + offsets[ray * STEPS.length + step]]) {
                step++;
            }
            open += weight * (step == STEPS.length ? 1 : 0.4f * step / STEPS.length);
            whole += weight;
        }
        return open * open / (whole * whole);
    }

    private int cell(float x, float y, float z) {
        return (int) ((x - origin.x) / CELL)
                + columns * ((int) ((y - origin.y) / CELL) + rows * (int) ((z - origin.z) / CELL));
    }

    private static Vector3fc onSpiral(int ray) {
        float goldenAngle = Ease.PI * (3 - (float) Math.sqrt(5));
        float y = 1 - (2 * ray + 1f) / RAYS;
        return new Vector3f((float) Math.sqrt(1 - y * y), y, 0).rotateY(goldenAngle * ray);
    }
}
