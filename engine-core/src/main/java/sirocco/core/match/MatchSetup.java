package sirocco.core.match;

import java.util.OptionalInt;
import sirocco.core.content.Content;
import sirocco.core.content.ModeType;
import sirocco.core.level.Level;
import sirocco.core.level.WeatherKind;

/**
 * Everything but the inputs that a match's result depends on.
 *
 * @param map what people call the level, in at most {@link #MAX_MAP_LENGTH} units. Logic never reads it
 */
public record MatchSetup(Logic logic, long seed, MatchRules rules, Content content, String map, Level level) {
    public static final int MAX_MAP_LENGTH = 64;

    /** A new match. */
    public MatchSetup(long seed, MatchRules rules, Content content, String map, Level level) {
        this(Logic.CURRENT, seed, rules, content, map, level);
    }

    /** A new match on a level that was built in code, and so has no name. */
    public MatchSetup(long seed, MatchRules rules, Content content, Level level) {
        this(seed, rules, content, "unnamed", level);
    }

    /** The weather that the host chose, or else the map's. */
    public WeatherKind weather() {
        return rules.weather().orElse(level.weather());
    }

    /** How far people and bots can see through the air, if the weather limits that. */
    public OptionalInt visibility() {
        return weather() == WeatherKind.DUST ? OptionalInt.of(content.tuning().dustVisibility()) : OptionalInt.empty();
    }

    /** The entry of the match's mode. */
    public ModeType mode() {
        return rules.mode().in(content);
    }
}
