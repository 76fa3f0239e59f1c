package sirocco.net.client;

import org.jspecify.annotations.Nullable;
import sirocco.core.bus.EventBus;
import sirocco.core.content.Content;
import sirocco.core.level.NamedLevel;
import sirocco.core.match.MatchSetup;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.Status;
import sirocco.core.vocabulary.Topics;

/** Emits {@code match:next} whenever the host has named the next match and sent its map. */
final class NextMatchNotice {
    private final EventBus bus;
    private @Nullable MatchOptions options;
    private @Nullable NamedLevel map;
    private @Nullable Content content;

    NextMatchNotice(EventBus bus) {
        this.bus = bus;
    }

    @SuppressWarnings("ReferenceEquality") // Each message makes a new value, and this runs in every frame.
    void follow(Status status) {
        if (status.lobby.next() == options && status.hostMap == map && status.hostData == content) {
            return;
        }
        options = status.lobby.next();
        map = status.hostMap;
        content = status.hostData;
        if (map != null && content != null && map.name().equals(options.map())) {
            bus.emit(Topics.MATCH_NEXT, new MatchSetup(0, options.rules(), content, map.name(), map.level()));
        }
    }
}
