package sirocco.fx.hand;

import static sirocco.fx.hand.GlovePaints.ARMOUR;
import static sirocco.fx.hand.GlovePaints.BACK;
import static sirocco.fx.hand.GlovePaints.GUARD;
import static sirocco.fx.hand.GlovePaints.PADDING;
import static sirocco.fx.hand.GlovePaints.PALM;
import static sirocco.fx.hand.GlovePaints.STRAP;
import static sirocco.fx.hand.GlovePaints.THREAD;
import static sirocco.fx.sculpt.DistanceFunctions.at;
import static sirocco.fx.sculpt.DistanceFunctions.egg;
import static sirocco.fx.sculpt.DistanceFunctions.limb;
import static sirocco.fx.sculpt.DistanceFunctions.pillow;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.noise.Noise;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Transform;
import sirocco.fx.sculpt.Clay;
import sirocco.fx.sculpt.DistanceFunction;
import sirocco.fx.sculpt.DistanceFunctions;
import sirocco.fx.sculpt.Folds;
import sirocco.fx.sculpt.Hull;
import sirocco.fx.sculpt.SculptDetail;
import sirocco.fx.sculpt.Vertices;

/** A right shooting glove in millimetres: a knitted back, a leather palm, a moulded knuckle guard and a strapped cuff. */
public final class Glove {
    /** How far inside a panel's edge its stitches run. */
    private static final float SEAM_ALLOWANCE = 1.9f;

    /** The width over which one bone hands the skin on to the next. */
    private static final float JOINT_SOFTNESS = 5;

    /** The same at the wrist and the ball of the thumb, where flesh stretches over a wide space. */
    private static final float PALM_SOFTNESS = 17;

    private static final float CUFF_END = 52;

    /** The whole hand, and the same with only the roots of its digits. */
    private final Clay clay = new Clay();

    private final Clay body = new Clay();
    private final SculptDetail detail;
    private final DistanceFunction surface;
    private final Hull hull;

    public Glove(SculptDetail detail) {
        this.detail = detail;
        palm(clay);
        palm(body);
        Digit.ALL.forEach(this::digit);
        surface = detail.atLeast(SculptDetail.MEDIUM) ? body.raised(wrinkles()) : clay;
        hull = Hull.of(surface, at(-110, -85, -195), at(85, 32, CUFF_END), detail.pick(70, 38, 28, 20) / 10f)
                .reduced(detail.pick(110, 520, 1100, 3800));
    }

    /** The glove skinned to an {@link Arm}, in millimetres. */
    public Mesh mesh() {
        MeshBuilder mesh = new MeshBuilder();
        boolean sewn = detail.atLeast(SculptDetail.MEDIUM);
        if (sewn) {
            panels(mesh);
        } else {
            hull.draw(BACK.on(mesh));
            paintPanels(mesh);
        }
        if (detail.atLeast(SculptDetail.COARSE)) {
            knuckleGuard(mesh);
        }
        Vertices.shadeCreases(mesh, 0, surface, 6);
        if (sewn) {
            shadeWrinkles(mesh);
            Digit.ALL.forEach(digit -> new GloveFinger(digit).draw(mesh, detail));
        }
        clay.bind(
                mesh,
                0,
                (x, y, z) ->
                        Ease.mix(JOINT_SOFTNESS, PALM_SOFTNESS, Ease.smooth(-72, -46, z) * Ease.smooth(-50, -30, x)));
        soil(mesh);
        Vertices.refineGrain(mesh, 0.9f);
        return mesh.build();
    }

    /** The glove closed for good in one pose, in millimetres and with no bones. */
    public void drawClenched(MeshBuilder into, Fingers fingers) {
        Grasp grasp = new Grasp();
        grasp.fingers.set(fingers);
        Arm arm = new Arm(BodySide.RIGHT);
        arm.poseHand(grasp);
        Mesh open = Vertices.inMetres(new MeshBuilder().add(mesh()));
        int first = into.vertexCount();
        for (int vertex = 0; vertex < open.vertexCount(); vertex++) {
            int at = vertex * Mesh.STRIDE;
            for (int part = Mesh.COLOUR; part <= Mesh.MATERIAL; part++) {
                into.paint(part, open.vertices()[at + part]);
            }
            into.vertex(
                    Vertices.skinned(open, vertex, Mesh.POSITION, arm.bones).div(Transform.MILLIMETRE),
                    Vertices.skinned(open, vertex, Mesh.NORMAL, arm.bones),
                    open.vertices()[at + Mesh.UV] / Transform.MILLIMETRE,
                    open.vertices()[at + Mesh.UV + 1] / Transform.MILLIMETRE);
        }
        int[] corners = open.indices();
        for (int i = 0; i < corners.length; i += 3) {
            into.triangle(first + corners[i], first + corners[i + 1], first + corners[i + 2]);
        }
    }

