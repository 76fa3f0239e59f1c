package sirocco.fx.gun;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.look.GunBone;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.mesh.Solids;
import sirocco.core.mesh.Surfaces;
import sirocco.fx.motion.Ease;
import sirocco.fx.sculpt.Loft;
import sirocco.fx.sculpt.Outline;
import sirocco.fx.sculpt.SculptDetail;
import sirocco.fx.sculpt.SculptPaint;
import sirocco.fx.sculpt.Vertices;

/**
 * The solids that guns are made of. Lengths are millimetres: {@code x} to the right of the bore, {@code up} from it
 * and {@code ahead} of the trigger. A design is written once, and the bench leaves out what its detail cannot show.
 */
final class GunBuilder {
    /** The wear on a thin edge, which is rubbed bright, and on a broad one. */
    private static final float EDGE_WEAR = 0.76f;

    private static final float BROAD_EDGE_WEAR = 0.3f;
    private static final float LONGEST_CHAMFER = 2.3f;

    /** Metal is machined unless its bevel is as broad as this. A machined edge keeps only a share of its bevel. */
    private static final float FORGED_BEVEL = 2.9f;

    private static final float MACHINED_SHARE = 0.2f;
    private static final float FINEST_BEVEL = 0.36f;

    /** Dark metal is so much lighter where it has no bright edges, or it would be one black shape. */
    private static final double PLAIN_METAL = 1.4;

    private static final int MOST_SIDES = 56;

    /** An outline with more points than this, holes and all, is not rounded and takes no further hole. */
    private static final int MOST_POINTS = 200;

    /** Millimetres across, under which a hole is left out of a coarse gun. */
    private static final float LARGE_HOLE = 24;

    private final MeshBuilder mesh = new MeshBuilder();
    private final SculptDetail detail;

    /** A part is left out if its two longer sides average less than this. */
    private final float smallest;

    private boolean essential;
    private boolean metal;

    GunBuilder(SculptDetail detail) {
        this.detail = detail;
        smallest = detail.pick(58, 30, 9, 0);
        bone(GunBone.BODY);
    }

    static Vector3f point(float x, float up, float ahead) {
        return new Vector3f(x, up, -ahead);
    }

    boolean shows(SculptDetail level) {
        return detail.atLeast(level);
    }

    boolean full() {
        return mesh.vertexCount() > GunFinishing.MOST_VERTICES;
    }

    GunBuilder bone(GunBone bone) {
        mesh.bone(bone.ordinal());
        return this;
    }

    GunBuilder finish(SculptPaint paint) {
        boolean plain = paint.material() == Material.GUNMETAL && !shows(SculptDetail.MEDIUM);
        paint.times(plain ? PLAIN_METAL : 1).on(mesh);
        metal = paint.material() == Material.GUNMETAL || paint.material() == Material.BARE_METAL;
        return this;
    }

    /** Makes parts about another origin. The finish and the moving part are put back afterwards. */
    GunBuilder at(float x, float up, float ahead, Runnable parts) {
        return turned(x, up, ahead, 0, 0, parts);
    }

    /** The same, rolled clockwise and then pitched up by some degrees. */
    GunBuilder turned(float x, float up, float ahead, float roll, float pitch, Runnable parts) {
        return placed(
                new Matrix4f()
                        .translation(x, up, -ahead)
                        .rotateZ(-Ease.radians(roll))
                        .rotateX(Ease.radians(pitch)),
                parts);
    }

    GunBuilder placed(Matrix4f frame, Runnable parts) {
        mesh.push().transform(frame);
        parts.run();
        mesh.pop();
        return this;
    }

    /** Makes parts on the right, and their mirror images on the left. */
    GunBuilder bothSides(Runnable parts) {
        parts.run();
        return onLeft(parts);
    }

    /** Makes the mirror images of parts that are described on the right. */
    GunBuilder onLeft(Runnable parts) {
        mesh.push().scale(-1, 1, 1);
        parts.run();
        mesh.pop();
        return this;
    }

    /** Makes parts that are kept however small they are, as sights must be, on any gun that can be aimed. */
    GunBuilder essential(Runnable parts) {
        boolean was = essential;
        essential = detail != SculptDetail.FAR;
        parts.run();
        essential = was;
        return this;
    }

    /** A side view, in points of {@code ahead,up}, given a width about {@code x}. */
    GunBuilder plate(float x, float width, float bevel, Outline outline) {
        int first = mesh.vertexCount();
        mesh.push().move(x, 0, 0).turnY(Ease.PI / 2);
        extrude(width, bevel, outline);
        mesh.pop();
        new GunFinishing(mesh).crown(first, bevel);
        return this;
    }

