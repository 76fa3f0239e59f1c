package sirocco.render.street.pen;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.mesh.Solids;
import sirocco.core.mesh.Surfaces;
import sirocco.core.noise.Noise;
import sirocco.core.random.Xoshiro;
import sirocco.render.street.Box;
import sirocco.render.street.Lamp;

/**
 * Draws into a {@link Drawing} from a position, with a paint. A pen never changes: moving or repainting it gives a new
 * one, so a part cannot disturb the piece that it belongs to. Lengths are metres, and a part's front looks along +Z.
 */
public final class Pen {
    /** A bevel is left out where it is less than this share of its height above a standing player's eyes. */
    private static final float LEAST_BEVEL = 0.005f;

    private static final float EYE_HEIGHT = 1.7f;

    private Drawing drawing;
    private Xoshiro dice;
    private Matrix4fc frame = new Matrix4f();
    private Ink ink = Ink.PLAIN;
    private @Nullable Predicate<Box> inTheWay;

    /** A point of a path, for a parameter that runs from 0 to 1. */
    @FunctionalInterface
    public interface Path {
        Vector3fc at(float along);
    }

    Pen(Drawing drawing, Xoshiro dice) {
        this.drawing = drawing;
        this.dice = dice;
    }

    public Pen at(float x, float y, float z) {
        return in(frame.translate(x, y, z, new Matrix4f()));
    }

    public Pen at(Vector3fc point) {
        return point.equals(0, 0, 0) ? this : at(point.x(), point.y(), point.z());
    }

    public Pen turnX(float angle) {
        return in(frame.rotateX(angle, new Matrix4f()));
    }

    public Pen turnY(float angle) {
        return in(frame.rotateY(angle, new Matrix4f()));
    }

    public Pen turnZ(float angle) {
        return in(frame.rotateZ(angle, new Matrix4f()));
    }

    public Pen scale(float x, float y, float z) {
        return in(frame.scale(x, y, z, new Matrix4f()));
    }

    /** Sheared to the right by a share of the height, as italics are. */
    public Pen slanted(float share) {
        return in(frame.mul(new Matrix4f().m10(share), new Matrix4f()));
    }

    /** Tipped so that its upright points along a direction of its own. */
    public Pen leaning(Vector3fc up) {
        return in(frame.rotate(new Quaternionf().rotationTo(new Vector3f(0, 1, 0), up), new Matrix4f()));
    }

    public Pen scale(float factor) {
        return scale(factor, factor, factor);
    }

    /** Tipped a little at random about every axis, by at most {@code angle}. */
    public Pen askew(float angle) {
        return in(frame.rotateXYZ(range(-angle, angle), range(-angle, angle), range(-angle, angle), new Matrix4f()));
    }

    /** Turned to any bearing. */
    public Pen spun() {
        return turnY(range(0, ShapeCurves.TURN));
    }

    public Pen paint(Material next, Vector3fc tint) {
        return with(ink.painted(next, tint));
    }

    public Pen paint(Material next) {
        return paint(next, Ink.WHITE);
    }

    public Pen paint(Paint paint) {
        return paint(paint.material(), paint.colour());
    }

    /** For a tube about a finger thick, which is drawn a pixel wide and fainter from afar. */
    public Pen cable() {
        return clean().paint(Material.RUBBER).worn(1);
    }

    public Pen darker(float factor) {
        return paint(ink.material(), ink.colour().mul(factor, new Vector3f()));
    }

    /** A little darker at random, as no two stones or planks are alike. */
    public Pen varied(float amount) {
        return darker(range(1 - amount, 1));
    }

    public Pen worn(float amount) {
        return with(ink.worn((x, y, z) -> amount));
    }

    /** This and the other fields are asked in the pen's present coordinates, wherever it moves later. */
    public Pen worn(SpatialField field) {
        return with(ink.worn(field.placedBy(frame)));
    }

    public Pen dirty(float amount) {
        return with(ink.dirty((x, y, z) -> amount));
    }

    public Pen dirty(SpatialField field) {
        return with(ink.dirty(field.placedBy(frame)));
    }

    public Pen swaying(SpatialField metres) {
        return with(ink.swaying(metres.placedBy(frame)));
    }

    public Pen shaded(SpatialField factor) {
        return with(ink.shaded(factor.placedBy(frame)));
    }

    /** With no wear, grime or shading. */
    public Pen clean() {
        return with(ink.clean());
    }

    /**
     * A pen that leaves out each part of {@link #fine}, {@link #near} or {@link #apart} whose box, in the world, is in the
     * way of something. A part is left out whole, and at every grade.
     */
    public Pen avoiding(Predicate<Box> test) {
        Pen pen = in(frame);
        pen.inTheWay = test;
        return pen;
    }

