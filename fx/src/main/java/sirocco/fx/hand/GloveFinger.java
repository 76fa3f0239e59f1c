package sirocco.fx.hand;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.noise.Noise;
import sirocco.fx.hand.SewnSurface.Area;
import sirocco.fx.motion.Ease;
import sirocco.fx.sculpt.SculptDetail;

/**
 * One finger of a glove, in millimetres, sewn as a real one is: a back, a leather palm, and a
 * wall between them on each side. A place on it is counted round from the middle of its back, and along from its root.
 */
final class GloveFinger {
    private static final float GIRTH = 60;

    /** How far round the back reaches, and the walls. */
    private static final float BACK_EDGE = 9.5f;

    private static final float WALL_EDGE = 17.5f;

    /** Its section is between an oval, at 2, and a box. */
    private static final float SQUARENESS = 2.4f;

    /** The length over which it turns at a joint, and over which its tip narrows. */
    private static final float BEND = 14;

    private static final float TAPER = 11;

    private final Digit digit;

    /** The first segment that stands clear of the hand. */
    private final int first;

    private final List<Matrix4f> frames;

    /** How far along each joint lies, and the middle of the tip. */
    private final float[] joints = new float[Digit.SEGMENTS + 1];

    private final float end;

    GloveFinger(Digit digit) {
        this.digit = digit;
        first = digit.firstFree();
        frames = IntStream.range(0, Digit.SEGMENTS)
                .mapToObj(joint -> digit.joint(joint, Arm.AT_REST, new Matrix4f()))
                .toList();
        for (int segment = first; segment < Digit.SEGMENTS; segment++) {
            joints[segment + 1] = joints[segment] + digit.length(segment);
        }
        end = joints[Digit.SEGMENTS] + digit.radius(Digit.SEGMENTS) + 1;
    }

    void draw(MeshBuilder mesh, SculptDetail detail) {
        boolean fine = detail.atLeast(SculptDetail.FINE);
        SewnSurface cloth = new SewnSurface(mesh, this::point, fine ? this::creases : (round, along) -> 0);
        float spacing = fine ? 1.6f : 6;
        int rows = Math.round(end / spacing);
        int wide = fine ? 6 : 2;
        GlovePaints.BACK.on(mesh);
        cloth.panel(new Area(-BACK_EDGE, BACK_EDGE, 0, end), wide, rows);
        GlovePaints.WALL.on(mesh);
        cloth.panel(new Area(BACK_EDGE, WALL_EDGE, 0, end), wide / 2, rows);
        cloth.panel(new Area(-WALL_EDGE, -BACK_EDGE, 0, end), wide / 2, rows);
        GlovePaints.PALM.on(mesh);
        cloth.panel(new Area(WALL_EDGE, GIRTH - WALL_EDGE, 0, end), wide + 1, rows);
        armour(cloth, fine);
        if (fine) {
            GlovePaints.THREAD.on(mesh);
            for (int side = -1; side <= 1; side += 2) {
                cloth.stitches(side * (WALL_EDGE + 1.8f), 6, side * (WALL_EDGE + 1.8f), end - 3, 0.15f);
                cloth.stitches(side * (BACK_EDGE - 1.8f), 6, side * (BACK_EDGE - 1.8f), end - 4, 0.15f);
            }
        }
    }

    /** A padded shield on the first bone, and on a finger a smaller one on the second. */
    private void armour(SewnSurface cloth, boolean fine) {
        GlovePaints.ARMOUR.on(cloth.mesh());
        cloth.pad(
                new Area(-6.6f, 6.6f, first == 0 ? 17 : 7, joints[first + 1] - 7), 1.5f, 0, fine ? 6 : 4, fine ? 8 : 3);
        if (first == 0 && fine) {
            cloth.pad(new Area(-6, 6, joints[1] + 8, joints[2] - 4), 1, 0, 6, 5);
        }
    }

    private Vector3f point(float round, float along, float lift) {
        float angle = Ease.TURN * round / GIRTH;
        float right = Ease.sin(angle);
        float up = Ease.cos(angle);
        float box = power(power(Math.abs(right), SQUARENESS) + power(Math.abs(up), SQUARENESS), -1 / SQUARENESS);
        float reach = (radius(along) + flesh(up, along)) * box + lift;

        // The tip is a wedge: it keeps its width longer than its height. The last rows crowd toward its edge.
        float turn = Ease.ramp(end - TAPER, end, along) * Ease.PI / 2;
        float left = Math.max(0, Ease.cos(turn));
        float x = reach * right * power(left, 0.62f);
        float y = reach * up * 0.93f * left - 1.6f * (1 - left);
        float z = along < end - TAPER ? along : end - TAPER + TAPER * Ease.sin(turn);
        Vector3f point = frames.get(first).transformPosition(new Vector3f(x, y, -z));
        for (int joint = first + 1; joint < Digit.SEGMENTS; joint++) {
            Vector3f beyond = frames.get(joint).transformPosition(new Vector3f(x, y, joints[joint] - z));
            point.lerp(beyond, Ease.smooth(-BEND / 2, BEND / 2, z - joints[joint]));
        }
        return point;
    }

    /** It starts thin, inside the hand. */
    private float radius(float along) {
        float radius = digit.radius(first);
        for (int joint = first + 1; joint <= Digit.SEGMENTS; joint++) {
            radius = Ease.mix(radius, digit.radius(joint), Ease.ramp(joints[joint - 1], joints[joint], along));
        }
        return radius - 0.7f - 2.5f * Ease.smooth(7, 0, along);
    }

    /** Each joint stands out on the back, and the flesh between the joints on the palm's side. */
    private float flesh(float up, float along) {
        float height = 0.7f * Math.max(0, -up);
        for (int joint = first + 1; joint < Digit.SEGMENTS; joint++) {
            float near = Ease.smooth(11, 0, Math.abs(along - joints[joint]));
            height += near * (joint == 1 ? 1 : 0.7f) * (0.25f + 1.1f * up);
        }
        return height;
    }

    /** Folds fan out from the inside of each joint, and slack cloth puckers everywhere. */
    private float creases(float round, float along) {
        float angle = Ease.TURN * round / GIRTH;
        float right = Ease.sin(angle);
        float up = Ease.cos(angle);
        int seed = digit.ordinal();
        float stray = Noise.at(1.3f * right + 4, 1.3f * up + 4, along / 9, seed);
        float height = 0.2f * Noise.at(1.1f * right + 9, 1.1f * up + 9, along / 4.5f + right, seed);
        for (int joint = first + 1; joint < Digit.SEGMENTS; joint++) {
            float from = (along - joints[joint]) / (1.1f + 0.25f * up) + 1.5f * stray;
            float fold = Math.abs(Ease.sin(from * 0.66f));
            height += (0.6f - 0.3f * up) * (fold - 0.62f) * Ease.smooth(9, 3, Math.abs(from));
        }
        return height * Ease.smooth(end, end - TAPER, along);
    }

    private static float power(float base, float exponent) {
        return (float) StrictMath.pow(base, exponent);
    }
}
