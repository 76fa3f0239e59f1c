package sirocco.net.view;

import java.util.Arrays;
import sirocco.core.bus.Topic;
import sirocco.core.config.Config;
import sirocco.core.input.SealedTick;
import sirocco.core.match.Simulation;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Vitals;
import sirocco.core.view.Snapshot;
import sirocco.core.vocabulary.Topics;

/**
 * Shows a dead player their last seconds through the killer's eyes, while they wait to respawn. It runs those ticks again
 * in a simulation of its own, so the live match never knows.
 */
public final class KillCam implements AutoCloseable {
    /** The ticks for which the player sees their own body first. */
    private static final int DELAY = Config.ticks(900);

    /** The ticks that are shown after the kill. */
    private static final int AFTERMATH = Config.ticks(600);

    private static final int SHORTEST = Config.ticks(1200);
    private static final int LONGEST = Config.ticks(4500);

    /** It ends this many ticks before the respawn. */
    private static final int MARGIN = Config.ticks(100);

    private static final int KEYFRAME_INTERVAL = Config.TICK_RATE;
    private static final int KEYFRAMES = 8;

    private final Simulation simulation;
    private final MatchPresenter screen;
    private final StateHistory footage;
    private final long[][] keyframes;
    private final SealedTick[] history = new SealedTick[KEYFRAMES * KEYFRAME_INTERVAL];

    /** The first tick that a keyframe was taken on since the history last broke, or -1. */
    private int firstKeyframe = -1;

    private int shownDeath;
    private int killer = Config.NOBODY;
    private int endTick;
    private double time;
    private boolean audible;

    public KillCam(Simulation simulation, MatchPresenter screen) {
        this.simulation = simulation;
        this.screen = screen;
        this.footage = new StateHistory(simulation.state());
        this.keyframes = new long[KEYFRAMES][simulation.state().size()];
        Arrays.setAll(history, tick -> new SealedTick());
        screen.relay(simulation.bus(), (topic, event, predictable) -> audible && !isNews(topic) && !isSpawn(topic));
    }

    /** Whether an event is about the match rather than the scene, so that it is told live and never again. */
    public static boolean isNews(Topic<?> topic) {
        return topic.equals(Topics.PLAYER_JOIN)
                || topic.equals(Topics.PLAYER_LEAVE)
                || topic.equals(Topics.PLAYER_KILLED)
                || topic.equals(Topics.PLAYER_PING)
                || topic.equals(Topics.ZONE_CAPTURED)
                || topic.equals(Topics.MEDAL_EARNED)
                || topic.equals(Topics.MATCH_OVER);
    }

    public boolean running() {
        return killer != Config.NOBODY;
    }

    /** Notes the live state before each of its ticks. */
    public void beforeTick(MatchState live) {
        if (live.tick() % KEYFRAME_INTERVAL == 0) {
            live.save(keyframes[live.tick() / KEYFRAME_INTERVAL % KEYFRAMES]);
            firstKeyframe = firstKeyframe < 0 ? live.tick() : firstKeyframe;
        }
    }

    public void afterTick(SealedTick tick) {
        history[tick.number % history.length].copyFrom(tick);
    }

    /** Drops the history, because the live state no longer follows from it. */
    public void forget() {
        stop();
        firstKeyframe = -1;
    }

    /** Goes back to the live match, and returns whether it had left it. */
    public boolean stop() {
        boolean ran = running();
        killer = Config.NOBODY;
        return ran;
    }

    /** Starts, goes on or ends as the live state demands. It returns whether it has filled the snapshot. */
    public boolean show(MatchState live, int slot) {
        Snapshot snapshot = screen.snapshot();
        PlayerRow victim = live.player(slot);
        if (running()) {
            time += snapshot.dt * Config.TICK_RATE;
        } else {
            consider(live, victim);
        }
        boolean overtaken = simulation.state().tick() <= live.tick() - history.length;
        if (!running() || time >= endTick || overtaken || victim.alive() || live.match.is(MatchField.OVER_AT)) {
            stop();
            return false;
        }
        snapshot.killCam = true;
        snapshot.local = Config.NOBODY;
        snapshot.viewed = killer;
        snapshot.viewpoint = Snapshot.Viewpoint.EYES;
        runTo((int) time, true);
        footage.fill(snapshot, (float) (time - (int) time));
        footage.asSeenByViewed(snapshot);
        return true;
    }

    @Override
    public void close() {
        simulation.close();
    }

    private void consider(MatchState live, PlayerRow victim) {
        int died = victim.vitals.get(Vitals.DIED_AT);
        if (victim.alive() || died == shownDeath || live.tick() < died + DELAY) {
            return;
        }
        shownDeath = died;
        int suspect = victim.vitals.get(Vitals.KILLER);
        int length = Math.min(LONGEST, victim.vitals.get(Vitals.RESPAWN_AT) - MARGIN - live.tick());
        int oldest = Math.max(firstKeyframe, (live.tick() / KEYFRAME_INTERVAL - KEYFRAMES + 1) * KEYFRAME_INTERVAL);
        int start = Math.max(oldest + 1, died + AFTERMATH - length);
        if (suspect != victim.slot && suspect >= 0 && firstKeyframe >= 0 && died + AFTERMATH - start >= SHORTEST) {
            int keyframe = Math.max(oldest, start - Config.HISTORY_TICKS) / KEYFRAME_INTERVAL;
            simulation.state().restore(keyframes[keyframe % KEYFRAMES]);
            runTo(start, false);
            killer = simulation.state().player(suspect).present() ? suspect : Config.NOBODY;
            time = start;
            endTick = died + AFTERMATH;
        }
    }

    private void runTo(int tick, boolean aloud) {
        audible = aloud;
        while (simulation.state().tick() < tick) {
            footage.beforeTick(tick);
            simulation.advance(history[(simulation.state().tick() + 1) % history.length]);
        }
    }

    /** A spawn turns its player's look, which one from the past must not. */
    private static boolean isSpawn(Topic<?> topic) {
        return topic.equals(Topics.PLAYER_SPAWN);
    }
}