    public Grade grade() {
        return drawing.grade;
    }

    /** Draws a part at the fine grade only. It rolls dice of its own, so the rest is the same at every grade. */
    public void fine(Consumer<Pen> part) {
        downTo(Grade.FINE, part);
    }

    /** As {@link #fine}, for a part that only the sketch leaves out. */
    public void near(Consumer<Pen> part) {
        downTo(Grade.COARSE, part);
    }

    /** As {@link #fine}, for a part that is always drawn but rolls more often at one grade than at another. */
    public void apart(Consumer<Pen> part) {
        downTo(Grade.SKETCH, part);
    }

    public float range(float least, float most) {
        return dice.range(least, most);
    }

    public int count(int least, int most) {
        return dice.nextInt(least, most);
    }

    public int seed() {
        return (int) dice.nextU32();
    }

    public boolean chance(float likelihood) {
        return dice.nextFloat() < likelihood;
    }

    public <T> T pick(List<T> choices) {
        return choices.get(count(0, choices.size() - 1));
    }

    public Vector3f world(float x, float y, float z) {
        return frame.transformPosition(new Vector3f(x, y, z));
    }

    /** Metres above the street that the piece stands on. */
    public float altitude() {
        return frame.m31() - drawing.street;
    }

    public Matrix4fc fromWorld() {
        return frame.invertAffine(new Matrix4f());
    }

    /** One instance of a model, tinted with the pen's colour. */
    public void copy(InstancedModel model) {
        drawing.copies.add(new Drawing.Copy(model, frame, ink.colour()));
    }

    public void light(Vector3fc tint, float strength, float radius, boolean byDay) {
        drawing.lamps.add(new Lamp(world(0, 0, 0), tint.mul(strength, new Vector3f()), radius, byDay));
    }

    /** A box between two corners. */
    public void box(float x0, float y0, float z0, float x1, float y1, float z1) {
        block(x0, y0, z0, x1, y1, z1, 0);
    }

    /** A box whose edges are rounded at the fine grade. The grain of wood runs along its longest side. */
    public void block(float x0, float y0, float z0, float x1, float y1, float z1, float bevel) {
        Box box = Box.between(x0, y0, z0, x1, y1, z1);
        shifted(x0 + y0 + z0, mesh -> BevelledBlocks.draw(mesh, box, visible(bevel, y0), isWooden()));
    }

    /** A block that stands on the pen. */
    public void block(float width, float height, float depth, float bevel) {
        block(-width / 2, 0, -depth / 2, width / 2, height, depth / 2, bevel);
    }

    /** A strip fixed to a wall: its front and its two long sides. */
    public void batten(float x0, float y0, float x1, float y1, float depth) {
        Box box = Box.between(x0, y0, 0, x1, y1, depth);
        shifted(x0 + y0, mesh -> BevelledBlocks.batten(mesh, box));
    }

    /** An upright rectangle that faces the front. */
    public void panel(float x0, float y0, float x1, float y1, float z) {
        int first = drawing.mesh.vertexCount();
        face(new Vector3f(x0, y0, z), new Vector3f(x1, y0, z), new Vector3f(x1, y1, z), new Vector3f(x0, y1, z));
        turnGrain(first, x0, y0, x1, y1);
    }

    public void face(Vector3fc... corners) {
        shifted(0, mesh -> Surfaces.polygon(mesh, corners));
    }

    /** A face that is seen from both sides. */
    public void leaf(Vector3fc... corners) {
        Vector3fc[] back = corners.clone();
        Collections.reverse(Arrays.asList(back));
        shifted(0, mesh -> {
            Surfaces.polygon(mesh, corners);
            Surfaces.polygon(mesh, back);
        });
    }

    /** Turns a profile of radius, height pairs about the pen's upright. */
    public void lathe(int sides, float... profile) {
        shifted(0, mesh -> Surfaces.lathe(mesh, grade().segments(sides, 5), profile));
    }

    public void extrude(float depth, float bevel, float... outline) {
        int first = drawing.mesh.vertexCount();
        shifted(0, mesh -> Solids.extrude(mesh, depth, visible(bevel, 0), outline));
        turnGrain(first, outline);
    }

    /** A straight open tube. */
    public void rod(float x0, float y0, float z0, float x1, float y1, float z1, float radius) {
        rod(new Vector3f(x0, y0, z0), new Vector3f(x1, y1, z1), radius);
    }

