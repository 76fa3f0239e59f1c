package sirocco.core.session;

import java.util.OptionalLong;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;

/**
 * What to start a match with.
 *
 * @param seed the first match's seed, or empty for a random one; later matches derive theirs from it
 * @param bots how many bots play, as long as people leave room for them
 */
public record MatchOptions(OptionalLong seed, MatchRules rules, int bots, Difficulty difficulty) {}
