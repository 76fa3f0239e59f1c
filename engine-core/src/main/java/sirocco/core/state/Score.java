package sirocco.core.state;

/** A player's tally for the match. */
public enum Score {
    POINTS,
    KILLS,
    DEATHS,
    ASSISTS,
    SHOTS,
    /** Shots that hit an enemy, however many pellets did. */
    HITS,
    /** Kills by a shot to the head. */
    HEADSHOTS,
    DAMAGE,
    /** Steps, jumps, landings, slides and mantles; {@code player} numbers its events by it. */
    FOOTFALLS,
    /** Metres travelled, in Q16.16, as a long; {@code player} adds to it. */
    DISTANCE,
    /** Points spent at a shop. */
    SPENT,
    /** The times that the player went down, and that they revived someone. */
    DOWNS,
    REVIVES,
    /** The most kills in one life. */
    BEST_STREAK,
    /** Deeds for the mode: objectives taken, planted, defused, brought home or returned, and team-mates revived. */
    OBJECTIVES,
    /** The tick of the last kill, and how many kills in quick succession ended with it. */
    LAST_KILL_AT,
    QUICK_KILLS,
    /** One more than the slot of the last enemy to kill this player, until they have been paid back. */
    GRUDGE,
    /** The longest kill by a bullet, in whole metres. */
    LONGEST_KILL,
    /** Steps up a ladder of guns, less those that were lost. */
    LADDER
}
