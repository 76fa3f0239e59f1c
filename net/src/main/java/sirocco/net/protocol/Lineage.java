package sirocco.net.protocol;

/**
 * A host's place in the line of hosts of one game.
 *
 * @param game the same for all of them
 * @param key signs what the game's people send to each other
 * @param host this one's server id
 * @param term how many came before it
 * @param alone whether it took over by one person's choice, with neither a goodbye nor a majority
 */
public record Lineage(long game, SecretKey key, long host, int term, boolean alone) {
    public static Lineage first() {
        return new Lineage(SecretKey.randomWord(), SecretKey.random(), SecretKey.randomWord(), 0, false);
    }

    /** That of a host who takes over from this one. */
    public Lineage next(boolean byOwnChoice) {
        return new Lineage(game, key, SecretKey.randomWord(), term + 1, byOwnChoice);
    }
}
