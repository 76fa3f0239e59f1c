package sirocco.fx.hand;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.fx.motion.Ease;
import sirocco.fx.motion.Transform;
import sirocco.fx.sculpt.Clay;
import sirocco.fx.sculpt.DistanceFunction;
import sirocco.fx.sculpt.DistanceFunctions;

/**
 * Closes a hand on a solid, in millimetres. The palm is laid against it, each finger curls joint by joint until it
 * touches, and the thumb or a trigger finger reaches for a point without passing through it.
 */
public final class Grip {
    /** How far a glove's padding gives. */
    private static final float GIVE = 1.6f;

    private static final float STEP = Ease.radians(1.5f);

    /** How many settings of each angle at a thumb's root are tried first. */
    private static final int SWINGS = 6;

    /** The least and the most degrees of each curl, of the spread and of the twist. */
    private static final float[][] FINGER_RANGE = {{-15, 88}, {4, 100}, {4, 65}, {-14, 30}, {0, 0}};

    private static final float[][] THUMB_RANGE = {{-35, 55}, {-8, 62}, {-12, 75}, {-50, 50}, {0, 42}};

    /** Points on the skin of the palm: its hollow, its heel and the pads under the fingers. */
    private static final List<Vector3fc> PALM = List.of(
            new Vector3f(0, -13, -62),
            new Vector3f(20, -17, -42),
            new Vector3f(-26, -11, -90),
            new Vector3f(-6, -10, -92),
            new Vector3f(24, -14, -80));

    private final DistanceFunction solid;
    private final Grasp grasp = new Grasp();
    private final Matrix4f hand = new Matrix4f();
    private final Matrix4f joint = new Matrix4f();
    private final Vector3f point = new Vector3f();

    /**
     * @param knuckle about where the middle finger's knuckle goes
     * @param along the direction from the wrist to the knuckles
     * @param back the direction that the back of the hand faces
     */
    public Grip(BodySide side, DistanceFunction solid, Vector3fc knuckle, Vector3fc along, Vector3fc back) {

        this.solid = solid;
        grasp.wrist.face(along, back);
        hand.translation(knuckle)
                .rotate(grasp.wrist.rotation)
                .scale(side.sign, 1, 1)
                .translate(Digit.MIDDLE.root().negate(point));
        layPalm();
        hand.getTranslation(grasp.wrist.position).mul(Transform.MILLIMETRE);
        grasp.fingers.set(Fingers.open(0, -2.6f));
        Digit.ALL.stream().filter(digit -> digit != Digit.THUMB).forEach(this::wrap);
    }

    /** Brings the middle of a digit's tip to a point. */
    public Grip reach(Digit digit, Vector3fc target) {
        relax(digit);
        return approach(digit, target);
    }

    /** Brings the thumb's tip to a point on the face that the palm lies on. */
    public Grip press(Vector3fc target) {
        relax(Digit.THUMB);
        swingToward(target);
        return approach(Digit.THUMB, target);
    }

    private void relax(Digit digit) {
        for (int angle = 0; angle < Fingers.ANGLES; angle++) {
            grasp.fingers.set(digit, angle, Ease.radians(angle >= Fingers.SPREAD || angle == 0 ? 0 : 12));
        }
    }

    private Grip approach(Digit digit, Vector3fc target) {
        float[][] range = digit == Digit.THUMB ? THUMB_RANGE : FINGER_RANGE;
        float best = strain(digit, target);
        for (float step = 0.25f; step > 0.006f; step *= 0.85f) {
            for (int move = 0; move < 2 * Fingers.ANGLES; move++) {
                int angle = move / 2;
                float was = grasp.fingers.get(digit, angle);
                float tried = was + (move % 2 == 0 ? step : -step);
                grasp.fingers.set(
                        digit, angle, Ease.clamp(tried, Ease.radians(range[angle][0]), Ease.radians(range[angle][1])));
                float strain = strain(digit, target);
                if (strain < best) {
                    best = strain;
                } else {
                    grasp.fingers.set(digit, angle, was);
                }
            }
        }
        return this;
    }

