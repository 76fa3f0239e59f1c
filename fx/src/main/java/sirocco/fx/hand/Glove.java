package sirocco.fx.hand;

import static sirocco.fx.sculpt.DistanceFunctions.at;
import static sirocco.fx.sculpt.DistanceFunctions.egg;
import static sirocco.fx.sculpt.DistanceFunctions.limb;
import static sirocco.fx.sculpt.DistanceFunctions.pillow;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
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
import sirocco.fx.sculpt.SculptPaint;
import sirocco.fx.sculpt.Vertices;

/** A right shooting glove in millimetres: a woven back, a leather palm, a moulded knuckle guard and a strapped cuff. */
public final class Glove {
    private static final SculptPaint BACK = new SculptPaint(Material.WEBBING, 0.125, 0.122, 0.08);
    private static final SculptPaint PALM = new SculptPaint(Material.LEATHER, 0.088, 0.072, 0.054);
    private static final SculptPaint PADDING = new SculptPaint(Material.LEATHER, 0.032, 0.028, 0.024);
    private static final SculptPaint GUARD = new SculptPaint(Material.POLYMER, 0.034, 0.031, 0.028);

    private static final SculptPaint THREAD = new SculptPaint(Material.WEBBING, 0.028, 0.025, 0.02);

    /** The width of a seam. */
    private static final float SEAM = 1.2f;

    /** The width over which one bone hands the skin on to the next. */
    private static final float JOINT_SOFTNESS = 5;

    private static final float CUFF_END = 52;

    private final Clay clay = new Clay();
    private final SculptDetail detail;
    private final DistanceFunction surface;
    private final Hull hull;

    public Glove(SculptDetail detail) {
        this.detail = detail;
        palm();
        Digit.ALL.forEach(this::digit);
        surface = detail.atLeast(SculptDetail.MEDIUM) ? clay.raised(wrinkles()) : clay;
        hull = Hull.of(surface, at(-110, -85, -195), at(85, 32, CUFF_END), detail.pick(70, 38, 28, 20) / 10f)
                .reduced(detail.pick(110, 520, 1700, 3250));
    }

