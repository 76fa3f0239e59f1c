package sirocco.physics;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sirocco.core.bus.EventBus;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.Plane;
import sirocco.core.level.Surface;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.random.Xoshiro;
import sirocco.core.registry.Registry;

/** Brushes and levels for tests, in centimetres. */
public final class Brushes {
    public static final Brush FLOOR = box(-5000, -100, -5000, 5000, 0, 5000);

    private Brushes() {}

    public static Level level(Brush... brushes) {
        return level(List.of(brushes));
    }

    public static Level level(List<Brush> brushes) {
        return new Level(FLOOR.bounds(), brushes, List.of(), List.of(), List.of());
    }

    public static Brush box(int x0, int y0, int z0, int x1, int y1, int z1) {
        Vec min = at(x0, y0, z0);
        Vec max = at(x1, y1, z1);
        return new Brush(new Bounds(min.x, min.y, min.z, max.x, max.y, max.z), List.of(), Surface.STONE, Brush.SOLID);
    }

    /** What is left of a brush behind a plane through a point, which faces along the yaw and pitch in degrees. */
    public static Brush cut(Brush brush, Vec through, int yaw, int pitch) {
        Vec normal = new Vec().look(Angle.degrees(yaw), Angle.degrees(pitch));
        List<Plane> cuts = new ArrayList<>(brush.cuts());
        cuts.add(new Plane(normal.x, normal.y, normal.z, Fixed.narrow(normal.dot(through))));
        return new Brush(brush.bounds(), cuts, brush.surface(), brush.blocks());
    }

    public static Vec at(int x, int y, int z) {
        return new Vec().set(Fixed.centimetres(x), Fixed.centimetres(y), Fixed.centimetres(z));
    }

    public static double metres(int fixed) {
        return fixed / (double) Fixed.ONE;
    }

    /** A bus on which a read-only physics answers. */
    public static EventBus physicsOf(Level level) {
        EventBus bus = EventBus.forLogic();
        Registry.start(bus, 0, List.of(new PhysicsSubsystem(CollisionWorld.of(level))));
        return bus;
    }

    /** The six sides and the cuts of a brush, as normal and distance in metres. */
    public static double[][] faces(Brush brush) {
        Bounds box = brush.bounds();
        Stream<double[]> sides = Stream.of(
                new double[] {-1, 0, 0, -metres(box.minX())},
                new double[] {0, -1, 0, -metres(box.minY())},
                new double[] {0, 0, -1, -metres(box.minZ())},
                new double[] {1, 0, 0, metres(box.maxX())},
                new double[] {0, 1, 0, metres(box.maxY())},
                new double[] {0, 0, 1, metres(box.maxZ())});
        Stream<double[]> cuts = brush.cuts().stream().map(cut ->
                new double[] {metres(cut.nx()), metres(cut.ny()), metres(cut.nz()), metres(cut.distance())});
        return Stream.concat(sides, cuts).toArray(double[][]::new);
    }

    /** The distance from a point to a brush, by Dykstra's projections, which share nothing with the product's sweep. */
    public static double distance(double[][] faces, double x, double y, double z) {
        double[] point = {x, y, z};
        double[] pushes = new double[faces.length];
        // The tip of a sliver takes thousands of rounds, and stopping early gives too short a distance.
        double change = 1;
        for (int round = 0; round < 100_000 && change > 1e-7; round++) {
            change = 0;
            for (int i = 0; i < faces.length; i++) {
                double[] face = faces[i];
                double height = face[0] * point[0] + face[1] * point[1] + face[2] * point[2] - face[3];
                double push = Math.max(0, height + pushes[i]);
                for (int axis = 0; axis < 3; axis++) {
                    point[axis] += (pushes[i] - push) * face[axis];
                }
                change += Math.abs(push - pushes[i]);
                pushes[i] = push;
            }
        }
        return Math.sqrt(Math.pow(point[0] - x, 2) + Math.pow(point[1] - y, 2) + Math.pow(point[2] - z, 2));
    }

    /** Boxes, thin walls, ramps and turned blocks, thrown over a 30 m square with no care for how they meet. */
    public static List<Brush> rubble(Xoshiro random, int count) {
        List<Brush> brushes = new ArrayList<>(List.of(FLOOR));
        for (int i = 0; i < count; i++) {
            int x = random.nextInt(-1500, 1500);
            int y = random.nextInt(0, 3) == 0 ? random.nextInt(0, 250) : 0;
            int z = random.nextInt(-1500, 1500);
            int wide = random.nextInt(0, 3) == 0 ? 2 : random.nextInt(20, 300);
            int high = random.nextInt(10, 260);
            int deep = random.nextInt(20, 300);
            Brush brush = box(x, y, z, x + wide, y + high, z + deep);
            for (int cuts = wide == 2 ? 0 : random.nextInt(-1, 2); cuts > 0; cuts--) {
                Vec through = at(x + wide / 2, y + high / 2, z + deep / 2);
                brush = cut(brush, through, random.nextInt(0, 359), random.nextInt(-2, 7) * 10);
            }
            brushes.add(brush);
        }
        return brushes;
    }
}
