package sirocco.render.material;

import java.nio.ByteBuffer;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.lwjgl.BufferUtils;
import sirocco.core.config.Preset;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.render.cache.BakeCache;
import sirocco.render.cache.CodeChecksum;
import sirocco.render.frame.LoadingJob;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.MipChain;
import sirocco.render.gl.Texture;

/**
 * The materials' textures, which it shares with {@code material/material.glsl}. Each has its layer from the start, but is
 * painted, or fetched from the cache, only once a mesh uses it.
 */
public final class MaterialLibrary {
    /** Each painter holds some 100 MB of fields at the largest size, so their number is bounded by the heap too. */
    private static final long HEAP_FOR_A_PAINTER = 256L << 20;

    private static final int MOST_PAINTERS = 6;

    /** Larger ones would take over 100 MB on disk, and unpack only twice as fast as they are painted. */
    private static final int LARGEST_KEPT = 512;

    private static final String STAGE = "Painting materials";
    private static final CompletableFuture<List<MipChain>> NOT_NEEDED = CompletableFuture.completedFuture(List.of());

    private final BakeCache cache;
    private final int size;
    private final boolean shaped;
    private final List<Texture> arrays;
    private final Set<Material> painted = EnumSet.noneOf(Material.class);

    /** Adds the steps that make what all materials share to a job. */
    public MaterialLibrary(LoadingJob job, Gpu gpu, Preset preset, BakeCache cache) {
        this.cache = cache;
        size = preset.atLeast(Preset.HIGH) ? 1024 : 512;
        shaped = preset.atLeast(Preset.MEDIUM);
        shareFinishes(gpu);
        shareWeather(job, gpu, "materialWeather", Weather::patterns);
        shareWeather(job, gpu, "materialGrit", Weather::grit);
        arrays = (shaped ? Stream.of("materialColours", "materialShapes") : Stream.of("materialColours"))
                .map(sampler -> gpu.share(
                        sampler,
                        gpu.mippedArray(size, Finishes.all().size(), shaped).repeating()))
                .toList();
    }

    /** The materials that some meshes can show: their own, what wear lays bare, and the sand that drifts over paving. */
    public static Set<Material> shownBy(Stream<Mesh> meshes) {
        boolean[] named = new boolean[Finishes.all().size()];
        meshes.map(Mesh::vertices).forEach(vertices -> {
            for (int at = Mesh.MATERIAL; at < vertices.length; at += Mesh.STRIDE) {
                named[(int) vertices[at]] = true;
            }
        });
        Set<Material> shown = EnumSet.noneOf(Material.class);
        Finishes.all().stream()
                .filter(finish -> named[finish.material.ordinal()])
                .forEach(finish -> shown.addAll(finish.layers()));
        return shown;
    }

    /** Adds the steps that paint those that are missing to a job, which should have no more threads than {@link #painters}. */
    public void paint(LoadingJob job, CompletableFuture<Set<Material>> wanted) {
        List<Material> missing = Stream.of(Material.values())
                .filter(material -> !painted.contains(material))
                .toList();
        CompletableFuture<Map<Material, CompletableFuture<List<MipChain>>>> started =
                wanted.thenApply(materials -> start(job, missing.stream().filter(materials::contains)));
        for (Material material : missing) {
            // Each is taken out of the map, so that its texels are freed once they are uploaded.
            CompletableFuture<List<MipChain>> pictures =
                    started.thenCompose(work -> work.containsKey(material) ? work.remove(material) : NOT_NEEDED);
            job.when(pictures, STAGE, 1, made -> upload(material, made));
        }
    }

    private Map<Material, CompletableFuture<List<MipChain>>> start(LoadingJob job, Stream<Material> materials) {
        Map<Material, CompletableFuture<List<MipChain>>> work = new ConcurrentHashMap<>();
        materials.forEach(material ->
                work.put(material, job.inBackground(() -> MipChain.ofEach(fetch(Finishes.of(material)), size))));
        return work;
    }

    private void upload(Material material, List<MipChain> pictures) {
        for (int array = 0; array < pictures.size(); array++) {
            arrays.get(array).upload(material.ordinal(), pictures.get(array));
            painted.add(material);
        }
    }

    private static void shareFinishes(Gpu gpu) {
        ByteBuffer table = BufferUtils.createByteBuffer(Finish.TABLE_ROWS * Finish.BYTES);
        Finishes.all().forEach(finish -> finish.pack(table));
        gpu.uniformBlock("Finishes").store(table.clear());
    }

    private void shareWeather(LoadingJob job, Gpu gpu, String sampler, Supplier<byte[]> painter) {
        job.when(
                job.inBackground(() -> MipChain.ofEach(
                        cache.fetch(sampler, CodeChecksum.of(Weather.class), Weather.SIZE * Layer.CHANNELS, painter),
                        Weather.SIZE)),
                STAGE,
                1,
                picture -> gpu.share(
                        sampler,
                        gpu.mippedTexture(Weather.SIZE, shaped)
                                .upload(0, picture.get(0))
                                .repeating()));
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

    /** How many threads may paint at once. */
    public static int painters() {
        Runtime runtime = Runtime.getRuntime();
        long affordable = Math.max(1, runtime.maxMemory() / HEAP_FOR_A_PAINTER);
        return (int) Math.min(affordable, Math.min(MOST_PAINTERS, runtime.availableProcessors()));
    }
}
