package sirocco.render.street.check;

import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.sin;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.noise.Noise;
import sirocco.render.street.Box;
import sirocco.render.street.kit.BareBrush;

/** Looks all round from an eye, for back faces, the void, and cover that stops no bullet. */
final class Sightlines {
    private static final int RAYS = 64;

    private static final float GOLDEN_ANGLE = 2.399963f;

    /** The land ends at the horizon, so a ray that falls less steeply than this may miss it. */
    private static final float HORIZON_DIP = 0.03f;

    /** A back face counts when more than so many metres are seen through it, over a disc of this radius. */
    private static final float SEEN_THROUGH = 0.3f;

    private static final float HOLE = 0.035f;

    /** Nearer back faces are those of a lantern or a joist that a jumping head is in. */
    private static final float HEAD = 0.3f;

    /** Cover hides a disc of this radius, and is thicker than a sheet. */
    private static final float TORSO = 0.25f;

    private static final float SHEET = 0.04f;

    /** Metres behind a piece of cover that are searched for a player. */
    private static final float SHELTER = 40;

    private final Box map;
    private final StreetTriangles street;
    private final Footholds footholds;
    private final TriangleTree bulletStops;

    Sightlines(Level level, StreetTriangles street, Footholds footholds) {
        this.map = Box.of(level.bounds());
        this.street = street;
        this.footholds = footholds;
        MeshBuilder brushes = new MeshBuilder();
        level.brushes().stream()
                .filter(brush -> (brush.blocks() & Brush.BULLETS) != 0)
                .forEach(brush -> BareBrush.faces(brushes, brush));
        Mesh mesh = brushes.build();
        float[] corners = new float[mesh.triangleCount() * TriangleTree.STRIDE];
        StreetTriangles.copyCorners(mesh, new Matrix4f(), corners, 0);
        this.bulletStops = new TriangleTree(corners);
    }

    /** {@code seed} turns the pattern of rays, so that no two eyes look the same ways. */
    List<Flaw> from(Vector3fc eye, int seed) {
        List<Flaw> flaws = new ArrayList<>();
        IntPredicate shown = street.shownTo(eye);
        for (int ray = 0; ray < RAYS; ray++) {
            // Most rays lie near the horizon, where they reach farthest.
            float share = 2 * (ray + Noise.hash(seed, 1)) / RAYS - 1;
            float rise = share * (0.3f + 0.7f * share * share);
            Vector3f along = new Vector3f((float) Math.sqrt(1 - rise * rise), rise, 0)
                    .rotateY(ray * GOLDEN_ANGLE + TURN * Noise.hash(seed, 2));
            TriangleTree.Crossing seen = street.tree.trace(eye, along, SHEET, shown);
            if (isBackFace(seen)
                    && allRound(eye, along, HOLE, aside -> isBackFace(street.tree.trace(aside, along, 0, shown)))) {
                flaws.add(flaw(Flaw.Kind.BACK_FACE, eye, along, seen.back));
            } else if (seen.triangle < 0
                    && rise < -HORIZON_DIP
                    && allRound(eye, along, HOLE, aside -> street.tree.trace(aside, along, 0, shown).triangle < 0)) {
                flaws.add(
                        flaw(Flaw.Kind.VOID, eye, along, Math.min(toBrush(eye, along), (map.minY() - eye.y()) / rise)));
            } else if (isFalseCover(eye, along, seen, shown)) {
                flaws.add(flaw(Flaw.Kind.FALSE_COVER, eye, along, seen.front));
            }
        }
        return flaws;
    }

    private static boolean isBackFace(TriangleTree.Crossing seen) {
        return seen.back > HEAD && seen.back + SEEN_THROUGH < seen.front;
    }

    private boolean isFalseCover(Vector3fc eye, Vector3fc along, TriangleTree.Crossing seen, IntPredicate shown) {
        if (!looksSolid(seen)) {
            return false;
        }
        float reach = Math.min(toBrush(eye, along), seen.front + SHELTER);
        for (float distance = seen.front + TORSO; distance < reach; distance += TORSO) {
            if (footholds.canHold(new Vector3f(eye).fma(distance, along))) {
                float player = distance;
                return allRound(eye, along, TORSO, aside -> {
                    TriangleTree.Crossing beside = street.tree.trace(aside, along, SHEET, shown);
                    return looksSolid(beside)
                            && beside.front < player
                            && Math.abs(beside.front - seen.front) < 4 * TORSO
                            && toBrush(aside, along) > player;
                });
            }
        }
        return false;
    }

    private boolean looksSolid(TriangleTree.Crossing seen) {
        return seen.triangle >= 0 && !street.isSoft(seen.triangle) && Math.abs(seen.back - seen.front) > SHEET;
    }

    private float toBrush(Vector3fc from, Vector3fc along) {
        TriangleTree.Crossing hit = bulletStops.trace(from, along, 0, triangle -> true);
        return Math.min(hit.front, hit.back);
    }

    /** Whether a test holds for eight rays that run beside one, from points round its eye. */
    private static boolean allRound(Vector3fc eye, Vector3fc along, float aside, Predicate<Vector3fc> test) {
        Vector3f right = new Vector3f(along.z(), 0, -along.x()).normalize(aside);
        Vector3f up = along.cross(right, new Vector3f());
        return IntStream.range(0, 8)
                .allMatch(i -> test.test(
                        new Vector3f(eye).fma(cos(i * TURN / 8), right).fma(sin(i * TURN / 8), up)));
    }

    private static Flaw flaw(Flaw.Kind kind, Vector3fc eye, Vector3fc along, float distance) {
        return new Flaw(kind, new Vector3f(eye).fma(distance, along), Optional.of(eye));
    }
}
