package sirocco.fx.gun;

import java.util.Map;
import java.util.TreeMap;
import sirocco.core.look.GunGestures;
import sirocco.fx.motion.Track;
import sirocco.fx.sculpt.Outline;

/** A look's {@link GunGestures}, with their tracks read. */
public record Manner(
        Track draw,
        Track inspect,
        GunGestures.Check check,
        Track reload,
        Track emptyReload,
        GunGestures.Release release) {
    static Manner of(GunGestures gestures) {
        return new Manner(
                track(gestures.draw()),
                track(gestures.inspect()),
                gestures.check(),
                track(gestures.reload()),
                track(gestures.emptyReload()),
                gestures.release());
    }

    /** The keys may come in any order, and of two at one moment the later counts. */
    private static Track track(String text) {
        Map<Float, Track.Key> keys = new TreeMap<>(Map.of(0f, Track.rest(0), 100f, Track.rest(1)));
        for (float[] key : Outline.rows(text)) {
            keys.put(key[0], Track.key(key[0] / 100, key[1], key[2], key[3], key[4], key[5], key[6]));
        }
        return new Track(keys.values().toArray(Track.Key[]::new));
    }
}
