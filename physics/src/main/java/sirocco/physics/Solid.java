package sirocco.physics;

import java.util.ArrayList;
import java.util.List;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Fixture;
import sirocco.core.level.Plane;
import sirocco.core.level.Surface;
import sirocco.core.math.Fixed;

/** One brush as flat arrays of planes: four numbers each, the outward normal and the distance. */
final class Solid {
    static final int PLANE = 4;

    /** The first planes are the sides of the bounds, in the order -X, -Y, -Z, +X, +Y, +Z. */
    static final int SIDES = 6;

    final Bounds bounds;
    final Surface surface;

    /** The sides and then the cuts: what a ray meets. */
    final int[] faces;

    /** The faces and then the bevels: what a capsule meets, once each plane is pushed out by the capsule's size. */
    final int[] hull;

    /** The fixture that it belongs to, or none, and the set of that one's phases in which it is there. */
    final int fixture;

    private final int phases;

    Solid(Brush brush, int fixture, int phases) {
        this.fixture = fixture;
        this.phases = phases;
        bounds = brush.bounds();
        surface = brush.surface();
        List<Plane> planes = new ArrayList<>(sidesOf(bounds));
        planes.addAll(brush.cuts());
        faces = flatten(planes);
        if ((brush.blocks() & Brush.BODIES) != 0) {
            planes.addAll(Bevels.of(brush, planes));
        }
        hull = flatten(planes);
    }

    boolean isThere(PhaseLookup now) {
        return fixture == Fixture.NONE || now.of(fixture).isIn(phases);
    }

    boolean isBox() {
        return faces.length == SIDES * PLANE;
    }

    private static List<Plane> sidesOf(Bounds box) {
        return List.of(
                new Plane(-Fixed.ONE, 0, 0, -box.minX()),
                new Plane(0, -Fixed.ONE, 0, -box.minY()),
                new Plane(0, 0, -Fixed.ONE, -box.minZ()),
                new Plane(Fixed.ONE, 0, 0, box.maxX()),
                new Plane(0, Fixed.ONE, 0, box.maxY()),
                new Plane(0, 0, Fixed.ONE, box.maxZ()));
    }

    private static int[] flatten(List<Plane> planes) {
        int[] flat = new int[planes.size() * PLANE];
        int at = 0;
        for (Plane plane : planes) {
            flat[at++] = plane.nx();
            flat[at++] = plane.ny();
            flat[at++] = plane.nz();
            flat[at++] = plane.distance();
        }
        return flat;
    }
}
