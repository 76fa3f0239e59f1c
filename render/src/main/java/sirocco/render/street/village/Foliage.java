package sirocco.render.street.village;

import static sirocco.render.street.pen.ShapeCurves.mix;
import static sirocco.render.street.pen.ShapeCurves.point;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.InstancedModel;
import sirocco.render.street.pen.Pen;

/** Leaves by the clump, of which every bush, vine and flower is made. A clump is a metre across, about the pen. */
final class Foliage {
    private static final InstancedModel CLUMP = new InstancedModel("leaf_clump", 60, Foliage::drawClump);
    private static final InstancedModel PETALS = new InstancedModel("petals", 61, Foliage::drawPetals);
    private static final InstancedModel TUFT = new InstancedModel("tuft", 62, Foliage::drawTuft);

    /** The angle between one leaf and the next, in radians. */
    static final float GOLDEN_ANGLE = 2.4f;

    private static final float RADIUS = 0.5f;
    private static final int STEMS = 7;

    private Foliage() {}

    static void clump(Pen pen, Vector3fc green) {
        pen.paint(Material.LEAVES, green).varied(0.35f).copy(CLUMP);
    }

    /** Flowers over the upper half of a clump. */
    static void petals(Pen pen, Vector3fc colour) {
        pen.paint(Material.CLOTH, colour).copy(PETALS);
    }

    /** Long grass, 30 cm high, that stands on the pen. */
    static void tuft(Pen pen, Vector3fc colour) {
        pen.paint(Material.CLOTH, colour).varied(0.3f).copy(TUFT);
    }

    /** A pointed leaf or spray, seen from both sides. It is lit as facing {@code outward}, so a mass of them is round. */
    static void spray(Pen pen, Vector3fc middle, Vector3fc outward, Vector3fc along, float breadth) {
        Vector3f across =
                along.cross(strayed(pen, outward, 0.9f), new Vector3f()).normalize(breadth);
        Vector3f normal = strayed(pen, outward, 0.45f).add(0, 0.35f, 0);
        float u = pen.range(0, 1);
        float v = pen.range(0, 1);
        float length = along.length();
        pen.draw(mesh -> {
            int base = mesh.vertex(middle.sub(along, new Vector3f()), normal, u, v - length);
            int right = mesh.vertex(middle.add(across, new Vector3f()), normal, u + breadth, v);
            int tip = mesh.vertex(middle.add(along, new Vector3f()), normal, u, v + length);
            int left = mesh.vertex(middle.sub(across, new Vector3f()), normal, u - breadth, v);
            mesh.quad(base, right, tip, left);
            mesh.quad(base, left, tip, right);
        });
    }

    /** A narrow triangle from a root, seen from both sides and lit as a spray is. */
    static void sprig(Pen pen, Vector3fc root, Vector3fc outward, Vector3fc along, float breadth) {
        Vector3f across =
                along.cross(strayed(pen, outward, 0.9f), new Vector3f()).normalize(breadth);
        Vector3f normal = strayed(pen, outward, 0.45f).add(0, 0.35f, 0);
        float u = pen.range(0, 1);
        pen.draw(mesh -> {
            int left = mesh.vertex(root.sub(across, new Vector3f()), normal, u, 0);
            int right = mesh.vertex(root.add(across, new Vector3f()), normal, u + 16 * breadth, 0);
            int tip = mesh.vertex(root.add(along, new Vector3f()), normal, u + 8 * breadth, 2 * along.length());
            mesh.triangle(left, right, tip);
            mesh.triangle(left, tip, right);
        });
    }

    private static void drawClump(Pen pen) {
        Pen green = pen.paint(Material.LEAVES).swaying((x, y, z) -> 0.02f);
        shell(
                green.darker(pen.grade().choose(0.55f, 0.65f, 0.9f)),
                (int) pen.grade().choose(12, 10, 6),
                0.2f,
                pen.grade().choose(0.11f, 0.24f, 0.42f));
        green.darker(0.4f).fine(own -> {
            for (int stem = 0; stem < STEMS; stem++) {
                Vector3f way = direction(1 - (stem + 0.5f) / STEMS, stem);
                sprig(
                        own,
                        point(0, -0.3f, 0),
                        point(1, 0, 0),
                        way.mul(0.8f * RADIUS).add(0, 0.3f, 0),
                        0.008f);
            }
        });
        if (pen.grade() != Grade.SKETCH) {
            shell(
                    green,
                    (int) pen.grade().choose(84, 26, 0),
                    0.88f * RADIUS,
                    pen.grade().choose(0.058f, 0.125f, 0));
        }
    }

    private static void shell(Pen pen, int leaves, float radius, float size) {
        for (int i = 0; i < leaves; i++) {
            Vector3f outward = direction(1 - 2 * (i + 0.5f) / leaves, i);
            float depth = pen.range(0.4f, 1);
            Vector3f along = strayed(pen, point(0, 0, 0), 1)
                    .cross(outward)
                    .fma(0.4f, outward)
                    .normalize(size);
            spray(
                    pen.darker(mix(0.6f, 1, depth)).varied(0.2f),
                    new Vector3f(outward).mul(radius * depth),
                    outward,
                    along,
                    (pen.grade() == Grade.FINE ? 0.48f : 0.62f) * size);
        }
    }

    private static void drawPetals(Pen pen) {
        int heads = (int) pen.grade().choose(15, 11, 3);
        Pen petal = pen.paint(Material.CLOTH).swaying((x, y, z) -> 0.02f);
        for (int head = 0; head < heads; head++) {
            Vector3f outward = direction(1 - 1.1f * (head + 0.5f) / heads, head);
            Vector3f middle = new Vector3f(outward).mul(RADIUS * pen.range(0.8f, 1));
            float size = pen.grade().choose(0.05f, 0.09f, 0.15f);
            for (int i = 0; i < pen.grade().choose(4, 1, 1); i++) {
                Vector3f along = strayed(pen, point(0, 0, 0), 1).cross(outward).normalize(size);
                spray(petal.varied(0.3f), strayed(pen, middle, 0.05f), outward, along, 0.85f * size);
            }
        }
    }

    private static void drawTuft(Pen pen) {
        int blades = (int) pen.grade().choose(22, 7, 3);
        float breadth = pen.grade().choose(0.007f, 0.014f, 0.03f);
        Pen grass = pen.paint(Material.CLOTH).swaying((x, y, z) -> 0.01f + 0.12f * y);
        for (int blade = 0; blade < blades; blade++) {
            float out = pen.range(0, 0.14f);
            grass.turnY(blade * GOLDEN_ANGLE).varied(0.4f).draw(mesh -> {
                Vector3f up = point(0, 1, 0.3f);
                int left = mesh.vertex(point(-breadth, -0.06f, out), up, 0, 0);
                int right = mesh.vertex(point(breadth, -0.06f, out), up, 0.02f, 0);
                int tip = mesh.vertex(point(0, pen.range(0.14f, 0.3f), out + pen.range(0, 0.16f)), up, 0, 0.3f);
                mesh.triangle(left, right, tip);
                mesh.triangle(left, tip, right);
            });
        }
    }

    /** One of a spiral of directions that cover a sphere evenly. */
    private static Vector3f direction(float rise, int index) {
        return point(0, rise, (float) Math.sqrt(1 - rise * rise)).rotateY(index * GOLDEN_ANGLE);
    }

    private static Vector3f strayed(Pen pen, Vector3fc from, float most) {
        return new Vector3f(from).add(pen.range(-most, most), pen.range(-most, most), pen.range(-most, most));
    }
}
