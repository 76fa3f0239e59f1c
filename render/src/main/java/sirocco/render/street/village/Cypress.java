package sirocco.render.street.village;

import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.clamp;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.hump;
import static sirocco.render.street.pen.ShapeCurves.mix;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.ramp;
import static sirocco.render.street.pen.ShapeCurves.sin;

import org.joml.Vector3f;
import sirocco.core.mesh.Material;
import sirocco.core.noise.Noise;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.InstancedModel;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.props.Boughs;

/** A dark flame of a tree. From close by it is a mass of plumes, and each of those a mass of needles. */
final class Cypress {
    private static final InstancedModel CROWN = new InstancedModel("cypress", 63, Cypress::crown);

    /** The size of that model, in metres, and the height at which its leaves begin. */
    private static final float HEIGHT = 9;

    private static final float RADIUS = 0.66f;
    private static final float SKIRT = 1.95f;

    /** How many times smaller than broad leaves its needles are painted. */
    private static final float FINENESS = 6;

    private static final int PLUMES = 112;
    /** To a plume high up. A low one has three times as many, and finer. */
    private static final int NEEDLES = 50;

    /** Metres along a plume at the crown's foot, which is just over a head, and along one high up. */
    private static final float LOW_PLUME = 0.48f;

    private static final float HIGH_PLUME = 0.95f;

    private Cypress() {}

    /** The pen stands at its foot. */
    static void draw(Pen pen, float height) {
        float stretch = Math.max(0.1f, height / HEIGHT);
        Boughs.grow(
                Boughs.bark(pen),
                3,
                along -> (0.15f + 0.1f * ramp(0.3f, 0, along)) * ramp(1, 0.7f, along),
                along -> point(0, (3 * stretch + 0.3f) * along - 0.3f, 0));
        float girth = pen.range(0.88f, 1.05f);
        pen.spun()
                .scale(girth, stretch * pen.range(0.92f, 1.05f), girth)
                .paint(Material.LEAVES)
                .varied(0.25f)
                .copy(CROWN);
    }

    private static void crown(Pen pen) {
        Pen green = pen.paint(Material.LEAVES, VillagePaints.CYPRESS).swaying((x, y, z) -> 0.002f * y * y);
        boolean sketch = pen.grade() == Grade.SKETCH;
        float core = pen.grade().choose(0.76f, 0.86f, 0.86f);
        green.darker(pen.grade().choose(0.55f, 0.8f, 0.9f))
                .scale(1 / FINENESS)
                .cloth(
                        sketch ? 28 : 10,
                        sketch ? 34 : 16,
                        (u, v) -> flame(u * TURN, v, core).mul(FINENESS));
        int plumes = (int) pen.grade().choose(PLUMES, 280, 44);
        for (int i = 0; i < plumes; i++) {
            float share = (i + 0.5f) / plumes;
            float angle = i * Foliage.GOLDEN_ANGLE;
            Pen tone = green.darker(pen.range(0.75f, 1.35f));
            if (pen.grade() == Grade.FINE) {
                float up = 0.005f + 0.9f * share * (0.18f + 0.82f * share * share);
                float length = mix(LOW_PLUME, HIGH_PLUME, ramp(0.05f, 0.3f, up) * ramp(1.3f, 0.5f, up))
                        * pen.range(0.8f, 1.2f);
                float lean = pen.range(0.02f, 0.24f) + 0.75f * ramp(0.1f, 0, up) - 0.15f * up;
                plume(
                        tone.at(flame(angle, up, core))
                                .turnY(angle)
                                .turnX(lean)
                                .turnZ(pen.range(-0.15f, 0.15f))
                                .scale(length),
                        ramp(0.22f, 0.08f, up));
            } else {
                Vector3f outward = point(0, 0, 1).rotateY(angle);
                float length = (sketch ? 1.2f : 0.5f) * pen.range(0.6f, 1.3f);
                Vector3f along =
                        point(0, 1, 0).fma(pen.range(0.15f, 0.5f), outward).normalize(length);
                Foliage.sprig(tone, flame(angle, mix(0.02f, 0.97f, share), 0.8f), outward, along, 0.2f * length);
            }
        }
    }

    /** The outer half of a tuft a metre long, up the pen. Every third needle has a back, so that it shows from behind too. */
    private static void plume(Pen pen, float low) {
        int needles = Math.round(NEEDLES * (1 + 2 * low));
        float size = mix(1.4f, 0.7f, low);
        pen.shaded((x, y, z) -> 0.55f + 0.5f * y + 0.8f * z).draw(mesh -> {
            for (int needle = 0; needle < needles; needle++) {
                float up = 0.9f * (needle + 0.5f) / needles;
                float angle = pen.range(-1.7f, 1.7f);
                Vector3f outward = point(0, 0, 1).rotateY(angle);
                Vector3f root = point(0, up, 0).fma(0.24f * hump(0.1f + 0.9f * up) * pen.range(0.5f, 1), outward);
                Vector3f tip = point(pen.range(-0.4f, 0.4f), 1, pen.range(-0.4f, 0.4f))
                        .fma(0.6f, outward)
                        .normalize(size * pen.range(0.1f, 0.18f))
                        .add(root);
                Vector3f across =
                        point(0.015f, 0.012f * pen.range(-1, 1), 0).mul(size).rotateY(angle * pen.range(0, 1));
                Vector3f normal = point(0, up, 0.5f).add(outward);
                float u = pen.range(0, 1);
                int left = mesh.vertex(new Vector3f(root).sub(across), normal, u, up);
                int right = mesh.vertex(new Vector3f(root).add(across), normal, u + 0.01f, up);
                int top = mesh.vertex(tip, normal, u, up + 0.02f);
                mesh.triangle(left, right, top);
                if (needle % 3 == 0) {
                    mesh.triangle(right, left, top);
                }
            }
        });
    }

    /** A point of its outline, at a bearing and a share of the way up, or a share of the way out to that. */
    private static Vector3f flame(float angle, float up, float share) {
        float y = mix(SKIRT, HEIGHT, up);
        float outline = (float) Math.sqrt(clamp(up * 13)) * (1 - up * up * (0.4f + 0.6f * up));
        float radius = RADIUS * share * outline * (1 + 0.6f * Noise.at(sin(angle), y * 0.9f, cos(angle), 9));
        return point(radius * sin(angle), y, radius * cos(angle));
    }
}
