package sirocco.rules;

import sirocco.core.bus.EventBus;
import sirocco.core.bus.Topic;
import sirocco.core.event.MatchEvent;
import sirocco.core.event.PlayerEvent;
import sirocco.core.math.Vec;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Vitals;

/** Announces what happens to players. */
public final class PlayerEvents {
    private final EventBus bus;
    private final PlayerEvent event = new PlayerEvent();
    private final Vec position = new Vec();

    PlayerEvents(EventBus bus) {
        this.bus = bus;
    }

    /** Makes an event a player's next. */
    static void stamp(MatchEvent event, PlayerRow actor) {
        actor.vitals.add(Vitals.EVENTS, 1);
        event.actor = actor.slot;
        event.counter = actor.vitals.get(Vitals.EVENTS);
    }

    public void announce(Topic<PlayerEvent> topic, PlayerRow player, int value) {
        announce(topic, player, value, player.position(position));
    }

    public void announce(Topic<PlayerEvent> topic, PlayerRow player, int value, Vec point) {
        stamp(event, player);
        event.value = value;
        event.point.set(point);
        bus.emit(topic, event);
    }
}
