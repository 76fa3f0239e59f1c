package sirocco.render.street.check;

import static sirocco.render.street.pen.ShapeCurves.QUARTER;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4d;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.Piece;
import sirocco.render.street.Box;
import sirocco.render.street.kit.BareBrush;
import sirocco.render.street.site.Opening;
import sirocco.render.street.site.Plot;

/** Finds what stands in an opening, and what comes out on both sides of a wall. */
final class Clearances {
    /** Metres round the edge of an opening or a wall that belong to its frame or its coping. */
    private static final float EDGE = 0.15f;

    /** Metres before and behind an opening that must be clear, and the heights above its sill between which. */
    private static final float APPROACH = 0.3f;

    private static final float ANKLE = 0.3f;
    private static final float HEAD = 1.9f;

    /** Metres before a wall's face that are searched, and the thickest wall that is. A shorter one is a pier. */
    private static final float SKIN = 0.03f;

    private static final float THICKEST = 0.8f;

    private final Level level;
    private final StreetTriangles street;
    private final BrushColumns columns;
    private final List<Plot> plots;

    Clearances(Level level, StreetTriangles street, BrushColumns columns) {
        this.level = level;
        this.street = street;
        this.columns = columns;
        this.plots = level.placements().stream().map(Plot::of).toList();
    }

    List<Flaw> blockedOpenings() {
        List<Flaw> flaws = new ArrayList<>();
        for (Plot plot : plots) {
            if (Opening.Kind.of(plot).isEmpty()) {
                continue;
            }
            Opening hole = Opening.of(plot, 0, 0);
            if (hole.goesThrough() || hole.kind() == Opening.Kind.DOOR) {
                float half = hole.width() / 2 - EDGE;
                float front = plot.depth() / 2 + APPROACH;
                Box way = new Box(
                        -half,
                        ANKLE,
                        hole.goesThrough() ? -front : SKIN,
                        half,
                        Math.min(HEAD, hole.spring() - EDGE),
                        front);
                partsIn(
                                way,
                                new Matrix4f().translate(plot.foot()).rotateY(plot.turn()),
                                triangle -> !street.isSoft(triangle))
                        .values()
                        .stream()
                        .filter(point -> !isBarred(point))
                        .forEach(point -> flaws.add(new Flaw(Flaw.Kind.BLOCKED_OPENING, point)));
            }
        }
        return flaws;
    }

    List<Flaw> piercedWalls() {
        List<Flaw> flaws = new ArrayList<>();
        List<Box> masonry = plots.stream()
                .filter(plot -> plot.isBuilding() || plot.is(Piece.WALL))
                .map(plot -> plot.bounds().grown(SKIN))
                .toList();
        for (Brush brush : level.brushes()) {
            Box box = Box.of(brush.bounds());
            if (brush.blocks() == Brush.SOLID
                    && brush.cuts().isEmpty()
                    && masonry.stream().anyMatch(built -> isSideOf(built, box))) {
                boolean alongX = box.size().x > box.size().z;
                Matrix4f frame = new Matrix4f().translate(box.middle()).rotateY(alongX ? 0 : QUARTER);
                Vector3f half = box.size().mul(0.5f);
                pierce(frame, Math.max(half.x, half.z) - EDGE, half.y - EDGE, Math.min(half.x, half.z), flaws);
            }
        }
        return flaws;
    }

    /** Whether a box lies within a building or a wall and along its outside, as furniture does not. */
    private static boolean isSideOf(Box built, Box box) {
        Box inner = built.grown(-3 * SKIN);
        return built.union(box).equals(built)
                && !(inner.covers(box.minX(), box.minZ()) && inner.covers(box.maxX(), box.maxZ()));
    }

    private void pierce(Matrix4fc wall, float x, float y, float z, List<Flaw> flaws) {
        if (y > 0 && 2 * z <= THICKEST && 2 * (x + EDGE) > THICKEST) {
            IntPredicate standing = triangle -> !street.isGround(triangle);
            Map<Integer, Vector3f> before = partsIn(new Box(-x, -y, z + SKIN, x, y, z + 2 * SKIN), wall, standing);
            before.keySet()
                    .retainAll(partsIn(new Box(-x, -y, -z - 2 * SKIN, x, y, -z - SKIN), wall, standing)
                            .keySet());
            before.values().forEach(point -> flaws.add(new Flaw(Flaw.Kind.THROUGH_WALL, point)));
        }
    }

    /** The bars of a gate stand in its arch on purpose, and the level says so with a brush that stops only bodies. */
    private boolean isBarred(Vector3fc point) {
        return isIn(Brush.BODIES, point, EDGE);
    }

    /** Nobody sees what ends inside masonry, as a corner stone does in the wall round the corner. */
    private boolean isBuried(Vector3fc point) {
        return isIn(Brush.SOLID, point, 0);
    }

    private boolean isIn(int blocks, Vector3fc point, float radius) {
        return columns.at(point.x(), point.z(), radius).stream()
                .anyMatch(solid ->
                        solid.brush().blocks() == blocks && solid.bottom() < point.y() && solid.top() > point.y());
    }

    /** For each part that shows in a box, which a frame places in the world, a point where it does. */
    private Map<Integer, Vector3f> partsIn(Box box, Matrix4fc frame, IntPredicate counts) {
        Map<Integer, Vector3f> parts = new TreeMap<>();
        Matrix4f toBox = frame.invertAffine(new Matrix4f());
        List<Vector4d> sides = BareBrush.sides(box);
        street.tree.near(box.movedBy(frame), triangle -> {
            if (street.isFinest(triangle) && counts.test(triangle)) {
                List<Vector3d> inside = IntStream.range(0, 3)
                        .mapToObj(corner -> new Vector3d(toBox.transformPosition(street.tree.corner(triangle, corner))))
                        .toList();
                for (Vector4d side : sides) {
                    inside = BareBrush.clip(inside, side);
                }
                inside.stream()
                        .map(corner -> frame.transformPosition(new Vector3f().set(corner)))
                        .filter(point -> !isBuried(point))
                        .findFirst()
                        .ifPresent(point -> parts.putIfAbsent(street.partOf(triangle), point));
            }
        });
        return parts;
    }
}
