package sirocco.render.material;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.lwjgl.BufferUtils;
import sirocco.core.config.Preset;
import sirocco.render.cache.BakeCache;
import sirocco.render.cache.CodeChecksum;
import sirocco.render.frame.LoadingJob;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.MipChain;
import sirocco.render.gl.Texture;

/** Paints every material, or fetches it from the cache, and shares the result with {@code material/material.glsl}. */
public final class MaterialLibrary {
    /** Each painter holds some 100 MB of fields at the largest size, so their number is bounded by the heap too. */
    private static final long HEAP_FOR_A_PAINTER = 256L << 20;

    private static final int MOST_PAINTERS = 6;

    /** Larger ones would take over 100 MB on disk, and unpack only twice as fast as they are painted. */
    private static final int LARGEST_KEPT = 512;

    private static final String STAGE = "Painting materials";

    private final LoadingJob job;
    private final Gpu gpu;
    private final BakeCache cache;
    private final int size;
    private final boolean shaped;

    private MaterialLibrary(LoadingJob job, Gpu gpu, Preset preset, BakeCache cache) {
        this.job = job;
        this.gpu = gpu;
        this.cache = cache;
        size = preset.atLeast(Preset.HIGH) ? 1024 : 512;
        shaped = preset.atLeast(Preset.MEDIUM);
    }

    /**
     * Adds the steps that make the textures and the table to a job, which should have no more threads than
     * {@link #painters}. Programs that include the shader find them by name.
     */
    public static void load(LoadingJob job, Gpu gpu, Preset preset, BakeCache cache) {
        MaterialLibrary library = new MaterialLibrary(job, gpu, preset, cache);
        library.shareFinishes();
        library.shareWeather("materialWeather", Weather::patterns);
        library.shareWeather("materialGrit", Weather::grit);
        library.shareLayers();
    }

    private void shareFinishes() {
        ByteBuffer table = BufferUtils.createByteBuffer(Finish.TABLE_ROWS * Finish.BYTES);
        Finishes.all().forEach(finish -> finish.pack(table));
        gpu.uniformBlock("Finishes").store(table.clear());
    }

    private void shareWeather(String sampler, Supplier<byte[]> painter) {
        job.when(
                job.inBackground(() -> MipChain.ofEach(
                        cache.fetch(sampler, CodeChecksum.of(Weather.class), Weather.SIZE * Layer.CHANNELS, painter),
                        Weather.SIZE)),
                STAGE,
                1,
                picture ->
                        share(sampler, gpu.mippedTexture(Weather.SIZE, shaped).upload(0, picture.get(0))));
    }

    private void shareLayers() {
        List<Finish> finishes = Finishes.all();
        List<String> samplers = shaped ? List.of("materialColours", "materialShapes") : List.of("materialColours");
        List<Texture> arrays = samplers.stream()
                .map(sampler -> gpu.mippedArray(size, finishes.size(), shaped))
                .toList();
        for (int index = 0; index < finishes.size(); index++) {
            int layer = index;
            job.when(job.inBackground(() -> MipChain.ofEach(fetch(finishes.get(layer)), size)), STAGE, 1, pictures -> {
                for (int array = 0; array < arrays.size(); array++) {
                    arrays.get(array).upload(layer, pictures.get(array));
                }
            });
        }
        for (int index = 0; index < arrays.size(); index++) {
            int array = index;
            job.then(STAGE, 1, () -> share(samplers.get(array), arrays.get(array)));
        }
    }

    private byte[] fetch(Finish finish) {
        Supplier<byte[]> painter = () -> shaped ? Layer.withShapes(finish, size) : Layer.embossed(finish, size);
        if (size > LARGEST_KEPT) {
            return painter.get();
        }
        String name = "material-" + finish.material.name().toLowerCase(Locale.ROOT) + (shaped ? "-" + size : "-flat");
        return cache.fetch(
                name, size + " " + CodeChecksum.of(Finishes.class, Layer.class), size * Layer.CHANNELS, painter);
    }

    private void share(String sampler, Texture texture) {
        gpu.share(sampler, texture.repeating());
    }

    /** How many threads may paint at once. */
    public static int painters() {
        Runtime runtime = Runtime.getRuntime();
        long affordable = Math.max(1, runtime.maxMemory() / HEAP_FOR_A_PAINTER);
        return (int) Math.min(affordable, Math.min(MOST_PAINTERS, runtime.availableProcessors()));
    }
}
