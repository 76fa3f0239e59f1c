package sirocco.fx.gun;

import static sirocco.fx.gun.GunBuilder.point;

import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.fx.hand.BodySide;
import sirocco.fx.hand.Digit;
import sirocco.fx.hand.Grasp;
import sirocco.fx.hand.Grip;
import sirocco.fx.motion.Ease;
import sirocco.fx.sculpt.DistanceFunction;
import sirocco.fx.sculpt.DistanceFunctions;

/** The ways in which hands hold guns. Each closes a hand on a simple solid of the same size as the part. */
final class Grips {
    private Grips() {}

    /** A box that leans its top forward by some degrees. */
    static DistanceFunction leaning(float up, float ahead, float lean, Vector3fc size, float rounding) {
        return DistanceFunctions.pillow(new Vector3f(), size.x(), size.y(), size.z(), rounding)
                .placed(new Matrix4f().translation(point(0, up, ahead)).rotateX(-Ease.radians(lean)));
    }

    /** The solid of {@link GunFittings#pistolGrip} under a floor at {@code up}, with the receiver above it. */
    static DistanceFunction pistolGrip(float up) {
        return leaning(up - 55, -56, 22, new Vector3f(31, 130, 50), 14)
                .blend(DistanceFunctions.pillow(point(0, up + 20, 0), 26, 40, 150, 4), 4);
    }

    static Grip firing(DistanceFunction grip, float up) {
        return new Grip(BodySide.RIGHT, grip, point(30, up - 42, -38), point(0.2f, -0.1f, 1), point(1, 0.04f, -0.2f))
                .reach(Digit.INDEX, point(3, up - 15, 12))
                .reach(Digit.THUMB, point(-25, up - 20, -34));
    }

    /** The left palm cradles a forend from below, with the thumb up along its near side. */
    static Grasp cradle(float up, float ahead, float width, float height) {
        DistanceFunction forend =
                DistanceFunctions.pillow(point(0, up, ahead), width, height, 400, Math.min(width, height) * 0.4f);
        return new Grip(
                        BodySide.LEFT,
                        forend,
                        point(width / 2 - 2, up - height / 2 - 14, ahead),
                        point(0.78f, 0.16f, 0.6f),
                        point(-0.02f, -1, 0.2f))
                .reach(Digit.THUMB, point(-width / 2 - 9, up + height * 0.14f, ahead + 28))
                .grasp();
    }

    /** The left fist round an upright part: a foregrip or a magazine. */
    static Grasp fist(float up, float ahead, float lean, float width, float depth) {
        DistanceFunction post = leaning(up, ahead, lean, new Vector3f(width, 220, depth), width * 0.45f);
        Vector3f knuckle = point(-width / 2 - 14, up, ahead + depth / 2 - 2);
        return new Grip(BodySide.LEFT, post, knuckle, point(0.22f, 0.25f - Ease.radians(lean), 1), point(-1, 0, 0.22f))
                .reach(Digit.THUMB, point(width / 2 + 9, up + 36, ahead - depth / 2 + 26))
                .grasp();
    }

    /** The left hand hooked over a handle that sticks out on the left, or pressing a catch there. */
    static Grasp hook(float x, float up, float ahead) {
        DistanceFunction handle =
                DistanceFunctions.limb(point(x - 6, up - 50, ahead), 10, point(x - 6, up + 50, ahead), 10);
        return new Grip(
                        BodySide.LEFT,
                        handle,
                        point(x - 30, up - 18, ahead + 6),
                        point(0.05f, 0.4f, 1),
                        point(-1, 0.1f, 0))
                .reach(Digit.THUMB, point(x - 8, up + 24, ahead - 12))
                .grasp();
    }
}
