package sirocco.render.street.harbour.steel;

import static sirocco.render.street.pen.ShapeCurves.mix;
import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4d;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.noise.Noise;
import sirocco.render.street.kit.BareBrush;
import sirocco.render.street.pen.Drawing;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Grid;
import sirocco.render.street.pen.Pen;

/**
 * Steel pressed into upright ribs with flat crests and troughs, as a container's walls are. The pen stands at its lower
 * left, on the plane of the crests.
 */
public record RibbedSheet(float length, float height) {
    private static final float PITCH = 0.28f;
    private static final float DEPTH = 0.04f;

    /** Where a rib's crest, fall, trough and rise begin, in shares of the pitch. */
    private static final float[] FOLDS = {0, 0.3f, 0.5f, 0.8f};

    private static final float[] TONES = {1.2f, 0.55f, 0.72f, 0.9f};

    /** The share by which a fold's two normals are drawn together, and the slope of the dents. */
    private static final float ROUNDING = 0.22f;

    private static final float BUCKLING = 0.22f;

    public void draw(Pen pen, Vector3fc colour) {
        if (pen.grade() == Grade.SKETCH) {
            pen.paint(Material.CLADDING, colour).worn(0.02f).panel(0, 0, length, height, 0);
            return;
        }
        float[] ys = pen.grade() == Grade.FINE
                ? new float[] {0, 0.2f * height, 0.75f * height, height}
                : new float[] {0, height};
        Vector3f origin = pen.world(0, 0, 0);
        float shift = origin.x + 3 * origin.y + origin.z;
        for (int facet = 0; facet < facets(); facet++) {
            int at = facet;
            pen.paint(Material.PAINTED_METAL, colour)
                    .darker(TONES[facet % 4])
                    .draw(mesh -> Grid.draw(
                            mesh,
                            2,
                            ys.length,
                            (column, row) -> true,
                            (column, row) -> mesh.vertex(
                                    point(x(at + column), ys[row], z(at + column)),
                                    buckled(at, column, ys[row], shift),
                                    x(at + column) + shift,
                                    ys[row])));
        }
    }

    /** The beads where its plates are welded together, up every fourth crest. */
    public void welds(Pen bead) {
        for (int facet = 16; facet < facets() - 4; facet += 16) {
            float x = (x(facet) + x(facet + 1)) / 2;
            bead.batten(x - 0.006f, 0, x + 0.006f, height, 0.006f);
        }
    }

    /** Paints a flat drawing, made in the sheet's own metres, so that it follows the ribs. */
    public void mark(Pen ink, Consumer<Pen> drawing) {
        if (ink.grade() != Grade.FINE) {
            drawing.accept(ink.at(0, 0, ink.grade().choose(0, 0.006f, 0.025f)));
            return;
        }
        Mesh flat = Drawing.of(ink.grade(), 0, drawing).mesh.build();
        ink.draw(mesh -> {
            for (int first = 0; first < flat.indices().length; first += 3) {
                List<Vector3d> triangle = new ArrayList<>();
                for (int corner = 0; corner < 3; corner++) {
                    int at = flat.indices()[first + corner] * Mesh.STRIDE + Mesh.POSITION;
                    triangle.add(new Vector3d(flat.vertices()[at], flat.vertices()[at + 1], 0));
                }
                DoubleSummaryStatistics across =
                        triangle.stream().mapToDouble(Vector3d::x).summaryStatistics();
                for (int facet = 0; facet < facets(); facet++) {
                    if (x(facet) < across.getMax() && x(facet + 1) > across.getMin()) {
                        lay(mesh, triangle, facet);
                    }
                }
            }
        });
    }

    private void lay(MeshBuilder mesh, List<Vector3d> triangle, int facet) {
        float left = x(facet);
        float right = x(facet + 1);
        List<Vector3d> part =
                BareBrush.clip(BareBrush.clip(triangle, new Vector4d(1, 0, 0, right)), new Vector4d(-1, 0, 0, -left));
        int first = mesh.vertexCount();
        for (int i = 0; i < part.size() && part.size() > 2; i++) {
            Vector3f corner = new Vector3f().set(part.get(i));
            corner.z = 0.004f + mix(z(facet), z(facet + 1), (corner.x - left) / (right - left));
            mesh.vertex(corner, normal(facet).add(0, 0, 1), corner.x, corner.y);
            if (i > 1) {
                mesh.triangle(first, first + i - 1, first + i);
            }
        }
    }

    /** The normal at the left or the right edge of a facet, rounded toward its neighbour's and knocked out of true. */
    private Vector3f buckled(int facet, int edge, float y, float shift) {
        float x = x(facet + edge) + shift;
        return normal(facet)
                .lerp(normal(facet + 3 + 2 * edge), ROUNDING)
                .add(
                        BUCKLING * Noise.at(2.5f * x, 1.3f * y, 0.5f, 1),
                        BUCKLING * Noise.at(2.5f * x, 1.3f * y, 0.5f, 2),
                        0);
    }

    /** It begins and ends with a crest. */
    private int facets() {
        return 4 * ribs() + 1;
    }

    private int ribs() {
        return Math.max(1, Math.round(length / PITCH));
    }

    private float x(int fold) {
        return length * (Math.floorDiv(fold, 4) + FOLDS[fold % 4]) / (ribs() + FOLDS[1]);
    }

    private static float z(int fold) {
        return fold % 4 < 2 ? 0 : -DEPTH;
    }

    private Vector3f normal(int facet) {
        return point(z(facet) - z(facet + 1), 0, x(facet + 1) - x(facet)).normalize();
    }
}
