package sirocco.fx.gun;

import static sirocco.fx.gun.GunBuilder.point;

import java.util.function.Function;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.look.Hands;
import sirocco.core.view.Units;
import sirocco.fx.hand.BodySide;
import sirocco.fx.hand.Digit;
import sirocco.fx.hand.Grasp;
import sirocco.fx.hand.Grip;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Transform;
import sirocco.fx.sculpt.DistanceFunction;
import sirocco.fx.sculpt.DistanceFunctions;

/** The ways in which hands hold guns. Each closes a hand on a simple solid of the same size as the part. */
final class Grips {
    private static final float HANDGUN_RAKE = 17;

    /** Millimetres from the hollow of the hand to a round in its fingertips. */
    private static final float FINGERTIPS = 24;

    /** A thumb goes round a part that is up to this deep and wide, and presses on the face of a larger one. */
    private static final float LARGEST_ENCIRCLED = 45;

    /** The lean at which a cradling hand has its fingers over the top. */
    private static final float FULLY_WRAPPED = Ease.radians(30);

    private Grips() {}

    static Holds of(Hands hands) {
        float floor = Units.real(hands.floor());
        boolean handgun = hands.firing() == Hands.Firing.HANDGUN;
        DistanceFunction grip = handgun ? handgunFrame(floor) : pistolGrip(floor);
        Grip firing = firing(grip, floor);
        if (handgun) {
            firing.reach(Digit.THUMB, point(-25, floor + 2, -22));
        }
        Function<Hands.Hold, Grasp> left =
                hold -> hold.type() == Hands.Hold.Kind.CUP ? cup(grip, firing, floor) : left(hold);
        Grasp handle = left.apply(hands.handle());
        return new Holds(
                new Grasp().set(firing.grasp()),
                left.apply(hands.support()),
                left.apply(hands.magazine()),
                handle,
                hands.cover().map(left).orElse(handle),
                moved(pinch(BodySide.RIGHT, 0), Measures.point(hands.handle().at())),
                pinch(BodySide.LEFT, FINGERTIPS),
                firing.reach(Digit.INDEX, point(24, floor + 12, 56)).grasp().fingers);
    }

    /** The left fist round the kit's foregrip, which hangs from a point. */
    static Grasp foregrip(Vector3fc socket) {
        return moved(fist(-46, 0, 31, 33), socket);
    }

    /** The left fist round an upright part at the origin, whose top leans forward by some degrees. */
    static Grasp upright(float lean, float width, float depth) {
        return fist(0, lean, width, depth);
    }

    private static Grasp left(Hands.Hold hold) {
        Vector3f at = Measures.point(hold.at());
        float width = Units.real(hold.width());
        float depth = Units.real(hold.depth());
        Grasp aboutOrigin = switch (hold.type()) {
            case CRADLE, CUP -> cradle(width, depth, Ease.ramp(0, FULLY_WRAPPED, Units.radians(hold.lean())));
            case FIST -> fist(0, (float) Math.toDegrees(Units.radians(hold.lean())), width, depth);
            case HOOK -> hook();
            case PINCH -> pinch(BodySide.LEFT, FINGERTIPS);
        };
        return moved(aboutOrigin, at);
    }

    private static Grasp moved(Grasp grasp, Vector3fc millimetres) {
        grasp.wrist.position.fma(Transform.MILLIMETRE, millimetres);
        return grasp;
    }

    private static DistanceFunction handgunFrame(float floor) {
        return leaning(floor - 45, -50, HANDGUN_RAKE, new Vector3f(30, 125, 52), 13)
                .blend(DistanceFunctions.pillow(point(0, floor + 19, 15), 27, 40, 196, 4), 4);
    }

    /** The left hand round the fingers of the right. */
    private static Grasp cup(DistanceFunction frame, Grip firing, float floor) {
        DistanceFunction fingers =
                firing.fingers().within(DistanceFunctions.behind(point(0, floor - 21, 0), point(0, 1, 0)), 4);
        return new Grip(
                        BodySide.LEFT,
                        frame.blend(fingers, 14),
                        point(-38, floor - 53, -4),
                        point(-0.02f, -0.16f, 1),
                        point(-1, -0.05f, -0.05f))
                .reach(Digit.THUMB, point(-24, floor + 1, 24))
                .grasp();
    }