    /** The hand in the solid's space, in metres. */
    public Grasp grasp() {
        return grasp;
    }

    /** The fingers as they now lie, as a solid for the other hand to close on. */
    public DistanceFunction fingers() {
        Clay clay = new Clay();
        for (Digit digit : Digit.ALL) {
            for (int segment = 0; segment < Digit.SEGMENTS; segment++) {
                Vector3f from = new Vector3f(along(digit, segment, 0));
                clay.add(
                        0,
                        6,
                        DistanceFunctions.limb(
                                from, digit.radius(segment), along(digit, segment, 1), digit.radius(segment + 1)));
            }
        }
        return clay;
    }

    /** Gives the thumb's root the best of a few settings. Small steps alone could leave it on the wrong side of a corner. */
    private void swingToward(Vector3fc target) {
        float least = Float.MAX_VALUE;
        float curl = 0;
        float spread = 0;
        for (int tried = 0; tried < SWINGS * SWINGS; tried++) {
            int row = tried / SWINGS;
            grasp.fingers.set(Digit.THUMB, 0, setting(THUMB_RANGE[0], row));
            grasp.fingers.set(Digit.THUMB, Fingers.SPREAD, setting(THUMB_RANGE[Fingers.SPREAD], tried % SWINGS));
            float strain = strain(Digit.THUMB, target);
            if (strain < least) {
                least = strain;
                curl = grasp.fingers.get(Digit.THUMB, 0);
                spread = grasp.fingers.get(Digit.THUMB, Fingers.SPREAD);
            }
        }
        grasp.fingers.set(Digit.THUMB, 0, curl);
        grasp.fingers.set(Digit.THUMB, Fingers.SPREAD, spread);
    }

    private static float setting(float[] range, int index) {
        return Ease.radians(Ease.mix(range[0], range[1], index / (SWINGS - 1f)));
    }

    private void layPalm() {
        for (int attempt = 0; attempt < 6; attempt++) {
            float gap = Float.MAX_VALUE;
            for (Vector3fc skin : PALM) {
                gap = Math.min(gap, solid.at(hand.transformPosition(skin, point)));
            }
            hand.translate(0, -(gap + GIVE), 0);
        }
    }

    private void wrap(Digit digit) {
        for (int segment = 0; segment < Digit.SEGMENTS; segment++) {
            float curl = Ease.radians(FINGER_RANGE[segment][0]);
            do {
                grasp.fingers.set(digit, segment, curl);
                curl += STEP;
            } while (curl < Ease.radians(FINGER_RANGE[segment][1]) && gap(digit, segment) > -GIVE);
        }
    }

    /** The room between a segment and the solid. Its near end is left out, since its own joint cannot move that. */
    private float gap(Digit digit, int segment) {
        float gap = Float.MAX_VALUE;
        for (int quarter = 2; quarter <= 4; quarter++) {
            float radius = Ease.mix(digit.radius(segment), digit.radius(segment + 1), quarter / 4f);
            gap = Math.min(gap, solid.at(along(digit, segment, quarter / 4f)) - radius);
        }
        return gap;
    }

    /** Grows with the miss, with any depth inside the solid, with a thumb's gap from it, and as the two outer joints stop bending together. */
    private float strain(Digit digit, Vector3fc target) {
        float uneven = grasp.fingers.get(digit, 2) - 0.7f * grasp.fingers.get(digit, 1);
        float strain = along(digit, 2, 1).distanceSquared(target) + 60 * uneven * uneven;
        for (int segment = 0; segment < Digit.SEGMENTS; segment++) {
            float depth = Math.min(0, gap(digit, segment) + (segment == 0 ? 4 : GIVE));
            strain += 8 * depth * depth;
        }
        float hover = digit == Digit.THUMB ? Math.max(0, gap(digit, 2)) + 0.6f * Math.max(0, gap(digit, 1)) : 0;
        return strain + 6 * hover * hover;
    }

    private Vector3f along(Digit digit, int segment, float share) {
        digit.joint(segment, grasp.fingers, joint).transformPosition(point.set(0, 0, -digit.length(segment) * share));
        return hand.transformPosition(point);
    }
}
