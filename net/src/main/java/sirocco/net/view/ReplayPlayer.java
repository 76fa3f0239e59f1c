package sirocco.net.view;

import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.loop.Time;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.session.Timeline;
import sirocco.core.state.MatchState;
import sirocco.core.view.Snapshot;
import sirocco.core.vocabulary.Topics;
import sirocco.net.match.Summary;
import sirocco.net.replay.ReplayIndex;
import sirocco.net.replay.Rerun;

/** Plays a replay: paused or at any speed, from any tick, through any camera. */
public final class ReplayPlayer implements AutoCloseable {
    /** A seek past the index is spread over frames, so that the window keeps answering. */
    private static final int MAX_TICKS_PER_FRAME = 40 * Config.TICK_RATE;

    private final Rerun rerun;
    private final ReplayIndex index;
    private final EventBus bus;
    private final PictureGate picture;
    private final Status status;
    private final Timeline timeline;
    private final MatchPresenter presenter;
    private final StateHistory history;
    private final SpectatorCamera camera = new SpectatorCamera();
    private double time;
    private boolean onScreen;
    private boolean pictured;
    private boolean seeking;

    public ReplayPlayer(Rerun rerun, ReplayIndex index, EventBus bus, PictureGate picture, Status status) {
        this.picture = picture;
        this.rerun = rerun;
        this.index = index;
        this.bus = bus;
        this.status = status;
        this.timeline = status.timeline;
        this.presenter = new MatchPresenter(bus, rerun.simulation().setup());
        this.history = new StateHistory(rerun.state());
        presenter.relay(rerun.simulation().bus(), (topic, event, predictable) -> !seeking);
        timeline.firstTick = rerun.state().tick();
        timeline.speed = 1;
        timeline.damage = "";
    }

    public void handle(Request request) {
        if (request instanceof Request.Pause pause) {
            status.paused = pause.paused();
        } else if (request instanceof Request.Speed speed && !Float.isNaN(speed.factor())) {
            timeline.speed = Math.max(Request.Speed.SLOWEST, Math.min(Request.Speed.FASTEST, speed.factor()));
        } else if (request instanceof Request.Seek seek) {
            seek(seek.tick());
        } else {
            camera.handle(request);
        }
    }

    public void update(Time frame) {
        index.work();
        if (!onScreen) {
            onScreen = true;
            presenter.begin(history);
        }
        Snapshot snapshot = presenter.snapshot();
        pictured = pictured || picture.open();
        if (!pictured) {
            status.phase = Status.Phase.LOADING;
            snapshot.viewpoint = Snapshot.Viewpoint.TOUR;
            presenter.show();
            return;
        }
        double before = time;
        if (!status.paused && !seeking) {
            time = Math.min(time + frame.dt() * timeline.speed * Config.TICK_RATE, index.lastTick() + 1.0);
        }
        snapshot.dt = (float) ((time - before) / Config.TICK_RATE);
        snapshot.cut = seeking;
        run(snapshot);
        history.fill(snapshot, (float) Math.min(1, time - rerun.state().tick()));
        camera.direct(presenter, history, frame.dt());
        presenter.show();
        report();
    }

    public Summary summary() {
        return rerun.summary();
    }

    @Override
    public void close() {
        index.close();
        rerun.close();
    }

    private void seek(int tick) {
        int target = Math.min(Math.max(tick, timeline.firstTick + 1), index.lastTick());
        // Far enough back that every player's view of the others can be rebuilt.
        ReplayIndex.Keyframe keyframe = index.keyframeBy(target - Config.HISTORY_TICKS);
        int now = rerun.state().tick();
        if (target < now || keyframe.tick() > now) {
            rerun.restore(keyframe.checkpoint());
        }
        time = target;
        seeking = true;
    }

    private void run(Snapshot snapshot) {
        MatchState state = rerun.state();
        int target = Math.min((int) time, index.lastTick());
        for (int budget = MAX_TICKS_PER_FRAME; state.tick() < target; budget--) {
            if (budget == 0) {
                return;
            }
            int from = state.tick();
            history.beforeTick(target);
            if (!rerun.step()) {
                time = state.tick();
                break;
            }
            // A guest's recording leaps over the time that they were cut off.
            snapshot.cut |= state.tick() > from + 1;
        }
        time = Math.max(time, state.tick());
        seeking = false;
    }

    private void report() {
        status.phase = Status.Phase.PLAYING;
        status.note = seeking ? "Seeking" : "";
        timeline.tick = rerun.state().tick();
        timeline.lastTick = index.lastTick();
        timeline.indexedTick = index.indexedTick();
        timeline.kills = index.kills();
        String damage = index.damage();
        if (!damage.equals(timeline.damage)) {
            timeline.damage = damage;
            bus.emit(Topics.SESSION_CHAT, ChatLine.warning(damage));
        }
    }
}
