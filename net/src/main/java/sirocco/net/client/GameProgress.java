package sirocco.net.client;

/**
 * How far a guest has followed a game.
 *
 * @param term that of the host whose ticks it holds
 * @param host that one's server id
 * @param stage the {@link Succession#stage} of its match or lobby
 * @param tick it has every tick up to this one
 */
public record GameProgress(int term, long host, int stage, int tick) {
    /** Of a guest who has seen neither a match nor a lobby. */
    public static final GameProgress NONE = new GameProgress(0, 0, 0, 0);

    /** Whether the ticks of the one carry on from those of the other. */
    public boolean sameStream(GameProgress other) {
        return host == other.host && stage == other.stage;
    }

    public GameProgress at(int otherTick) {
        return new GameProgress(term, host, stage, otherTick);
    }
}
