package sirocco.render.probe;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Preset;
import sirocco.core.level.Level;
import sirocco.render.cache.BakeCache;
import sirocco.render.daylight.Daylight;
import sirocco.render.street.Lamp;

/** Gives a level's probe volume for any time of day. It traces only when the cache cannot answer. One thread at a time may ask. */
public final class LightBaker {
    /** The cache keeps the last volume of each part of the day this long. */
    private static final int MINUTES_A_FILE = 3 * 60;

    private final Level level;
    private final Preset preset;
    private final Supplier<List<Lamp>> lamps;
    private final BakeCache cache;
    private final String key;
    private @Nullable Tracer tracer;
    private @Nullable ProbeVisibility survey;
    private @Nullable LampMaps lampMaps;

    /** The key must change whenever the level, the lamps or the code do. The lamps are asked for as late as possible. */
    public LightBaker(Level level, Preset preset, Supplier<List<Lamp>> lamps, BakeCache cache, String key) {
        this.level = level;
        this.preset = preset;
        this.lamps = lamps;
        this.cache = cache;
        this.key = key;
    }

    public ProbeGrid grid() {
        return ProbeGrid.over(level.bounds());
    }

    public ProbeVolume light(Daylight daylight) {
        byte[] bytes = cache.fetch(
                "light-" + daylight.minute / MINUTES_A_FILE, key + " at " + daylight.minute, () -> bake(daylight));
        int[] words = new int[bytes.length / Integer.BYTES];
        ByteBuffer.wrap(bytes).asIntBuffer().get(words);
        return new ProbeVolume(grid(), words);
    }

    /** The lamps that a frame has to draw. The low preset has none: their light is in the probes, softer but free. */
    public LampMaps lampsToDraw() {
        return preset == Preset.LOW ? LampMaps.none() : lampMaps();
    }

    private byte[] bake(Daylight daylight) {
        if (survey == null) {
            survey = ProbeVisibility.of(level, tracer(), cache);
        }
        int[] words = Bounce.light(survey, tracer(), lampMaps(), daylight, preset == Preset.LOW)
                .pack();
        ByteBuffer bytes = ByteBuffer.allocate(words.length * Integer.BYTES);
        bytes.asIntBuffer().put(words);
        return bytes.array();
    }

    private Tracer tracer() {
        if (tracer == null) {
            tracer = new Tracer(level);
        }
        return tracer;
    }

    private LampMaps lampMaps() {
        if (lampMaps == null) {
            lampMaps = LampMaps.trace(lamps.get(), tracer());
        }
        return lampMaps;
    }
}
