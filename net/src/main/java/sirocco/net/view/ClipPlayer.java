package sirocco.net.view;

import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.event.Cause;
import sirocco.core.match.Simulation;
import sirocco.core.math.Vec;
import sirocco.core.state.Grenade;
import sirocco.core.state.Row;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;
import sirocco.core.vocabulary.Topics;

/** Runs a clip in a simulation of its own, so the live match never knows, and puts the camera where the kill is seen. */
final class ClipPlayer implements AutoCloseable {
    /** Where the killer has no hand in the kill's last moments, the camera is with the victim for so long before it. */
    private static final int WITH_VICTIM = Config.ticks(1500);

    private final Simulation simulation;
    private final Snapshot snapshot;
    private final StateHistory history;
    private final Vec vector = new Vec();
    private @Nullable MatchClip playing;
    private double start;
    private double time;
    private boolean audible;
    private boolean withGrenade;

    ClipPlayer(Simulation simulation, MatchPresenter screen) {
        this.simulation = simulation;
        this.snapshot = screen.snapshot();
        this.history = new StateHistory(simulation.state());
        // A spawn turns its player's look, which one from the past must not.
        screen.relay(
                simulation.bus(),
                (topic, event, predictable) ->
                        audible && !Playback.isNews(topic) && !topic.equals(Topics.PLAYER_SPAWN));
    }

    boolean running() {
        return playing != null;
    }

    /** Begins with at most so many of the clip's last ticks, unless its killer is not there yet. */
    void play(MatchClip clip, int ticks) {
        start = Math.max(clip.start, clip.end - ticks);
        time = start;
        withGrenade = false;
        simulation.state().restore(clip.keyframe);
        run(clip, false);
        playing = simulation.state().player(clip.killer).present() ? clip : null;
    }

    void stop() {
        playing = null;
    }

    /** Moves on by the frame's time. */
    void advance() {
        time += snapshot.dt * Config.TICK_RATE;
        if (playing != null && time >= playing.end) {
            stop();
        }
    }

    /** Fills the snapshot, if a clip is running, and says whether it did. */
    boolean show() {
        MatchClip clip = playing;
        if (clip == null) {
            return false;
        }
        snapshot.killCam = true;
        snapshot.local = Config.NOBODY;
        snapshot.viewed = clip.killer;
        snapshot.victim = clip.victim;
        snapshot.shownShare = (float) ((time - start) / (clip.end - start));
        run(clip, true);
        history.fill(snapshot, (float) (time - (int) time));
        if (followsGrenade(clip) || followsVictim(clip)) {
            snapshot.viewpoint = Snapshot.Viewpoint.CAUSE;
        } else {
            snapshot.viewpoint = Snapshot.Viewpoint.EYES;
            history.asSeenByViewed(snapshot);
        }
        return true;
    }

    @Override
    public void close() {
        simulation.close();
    }

    /** From the throw on. The camera stays where the grenade went off. */
    private boolean followsGrenade(MatchClip clip) {
        for (int i = 0; clip.cause == Cause.GRENADE && i < snapshot.confirmed.grenades.size(); i++) {
            Row<Grenade> grenade = snapshot.confirmed.grenades.get(i);
            if (grenade.get(Grenade.KIND) == Grenade.FRAG
                    && grenade.get(Grenade.OWNER) == clip.killer
                    && grenade.get(Grenade.ENDS_AT) == clip.killTick()) {
                Units.real(grenade.read(Grenade.X, vector), snapshot.freePosition);
                float ahead = snapshot.alpha / Config.TICK_RATE;
                grenade.read(Grenade.VELOCITY_X, vector);
                snapshot.freePosition.add(
                        ahead * Units.real(vector.x), ahead * Units.real(vector.y), ahead * Units.real(vector.z));
                withGrenade = true;
            }
        }
        return withGrenade;
    }

    /** A burn, a burning barrel or a bomb kills long after the deed, when the killer may be anywhere. */
    private boolean followsVictim(MatchClip clip) {
        boolean byHand = clip.cause == Cause.BULLET
                || clip.cause == Cause.MELEE
                || clip.cause == Cause.SKILL
                || clip.cause == Cause.GRENADE;
        if (byHand || time < clip.killTick() - WITH_VICTIM) {
            return false;
        }
        snapshot.freePosition.set(snapshot.players.get(clip.victim).eye);
        return true;
    }

    private void run(MatchClip clip, boolean aloud) {
        audible = aloud;
        while (simulation.state().tick() < (int) time) {
            history.beforeTick((int) time);
            simulation.advance(clip.tick(simulation.state().tick() + 1));
        }
    }
}
