package sirocco.rules.mode;

import sirocco.core.match.Match;
import sirocco.core.state.PlayerRow;
import sirocco.rules.PlayerEvents;

/** What one mode decides. Like all of logic, it keeps what it remembers in the state. */
public interface ModeRules {
    /** The outcome of a round that goes on. */
    int UNDECIDED = -2;

    int DRAW = -1;

    static ModeRules of(Match match, PlayerEvents events) {
        return switch (match.setup.mode().kind()) {
            case TEAM_DEATHMATCH -> new TeamDeathmatch(match);
            case FREE_FOR_ALL -> new FreeForAll(match);
            case DOMINATION -> new Domination(match, events);
        };
    }

    /** Lays out the objectives. Their rows are all free, and the teams' scores are zero. */
    default void beginRound() {}

    /** Scores the kill of an enemy in a live round. The killer's own tally already counts it. */
    default void scoreKill(PlayerRow killer, PlayerRow victim) {}

    /** Runs once in each tick of a live round, after its effects are settled. */
    default void update() {}

    /** Whether a player whose wait is over may begin a life. */
    default boolean mayRespawn(PlayerRow player) {
        return true;
    }

    /** Runs once a life has begun with the player's own loadout, to change what they carry. */
    default void equip(PlayerRow player) {}

    /** The team that has won the round, {@link #DRAW} or {@link #UNDECIDED}. */
    int outcome(boolean timeUp);
}
