package sirocco.ui.tour;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import sirocco.core.config.Config;
import sirocco.core.content.ModeType;
import sirocco.core.field.Chars;
import sirocco.core.field.Default;
import sirocco.core.field.Doc;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.Unit;
import sirocco.core.level.WeatherKind;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.session.MatchOptions;

/** The terms of a match that the game sets. */
@Noun("a set match")
public record SetMatch(
        @Doc("The mode's id") @Chars(max = ModeType.MAX_ID_LENGTH)
        String mode,

        @Doc("How many bots play") @Range(max = Config.MAX_PLAYERS - 1)
        int bots,

        @Doc("How well the enemies play") Difficulty enemies,

        @Doc("How well the player's team-mates do, if not as the enemies")
        Optional<Difficulty> allies,

        @Doc("The score that wins; 0 is no limit") @Range(max = 100_000) @Default("0")
        int scoreLimit,

        @Doc("The time limit; 0 is none") @Range(max = 60, unit = Unit.MINUTES) @Default("0")
        int timeLimit) {

    /** A solo player is on the first side. */
    MatchOptions on(String map, int hour, Optional<WeatherKind> weather, OptionalLong seed) {
        MatchRules rules = new MatchRules(
                        new Mode(mode), scoreLimit, timeLimit * 60 * Config.TICK_RATE, false, hour * 60)
                .withWeather(weather)
                .withDifficulties(List.of(allies.orElse(enemies), enemies));
        return new MatchOptions(seed, rules, bots).withMap(map);
    }
}
