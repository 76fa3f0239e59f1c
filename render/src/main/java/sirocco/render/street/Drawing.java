package sirocco.render.street;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.random.Xoshiro;

/** What one piece has become at one grade. */
final class Drawing {
    final Grade grade;
    final MeshBuilder mesh = new MeshBuilder();
    final List<Copy> copies = new ArrayList<>();
    final List<Lamp> lamps = new ArrayList<>();

    /** A request for one instance of a model. */
    record Copy(InstancedModel model, Matrix4fc transform, Vector3fc tint) {}

    private Drawing(Grade grade) {
        this.grade = grade;
    }

    static Drawing of(Grade grade, int seed, Consumer<Pen> subject) {
        Drawing drawing = new Drawing(grade);
        subject.accept(new Pen(drawing, new Xoshiro(seed)));
        return drawing;
    }
}
