package sirocco.physics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Fixture;
import sirocco.core.level.FixturePhase;
import sirocco.core.level.Level;
import sirocco.core.level.Surface;
import sirocco.core.math.Fixed;

/**
 * A level's brushes, arranged for collision. It is immutable, so any number of matches and threads may share it. The trees
 * hold each fixture's solids for every phase, and a ray or a sweep passes over those that are not there now.
 */
public final class CollisionWorld {
    /** How far the fence round the level's bounds reaches outward, upward and downward. */
    private static final int FENCE = Fixed.of(60);

    final Level level;
    final Solid[] solids;
    final Bvh all;

    /** Without the invisible barriers, whose great size would slow every ray that ignores them. */
    final Bvh visible;

    private CollisionWorld(Level level, List<Brush> brushes, List<Solid> solids) {
        this.level = level;
        this.solids = solids.toArray(Solid[]::new);
        all = BvhBuilder.build(brushes, Brush.SOLID);
        visible = BvhBuilder.build(brushes, Brush.BULLETS | Brush.SIGHT);
    }

    /** The level must lie within 256 m of the origin. */
    public static CollisionWorld of(Level level) {
        List<Brush> brushes = new ArrayList<>(level.brushes());
        brushes.addAll(fence(level.bounds()));
        int[] owners = new int[brushes.size()];
        Arrays.fill(owners, Fixture.NONE);
        List<Fixture> fixtures = level.fixtures();
        for (int i = 0; i < fixtures.size(); i++) {
            int first = fixtures.get(i).firstBrush();
            Arrays.fill(owners, first, first + fixtures.get(i).brushCount(), i);
        }
        List<Solid> solids = new ArrayList<>();
        for (int owner : owners) {
            int phases = owner == Fixture.NONE
                    ? FixturePhase.ALL
                    : fixtures.get(owner).kind().solidIn();
            solids.add(new Solid(brushes.get(solids.size()), owner, phases));
        }
        for (int i = 0; i < fixtures.size(); i++) {
            for (Fixture.Part part : fixtures.get(i).parts()) {
                brushes.add(part.brush());
                solids.add(new Solid(part.brush(), i, part.phases()));
            }
        }
        return new CollisionWorld(level, brushes, solids);
    }

    /** Four invisible walls, so that no flaw in a level lets a body out of it. */
    private static List<Brush> fence(Bounds inside) {
        int west = inside.minX() - FENCE;
        int east = inside.maxX() + FENCE;
        int north = inside.minZ() - FENCE;
        int south = inside.maxZ() + FENCE;
        int low = inside.minY() - FENCE;
        int high = inside.maxY() + FENCE;
        return Stream.of(
                        new Bounds(west, low, north, inside.minX(), high, south),
                        new Bounds(inside.maxX(), low, north, east, high, south),
                        new Bounds(west, low, north, east, high, inside.minZ()),
                        new Bounds(west, low, inside.maxZ(), east, high, south))
                .map(wall -> new Brush(wall, List.of(), Surface.CONCRETE, Brush.BODIES))
                .toList();
    }
}