    private static void palm(Clay clay) {
        clay.add(Arm.HAND, 0, egg(at(0, -1, -20), 29, 18.5f, 34))
                .add(Arm.FOREARM, 10, pillow(at(0, -1, 40), 56, 42, 90, 20.5f))
                .add(Arm.HAND, 10, egg(at(22, -9, -45), 16, 13, 34));
        for (Digit digit : Digit.ALL.subList(1, Digit.ALL.size())) {
            Vector3fc root = digit.root();
            clay.add(Arm.HAND, 8, limb(at(root.x() * 0.5f, 1, -28), 12, root, digit.radius(0)))
                    .add(
                            digit.bone(0),
                            6,
                            DistanceFunctions.ball(
                                    frame(digit, 0).transformPosition(at(0, -4, -9)), digit.radius(0) - 2));
        }
        Vector3f thumbKnuckle = place(Digit.THUMB, 1);
        clay.add(Digit.THUMB.bone(0), 10, limb(thumbKnuckle, 7, at(-24, -5, -62), 9))
                .add(Digit.THUMB.bone(0), 10, limb(thumbKnuckle, 8, at(-10, -14, -30), 13));
    }

    private void digit(Digit digit) {
        int free = digit.firstFree();
        float girth = digit.radius(free);
        if (digit == Digit.THUMB) {
            body.add(digit.bone(0), 10, limb(place(digit, 0), digit.radius(0), place(digit, 1), girth - 2.4f));
        }
        body.add(
                digit.bone(free),
                3,
                limb(at(0, 0, 0), girth - (free == 0 ? 0.6f : 1.8f), at(0, 0, -9), girth - 2.4f)
                        .placed(frame(digit, free)));
        for (int segment = 0; segment < Digit.SEGMENTS; segment++) {
            float blend = segment > 0 ? 1.5f : digit == Digit.THUMB ? 10 : 3;
            clay.add(
                    digit.bone(segment),
                    blend,
                    limb(
                            place(digit, segment),
                            digit.radius(segment),
                            place(digit, segment + 1),
                            digit.radius(segment + 1) - (segment == Digit.SEGMENTS - 1 ? 2 : 0.9f)));
            if (segment > 0) {
                // The joint stands out on the back of the finger.
                float radius = digit.radius(segment);
                clay.add(
                        digit.bone(segment),
                        2,
                        egg(at(0, 1.6f, 0), radius, radius - 0.6f, 0.8f * radius)
                                .placed(frame(digit, segment)));
            }
        }
        // A fingertip is a flat pad, wider than it is thick, and not a ball.
        float tip = digit.radius(Digit.SEGMENTS);
        clay.add(
                digit.bone(2),
                2,
                egg(at(0, -2, 2), tip + 0.2f, tip - 2.2f, tip + 3.5f).placed(frame(digit, Digit.SEGMENTS)));
    }

    /** Cloth gathers at the wrist and in the thumb's crook, is creased across the palm, and is slack everywhere. */
    private static DistanceFunction wrinkles() {
        DistanceFunction wrist = new Folds(7).bunch(-24, 8, 8, 2.2f, 1.4f, 7);
        return (x, y, z) -> {
            float stray = Noise.at(x / 17, y / 17, z / 9, 2);
            float fromCrook = Vector3f.length(x + 22, 0.4f * (y + 14), z + 14);
            float crook = Ease.smooth(-8, -26, x) * Ease.smooth(20, 34, fromCrook) * Ease.smooth(66, 52, fromCrook);
            float radiating = (float) Math.atan2(x + 48, z + 88) * 17 + 2.5f * stray;
            return wrist.at(x, z, y) * Ease.smooth(-90, -60, z)
                    + 0.9f * crook * (Math.abs(Ease.sin(radiating / 2)) - 0.62f)
                    + 0.35f * (0.25f - Math.abs(stray));
        };
    }

