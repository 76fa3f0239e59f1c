package sirocco.render.sky;

import org.jspecify.annotations.Nullable;
import sirocco.core.config.Preset;
import sirocco.core.level.WeatherKind;
import sirocco.render.daylight.Daylight;
import sirocco.render.gl.Blend;
import sirocco.render.gl.Framebuffer;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.Program;
import sirocco.render.gl.TexelFormat;
import sirocco.render.gl.Texture;
import sirocco.render.gl.UniformBlock;

/** The pictures of the sky that change only with the time of day and the weather. It shares them with every shader. */
public final class SkyMaps {
    private static final int BILLOW_SIZE = 64;

    private final Gpu gpu;
    private final UniformBlock block;
    private final Texture clear;
    private final Framebuffer clouds;
    private final @Nullable SkyReflections surroundings;
    private final Program paint;
    private final Program paintVeil;

    public SkyMaps(Gpu gpu, Preset preset) {
        this.gpu = gpu;
        block = new UniformBlock(gpu, "SkyBlock", 5);
        gpu.share("cloudNoise", billows());
        clear = gpu.share(
                "clearSkyMap",
                gpu.texture(TexelFormat.RGBA16F, Daylight.COLUMNS, Daylight.ROWS)
                        .repeatingSideways());

        // From the high preset up the clouds are marched every frame, and this picture is only mirrored.
        int width = switch (preset) {
            case LOW -> 1280;
            case MEDIUM -> 3072;
            case HIGH, ULTRA -> 512;
        };
        clouds = gpu.framebuffer(gpu.share(
                "cloudMap", gpu.texture(TexelFormat.RGBA16F, width, width / 5).repeatingSideways()));
        surroundings = preset == Preset.LOW ? null : new SkyReflections(gpu);
        paint = gpu.screenProgram("sky/paint.frag.glsl");
        paintVeil = gpu.screenProgram("sky/veil.frag.glsl");
    }

    private Texture billows() {
        try (Gpu brief = gpu.scope("SIZE " + BILLOW_SIZE)) {
            Texture slices = brief.texture(TexelFormat.R16F, BILLOW_SIZE, BILLOW_SIZE * BILLOW_SIZE);
            brief.framebuffer(slices).bind();
            Blend.REPLACE.apply();
            brief.screenProgram("sky/billows.frag.glsl").use();
            brief.fillScreen();
            return gpu.volume(TexelFormat.R16F, BILLOW_SIZE, BILLOW_SIZE, BILLOW_SIZE)
                    .upload(slices.readFloats())
                    .repeating();
        }
    }

    public void relight(Daylight daylight) {
        block.put(daylight.direction, daylight.darkness)
                .put(daylight.colourAtClouds, daylight.veilRelief)
                .put(daylight.colour, 0)
                .put(daylight.meanSky, 0)
                .put(daylight.moon, 0)
                .send();
        clear.upload(daylight.panorama());
        Blend.REPLACE.apply();
        clouds.bind();
        (daylight.air.weather() == WeatherKind.CLEAR ? paint : paintVeil).use();
        gpu.fillScreen();
        if (surroundings != null) {
            surroundings.paint();
        }
    }
}
