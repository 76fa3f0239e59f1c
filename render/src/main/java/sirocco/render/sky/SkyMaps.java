package sirocco.render.sky;

import java.util.List;
import java.util.stream.IntStream;
import sirocco.core.config.Preset;
import sirocco.render.daylight.Daylight;
import sirocco.render.gl.Blend;
import sirocco.render.gl.Format;
import sirocco.render.gl.Framebuffer;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.Program;
import sirocco.render.gl.Texture;
import sirocco.render.gl.UniformBlock;

/** The pictures of the sky that change only with the time of day. It shares them with every shader. */
public final class SkyMaps {
    private static final int BILLOW_SIZE = 64;

    /** {@code sky/surroundings.glsl} counts the same layers. */
    private static final int ROUGHNESS_LAYERS = 6;

    private final Gpu gpu;
    private final UniformBlock block;
    private final Texture clear;
    private final Framebuffer clouds;
    private final List<Framebuffer> surroundings;
    private final Program paint;
    private final Program prefilter;

    public SkyMaps(Gpu gpu, Preset preset) {
        this.gpu = gpu;
        block = new UniformBlock(gpu, "SkyBlock", 5);
        gpu.share("billows", billows());
        clear = gpu.share(
                "clearSkyMap",
                gpu.texture(Format.RGBA16F, Daylight.COLUMNS, Daylight.ROWS).repeatingSideways());

        // From the high preset up the clouds are marched every frame, and this picture is only mirrored.
        int width = switch (preset) {
            case LOW -> 1280;
            case MEDIUM -> 3072;
            case HIGH, ULTRA -> 512;
        };
        clouds = gpu.framebuffer(gpu.share(
                "cloudMap", gpu.texture(Format.RGBA16F, width, width / 5).repeatingSideways()));
        int size = preset == Preset.LOW ? 48 : 128;
        Texture blurred = gpu.share("surroundingsMap", gpu.volume(Format.RGBA16F, size, size, ROUGHNESS_LAYERS));
        surroundings = IntStream.range(0, ROUGHNESS_LAYERS)
                .mapToObj(layer -> gpu.framebuffer(layer, blurred))
                .toList();
        paint = gpu.screenProgram("sky/paint.frag.glsl");
        prefilter = gpu.screenProgram("sky/prefilter.frag.glsl", "TAPS 96");
    }

    private Texture billows() {
        try (Gpu brief = gpu.scope("SIZE " + BILLOW_SIZE)) {
            Texture slices = brief.texture(Format.R16F, BILLOW_SIZE, BILLOW_SIZE * BILLOW_SIZE);
            brief.framebuffer(slices).bind();
            Blend.REPLACE.apply();
            brief.screenProgram("sky/billows.frag.glsl").use();
            brief.fillScreen();
            return gpu.volume(Format.R16F, BILLOW_SIZE, BILLOW_SIZE, BILLOW_SIZE)
                    .upload(slices.readFloats())
                    .repeating();
        }
    }

    public void relight(Daylight daylight) {
        block.put(daylight.direction, daylight.darkness)
                .put(daylight.colourAtClouds, 0)
                .put(daylight.colour, 0)
                .put(daylight.meanSky, 0)
                .put(daylight.moon, 0)
                .send();
        clear.upload(daylight.panorama());
        Blend.REPLACE.apply();
        clouds.bind();
        paint.use();
        gpu.fillScreen();
        prefilter.use();
        for (int layer = 0; layer < ROUGHNESS_LAYERS; layer++) {
            surroundings.get(layer).bind();
            prefilter.set("roughness", layer / (ROUGHNESS_LAYERS - 1f));
            gpu.fillScreen();
        }
    }
}
