package sirocco.net.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.concurrent.ConcurrentSkipListMap;
import sirocco.core.config.Config;
import sirocco.core.event.Damage;
import sirocco.core.match.SimulationFactory;
import sirocco.core.session.Timeline;
import sirocco.core.vocabulary.Topics;

/** Runs a replay once ahead of the viewer, to find its kills and any damage, and keeps keyframes to seek from. */
public final class ReplayIndex implements AutoCloseable {
    private static final int LEAST_INTERVAL = 2 * Config.TICK_RATE;

    /** At about 12 kB each. A longer replay has its keyframes further apart. */
    private static final int MAX_KEYFRAMES = 2000;

    /** A saved point of the replay. */
    public record Keyframe(int tick, byte[] checkpoint) {}

    private final Rerun rerun;
    private final int interval;
    private final boolean threaded;
    private final NavigableMap<Integer, Keyframe> keyframes = new ConcurrentSkipListMap<>();
    private final List<Timeline.Kill> found = new ArrayList<>();
    private volatile List<Timeline.Kill> kills = List.of();
    private volatile int indexedTick;
    private volatile int lastTick;
    private volatile String damage;
    private volatile boolean done;

    /** @param threaded whether it works on a thread of its own, or a little in each call of {@link #work} */
    public ReplayIndex(Replay replay, SimulationFactory simulations, boolean threaded) {
        this.rerun = new Rerun(replay, simulations);
        this.interval = Math.max(LEAST_INTERVAL, (replay.lastTick() - replay.firstTick()) / MAX_KEYFRAMES);
        this.threaded = threaded;
        lastTick = replay.lastTick();
        damage = replay.damage().map(Fault::message).orElse("");
        rerun.simulation().bus().on(Topics.DAMAGE_DEALT, this::notice);
        keep();
        if (threaded) {
            Thread thread = new Thread(this::finish, "replay-index");
            thread.setDaemon(true);
            thread.start();
        }
    }

    /** Called once a frame. */
    public void work() {
        if (!threaded && !done) {
            extend();
        }
    }

    /** The last keyframe at or before a tick, or else the first. */
    public Keyframe keyframeBy(int tick) {
        return Objects.requireNonNullElse(keyframes.floorEntry(tick), keyframes.firstEntry())
                .getValue();
    }

    public int indexedTick() {
        return indexedTick;
    }

    /** The last tick that plays, as far as is known yet. */
    public int lastTick() {
        return lastTick;
    }

    public List<Timeline.Kill> kills() {
        return kills;
    }

    /** Where and how the replay is damaged, as far as is known yet, or empty. */
    public String damage() {
        return damage;
    }

    @Override
    public void close() {
        done = true;
    }

    private void finish() {
        while (!done) {
            extend();
        }
    }

    private void extend() {
        for (int tick = 0; tick < interval; tick++) {
            if (!rerun.step()) {
                end();
                return;
            }
        }
        keep();
    }

    private void keep() {
        int tick = rerun.state().tick();
        keyframes.put(tick, new Keyframe(tick, rerun.checkpoint()));
        publish(tick);
    }

    private void end() {
        rerun.fault().ifPresent(fault -> {
            lastTick = fault.tick();
            damage = fault.message();
        });
        publish(lastTick);
        rerun.close();
        done = true;
    }

    private void publish(int tick) {
        if (found.size() > kills.size()) {
            kills = List.copyOf(found);
        }
        indexedTick = tick;
    }

    private void notice(Damage dealt) {
        if (dealt.killed) {
            found.add(new Timeline.Kill(rerun.state().tick(), dealt.actor, dealt.victim));
        }
    }
}
