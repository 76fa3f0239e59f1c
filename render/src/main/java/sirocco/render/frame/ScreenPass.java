package sirocco.render.frame;

import java.util.List;
import sirocco.render.gl.Depth;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.Program;

/** A pass that is one fragment shader, run on every pixel of its outputs. */
public final class ScreenPass implements Pass {
    private final String name;
    private final Gpu gpu;
    private final Program program;
    private List<Target> inputs = List.of();
    private List<Target> outputs = List.of();
    private Depth depth = Depth.IGNORE;

    public ScreenPass(String name, Gpu gpu, String shader) {
        this(name, gpu, gpu.screenProgram(shader));
    }

    /** With a program whose own vertex shader covers the screen. */
    public ScreenPass(String name, Gpu gpu, Program program) {
        this.name = name;
        this.gpu = gpu;
        this.program = program;
    }

    public ScreenPass reading(Target... targets) {
        inputs = List.of(targets);
        return this;
    }

    public ScreenPass writing(Target... targets) {
        outputs = List.of(targets);
        return this;
    }

    /** Keeps it to the sky or to what is not, by a test against a depth target among its outputs. */
    public ScreenPass testing(Depth test) {
        depth = test;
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
        depth.apply();
        program.use();
        gpu.fillScreen();
    }
}
