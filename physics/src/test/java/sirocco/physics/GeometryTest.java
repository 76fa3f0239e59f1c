package sirocco.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.physics.Brushes.*;

import java.util.function.DoubleUnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import sirocco.core.body.BodyCapsule;
import sirocco.core.config.Config;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Overlap;
import sirocco.core.query.Ray;
import sirocco.core.random.Xoshiro;
import sirocco.core.state.PlayerRow;
import sirocco.core.vocabulary.Topics;

/** Holds the integer shapes to references in doubles that search for the nearest point instead of solving for it. */
class GeometryTest {
    /** Nearer to touching than this, in metres, either answer is right. */
    private static final double DOUBT = 0.001;

    @Property(tries = 400, seed = "4")
    void aShapeTouchesABodyWhenTheReferenceSaysSo(@ForAll Overlap.Shape kind, @ForAll int seed) {
        Xoshiro random = new Xoshiro(seed);
        Overlap shape = shape(kind, random);
        int height = BodyCapsule.height(random.nextInt(0, Fixed.ONE), 0);
        Vec inside = new Vec().set(shape.origin).subtract(new Vec().set(0, height / 2, 0));
        Vec outside = new Vec()
                .look(random.nextInt(0, Angle.TURN), random.nextInt(-6000, 6000))
                .scale(Fixed.of(20))
                .add(inside);
        // Closing in on the boundary puts most probes where a mistake would show.
        for (int probe = 0; probe < 16; probe++) {
            Vec feet = new Vec().set(outside).subtract(inside).scale(Fixed.HALF).add(inside);
            double gap = least(
                            y -> distance(shape, new Vector3d(metres(feet.x), y, metres(feet.z))),
                            metres(feet.y + BodyCapsule.RADIUS),
                            metres(feet.y + height - BodyCapsule.RADIUS))
                    - metres(BodyCapsule.RADIUS);
            if (Math.abs(gap) > DOUBT) {
                assertThat(new Geometry().touches(shape, feet, BodyCapsule.RADIUS, height))
                        .as("%s with a gap of %f m", kind, gap)
                        .isEqualTo(gap < 0);
            }
            (gap < 0 ? inside : outside).set(feet);
        }
    }

    @Property(tries = 500, seed = "5")
    void aRayMeetsACapsuleWhereTheReferenceDoes(@ForAll int seed) {
        Xoshiro random = new Xoshiro(seed);
        Vec from = at(random.nextInt(-30, 30), random.nextInt(-30, 30), random.nextInt(-30, 30));
        Vec to = at(random.nextInt(-30, 30), random.nextInt(-30, 30), random.nextInt(-30, 30));
        Vec origin = new Vec().look(random.nextInt(0, Angle.TURN), random.nextInt(-9000, 9000));
        origin.scale(Fixed.of(random.nextInt(1, 100)));
        Ray ray = new Ray().between(origin, at(random.nextInt(-25, 25), random.nextInt(-25, 25), 0));
        int radius = Fixed.centimetres(random.nextInt(5, 20));
        DoubleUnaryOperator gapAt = along -> {
            Vector3d point = real(ray.direction).mul(along).add(real(origin));
            return least(t -> real(from).lerp(real(to), t).distance(point), 0, 1) - metres(radius);
        };

        int distance = new RayShapes().capsule(origin, ray.direction, from, to, radius);

        double reached = distance == RayShapes.MISS ? 110 : metres(distance);
        assertThat(least(gapAt, 0, reached)).isGreaterThan(-DOUBT);
        assertThat(distance == RayShapes.MISS || gapAt.applyAsDouble(reached) < DOUBT)
                .isTrue();
    }

    @Test
    void theGridMissesNobodyThatAShapeTouches() {
        Xoshiro random = new Xoshiro(6);
        MovementRig stage = new MovementRig(level(FLOOR));
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            stage.spawn(slot, random.nextInt(-1500, 1500), 0, random.nextInt(-1500, 1500));
        }
        int touches = 0;
        for (int i = 0; i < 2000; i++) {
            Overlap shape = shape(Overlap.Shape.values()[i % 4], random);
            int expected = 0;
            for (PlayerRow player : stage.state.players) {
                boolean touched = new Geometry()
                        .touches(shape, player.position(new Vec()), BodyCapsule.RADIUS, BodyCapsule.STANDING_HEIGHT);
                expected |= touched ? 1 << player.slot : 0;
            }
            assertThat(stage.bus.ask(Topics.PHYSICS_OVERLAP, shape).touched).isEqualTo(expected);
            touches += Integer.bitCount(expected);
        }
        assertThat(touches).isGreaterThan(500);
    }

    private static Overlap shape(Overlap.Shape kind, Xoshiro random) {
        Overlap shape = new Overlap();
        shape.shape = kind;
        shape.origin.set(at(random.nextInt(-1500, 1500), random.nextInt(0, 300), random.nextInt(-1500, 1500)));
        shape.yaw = random.nextInt(0, Angle.TURN - 1);
        shape.pitch = random.nextInt(-Angle.QUARTER, Angle.QUARTER);
        shape.radius = Fixed.centimetres(random.nextInt(1, 600));
        shape.length = Fixed.centimetres(random.nextInt(0, 800));
        shape.width = Fixed.centimetres(random.nextInt(0, 500));
        shape.height = Fixed.centimetres(random.nextInt(0, 400));
        shape.angle = Angle.degrees(random.nextInt(1, 360));
        return shape;
    }

    private static double distance(Overlap shape, Vector3d point) {
        Vector3d offset = point.sub(real(shape.origin));
        Vector3d local = offset.rotateY(radians(shape.yaw));
        double above = Math.max(0, Math.abs(local.y) - metres(shape.height) / 2);
        double pitch = radians(shape.pitch);
        double length = metres(shape.length);
        return switch (shape.shape) {
            case SPHERE -> local.length() - metres(shape.radius);
            case CAPSULE ->
                least(t -> local.distance(0, t * Math.sin(pitch), -t * Math.cos(pitch)), 0, length)
                        - metres(shape.radius);
            case BOX ->
                Vector3d.length(
                        Math.max(0, Math.abs(local.x) - metres(shape.width) / 2),
                        above,
                        Math.max(0, Math.max(local.z, -local.z - length)));
            case SECTOR -> {
                double bearing = Math.min(Math.abs(Math.atan2(local.x, -local.z)), radians(shape.angle) / 2);
                yield least(
                        t -> Vector3d.length(
                                Math.abs(local.x) - t * Math.sin(bearing), above, local.z + t * Math.cos(bearing)),
                        0,
                        metres(shape.radius));
            }
        };
    }

    /** The least value of a convex function, by ternary search. */
    private static double least(DoubleUnaryOperator function, double from, double to) {
        double low = from;
        double high = to;
        while (high - low > 1e-4) {
            double third = (high - low) / 3;
            if (function.applyAsDouble(low + third) < function.applyAsDouble(high - third)) {
                high -= third;
            } else {
                low += third;
            }
        }
        return function.applyAsDouble(low);
    }

    private static Vector3d real(Vec vector) {
        return new Vector3d(metres(vector.x), metres(vector.y), metres(vector.z));
    }

    private static double radians(int angle) {
        return angle * 2 * Math.PI / Angle.TURN;
    }
}
