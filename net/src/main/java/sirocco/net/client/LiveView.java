package sirocco.net.client;

import sirocco.core.bus.EventBus;
import sirocco.core.bus.Topic;
import sirocco.core.config.Config;
import sirocco.core.event.MatchEvent;
import sirocco.core.event.PlayerEvent;
import sirocco.core.match.Simulation;
import sirocco.core.match.SimulationFactory;
import sirocco.core.session.MatchReport;
import sirocco.core.state.Body;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.view.Finale;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;
import sirocco.core.vocabulary.Topics;
import sirocco.net.protocol.Message;
import sirocco.net.view.MatchPresenter;
import sirocco.net.view.Playback;
import sirocco.net.view.SpectatorCamera;
import sirocco.net.view.StateHistory;

/** Shows one live match: opponents from the confirmed state, the local player from the predicted, each event once. */
final class LiveView implements AutoCloseable {
    /** After a short stall the picture runs this much faster until it has caught up. After a longer one it jumps. */
    private static final double CATCH_UP_SPEED = 1.5;

    private static final int MAX_CATCH_UP = 24;

    /** Events that are older than this when they are reached are history, and make no sound. */
    private static final int MAX_EVENT_AGE = Config.TICK_RATE;

    private static final double NEARLY_ONE = 0.999;

    private final Replica replica;
    private final MatchPresenter presenter;
    private final Snapshot snapshot;
    private final SpectatorCamera camera;
    private final StateHistory history;
    private final Prediction prediction;
    private final Playback playback;
    private final InputLog inputs = new InputLog();
    private final PlayedEvents played = new PlayedEvents();

    /** The local player's slot, or nobody for a spectator. The state has them in it after {@link #seatedAfter}. */
    private int slot;

    private int seatedAfter;
    private double shown;
    private double lastWanted;
    private float spawnYaw = Float.NaN;
    private boolean announced;
    private boolean onScreen;
    private boolean facedFirstLife;
    private boolean reported;
    private boolean audible;
    private boolean cut = true;

    LiveView(Replica replica, SimulationFactory simulations, EventBus bus, SpectatorCamera camera) {
        Simulation confirmed = replica.lockstep().simulation();
        this.replica = replica;
        this.presenter = new MatchPresenter(bus, confirmed.setup());
        this.snapshot = presenter.snapshot();
        this.camera = camera;
        this.history = new StateHistory(confirmed.state());
        this.prediction = new Prediction(simulations.logic(confirmed.setup()));
        this.playback = new Playback(confirmed, simulations.logic(confirmed.setup()), presenter);
        presenter.relay(confirmed.bus(), this::playsConfirmed);
        presenter.relay(prediction.simulation().bus(), this::playsPredicted);
    }

    InputLog inputs() {
        return inputs;
    }

    int slot() {
        return slot;
    }

    int corrections() {
        return prediction.corrections();
    }

    /** Takes the place that a start message gives. */
    void seat(Message.Start start) {
        slot = start.id() < Config.MAX_PLAYERS ? start.id() : Config.NOBODY;
        seatedAfter = onScreen && snapshot.local == slot ? seatedAfter : start.tick();
    }

    /** The confirmed state was replaced, so nothing that was shown leads up to it. */
    void jumped() {
        cut = true;
        prediction.forget();
        playback.forget();
    }

    /** The match goes on under another host, whose clock may stand before the last one's. */
    void changedHost() {
        jumped();
        shown = replica.state().tick();
        seatedAfter = Math.min(seatedAfter, replica.state().tick());
        inputs.clear();
        played.clear();
    }

    void skipKillCam() {
        cut |= playback.skip();
    }

    void expectVote(boolean expected) {
        playback.expectVote(expected);
    }

    void report() {
        MatchReport report = replica.lockstep().report(slot);
        reported = report.decided();
        presenter.report(report);
    }

    /** Whether there is a picture to show: the first is the one with the local player in it. */
    boolean ready() {
        return onScreen || replica.queue().complete() > seatedAfter;
    }

    /** Announces the match, so that its level is loaded, and meanwhile keeps up with it unseen and unheard. */
    void awaitPicture() {
        if (announced) {
            hold();
        } else {
            snapshot.viewpoint = Snapshot.Viewpoint.TOUR;
            announce();
        }
        // It stays a little behind, where the first frame will want it.
        while (replica.state().tick() < replica.queue().complete() - Config.MAX_VIEW_LAG) {
            replica.step();
        }
        played.expire(replica.state().tick());
    }

