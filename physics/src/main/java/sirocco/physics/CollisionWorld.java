package sirocco.physics;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.Surface;
import sirocco.core.math.Fixed;

/** A level's brushes, arranged for collision. It is immutable, so any number of matches and threads may share it. */
public final class CollisionWorld {
    /** How far the fence round the level's bounds reaches outward, upward and downward. */
    private static final int FENCE = Fixed.of(60);

    final Level level;
    final Solid[] solids;
    final Bvh all;

    /** Without the invisible barriers, whose great size would slow every ray that ignores them. */
    final Bvh visible;

    private CollisionWorld(Level level, List<Brush> brushes) {
        this.level = level;
        solids = brushes.stream().map(Solid::new).toArray(Solid[]::new);
        all = BvhBuilder.build(brushes, Brush.SOLID);
        visible = BvhBuilder.build(brushes, Brush.BULLETS | Brush.SIGHT);
    }

    /** The level must lie within 256 m of the origin. */
    public static CollisionWorld of(Level level) {
        List<Brush> brushes = new ArrayList<>(level.brushes());
        brushes.addAll(fence(level.bounds()));
        return new CollisionWorld(level, brushes);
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
