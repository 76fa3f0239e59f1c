package sirocco.net.view;

import sirocco.core.bus.EventBus;
import sirocco.core.bus.Topic;
import sirocco.core.event.MatchEvent;
import sirocco.core.event.PlayerEvent;
import sirocco.core.input.Input;
import sirocco.core.match.MatchSetup;
import sirocco.core.session.MatchReport;
import sirocco.core.state.Body;
import sirocco.core.state.PlayerRow;
import sirocco.core.view.Controls;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Snapshot;
import sirocco.core.vocabulary.Topics;

/** One match's dealings with presentation: its snapshot and events go out, and the player's controls come in. */
public final class MatchPresenter {
    /** Decides whether presentation hears an event. */
    @FunctionalInterface
    public interface Filter {
        /** @param predictable whether the topic is one of {@link Topics#PREDICTED} */
        boolean passes(Topic<?> topic, MatchEvent event, boolean predictable);
    }

    private final EventBus bus;
    private final Snapshot snapshot;
    private final Controls controls = new Controls();

    public MatchPresenter(EventBus bus, MatchSetup setup) {
        this.bus = bus;
        this.snapshot = new Snapshot(setup);
    }

    public Snapshot snapshot() {
        return snapshot;
    }

    /** Announces the match, with a first frame, so that whoever hears an event has a snapshot to look things up in. */
    public void begin(StateHistory history) {
        bus.emit(Topics.MATCH_BEGIN, snapshot.setup);
        history.fill(snapshot, 1);
        snapshot.cut = true;
        show();
    }

    public void show() {
        bus.emit(Topics.MATCH_FRAME, snapshot);
    }

    public void report(MatchReport report) {
        bus.emit(Topics.MATCH_REPORT, report);
    }

    /** Tells of a life that began unseen, as if it began where the player now stands and faces. */
    public void announceLife(PlayerRow player) {
        PlayerEvent spawn = new PlayerEvent();
        spawn.actor = player.slot;
        spawn.value = player.body.get(Body.YAW);
        spawn.point.set(player.body.get(Body.X), player.body.get(Body.Y), player.body.get(Body.Z));
        bus.emit(Topics.PLAYER_SPAWN, spawn);
    }

    /** Passes a simulation's events on to presentation, as far as the filter lets them. */
    public void relay(EventBus from, Filter filter) {
        Topics.PREDICTED.forEach(topic -> relay(from, topic, filter, true));
        Topics.CONFIRMED.forEach(topic -> relay(from, topic, filter, false));
    }

    /** The local player's input for a tick. With nobody at the controls they stand as they are. */
    public long input(int tick, PlayerRow player) {
        long standing =
                Input.of(player.body.get(Body.YAW), player.body.get(Body.PITCH), Input.STILL, 0, Input.NO_ACTION);
        return ask(true, tick) && Input.valid(controls.input) ? controls.input : standing;
    }

    /** Turns the local player to where the mouse is now, which may be newer than any tick. */
    public void look(PlayerView player, int tick) {
        if (ask(false, tick) && player.row.alive()) {
            player.look(controls.yaw, controls.pitch);
        }
    }

    /** The controls of someone who only watches. */
    Controls watcher() {
        ask(true, snapshot.confirmed.tick());
        return controls;
    }

    private boolean ask(boolean forTick, int tick) {
        if (!bus.answers(Topics.INPUT_CONTROLS)) {
            return false;
        }
        controls.forTick = forTick;
        controls.tick = tick;
        bus.ask(Topics.INPUT_CONTROLS, controls);
        return true;
    }

    private <E extends MatchEvent> void relay(EventBus from, Topic<E> topic, Filter filter, boolean predictable) {
        from.on(topic, event -> {
            if (filter.passes(topic, event, predictable)) {
                bus.emit(topic, event);
            }
        });
    }
}
