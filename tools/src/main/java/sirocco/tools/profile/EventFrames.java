package sirocco.tools.profile;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sirocco.core.bus.EventBus;
import sirocco.core.vocabulary.Topics;

/** Times the frames in which a shot, an explosion, a death or a kill cam begins, to show whether the first costs more. */
final class EventFrames {
    private enum Kind {
        SHOT,
        EXPLOSION,
        DEATH,
        KILL_CAM
    }

    /** The first such frame, and the median of the later ones if there were any. */
    record Cost(
            int frames,
            int firstFrame,
            double firstMs,
            @Nullable Double laterMs) {}

    private final Samples[] samples = new Samples[Kind.values().length];
    private final boolean[] happened = new boolean[samples.length];
    private final int[] firstFrames = new int[samples.length];
    private boolean inKillCam;

    EventFrames(EventBus bus, int frames) {
        Arrays.setAll(samples, kind -> new Samples(frames));
        bus.on(Topics.WEAPON_FIRE, shot -> note(Kind.SHOT, true));
        bus.on(Topics.EXPLOSION, blast -> note(Kind.EXPLOSION, true));
        bus.on(Topics.DAMAGE_DEALT, damage -> note(Kind.DEATH, damage.killed));
        bus.on(Topics.MATCH_FRAME, frame -> {
            note(Kind.KILL_CAM, frame.killCam && !inKillCam);
            inKillCam = frame.killCam;
        });
    }

    void endFrame(int frame, long nanos) {
        for (int kind = 0; kind < samples.length; kind++) {
            if (happened[kind]) {
                firstFrames[kind] = samples[kind].count() == 0 ? frame : firstFrames[kind];
                samples[kind].add(nanos);
            }
            happened[kind] = false;
        }
    }

    Map<String, Cost> costs() {
        Map<String, Cost> costs = new LinkedHashMap<>();
        for (Kind kind : Kind.values()) {
            Samples times = samples[kind.ordinal()];
            if (times.count() > 0) {
                Double later = times.count() > 1 ? Samples.millis(times.percentile(0.5, 1)) : null;
                costs.put(
                        kind.name().toLowerCase(Locale.ROOT),
                        new Cost(times.count(), firstFrames[kind.ordinal()], Samples.millis(times.get(0)), later));
            }
        }
        return costs;
    }

    private void note(Kind kind, boolean now) {
        happened[kind.ordinal()] |= now;
    }
}
