package sirocco.render.material;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryUtil;
import sirocco.core.config.Preset;
import sirocco.render.cache.BakeCache;
import sirocco.render.frame.Setup;
import sirocco.render.gl.TexelFormat;
import sirocco.render.gl.Texture;

/** Paints every material, or fetches it from the cache, and shares the result with {@code material/material.glsl}. */
public final class MaterialLibrary {
    /** Each painter holds some 100 MB of fields at the largest size, so their number is bounded by the heap too. */
    private static final long HEAP_FOR_A_PAINTER = 256L << 20;

    private static final int MOST_PAINTERS = 6;

    private final Setup setup;
    private final int size;
    private final boolean shaped;
    private final String key = BakeCache.codeOf(Finishes.CODE.toArray(Class<?>[]::new));

    private MaterialLibrary(Setup setup) {
        this.setup = setup;
        Preset preset = setup.graphics().preset();
        size = preset.atLeast(Preset.HIGH) ? 1024 : 512;
        shaped = preset.atLeast(Preset.MEDIUM);
    }

    /** Makes the textures and the table in the setup's scope. Programs that include the shader find them by name. */
    public static void install(Setup setup) {
        MaterialLibrary library = new MaterialLibrary(setup);
        library.shareFinishes();
        library.shareWeather("materialWeather", Weather::patterns);
        library.shareWeather("materialGrit", Weather::grit);
        library.shareLayers();
    }

    private void shareFinishes() {
        ByteBuffer table = BufferUtils.createByteBuffer(Finish.TABLE_ROWS * Finish.BYTES);
        Finishes.all().forEach(finish -> finish.pack(table));
        setup.gpu().uniformBlock("Finishes").store(table.clear());
    }

    private void shareWeather(String sampler, Supplier<byte[]> painter) {
        Texture texture = setup.gpu().texture(TexelFormat.RGBA8, Weather.SIZE, Weather.SIZE);
        share(sampler, texture.upload(setup.cache().fetch(sampler, key, painter)));
    }

    private void shareLayers() {
        List<Finish> finishes = Finishes.all();
        int layerBytes = size * size * Layer.CHANNELS;
        ByteBuffer colours = MemoryUtil.memAlloc(layerBytes * finishes.size());
        ByteBuffer shapes = MemoryUtil.memAlloc(shaped ? colours.capacity() : 1);
        ExecutorService painters = Executors.newFixedThreadPool(painters());
        try {
            Deque<CompletableFuture<byte[]>> layers = new ArrayDeque<>();
            finishes.forEach(finish -> layers.add(CompletableFuture.supplyAsync(() -> fetch(finish), painters)));
            while (!layers.isEmpty()) {
                setup.progress().report("Painting materials", 1 - (float) layers.size() / finishes.size());
                byte[] texels = layers.remove().join();
                colours.put(texels, 0, layerBytes);
                shapes.put(texels, layerBytes, texels.length - layerBytes);
            }
            share("materialColours", array().upload(colours.flip()));
            if (shaped) {
                share("materialShapes", array().upload(shapes.flip()));
            }
        } finally {
            painters.shutdownNow();
            MemoryUtil.memFree(colours.clear());
            MemoryUtil.memFree(shapes.clear());
        }
    }

    private byte[] fetch(Finish finish) {
        String name = "material-" + finish.material.name().toLowerCase(Locale.ROOT) + (shaped ? "-" + size : "-flat");
        return setup.cache()
                .fetch(name, key, () -> shaped ? Layer.withShapes(finish, size) : Layer.embossed(finish, size));
    }

    private Texture array() {
        return setup.gpu()
                .textureArray(TexelFormat.RGBA8, size, size, Finishes.all().size());
    }

    private void share(String sampler, Texture texture) {
        setup.gpu().share(sampler, texture.repeating().mipmapped(shaped));
    }

    private static int painters() {
        Runtime runtime = Runtime.getRuntime();
        long affordable = Math.max(1, runtime.maxMemory() / HEAP_FOR_A_PAINTER);
        return (int) Math.min(affordable, Math.min(MOST_PAINTERS, runtime.availableProcessors()));
    }
}