    /** Dirt lies in the wrinkles, and their ridges are rubbed. */
    private static void shadeWrinkles(MeshBuilder mesh) {
        DistanceFunction wrinkles = wrinkles();
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            float height = wrinkles.at(Vertices.read(mesh, vertex, Mesh.POSITION));
            Vertices.tint(mesh, vertex, Ease.clamp(1 + 0.45f * height, 0.45f, 1.15f));
            mesh.set(vertex, Mesh.WEAR, Ease.clamp(0.1f + 0.3f * height, 0, 0.45f));
        }
    }

    /** The side of the glove that grips, and the saddle that runs over the thumb's crook. */
    private static DistanceFunction leather() {
        return pillow(at(6, -29, -56), 92, 46, 112, 12)
                .blend(limb(at(0, -13, 0), 18, at(0, -11, -60), 15).placed(frame(Digit.THUMB, 0)), 4)
                .blend(limb(at(-44, -14, -62), 13, at(-43, -4, -92), 9), 6);
    }

    /** The back and the palm; pads on the heel, the ball of the thumb and the fingers' roots; and the cuff's strap. */
    private void panels(MeshBuilder mesh) {
        MeshBuilder bare = new MeshBuilder();
        hull.draw(bare);
        Mesh skin = bare.build();
        DistanceFunction leather = leather();
        hull.outside(leather).draw(BACK.on(mesh));
        sew(PALM.on(mesh), skin, 0.8f, leather);
        sew(PADDING.on(mesh), skin, 2, egg(at(20, -24, -40), 15, 14, 27));
        sew(
                PADDING.on(mesh),
                skin,
                2,
                limb(at(0, -19, -10), 13, at(0, -15, -30), 10).placed(frame(Digit.THUMB, 0)));
        sew(PADDING.on(mesh), skin, 2, pillow(at(2, -19, -85), 72, 24, 17, 7));
        sew(ARMOUR.on(mesh), skin, 1.4f, pillow(at(0, 21, -72), 78, 30, 44, 12));
        sew(STRAP.on(mesh), skin, 1.6f, pillow(at(0, 0, 28), 100, 100, 37, 1));
        sew(GUARD.on(mesh), skin, 2.4f, pillow(at(12, 25, 23), 62, 44, 19, 6));
        if (detail.atLeast(SculptDetail.FINE)) {
            // A gusset runs from the cuff to the knuckles.
            Stitching.along(THREAD.on(mesh), skin, pillow(at(1, 22, -22), 30, 30, 58, 3), 0.25f);
        }
    }

    /** With too few triangles for panels, the palm, the fingertips and the strap are only darker. */
    private static void paintPanels(MeshBuilder mesh) {
        DistanceFunction leather = leather();
        for (Digit digit : Digit.ALL) {
            leather = leather.blend(DistanceFunctions.ball(place(digit, Digit.SEGMENTS), 14), 1);
        }
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            Vector3f at = Vertices.read(mesh, vertex, Mesh.POSITION);
            Vertices.tint(mesh, vertex, leather.at(at) < 0 || at.z > 9 ? (float) (ARMOUR.green() / BACK.green()) : 1);
        }
    }

    private void sew(MeshBuilder mesh, Mesh skin, float thickness, DistanceFunction patch) {
        hull.panel(mesh, thickness, List.of(patch));
        if (detail.atLeast(SculptDetail.FINE)) {
            Stitching.along(THREAD.on(mesh), skin, patch.grown(-SEAM_ALLOWANCE), thickness + 0.25f);
        }
    }

    /** Blotches of dirt and of fading, and fingertips that are darker from use. */
    private static void soil(MeshBuilder mesh) {
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            Vector3f at = Vertices.read(mesh, vertex, Mesh.POSITION);
            float blotch = Noise.fractal(at.x / 22, at.y / 22, at.z / 16, 2, 1);
            Vertices.tint(mesh, vertex, (1 + 0.3f * blotch) * (1 - 0.12f * Ease.smooth(-125, -175, at.z)));
        }
    }

    private void knuckleGuard(MeshBuilder mesh) {
        Clay guard = new Clay();
        Vector3f last = null;
        for (Digit digit : Digit.ALL.subList(1, Digit.ALL.size())) {
            Vector3f top = new Vector3f(digit.root()).add(0, digit.radius(0) - 1.5f, 8);
            guard.add(Arm.HAND, 1.5f, pillow(top, 14.5f, 10, 21, 3.4f));
            if (last != null) {
                guard.add(Arm.HAND, 1.5f, limb(last, 4, top, 4).moved(0, -1, 5));
            }
            last = top;
        }
        Hull.of(guard, at(-46, -8, -108), at(46, 26, -48), detail.pick(30, 30, 20, 15) / 10f)
                .reduced(detail.pick(0, 70, 260, 1100))
                .outside(clay.grown(-1))
                .draw(GUARD.on(mesh));
    }

    private static Matrix4f frame(Digit digit, int joint) {
        return digit.joint(joint, Arm.AT_REST, new Matrix4f());
    }

    private static Vector3f place(Digit digit, int joint) {
        return frame(digit, joint).getTranslation(new Vector3f());
    }
}
