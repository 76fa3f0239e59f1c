package sirocco.fx.gun;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;
import sirocco.core.data.GunLooks;
import sirocco.core.look.GunBone;
import sirocco.core.look.GunPaint;
import sirocco.core.look.GunShape;
import sirocco.core.noise.Noise;
import sirocco.core.view.Units;
import sirocco.fx.sculpt.Outline;
import sirocco.fx.sculpt.SculptDetail;
import sirocco.fx.sculpt.SculptPaint;

/** Makes the shapes of a look's parts on a {@link GunBuilder}. */
final class PartMaker {
    /** No two pieces take a finish quite alike. Their lightness differs by up to this share. */
    private static final float MISMATCH = 0.22f;

    private final GunBuilder bench;
    private final GunFittings fittings;
    private final GunPaint furniture;
    private int made;

    /** What a shape is made of and moves with, unless it says otherwise; and whether it is being mirrored. */
    private record Pen(GunPaint paint, float shade, GunBone bone, boolean mirrored) {}

    PartMaker(GunBuilder bench, GunPaint furniture) {
        this.bench = bench;
        this.furniture = furniture;
        fittings = new GunFittings(bench);
    }

    /** A part begins in the gun's furniture, and fixed to its body. */
    void make(List<GunShape> part) {
        make(part, new Pen(GunPaint.FURNITURE, 1, GunBone.BODY, false));
    }

    /** A built-in part, which moves with a bone. */
    void make(String name, GunBone bone) {
        make(named(name), new Pen(GunPaint.FURNITURE, 1, bone, false));
    }

    private void make(List<GunShape> part, Pen outer) {
        GunPaint paint = outer.paint;
        GunBone bone = outer.bone;
        for (GunShape shape : part) {
            paint = shape.paint().orElse(paint);
            bone = shape.moves().orElse(bone);
            float shade = outer.shade * Units.real(shape.shade()) * (1 + MISMATCH * (Noise.hash(made++, 0) - 0.5f));
            Pen right = new Pen(paint, shade, bone, outer.mirrored);
            Pen left = new Pen(paint, shade, bone, !outer.mirrored);
            boolean through = shape.type() == GunShape.Kind.PIN;
            if (shape.side() != GunShape.Side.LEFT || through) {
                copies(shape, right);
            }
            if (shape.side() != GunShape.Side.RIGHT || through) {
                bench.onLeft(() -> copies(shape, left));
            }
        }
    }

    private void copies(GunShape shape, Pen pen) {
        for (int copy = 0; copy < shape.count() && !bench.full(); copy++) {
            Matrix4f frame = new Matrix4f()
                    .translation(Measures.point(shape.at()).fma(copy, Measures.point(shape.step())))
                    .rotateZ(-Units.radians(
                            shape.turn().roll() + copy * shape.spin().roll()))
                    .rotateX(Units.radians(
                            shape.turn().pitch() + copy * shape.spin().pitch()))
                    .rotateY(-Units.radians(
                            shape.turn().yaw() + copy * shape.spin().yaw()));
            Runnable plain = () -> draw(shape, pen);
            bench.placed(frame, shape.essential() ? () -> bench.essential(plain) : plain);
        }
    }

    private void draw(GunShape shape, Pen pen) {
        SculptPaint paint = GunPaints.of(pen.paint == GunPaint.FURNITURE ? furniture : pen.paint)
                .times(pen.shade);
        bench.bone(pen.bone).finish(shape.stippled() ? GunPaints.stippled(paint) : paint);
        Outline outline = Outline.of(shape.outline());
        float from = Units.real(shape.from());
        float to = Units.real(shape.to());
        float width = Units.real(shape.width());
        float height = Units.real(shape.height());
        float length = Units.real(shape.length());
        float radius = Units.real(shape.radius());
        float bevel = Units.real(shape.bevel());
        switch (shape.type()) {
            case PART -> make(named(shape.name()), pen);
            case PLATE ->
                bench.pierced(
                        width,
                        bevel,
                        outline,
                        shape.holes().stream().map(this::hole).toList(),
                        Units.real(shape.pocket()));
            case BLOCK -> block(width, bevel, outline);
            case BAR -> bench.bar(from, to, bevel, outline);
            case SHROUD -> fittings.shroud(from, to, outline, new Vector2f(length, height));
            case TUBE -> bench.tube(outline);
            case BOSS -> bench.boss(outline);
            case COLUMN -> bench.column(Units.real(shape.squareness()), shape.sections());
            case BEAM -> bench.beam(Units.real(shape.squareness()), shape.sections());
            case WIRE -> bench.wire(radius, shape.path());
            case MARK -> mark(outline);
            case RAIL -> fittings.rail(from, to);
            case SCREW -> fittings.screw(radius);
            case PIN -> fittings.pin(radius);
            case KNOB -> fittings.knob(radius, height);
            case SLOT -> fittings.slot(from, to, height);
            case TEXT -> new Engraving(bench).write(height, shape.text(), pen.mirrored);
            case MAGAZINE ->
                fittings.magazine(new Vector3f(width, height, length), Units.radians(shape.curve()), paint);
        }
    }

    private void block(float width, float bevel, Outline corners) {
        Vector2f least = corners.least();
        Vector2f most = corners.size().add(least);
        bench.block(0, width, least.x, least.y, most.x, most.y, bevel);
    }

    private void mark(Outline outline) {
        if (bench.shows(SculptDetail.COARSE) && outline.area() != 0) {
            List<Vector2f> corners = new ArrayList<>(outline.points());
            if (outline.area() < 0) {
                Collections.reverse(corners);
            }
            bench.mark(corners.stream().map(corner -> new Vector3f(corner, 0)).toArray(Vector3f[]::new));
        }
    }

    /** Two points stand for a slot, whose radius follows the second. */
    private Outline hole(String text) {
        float[][] points = Outline.rows(text);
        if (points.length > 2) {
            return Outline.of(text);
        }
        return Outline.pill(
                new Vector2f(points[0]),
                new Vector2f(points[1]),
                points[1].length > 2 ? points[1][2] : 0,
                bench.shows(SculptDetail.FINE) ? 5 : 3);
    }

    private static List<GunShape> named(String name) {
        return Objects.requireNonNull(GunLooks.parts().get(name), name);
    }
}
