package sirocco.render.effects;

import static org.lwjgl.opengl.GL41C.GL_TRIANGLE_STRIP;

import java.util.List;
import java.util.Objects;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import sirocco.core.scene.Camera;
import sirocco.core.scene.Pool;
import sirocco.core.scene.Shimmer;
import sirocco.render.frame.Frame;
import sirocco.render.frame.Pass;
import sirocco.render.frame.Setup;
import sirocco.render.frame.Target;
import sirocco.render.geometry.ViewCuller;
import sirocco.render.gl.Framebuffer;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.Program;
import sirocco.render.gl.TexelFormat;
import sirocco.render.gl.VertexArray;

/** Bends the lit scene behind hot air and blast waves. A frame that sees neither pays nothing. */
public final class ShimmerPass implements Pass {
    /** The nearest so many are drawn. */
    private static final int MOST = 6;

    private final ViewCuller sight;
    private final Program program;
    private final VertexArray noVertices;
    private final FarToNear order = new FarToNear(MOST);
    private @Nullable Framebuffer unbent;

    public ShimmerPass(Setup setup, ViewCuller sight) {
        this.sight = sight;
        program = setup.gpu().program("effects/shimmer.vert.glsl", "effects/shimmer.frag.glsl");
        noVertices = setup.gpu().vertexArray();
    }

    @Override
    public String name() {
        return "shimmer";
    }

    @Override
    public List<Target> inputs() {
        return List.of(Target.DISTANCE);
    }

    @Override
    public List<Target> outputs() {
        return List.of(Target.COLOUR);
    }

    @Override
    public void resize(Gpu scope, int width, int height) {
        unbent = scope.framebuffer(scope.share("unbent", scope.texture(TexelFormat.RGBA16F, width, height)));
    }

    @Override
    public void run(Frame frame) {
        Camera camera = frame.scene.camera;
        Pool<Shimmer> shimmers = frame.rehearsal ? understudy(camera) : frame.scene.effects.shimmers;
        order.clear();
        for (int i = 0; i < shimmers.size(); i++) {
            Shimmer shimmer = shimmers.get(i);
            if (sight.admits(shimmer.centre, shimmer.radius)) {
                order.add(i, shimmer.centre.distance(camera.position));
            }
        }
        if (order.size() == 0) {
            return;
        }
        frame.copyOutputTo(Objects.requireNonNull(unbent));
        for (int place = 0; place < order.size(); place++) {
            draw(shimmers.get(order.item(place)));
        }
    }

    private void draw(Shimmer shimmer) {
        Vector3f centre = shimmer.centre;
        boolean wave = shimmer.kind == Shimmer.Kind.WAVE;
        program.use()
                .set("ball", centre.x, centre.y, centre.z, shimmer.radius)
                .set("strengths", wave ? 0 : shimmer.strength, wave ? shimmer.strength : 0);
        noVertices.draw(GL_TRIANGLE_STRIP, 0, 4, 1);
    }

    private static Pool<Shimmer> understudy(Camera camera) {
        Pool<Shimmer> one = new Pool<>(Shimmer::new);
        Shimmer shimmer = one.add();
        camera.rotation.transform(shimmer.centre.set(0, 0, -4)).add(camera.position);
        shimmer.radius = 1;
        return one;
    }
}
