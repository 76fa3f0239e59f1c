package sirocco.core.session;

import java.nio.file.Path;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;

/**
 * What to start a match with.
 *
 * @param seed the first match's seed, or empty for a random one; later matches derive theirs from it
 * @param bots how many bots play, as long as people leave room for them
 * @param map as {@code --map} takes it, or null for the default map
 * @param data a folder of data files, or null for the data that the program was started with
 */
public record MatchOptions(
        OptionalLong seed,
        MatchRules rules,
        int bots,
        @Nullable String map,
        @Nullable Path data) {
    /** On the default map, with the program's data. */
    public MatchOptions(OptionalLong seed, MatchRules rules, int bots) {
        this(seed, rules, bots, null, null);
    }

    /** The same, with one difficulty for both sides in place of those in the rules. */
    public MatchOptions(OptionalLong seed, MatchRules rules, int bots, Difficulty difficulty) {
        this(seed, rules.withDifficulty(difficulty), bots);
    }

    public MatchOptions withMap(@Nullable String other) {
        return new MatchOptions(seed, rules, bots, other, data);
    }

    public MatchOptions withRules(MatchRules other) {
        return new MatchOptions(seed, other, bots, map, data);
    }
}