    /** Shows a frame. Unless the link is {@code live}, no input is taken. */
    void show(TickClock clock, float matchSeconds, float realSeconds, boolean live) {
        onScreen = true;
        if (!announced) {
            announce();
        }
        snapshot.dt = live ? matchSeconds : 0;
        snapshot.killCam = false;
        confirm(clock.shown());
        snapshot.liveTick = replica.state().tick();
        boolean seated = slot != Config.NOBODY && replica.state().tick() > seatedAfter;
        if (!reported && replica.state().match.is(MatchField.OVER_AT)) {
            report();
        }
        if (seated && !facedFirstLife) {
            faceFirstLife();
        }
        if (seated && live) {
            takeInputs((int) clock.predicted());
        }
        if (seated) {
            prediction.run(replica.state(), slot, inputs, inputs.newest());
        }
        boolean wasInPast = playback.running();
        Finale before = snapshot.finale;
        // The match behind the menus has no ending.
        boolean backdrop = slot == Config.NOBODY && camera.touring();
        if (backdrop || !playback.show(seated ? slot : Config.NOBODY)) {
            showLive(seated, clock, realSeconds);
        }
        snapshot.cut =
                cut || wasInPast != playback.running() || (snapshot.finale == Finale.PODIUM && before != Finale.PODIUM);
        cut = false;
        presenter.show();
    }

    /** Shows the last frame again. */
    void hold() {
        if (announced) {
            snapshot.dt = 0;
            snapshot.cut = false;
            presenter.show();
        }
    }

    @Override
    public void close() {
        if (onScreen && !reported) {
            report();
        }
        prediction.close();
        playback.close();
    }

    private void announce() {
        announced = true;
        presenter.begin(history);
    }

    /** The spawn came before the first frame, or was leapt over by a checkpoint, so the controls are told of it now. */
    private void faceFirstLife() {
        PlayerRow player = replica.state().player(slot);
        if (player.alive()) {
            facedFirstLife = true;
            spawnYaw = Units.radians(player.body.get(Body.YAW));
            presenter.announceLife(player);
        }
    }

    /** Runs the confirmed state up to the time to show, however far that is. */
    private void confirm(double wanted) {
        MatchState state = replica.state();
        double reach = shown + CATCH_UP_SPEED * Math.max(0, wanted - lastWanted);
        lastWanted = wanted;
        double next = cut || wanted > reach + MAX_CATCH_UP ? wanted : Math.min(wanted, reach);
        shown = Math.max(Math.max(shown, next), Math.max(state.tick(), seatedAfter + 1));
        shown = Math.min(shown, replica.queue().complete() + NEARLY_ONE);
        while (state.tick() < (int) shown) {
            audible = shown - state.tick() <= MAX_EVENT_AGE;
            cut |= !audible;
            history.beforeTick((int) shown);
            playback.beforeTick();
            replica.step();
            playback.afterTick(replica.lockstep().tick());
            if (slot != Config.NOBODY) {
                prediction.check(state, slot);
            }
        }
        audible = false;
        played.expire(state.tick());
    }

    private void takeInputs(int upTo) {
        inputs.prepare(Math.max(1, upTo));
        while (inputs.newest() < upTo) {
            inputs.add(presenter.input(inputs.newest() + 1, replica.state().player(slot)));
        }
    }

    private void showLive(boolean seated, TickClock clock, float realSeconds) {
        history.fill(snapshot, (float) (shown - replica.state().tick()));
        snapshot.local = seated ? slot : Config.NOBODY;
        if (snapshot.finale == Finale.PODIUM) {
            snapshot.viewed = Config.NOBODY;
            snapshot.viewpoint = Snapshot.Viewpoint.TOUR;
        } else if (seated && replica.state().player(slot).loading()) {
            // The server has yet to hear that the picture is ready, and until then there are no eyes to look through.
            snapshot.viewed = Config.NOBODY;
            snapshot.viewpoint = Snapshot.Viewpoint.TOUR;
        } else if (seated) {
            boolean toured = snapshot.viewpoint == Snapshot.Viewpoint.TOUR;
            snapshot.viewed = slot;
            snapshot.viewpoint = Snapshot.Viewpoint.EYES;
            prediction.show(snapshot, slot, clock.predicted());
            look(snapshot.players.get(slot));
            if (snapshot.setup.mode().deadSitOut()) {
                camera.followTeam(snapshot, history);
            }
            cut |= toured && snapshot.viewpoint != Snapshot.Viewpoint.TOUR;
        } else {
            camera.direct(presenter, history, realSeconds);
        }
    }

    /** The controls turn to face a new life only once they have seen its first frame. */
    private void look(PlayerView player) {
        presenter.look(player, inputs.newest());
        if (!Float.isNaN(spawnYaw)) {
            player.look(spawnYaw, 0);
            spawnYaw = Float.NaN;
        }
    }

    private boolean playsConfirmed(Topic<?> topic, MatchEvent event, boolean predictable) {
        boolean own = event.actor == slot;
        if (own && predictable && !played.confirmed(topic, event)) {
            return false;
        }
        // The player's look is turned by their own spawn, so that must never be missed.
        if (own && topic.equals(Topics.PLAYER_SPAWN)) {
            if (onScreen) {
                facedFirstLife = true;
                spawnYaw = Units.radians(((PlayerEvent) event).value);
            }
            return onScreen;
        }
        return audible && (!playback.running() || Playback.isNews(topic));
    }

    private boolean playsPredicted(Topic<?> topic, MatchEvent event, boolean predictable) {
        return predictable
                && event.actor == slot
                && played.predicted(
                        topic, event, prediction.simulation().state().tick())
                && !playback.running();
    }
}
