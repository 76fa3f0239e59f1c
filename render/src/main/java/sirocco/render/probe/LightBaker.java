package sirocco.render.probe;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Preset;
import sirocco.core.level.Fixture;
import sirocco.core.level.Level;
import sirocco.render.cache.BakeCache;
import sirocco.render.cache.CodeChecksum;
import sirocco.render.daylight.Daylight;
import sirocco.render.street.Lamp;

/** Gives a level's light for any time of day. It traces only when the cache cannot answer. */
public final class LightBaker {
    /**
     * The light at one time of day.
     *
     * @param lampsToDraw none on the low preset: their light is in the probes, softer but free
     */
    public record Baked(ProbeVolume volume, LampMaps lampsToDraw, LampShares lampShares) {}

    /** The level as light meets it. The key changes with what is in it, and not with spawns, names or props' looks. */
    private record Traced(Tracer tracer, ProbeGrid grid, String key) {}

    private final Level level;
    private final boolean lampsInProbes;
    private final Future<List<Lamp>> lamps;
    private final BakeCache cache;
    private @Nullable Traced traced;
    private @Nullable ProbeVisibility survey;
    private @Nullable LampMaps lampMaps;

    /** The lamps are waited for as late as possible. */
    public LightBaker(Level level, Preset preset, Future<List<Lamp>> lamps, BakeCache cache) {
        this.level = level;
        this.lampsInProbes = preset == Preset.LOW;
        this.lamps = lamps;
        this.cache = cache;
    }

    /** An interrupt ends it with a {@link CancellationException}. */
    public synchronized Baked light(Daylight daylight) {
        Traced scene = traced();
        String key = String.join(
                " ",
                scene.key(),
                lamps().stream().map(LightBaker::describe).toList().toString(),
                lampsInProbes + " at " + daylight.recipe(),
                CodeChecksum.of(Bounce.class));
        int[] words = fetch(
                "light",
                key,
                () -> Bounce.light(survey(), traced().tracer(), lampMaps(), daylight, lampsInProbes)
                        .pack());
        return new Baked(
                new ProbeVolume(traced().grid(), words),
                lampsInProbes ? LampMaps.none() : lampMaps(),
                lampShares(key, daylight));
    }

    private LampShares lampShares(String lightKey, Daylight daylight) {
        int[] fixtures = new BreakableLamps(level).fixturesOf(lamps());
        if (IntStream.of(fixtures).allMatch(fixture -> fixture == Fixture.NONE)) {
            return LampShares.NONE;
        }
        String key = lightKey + Arrays.toString(fixtures) + CodeChecksum.of(LampShares.class);
        int[] words = fetch("lamplight", key, () -> {
            int[] alone = Bounce.lampsAlone(survey(), traced().tracer(), lampMaps(), daylight, lampsInProbes)
                    .pack();
            int[] ofTraced = Arrays.copyOf(fixtures, lampMaps().lamps().size());
            return LampShares.divide(alone, traced().grid(), lampMaps(), ofTraced, daylight.lampsOn)
                    .toWords();
        });
        return LampShares.fromWords(words, traced().grid());
    }

    private int[] fetch(String name, String key, Supplier<int[]> bake) {
        byte[] bytes = cache.fetch(name, key, ProbeVolume.WORDS * Integer.BYTES, () -> {
            int[] baked = bake.get();
            ByteBuffer buffer = ByteBuffer.allocate(baked.length * Integer.BYTES);
            buffer.asIntBuffer().put(baked);
            return buffer.array();
        });
        int[] words = new int[bytes.length / Integer.BYTES];
        ByteBuffer.wrap(bytes).asIntBuffer().get(words);
        return words;
    }

    private Traced traced() {
        if (traced == null) {
            Tracer tracer = new Tracer(level.brushes());
            ProbeGrid grid = ProbeLayout.over(level.bounds(), tracer);
            traced = new Traced(tracer, grid, grid + tracer.fingerprint() + CodeChecksum.of(VisibilityTracer.class));
        }
        return traced;
    }

    private ProbeVisibility survey() {
        if (survey == null) {
            Traced scene = traced();
            survey = new VisibilityTracer(scene.grid(), scene.tracer()).survey();
        }
        return survey;
    }

    private LampMaps lampMaps() {
        if (lampMaps == null) {
            lampMaps = LampMaps.trace(lamps(), traced().tracer());
        }
        return lampMaps;
    }

    private List<Lamp> lamps() {
        try {
            return lamps.get();
        } catch (InterruptedException dropped) {
            Thread.currentThread().interrupt();
            throw new CancellationException("The level is no longer wanted");
        } catch (ExecutionException failure) {
            throw new IllegalStateException("The level's lamps could not be placed", failure);
        }
    }

    /** A vector's own text is rounded. */
    private static String describe(Lamp lamp) {
        Vector3fc at = lamp.position();
        Vector3fc colour = lamp.colour();
        return List.of(at.x(), at.y(), at.z(), colour.x(), colour.y(), colour.z(), lamp.radius()) + " " + lamp.byDay();
    }
}