    /** A plate with holes, which go right through it if {@code pocket} is zero, and else that deep into each face. */
    GunBuilder pierced(float width, float bevel, Outline outline, List<Outline> holes, float pocket) {
        Outline shaped = shaped(outline, bevel);
        List<Solids.Hole> kept = new ArrayList<>();
        int points = shaped.points().size();
        for (Outline hole : holes) {
            float across = Math.min(hole.size().x, hole.size().y);
            Outline rim = shaped(hole, 0);
            boolean seen =
                    shows(SculptDetail.MEDIUM) || (shows(SculptDetail.COARSE) && pocket == 0 && across > LARGE_HOLE);
            points += rim.points().size();
            if (seen && encloses(rim) && points <= MOST_POINTS) {
                float edge = Math.min(Math.max(bevel, 0.6f), pocket > 0 ? 0.7f * pocket : across / 9);
                kept.add(new Solids.Hole(rim.pairs(), bevel(edge)));
                if (pocket > 0 && width > 2 * pocket) {
                    essential(() -> plate(0, width - 2 * pocket, 0, rim));
                }
            }
        }
        if (kept.isEmpty() || !encloses(shaped) || width == 0) {
            return plate(0, width, bevel, outline);
        }
        int first = mesh.vertexCount();
        mesh.push().turnY(Ease.PI / 2);
        Solids.piercedExtrusion(mesh, width, bevel(bevel), edgeWear(bevel), shaped.pairs(), kept);
        mesh.pop();
        new GunFinishing(mesh).crown(first, bevel);
        return this;
    }

    /** Makes parts whose faces toward the line through the origin are darker by a factor, as the inside of a tube is. */
    GunBuilder darkWithin(float factor, Runnable parts) {
        Vector3f axis = mesh.place(new Vector3f());
        int first = mesh.vertexCount();
        parts.run();
        for (int vertex = first; vertex < mesh.vertexCount(); vertex++) {
            Vector3f fromAxis =
                    Vertices.read(mesh, vertex, Mesh.POSITION).sub(axis).mul(1, 1, 0);
            if (fromAxis.normalize().dot(Vertices.read(mesh, vertex, Mesh.NORMAL)) < -0.6f) {
                Vertices.tint(mesh, vertex, factor);
            }
        }
        return this;
    }

    /** A cross section, of which the right half is given in points of {@code x,up}, drawn out along the bore. */
    GunBuilder bar(float from, float to, float bevel, Outline halfSection) {
        mesh.push().move(0, 0, -(from + to) / 2);
        extrude(to - from, bevel, halfSection.mirrored());
        mesh.pop();
        return this;
    }

    /** A bevelled box, from its lower rear corner to its upper front one, in points of {@code ahead,up}. */
    GunBuilder block(float x, float width, float rear, float low, float front, float high, float bevel) {
        if (matters(width, high - low, front - rear)) {
            mesh.push().move(x, (low + high) / 2, -(rear + front) / 2);
            Solids.bevelledBox(mesh, width, high - low, front - rear, bevel(bevel), edgeWear(bevel));
            mesh.pop();
        }
        return this;
    }

    /** A profile of {@code radius,ahead} points, turned about a line along the bore. */
    GunBuilder tube(float... profile) {
        return tube(Outline.ofPairs(profile));
    }

    GunBuilder tube(Outline profile) {
        mesh.push().turnX(-Ease.PI / 2);
        lathe(profile);
        mesh.pop();
        return this;
    }

    /** A profile of {@code radius,out} points, turned about a line that runs out to the right. */
    GunBuilder boss(float... profile) {
        return boss(Outline.ofPairs(profile));
    }

    GunBuilder boss(Outline profile) {
        mesh.push().turnZ(-Ease.PI / 2);
        lathe(profile);
        mesh.pop();
        return this;
    }

    /** A rounded form that stands upright, through sections of {@code up,rear,front,width} from the lowest. */
    GunBuilder column(float squareness, String sections) {
        mesh.push().scale(1, 1, -1);
        loft(squareness, Outline.rows(sections));
        mesh.pop();
        return this;
    }

    /** A rounded form that lies along the bore, through sections of {@code ahead,low,high,width} from the rear. */
    GunBuilder beam(float squareness, String sections) {
        mesh.push().turnX(-Ease.PI / 2);
        loft(squareness, Outline.rows(sections));
        mesh.pop();
        return this;
    }

    /** A wire or a cable through points of {@code x,up,ahead}. */
    GunBuilder wire(float radius, String path) {
        if (shows(SculptDetail.MEDIUM)) {
            List<Vector3f> points = Arrays.stream(Outline.rows(path))
                    .map(row -> point(row[0], row[1], row[2]))
                    .toList();
            Surfaces.sweep(mesh, points, radius, detail.pick(0, 0, 5, 8));
        }
        return this;
    }

