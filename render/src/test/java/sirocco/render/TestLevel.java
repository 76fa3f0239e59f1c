package sirocco.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sirocco.core.content.Content;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.Piece;
import sirocco.core.level.Placement;
import sirocco.core.level.Surface;
import sirocco.core.level.Theme;
import sirocco.core.level.WeatherKind;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.view.Units;

/** Builds small levels out of boxes, in metres, on a sandy floor. */
public final class TestLevel {
    public static final float HALF_WIDTH = 14;

    private final List<Brush> brushes = new ArrayList<>();

    public TestLevel() {
        box(Surface.SAND, -HALF_WIDTH, -1, -HALF_WIDTH, HALF_WIDTH, 0, HALF_WIDTH);
    }

    public TestLevel box(Surface surface, float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        return add(new Brush(bounds(minX, minY, minZ, maxX, maxY, maxZ), List.of(), surface, Brush.SOLID));
    }

    public TestLevel add(Brush brush) {
        brushes.add(brush);
        return this;
    }

    /** A room of 6 by 6 metres, 3 high, from a corner. Its walls stand inside that, and the one on -X may have a window. */
    public TestLevel room(float x, float z, boolean window) {
        float wall = 0.3f;
        box(Surface.PLASTER, x, 3, z, x + 6, 3 + wall, z + 6);
        box(Surface.PLASTER, x, 0, z, x + 6, 3, z + wall);
        box(Surface.PLASTER, x, 0, z + 6 - wall, x + 6, 3, z + 6);
        box(Surface.PLASTER, x + 6 - wall, 0, z, x + 6, 3, z + 6);
        box(Surface.PLASTER, x, 0, z, x + wall, 3, z + 2.2f);
        box(Surface.PLASTER, x, 0, z + 3.8f, x + wall, 3, z + 6);
        box(Surface.PLASTER, x, 0, z + 2.2f, x + wall, window ? 1 : 2.3f, z + 3.8f);
        return box(Surface.PLASTER, x, 2.3f, z + 2.2f, x + wall, 3, z + 3.8f);
    }

    public Level build() {
        Bounds bounds = bounds(-HALF_WIDTH, -1, -HALF_WIDTH, HALF_WIDTH, 8, HALF_WIDTH);
        return new Level(bounds, brushes, List.of(), List.of(), List.of());
    }

    /** A harbour whose ground ends at Z = 0. Beyond that, towards -Z, water lies a metre lower. */
    public static Level quay() {
        Bounds bounds = bounds(-HALF_WIDTH, -3, -HALF_WIDTH, HALF_WIDTH, 8, HALF_WIDTH);
        Brush land = new Brush(
                bounds(-HALF_WIDTH, -3, 0, HALF_WIDTH, 0, HALF_WIDTH), List.of(), Surface.CONCRETE, Brush.SOLID);
        List<Placement> ground = List.of(half(Piece.ROAD, HALF_WIDTH / 2, 3), half(Piece.WATER, -HALF_WIDTH / 2, 2));
        return new Level(
                bounds,
                List.of(land),
                ground,
                List.of(),
                List.of(),
                List.of(),
                Theme.HARBOUR,
                WeatherKind.CLEAR,
                List.of(),
                true);
    }

    private static Placement half(Piece piece, float z, float height) {
        return new Placement(
                piece.name(),
                0,
                Units.fixed(-3),
                Units.fixed(z),
                0,
                Units.fixed(2 * HALF_WIDTH),
                Units.fixed(height),
                Units.fixed(HALF_WIDTH),
                0);
    }

    /** The level with everything moved by so many metres. It must have only plain boxes. */
    public Level movedBy(float x, float y, float z) {
        Bounds by = bounds(x, y, z, x, y, z);
        List<Brush> moved = brushes.stream()
                .map(brush -> new Brush(sum(brush.bounds(), by), List.of(), brush.surface(), brush.blocks()))
                .toList();
        return new Level(sum(build().bounds(), by), moved, List.of(), List.of(), List.of());
    }

    private static Bounds sum(Bounds a, Bounds b) {
        return new Bounds(
                a.minX() + b.minX(),
                a.minY() + b.minY(),
                a.minZ() + b.minZ(),
                a.maxX() + b.maxX(),
                a.maxY() + b.maxY(),
                a.maxZ() + b.maxZ());
    }

    /** A match on a level, at a minute of the day. */
    public static MatchSetup match(Level level, int minute) {
        return new MatchSetup(1, new MatchRules(Mode.TDM, 0, 0, false, minute), null, level);
    }

    public static MatchSetup match(Level level, int minute, WeatherKind weather, Content content) {
        return new MatchSetup(
                1, new MatchRules(Mode.TDM, 0, 0, false, minute).withWeather(Optional.of(weather)), content, level);
    }

    public static Bounds bounds(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        return new Bounds(
                Units.fixed(minX),
                Units.fixed(minY),
                Units.fixed(minZ),
                Units.fixed(maxX),
                Units.fixed(maxY),
                Units.fixed(maxZ));
    }
}
