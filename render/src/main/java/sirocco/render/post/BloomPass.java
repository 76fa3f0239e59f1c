package sirocco.render.post;

import java.util.ArrayList;
import java.util.List;
import sirocco.render.frame.Frame;
import sirocco.render.frame.Pass;
import sirocco.render.frame.Target;
import sirocco.render.gl.Blend;
import sirocco.render.gl.Framebuffer;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.Program;
import sirocco.render.gl.TexelFormat;
import sirocco.render.gl.Texture;

/** Scatters light as a lens does, by halving the picture several times and blending the halves back together. */
public final class BloomPass implements Pass {
    /** The smallest picture is at least this many pixels high, so the glow is as wide on any display. */
    private static final int LEAST_HEIGHT = 6;

    /** The share of each level that comes from the wider one below it. */
    private static final float SPREAD = 0.62f;

    private final Gpu gpu;
    private final Program first;
    private final Program shrink;
    private final Program spread;
    private final List<Level> levels = new ArrayList<>();

    private record Level(Texture picture, Framebuffer framebuffer) {}

    public BloomPass(Gpu gpu) {
        this.gpu = gpu;
        first = gpu.screenProgram("post/shrink.frag.glsl", "source resolvedTarget");
        shrink = gpu.screenProgram("post/shrink.frag.glsl");
        spread = gpu.screenProgram("post/spread.frag.glsl");
    }

    @Override
    public String name() {
        return "bloom";
    }

    @Override
    public List<Target> inputs() {
        return List.of(Target.RESOLVED);
    }

    @Override
    public List<Target> outputs() {
        return List.of(Target.BLOOM);
    }

    @Override
    public void resize(Gpu scope, int width, int height) {
        levels.clear();
        for (int halvings = 1; halvings <= 2 || height >> halvings >= LEAST_HEIGHT; halvings++) {
            Texture picture =
                    scope.texture(TexelFormat.RGBA16F, Math.max(1, width >> halvings), Math.max(1, height >> halvings));
            levels.add(new Level(picture, scope.framebuffer(picture)));
        }
    }

    @Override
    public void run(Frame frame) {
        levels.get(0).framebuffer().bind();
        first.use();
        gpu.fillScreen();
        shrink.use();
        for (int level = 1; level < levels.size(); level++) {
            draw(shrink, level - 1, level);
        }
        spread.use().set("share", SPREAD);
        Blend.ALPHA.apply();
        for (int level = levels.size() - 1; level > 1; level--) {
            draw(spread, level, level - 1);
        }
        Blend.REPLACE.apply();
        frame.bindOutputs();
        spread.set("source", levels.get(1).picture());
        gpu.fillScreen();
    }

    private void draw(Program program, int from, int to) {
        levels.get(to).framebuffer().bind();
        program.set("source", levels.get(from).picture());
        gpu.fillScreen();
    }
}
