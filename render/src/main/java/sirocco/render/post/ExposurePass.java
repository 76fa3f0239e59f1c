package sirocco.render.post;

import java.util.List;
import sirocco.render.daylight.Daylight;
import sirocco.render.frame.Frame;
import sirocco.render.frame.Pass;
import sirocco.render.frame.Target;
import sirocco.render.gl.Framebuffer;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.Program;
import sirocco.render.gl.TexelFormat;
import sirocco.render.gl.Texture;

/** Meters the scene and adapts the exposure to it, all on the GPU so that nothing waits for a read-back. */
public final class ExposurePass implements Pass {
    private static final int COLUMNS = 16;
    private static final int ROWS = 9;

    private final Gpu gpu;
    private final Program measure;
    private final Program adapt;
    private final Texture meter;
    private final Framebuffer cells;

    public ExposurePass(Gpu parent) {
        gpu = parent.scope("COLUMNS " + COLUMNS, "ROWS " + ROWS);
        measure = gpu.screenProgram("post/meter.frag.glsl");
        adapt = gpu.screenProgram("post/adapt.frag.glsl");
        meter = gpu.texture(TexelFormat.RG16F, COLUMNS, ROWS);
        cells = gpu.framebuffer(meter);
    }

    @Override
    public String name() {
        return "exposure";
    }

    @Override
    public List<Target> inputs() {
        return List.of(Target.COLOUR, Target.NORMAL, Target.EXPOSURE);
    }

    @Override
    public List<Target> outputs() {
        return List.of(Target.EXPOSURE);
    }

    @Override
    public void relight(Daylight daylight) {
        measure.set("usualLuminance", daylight.usualLuminance());
        adapt.set("usualLuminance", daylight.usualLuminance()).set("key", daylight.key());
    }

    @Override
    public void run(Frame frame) {
        cells.bind();
        measure.use();
        gpu.fillScreen();
        frame.bindOutputs();
        adapt.use().set("meter", meter);
        gpu.fillScreen();
    }
}