    /** Thumb and forefinger on either side of the origin, with the hollow of the hand some way behind it. */
    private static Grasp pinch(BodySide side, float behind) {
        float out = side.sign;
        DistanceFunction hollow = DistanceFunctions.ball(point(out * (6 + behind / 3), -8, -behind), 20);
        return new Grip(
                        side,
                        hollow,
                        point(out * (36 + behind / 3), -14, 6 - behind),
                        point(-0.1f * out, 0.3f, 1),
                        point(out, 0.15f, 0))
                .reach(Digit.INDEX, point(out * 2, 0, 20))
                .reach(Digit.THUMB, point(-out * 6, 10, -12))
                .grasp();
    }

    /** A box that leans its top forward by some degrees. */
    private static DistanceFunction leaning(float up, float ahead, float lean, Vector3fc size, float rounding) {
        return DistanceFunctions.pillow(new Vector3f(), size.x(), size.y(), size.z(), rounding)
                .placed(new Matrix4f().translation(point(0, up, ahead)).rotateX(-Ease.radians(lean)));
    }

    /** The solid of the kit's grip under a floor at {@code up}, with the receiver above it. */
    private static DistanceFunction pistolGrip(float up) {
        return leaning(up - 55, -54, 22, new Vector3f(30, 130, 48), 14)
                .blend(DistanceFunctions.pillow(point(0, up + 20, 0), 26, 40, 150, 4), 4);
    }

    private static Grip firing(DistanceFunction grip, float up) {
        return new Grip(BodySide.RIGHT, grip, point(29, up - 52, -21), point(0.22f, -0.1f, 1), point(1, 0.04f, -0.22f))
                .reach(Digit.INDEX, point(3, up - 15, 12))
                .reach(Digit.THUMB, point(-25, up - 31, -19));
    }

    /** The left palm cradles a forend from below, with the thumb up along its near side. */
    static Grasp cradle(float width, float height) {
        return cradle(width, height, 0);
    }

    /** The same, rolled a share of the way to where the fingers come right over the top. */
    private static Grasp cradle(float width, float height, float wrap) {
        DistanceFunction forend =
                DistanceFunctions.pillow(new Vector3f(), width, height, 400, Math.min(width, height) * 0.4f);
        return new Grip(
                        BodySide.LEFT,
                        forend,
                        point(width / 2 - 17, -height / 2 - 14, 0)
                                .lerp(point(width / 2 + 11, 4 - height / 2, 10), wrap),
                        point(0.74f, -0.1f, 0.66f).lerp(point(0.72f, 0.5f, 0.48f), wrap),
                        point(-0.38f, -0.9f, 0.28f).lerp(point(0.5f, -0.85f, 0.1f), wrap))
                .reach(
                        Digit.THUMB,
                        point(-width / 2 - 9, height * Ease.mix(0.26f, 0.04f, wrap), Ease.mix(30, 50, wrap)))
                .grasp();
    }

    /** The left fist round an upright part: a foregrip or a magazine. */
    private static Grasp fist(float up, float lean, float width, float depth) {
        DistanceFunction post = leaning(up, 0, lean, new Vector3f(width, 220, depth), width * 0.45f);
        float slope = Ease.radians(lean);
        if (depth > LARGEST_ENCIRCLED) {
            Vector3f knuckle = point(-width / 2 - 12, up - 4, depth / 2 - 11);
            return new Grip(BodySide.LEFT, post, knuckle, point(0.25f, 0.08f - slope, 1), point(-1, 0, 0.25f))
                    .press(point(-width / 2 - 10, up + 59, 59 * slope + depth / 2 - 42))
                    .grasp();
        }
        Vector3f thumb = width > LARGEST_ENCIRCLED
                ? point(0, up + 46, -depth / 2 - 8)
                : point(width / 2 + 9, up + 36, 26 - depth / 2);
        Vector3f knuckle = point(-width / 2 - 14, up, depth / 2 - 2);
        return new Grip(BodySide.LEFT, post, knuckle, point(0.22f, 0.25f - slope, 1), point(-1, 0, 0.22f))
                .reach(Digit.THUMB, thumb)
                .grasp();
    }

    /** The left hand hooked over a handle that sticks out on the left, or pressing a catch there. */
    private static Grasp hook() {
        DistanceFunction handle = DistanceFunctions.limb(point(-6, -50, 0), 10, point(-6, 50, 0), 10);
        return new Grip(BodySide.LEFT, handle, point(-30, -18, 6), point(0.05f, 0.4f, 1), point(-1, 0.1f, 0))
                .reach(Digit.THUMB, point(-8, 24, -12))
                .grasp();
    }
}
