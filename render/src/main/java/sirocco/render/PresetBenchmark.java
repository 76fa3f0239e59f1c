package sirocco.render;

import static org.lwjgl.opengl.GL41C.*;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Preset;
import sirocco.core.loop.Clock;
import sirocco.render.display.Display;
import sirocco.render.gl.Blend;
import sirocco.render.gl.Framebuffer;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.Program;
import sirocco.render.gl.TexelFormat;
import sirocco.render.gl.Texture;
import sirocco.render.gl.VertexArray;
import sirocco.render.overlay.LoadingScreen;
import sirocco.render.overlay.OverlayPass;

/** Chooses a player's first preset by timing how fast their driver shades pixels and draws triangles. */
public final class PresetBenchmark {
    private static final Logger LOG = LoggerFactory.getLogger(PresetBenchmark.class);

    private static final int SIZE = 256;
    private static final int TRIANGLES = 4096;

    /** Draws are repeated until a batch takes this long, so that the wait for its end counts for little. */
    private static final long BATCH_NANOS = 8_000_000;

    private static final int MOST_REPEATS = 1 << 16;

    /** Each of the two tests runs this long, which gives a GPU time to raise its clock. The fastest batch counts. */
    private static final long TEST_NANOS = 200_000_000;

    /** The first window is small, but most play on the whole of a screen of at least this many pixels. */
    private static final int LEAST_PIXELS = 1920 * 1080;

    /** A faster monitor does not lower the preset any further. */
    private static final int HIGHEST_RATE = 144;

    /** Nanoseconds for a pixel of {@code common/benchmark.frag.glsl}, and for a small triangle. */
    record Speed(double pixel, double triangle) {
        /** The nanoseconds that a frame would take. */
        double estimate(Preset preset, int pixels) {
            Work work = Work.of(preset);
            return pixels * work.shading() * pixel + work.triangles() * triangle;
        }
    }

    /**
     * A frame's work: each pixel's, in pixels of the benchmark, and the triangles of all its passes. docs/rendering.md
     * says how they were measured.
     */
    private record Work(double shading, int triangles) {
        static Work of(Preset preset) {
            return switch (preset) {
                case LOW -> new Work(2.4, 35_000);
                case MEDIUM -> new Work(13, 670_000);
                case HIGH -> new Work(19, 1_600_000);
                case ULTRA -> new Work(47, 1_800_000);
            };
        }
    }

    private PresetBenchmark() {}

    /** Takes about half a second, behind the loading screen. The display's renderer must not have started yet. */
    public static Preset choose(Display display) {
        try (Gpu gpu = new Gpu()) {
            if (display.onScreen() && display.width() > 0) {
                Framebuffer.bindWindow(display.width(), display.height());
                new LoadingScreen(new OverlayPass(gpu, EventBus.forPresentation()))
                        .draw(display.width(), display.height(), "Measuring the graphics", 0);
                display.present();
            }
            Speed speed = measure(gpu);
            LOG.info("The driver shades a pixel in {} ns and draws a triangle in {} ns", (float) speed.pixel(), (float)
                    speed.triangle());
            return best(speed, display.width() * display.height(), display.frameRate());
        }
    }

    /** The highest preset that would hold the rate, or else the lowest. */
    static Preset best(Speed speed, int pixels, int frameRate) {
        double budget = (double) Clock.NANOS_PER_SECOND / Math.min(frameRate, HIGHEST_RATE);
        return Stream.of(Preset.values())
                .filter(preset -> speed.estimate(preset, Math.max(pixels, LEAST_PIXELS)) <= budget)
                .max(Comparator.naturalOrder())
                .orElse(Preset.LOW);
    }

    private static Speed measure(Gpu gpu) {
        float[] texels = new float[4 * SIZE * SIZE];
        Arrays.fill(texels, 0.6f);
        Texture picture = gpu.texture(TexelFormat.RGBA16F, SIZE, SIZE).upload(texels);
        Program pixels = gpu.screenProgram("common/benchmark.frag.glsl", "READS 16");
        Program triangles = gpu.program("common/benchmark.vert.glsl", "common/benchmark.frag.glsl", "READS 1");
        VertexArray noVertices = gpu.vertexArray();
        gpu.framebuffer(gpu.texture(TexelFormat.RGBA16F, SIZE, SIZE)).clear(0, 0, 0, 0);
        // Without blending, a GPU that draws in tiles would shade only the last of the repeats.
        Blend.PREMULTIPLIED.apply();
        pixels.use().set("picture", picture);
        double screen = fastest(repeats -> noVertices.draw(GL_TRIANGLES, 0, 3, repeats));
        triangles.use().set("picture", picture);
        double scatter = fastest(repeats -> noVertices.draw(GL_TRIANGLES, 0, 3 * TRIANGLES, repeats));
        Blend.REPLACE.apply();
        return new Speed(screen / (SIZE * SIZE), scatter / TRIANGLES);
    }

    /** The nanoseconds of one draw. The first is not timed, as it finishes compiling. */
    private static double fastest(IntConsumer draw) {
        draw.accept(1);
        glFinish();
        long end = Clock.SYSTEM.nanos() + TEST_NANOS;
        double fastest = Double.POSITIVE_INFINITY;
        int repeats = 1;
        do {
            long start = Clock.SYSTEM.nanos();
            draw.accept(repeats);
            glFinish();
            long nanos = Clock.SYSTEM.nanos() - start;
            fastest = Math.min(fastest, (double) nanos / repeats);
            repeats = nanos < BATCH_NANOS ? Math.min(MOST_REPEATS, 2 * repeats) : repeats;
        } while (Clock.SYSTEM.nanos() < end);
        return fastest;
    }
}