    /** The glove skinned to an {@link Arm}, in millimetres. */
    public Mesh mesh() {
        MeshBuilder mesh = new MeshBuilder();
        if (detail.atLeast(SculptDetail.MEDIUM)) {
            DistanceFunction leather = leather();
            hull.outside(leather).draw(BACK.on(mesh));
            hull.panel(PALM.on(mesh), 0.7f, List.of(leather));
            palmPads(mesh);
            seams(mesh, leather);
            cuff(mesh);
            Digit.ALL.forEach(digit -> pads(mesh, digit));
        } else {
            hull.draw(BACK.on(mesh));
        }
        if (detail.atLeast(SculptDetail.COARSE)) {
            knuckleGuard(mesh);
        }
        clay.bind(mesh, 0, JOINT_SOFTNESS);
        Vertices.shadeCreases(mesh, 0, surface, 6);
        soil(mesh);
        Vertices.refineGrain(mesh, 1.1f);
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

    private void palm() {
        clay.add(Arm.HAND, 0, egg(at(0, -1, -18), 32, 20, 34))
                .add(Arm.FOREARM, 10, pillow(at(0, -1, 40), 60, 45, 90, 22))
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
                .add(Digit.THUMB.bone(0), 10, limb(thumbKnuckle, 9, at(-9, -15, -30), 14));
    }

    private void digit(Digit digit) {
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

    /** Cloth puckers across every joint, and gathers at the wrist. */
    private static DistanceFunction wrinkles() {
        List<Matrix4f> joints = new ArrayList<>();
        for (Digit digit : Digit.ALL) {
            joints.add(frame(digit, 1).invertAffine());
            joints.add(frame(digit, 2).invertAffine());
        }
        DistanceFunction wrist = new Folds(7).bunch(-30, 8, 9, 2.6f, 1.3f, 7).bunch(-70, -30, 5, 4, 0.8f, 16);
        Vector3f local = new Vector3f();
        return (x, y, z) -> {
            float height = z > -100 ? wrist.at(x, z, y) * Ease.smooth(-90, -60, z) : 0;
            for (Matrix4f joint : joints) {
                float square = joint.transformPosition(x, y, z, local).lengthSquared();
                if (square < 17 * 17) {
                    height += 0.75f
                            * Ease.smooth(17 * 17, 11 * 11, square)
                            * Ease.cos(local.z + 0.015f * local.x * local.x);
                }
            }
            return height;
        };
    }

    /** The side of the glove that grips, up to each fingertip. */
    private static DistanceFunction leather() {
        DistanceFunction leather = pillow(at(6, -29, -52), 92, 46, 108, 12);
        for (Digit digit : Digit.ALL) {
            for (int segment = 0; segment < Digit.SEGMENTS; segment++) {
                float radius = digit.radius(segment);
                DistanceFunction underside = limb(
                        at(0, -radius * 0.85f, 0),
                        radius * 1.15f,
                        at(0, -radius * 0.8f, -digit.length(segment)),
                        radius * 1.1f);
                leather = leather.blend(underside.placed(frame(digit, segment)), 2);
            }
            leather = leather.blend(DistanceFunctions.ball(at(0, -6, -7), 10).placed(frame(digit, Digit.SEGMENTS)), 4);
        }
        return leather;
    }

    /** A piped seam where the leather meets the cloth, and another round each fingertip's cap. */
    private void seams(MeshBuilder mesh, DistanceFunction leather) {
        if (!detail.atLeast(SculptDetail.FINE)) {
            return;
        }
        hull.panel(THREAD.on(mesh), 1.1f, false, List.of(leather.grown(SEAM), leather.inverse()));
        for (Digit digit : Digit.ALL) {
            List<DistanceFunction> band = new ArrayList<>();
            for (DistanceFunction side : DistanceFunctions.window(at(-12, -13, -8 - SEAM), at(12, 13, -8))) {
                band.add(side.placed(frame(digit, 2)));
            }
            hull.panel(mesh, 1.1f, false, band);
        }
    }

    /** Padding on the heel of the hand, the ball of the thumb, the roots of the fingers and the thumb's crook. */
    private void palmPads(MeshBuilder mesh) {
        PADDING.on(mesh);
        hull.panel(mesh, 2, List.of(egg(at(20, -24, -36), 15, 14, 25)));
        hull.panel(mesh, 2, List.of(egg(at(-20, -36, -32), 17, 14, 21)));
        hull.panel(mesh, 2, List.of(pillow(at(2, -19, -85), 72, 24, 17, 7)));
        hull.panel(
                mesh,
                1.6f,
                List.of(limb(at(0, -12, -8), 8, at(0, -11, -24), 7.5f).placed(frame(Digit.THUMB, 1))));
    }

    /** Blotches of dirt and of fading, and fingertips that are darker from use. */
    private static void soil(MeshBuilder mesh) {
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            Vector3f at = Vertices.read(mesh, vertex, Mesh.POSITION);
            float blotch = Noise.fractal(at.x / 22, at.y / 22, at.z / 16, 2, 1);
            Vertices.tint(mesh, vertex, (1 + 0.55f * blotch) * (1 - 0.25f * Ease.smooth(-125, -175, at.z)));
        }
    }

    private void cuff(MeshBuilder mesh) {
        hull.panel(BACK.times(0.55).on(mesh), 1.4f, DistanceFunctions.window(at(-50, -50, 9), at(50, 50, 36)));
        hull.panel(GUARD.on(mesh), 3.2f, DistanceFunctions.window(at(-16, 0, 13), at(50, 50, 32)));
        hull.panel(BACK.times(0.7).on(mesh), 1.2f, List.of(pillow(at(1, 20, -44), 46, 26, 40, 12)));
    }

    /** A padded bar on the back of each of a digit's two larger bones. */
    private void pads(MeshBuilder mesh, Digit digit) {
        for (int segment = digit == Digit.THUMB ? 1 : 0; segment < 2; segment++) {
            float length = digit.length(segment);
            float start = segment == 0 ? 17 : 8;
            List<DistanceFunction> bounds = new ArrayList<>();
            for (DistanceFunction side : DistanceFunctions.window(at(-5.5f, 3, 7 - length), at(5.5f, 16, -start))) {
                bounds.add(side.placed(frame(digit, segment)));
            }
            hull.panel((segment == 0 ? GUARD : BACK.times(0.6)).on(mesh), segment == 0 ? 2 : 1.3f, bounds);
        }
    }

    private void knuckleGuard(MeshBuilder mesh) {
        Clay guard = new Clay();
        for (Digit digit : Digit.ALL.subList(1, Digit.ALL.size())) {
            Vector3f top = new Vector3f(digit.root()).add(0, digit.radius(0) - 0.5f, 7);
            guard.add(Arm.HAND, 5, egg(top, 8.5f, 4.8f, 11))
                    .add(Arm.HAND, 5, egg(at(top.x * 0.9f, top.y - 0.5f, top.z + 8), 12, 3, 13));
        }
        Hull.of(guard, at(-46, -8, -108), at(46, 26, -48), detail.pick(3, 3, 2, 2))
                .reduced(detail.pick(0, 70, 260, 700))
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