    /** A flat mark, seen from the side from which its corners run counter-clockwise. */
    GunBuilder mark(Vector3fc... corners) {
        Surfaces.polygon(mesh, corners);
        return this;
    }

    /** The gun in metres. */
    Mesh build(GunWear wear) {
        return new GunFinishing(mesh).build(wear);
    }

    private void extrude(float depth, float bevel, Outline outline) {
        Vector2f size = outline.size();
        Outline shaped = shaped(outline, bevel);
        if (matters(depth, size.x, size.y) && encloses(shaped)) {
            Solids.wornExtrusion(mesh, depth, bevel(bevel), edgeWear(bevel), shaped.pairs());
        }
    }

    private Outline shaped(Outline outline, float bevel) {
        if (!shows(SculptDetail.MEDIUM)) {
            return outline.simplified(detail.pick(14, 3, 0, 0), true);
        }
        boolean cut = shows(SculptDetail.FINE) && bevel >= 0.5f;
        Outline rounded = cut && bevel < FORGED_BEVEL
                ? outline.chamfered(0.9f * bevel(bevel)).rounded(0, true)
                : outline.rounded(cut ? 1.5f * bevel : 0, true);
        return rounded.points().size() > MOST_POINTS ? outline : rounded;
    }

    private static boolean encloses(Outline outline) {
        return Math.abs(outline.area()) > 1e-3f;
    }

    private void lathe(Outline profile) {
        float radius = profile.points().stream().map(Vector2f::x).reduce(0f, Math::max);
        if (profile.points().size() > 1 && matters(2 * radius, 2 * radius, Math.max(0.01f, profile.size().y))) {
            boolean inView = essential && radius > 12;
            int sides = Math.round(detail.pick(4, inView ? 24 : 5, inView ? 24 : 7, inView ? 24 : 8)
                    + radius * detail.pick(0, 1, 6, 13) / 10);
            Outline shaped = shows(SculptDetail.MEDIUM)
                    ? profile.rounded(0, false)
                    : profile.simplified(detail.pick(12, 2, 0, 0), false);
            turn(shaped.points(), Math.min(sides, MOST_SIDES), shaped.pairs());
        }
    }

    /** A lathe makes two rings for each edge of its profile. Those of a chamfer are worn, as any bevel is. */
    private void turn(List<Vector2f> profile, int sides, float[] pairs) {
        int first = mesh.vertexCount();
        Surfaces.lathe(mesh, sides, pairs);
        for (int vertex = first; vertex < mesh.vertexCount(); vertex++) {
            int edge = (vertex - first) / (2 * (sides + 1));
            Vector2f run = new Vector2f(profile.get(edge + 1)).sub(profile.get(edge));
            if (run.x != 0 && run.y != 0 && run.length() < LONGEST_CHAMFER) {
                mesh.set(vertex, Mesh.WEAR, Math.min(EDGE_WEAR, 0.8f / run.length()));
            }
        }
    }

    private void loft(float squareness, float[][] sections) {
        int last = sections.length - 1;
        float[] middle = sections[last / 2];
        if (matters(sections[last][0] - sections[0][0], middle[2] - middle[1], middle[3])) {
            int every = detail.pick(last, Math.max(1, last / 3), 1, 1);
            float[][] kept = IntStream.rangeClosed(0, last)
                    .filter(row -> row % every == 0 || row == last)
                    .mapToObj(row -> sections[row])
                    .toArray(float[][]::new);
            Loft.draw(mesh, detail.pick(4, 8, 16, 28), squareness, kept);
        }
    }

    /** Fine guns keep every bevel, and medium ones the broad ones. */
    private float bevel(float wanted) {
        if (!shows(SculptDetail.FINE) && !(shows(SculptDetail.MEDIUM) && wanted >= 1)) {
            return 0;
        }
        return machined(wanted) ? Math.min(wanted, FINEST_BEVEL + MACHINED_SHARE * wanted) : wanted;
    }

    private boolean machined(float bevel) {
        return metal && bevel < FORGED_BEVEL;
    }

    private float edgeWear(float bevel) {
        return bevel < FORGED_BEVEL ? EDGE_WEAR : BROAD_EDGE_WEAR;
    }

    private boolean matters(float a, float b, float c) {
        return a > 0
                && b > 0
                && c > 0
                && Math.sqrt(a * b * c / Math.min(a, Math.min(b, c))) >= (essential ? 0 : smallest);
    }
}
