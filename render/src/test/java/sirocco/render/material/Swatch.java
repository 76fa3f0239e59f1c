package sirocco.render.material;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Preset;
import sirocco.core.mesh.Material;
import sirocco.render.cache.BakeCache;
import sirocco.render.frame.LoadingJob;
import sirocco.render.gl.Framebuffer;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.Program;
import sirocco.render.gl.TexelFormat;
import sirocco.render.gl.Texture;

/** Shades flat squares of material through the real shader, and reads them back. */
final class Swatch implements AutoCloseable {
    static final int SIZE = 128;

    private final Gpu gpu = new Gpu();
    private final Program program;
    private final Texture albedo;
    private final Framebuffer target;

    /** One texel: its albedo and its roughness. */
    record Texel(float red, float green, float blue, float roughness) {}

    Swatch(Preset preset, @Nullable Path cache) {
        Gpu scope = gpu.scope("QUALITY " + preset.ordinal());
        try (LoadingJob job = new LoadingJob(MaterialLibrary.painters())) {
            new MaterialLibrary(job, scope, preset, new BakeCache(cache))
                    .paint(job, CompletableFuture.completedFuture(EnumSet.allOf(Material.class)));
            job.advance(Long.MAX_VALUE);
        }
        for (String block : List.of("FrameBlock", "ShadowBlock", "GroundBlock")) {
            scope.uniformBlock(block).store(new float[128]);
        }
        program = scope.screenProgram("test/swatch.frag.glsl");
        albedo = scope.texture(TexelFormat.RGBA32F, SIZE, SIZE);
        target = scope.framebuffer(albedo, scope.texture(TexelFormat.RGBA32F, SIZE, SIZE));
        program.set("colour", new Vector3f(1));
    }

    Swatch painted(float red, float green, float blue) {
        program.set("colour", new Vector3f(red, green, blue));
        return this;
    }

    List<Texel> wall(Material material, float left, float metres, float wear, float grime) {
        program.set("level", 0);
        return shade(material, left, metres, wear, grime);
    }

    List<Texel> ground(Material material, float metres, float wear, float grime) {
        program.set("level", 1);
        return shade(material, 0, metres, wear, grime);
    }

    private List<Texel> shade(Material material, float left, float metres, float wear, float grime) {
        target.bind();
        program.use()
                .set("material", material.ordinal())
                .set("area", left, 0, metres, metres)
                .set("paint", wear, grime);
        gpu.fillScreen();
        float[] values = albedo.readFloats();
        return IntStream.range(0, SIZE * SIZE)
                .mapToObj(i -> new Texel(values[4 * i], values[4 * i + 1], values[4 * i + 2], values[4 * i + 3]))
                .toList();
    }

    @Override
    public void close() {
        gpu.close();
    }
}
