package sirocco.render.frame;

import java.util.List;
import sirocco.render.gl.Blend;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.Program;

/** A pass that is one fragment shader, run on every pixel of its outputs. */
public final class ScreenPass implements Pass {
    private final String name;
    private final Gpu gpu;
    private final Program program;
    private List<Target> inputs = List.of();
    private List<Target> outputs = List.of();
    private Blend blend = Blend.REPLACE;

    public ScreenPass(String name, Gpu gpu, String shader, String... defines) {
        this.name = name;
        this.gpu = gpu;
        this.program = gpu.screenProgram(shader, defines);
    }

    public ScreenPass reading(Target... targets) {
        inputs = List.of(targets);
        return this;
    }

    public ScreenPass writing(Target... targets) {
        outputs = List.of(targets);
        return this;
    }

    public ScreenPass blending(Blend newBlend) {
        blend = newBlend;
        return this;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public List<Target> inputs() {
        return inputs;
    }

    @Override
    public List<Target> outputs() {
        return outputs;
    }

    @Override
    public void run(Frame frame) {
        blend.apply();
        program.use();
        gpu.fillScreen();
    }
}
