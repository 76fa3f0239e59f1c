package sirocco.render.weather;

import static org.lwjgl.opengl.GL41C.GL_TRIANGLES;

import java.util.List;
import sirocco.render.frame.Frame;
import sirocco.render.frame.Pass;
import sirocco.render.frame.Setup;
import sirocco.render.frame.Target;
import sirocco.render.gl.Blend;
import sirocco.render.gl.Program;
import sirocco.render.gl.VertexArray;

/**
 * Draws raindrops and their splashes, or flying sand, a triangle each. They go on the finished picture, since temporal
 * antialiasing would erase anything so thin and quick.
 */
public final class StreakPass implements Pass {
    private final Program program;
    private final VertexArray noVertices;
    private final int count;

    public StreakPass(Setup setup) {
        program = setup.gpu().program("weather/streak.vert.glsl", "weather/streak.frag.glsl");
        noVertices = setup.gpu().vertexArray();
        count = switch (setup.graphics().preset()) {
            case LOW -> 1500;
            case MEDIUM -> 4000;
            case HIGH -> 6000;
            case ULTRA -> 8000;
        };
    }

    @Override
    public String name() {
        return "streaks";
    }

    @Override
    public List<Target> inputs() {
        return List.of(Target.DISTANCE, Target.EXPOSURE);
    }

    @Override
    public List<Target> outputs() {
        return List.of(Target.SCREEN);
    }

    @Override
    public void run(Frame frame) {
        Blend.ALPHA.apply();
        program.use().set("everywhere", frame.rehearsal ? 1 : 0);
        noVertices.draw(GL_TRIANGLES, 0, 3 * (frame.rehearsal ? 1 : count), 1);
    }
}
