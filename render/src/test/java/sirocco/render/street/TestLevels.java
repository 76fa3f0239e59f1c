package sirocco.render.street;

import java.util.ArrayList;
import java.util.List;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.Piece;
import sirocco.core.level.Placement;
import sirocco.core.level.SpawnPoint;
import sirocco.core.level.Surface;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;

/** Builds small levels for the dressing's tests, in metres. Every piece faces south. */
public final class TestLevels {
    private final Bounds bounds;
    private final List<Brush> brushes = new ArrayList<>();
    private final List<Placement> placements = new ArrayList<>();
    private final List<SpawnPoint> spawns = new ArrayList<>();

    public TestLevels(Bounds bounds) {
        this.bounds = bounds;
    }

    /** A piece with no brush. */
    public TestLevels place(Piece piece, Bounds box, int variant) {
        return place(piece.name(), box, variant);
    }

    public TestLevels place(String kind, Bounds box, int variant) {
        placements.add(new Placement(
                kind,
                (box.minX() + box.maxX()) / 2,
                box.minY(),
                (box.minZ() + box.maxZ()) / 2,
                Angle.HALF,
                box.maxX() - box.minX(),
                box.maxY() - box.minY(),
                box.maxZ() - box.minZ(),
                variant));
        return this;
    }

    /** A piece that is one solid box. */
    public TestLevels build(Piece piece, Bounds box) {
        return place(piece, box, 4).brush(solid(box));
    }

    public TestLevels brush(Brush brush) {
        brushes.add(brush);
        return this;
    }

    public TestLevels spawn(double x, double y, double z) {
        spawns.add(new SpawnPoint(metres(x), metres(y), metres(z), 0, -1));
        return this;
    }

    public Level finish() {
        return new Level(bounds, brushes, placements, spawns, List.of());
    }

    public static Brush solid(Bounds bounds) {
        return new Brush(bounds, List.of(), Surface.PLASTER, Brush.SOLID);
    }

    public static Bounds box(double x0, double y0, double z0, double x1, double y1, double z1) {
        return new Bounds(metres(x0), metres(y0), metres(z0), metres(x1), metres(y1), metres(z1));
    }

    public static int metres(double metres) {
        return (int) (metres * Fixed.ONE);
    }
}
