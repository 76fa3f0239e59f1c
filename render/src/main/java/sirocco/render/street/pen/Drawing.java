package sirocco.render.street.pen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.random.Xoshiro;
import sirocco.render.street.Box;
import sirocco.render.street.Lamp;

/** What one piece has become at one grade. */
public final class Drawing {
    final Grade grade;
    final float street;
    public final MeshBuilder mesh = new MeshBuilder();
    public final List<Copy> copies = new ArrayList<>();
    public final List<Lamp> lamps = new ArrayList<>();

    /** A request for one instance of a model. */
    public record Copy(InstancedModel model, Matrix4fc transform, Vector3fc tint) {}

    Drawing(Grade grade, float street) {
        this.grade = grade;
        this.street = street;
    }

    public static Drawing of(Grade grade, int seed, Consumer<Pen> subject) {
        return of(grade, seed, 0, subject);
    }

    /** {@code street} is the height of the ground that the subject stands on. */
    public static Drawing of(Grade grade, int seed, float street, Consumer<Pen> subject) {
        Drawing drawing = new Drawing(grade, street);
        subject.accept(new Pen(drawing, new Xoshiro(seed)));
        return drawing;
    }

    /** The box of what has been drawn. An instance counts as a cube of one metre, at its own scale. */
    Optional<Box> bounds() {
        Box model = new Box(-0.5f, 0, -0.5f, 0.5f, 1, 0.5f);
        return Stream.concat(
                        Stream.of(mesh.build())
                                .filter(built -> built.vertexCount() > 0)
                                .map(Box::around),
                        copies.stream().map(copy -> model.movedBy(copy.transform())))
                .reduce(Box::union);
    }
}
