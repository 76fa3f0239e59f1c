package sirocco.core.event;

/** Something that happened to one player, who is the actor. Each topic says what its value is. */
public final class PlayerEvent extends MatchEvent {
    public int value;
}
