package sirocco.render.sky;

import java.util.List;
import java.util.stream.IntStream;
import sirocco.render.gl.Framebuffer;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.Program;
import sirocco.render.gl.TexelFormat;
import sirocco.render.gl.Texture;

/** What a surface under the open sky mirrors, with a layer for each of several roughnesses. */
final class SkyReflections {
    /** {@code sky/surroundings.glsl} counts the same layers. */
    private static final int LAYERS = 6;

    private static final int SIZE = 128;

    private final Gpu gpu;
    private final Program prefilter;
    private final List<Framebuffer> layers;

    SkyReflections(Gpu gpu) {
        this.gpu = gpu;
        prefilter = gpu.screenProgram("sky/prefilter.frag.glsl");
        Texture map = gpu.share("surroundingsMap", gpu.volume(TexelFormat.RGBA16F, SIZE, SIZE, LAYERS));
        layers = IntStream.range(0, LAYERS)
                .mapToObj(layer -> gpu.framebuffer(layer, map))
                .toList();
    }

    void paint() {
        prefilter.use();
        for (int layer = 0; layer < LAYERS; layer++) {
            layers.get(layer).bind();
            prefilter.set("roughness", layer / (LAYERS - 1f));
            gpu.fillScreen();
        }
    }
}
