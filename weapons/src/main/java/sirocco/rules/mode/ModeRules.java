package sirocco.rules.mode;

import java.util.List;
import sirocco.core.bus.EventBus;
import sirocco.core.level.SpawnPoint;
import sirocco.core.match.Match;
import sirocco.core.state.PlayerRow;
import sirocco.rules.PlayerEvents;

/** What one mode decides. Like all of logic, it keeps what it remembers in the state. */
public interface ModeRules {
    /** The outcome of a round that goes on. */
    int UNDECIDED = -2;

    int DRAW = -1;

    static ModeRules of(Match match, EventBus bus, PlayerEvents events) {
        return switch (match.setup.mode().kind()) {
            case TEAM_DEATHMATCH -> new TeamDeathmatch(match);
            case FREE_FOR_ALL -> new FreeForAll(match);
            case DOMINATION -> new Domination(match, events);
            case SEARCH_AND_DESTROY -> new SearchAndDestroy(match, bus);
            case CAPTURE_THE_FLAG -> new CaptureTheFlag(match, bus);
            case GUN_GAME -> new GunGame(match, bus, events);
            case SURVIVAL -> new Survival(match, bus, events);
        };
    }

    /** Lays out the objectives. Their rows are all free, and the teams' scores are zero. */
    default void beginRound() {}

    /** Scores the kill of an enemy in a live round. The killer's own tally already counts it. */
    default void scoreKill(PlayerRow killer, PlayerRow victim) {}

    /** Runs once in each tick of a live round, before its effects are settled, and may cause more of them. */
    default void act() {}

    /** Runs once in each tick of a live round, after its effects are settled. */
    default void update() {}

    /** Whether a player whose wait is over may begin a life. */
    default boolean mayRespawn(PlayerRow player) {
        return true;
    }

    /** The points among which the player's next life begins; empty for all of the level's. */
    default List<SpawnPoint> starts(PlayerRow player) {
        return List.of();
    }

    /** Runs once a life has begun with the player's own loadout, to change what they carry. */
    default void equip(PlayerRow player) {}

    /** What an attack of so many points does, before shields and armour. */
    default int damage(PlayerRow attacker, int points) {
        return points;
    }

    /** Whether a player who has just been killed may leave ammunition or armour behind. */
    default boolean leavesDrop(PlayerRow dead) {
        return true;
    }

    /** The team that has won the round, {@link #DRAW} or {@link #UNDECIDED}. */
    int outcome(boolean timeUp);
}