    public void rod(Vector3fc from, Vector3fc to, float radius) {
        shifted(from.x(), mesh -> Surfaces.sweep(mesh, List.of(from, to), radius, sidesFor(radius)));
    }

    public void tube(int segments, float radius, Path path) {
        tube(segments, along -> radius, path);
    }

    public void tube(int segments, Surfaces.Radius radius, Path path) {
        int count = grade().segments(segments, 2);
        List<Vector3fc> points = IntStream.rangeClosed(0, count)
                .mapToObj(i -> path.at((float) i / count))
                .toList();
        shifted(0, mesh -> Surfaces.sweep(mesh, points, radius, sidesFor(radius.at(0.5f))));
    }

    /** A smooth surface; from its front, u runs to the right and v runs up. */
    public void sheet(int columns, int rows, Surfaces.Shape shape) {
        shifted(0, mesh -> Surfaces.patch(mesh, grade().segments(columns, 1), grade().segments(rows, 1), shape));
    }

    /** A sheet that is seen from both sides. */
    public void cloth(int columns, int rows, Surfaces.Shape shape) {
        shifted(
                0,
                mesh -> Surfaces.twoSidedPatch(mesh, grade().segments(columns, 1), grade().segments(rows, 1), shape));
    }

    /** A rounded lump about the pen, whose corners stray by the share {@code roughness}. */
    public void lump(float width, float height, float depth, float roughness) {
        int seed = seed();
        shifted(0, mesh -> Lumps.draw(mesh, new Vector3f(width, height, depth).mul(0.5f), roughness, seed));
    }

    /** Lets a shape write its own vertices, then places and paints them. */
    public void draw(Consumer<MeshBuilder> shape) {
        MeshBuilder mesh = drawing.mesh;
        int first = mesh.vertexCount();
        shape.accept(mesh.push().transform(frame).material(ink.material()));
        mesh.pop();
        ink.cover(mesh, first);
    }

    /** Slides the texture by an amount that depends on the place, so that like parts show unlike patches of it. */
    private void shifted(float salt, Consumer<MeshBuilder> shape) {
        MeshBuilder mesh = drawing.mesh;
        int first = mesh.vertexCount();
        draw(shape);
        int place = Math.round(997 * (frame.m30() + 3 * frame.m31() + 7 * frame.m32() + salt));
        for (int axis = 0; axis < 2; axis++) {
            float shift = 4 * Noise.hash(place, axis);
            for (int vertex = first; vertex < mesh.vertexCount(); vertex++) {
                mesh.set(vertex, Mesh.UV + axis, mesh.get(vertex, Mesh.UV + axis) + shift);
            }
        }
    }

    /** Lays the grain of wood along an outline of x, y pairs that was drawn from a vertex on. */
    private void turnGrain(int first, float... outline) {
        if (isWooden()) {
            Grain.follow(
                    outline,
                    drawing.mesh,
                    first,
                    world(0, 0, 1).sub(world(0, 0, 0)).normalize());
        }
    }

    private boolean isWooden() {
        return ink.material() == Material.PLANKS || ink.material() == Material.PAINTED_WOOD;
    }

    private float visible(float bevel, float y) {
        return grade() == Grade.FINE && bevel >= LEAST_BEVEL * (altitude() + y - EYE_HEIGHT) ? bevel : 0;
    }

    private int sidesFor(float radius) {
        return grade().segments(radius < 0.016f ? 3 : radius < 0.04f ? 6 : radius < 0.12f ? 8 : 12, 3);
    }

    private void downTo(Grade coarsest, Consumer<Pen> part) {
        int seed = seed();
        if (grade().compareTo(coarsest) <= 0
                && !isInTheWay(coarsest == Grade.FINE ? coarsest : Grade.COARSE, seed, part)) {
            part.accept(forPart(drawing, seed));
        }
    }

    private boolean isInTheWay(Grade grade, int seed, Consumer<Pen> part) {
        if (inTheWay == null) {
            return false;
        }
        Drawing trial = new Drawing(grade, drawing.street);
        part.accept(forPart(trial, seed));
        return trial.bounds().filter(inTheWay).isPresent();
    }

    private Pen forPart(Drawing target, int seed) {
        Pen pen = in(frame);
        pen.drawing = target;
        pen.dice = new Xoshiro(seed);
        pen.inTheWay = null;
        return pen;
    }

    private Pen with(Ink next) {
        Pen pen = in(frame);
        pen.ink = next;
        return pen;
    }

    private Pen in(Matrix4fc next) {
        Pen pen = new Pen(drawing, dice);
        pen.frame = next;
        pen.ink = ink;
        pen.inTheWay = inTheWay;
        return pen;
    }
}
