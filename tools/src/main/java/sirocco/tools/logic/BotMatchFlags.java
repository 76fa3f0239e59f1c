package sirocco.tools.logic;

import java.nio.file.Path;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sirocco.app.cli.FlagConverters;
import sirocco.app.wiring.Simulations;
import sirocco.core.config.Config;
import sirocco.core.io.UserError;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.session.MatchOptions;
import sirocco.net.match.MatchResources;

/** The flags of a bot match that has no score or time limit. */
final class BotMatchFlags {
    @Option(
            names = "--seed",
            paramLabel = "S",
            converter = FlagConverters.Seed.class,
            description = "Decimal or 0x hex. Default: random.")
    private @Nullable Long seed;

    @Option(
            names = "--bots",
            paramLabel = "N",
            converter = FlagConverters.Players.class,
            description = "Default: ${DEFAULT-VALUE}.")
    private int bots = Config.MAX_PLAYERS;

    @Option(
            names = "--seconds",
            paramLabel = "N",
            converter = FlagConverters.Seconds.class,
            description = "Game time. Default: 60.")
    int ticks = 60 * Config.TICK_RATE;

    @Option(names = "--mode", paramLabel = "M", description = "tdm (default), ffa or dom.")
    private Mode mode = Mode.TDM;

    @Option(names = "--difficulty", paramLabel = "D", description = "easy, normal (default) or hard.")
    private Difficulty difficulty = Difficulty.NORMAL;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "JSON files that add to or replace the built-in weapons, skills and buffs.")
    private @Nullable Path data;

    @Option(
            names = "--skill",
            paramLabel = "ID",
            converter = FlagConverters.Positive.class,
            description = "Put this skill in every bot's loadout.")
    private int skill;

    MatchOptions options() {
        return new MatchOptions(
                seed == null ? OptionalLong.empty() : OptionalLong.of(seed),
                MatchRules.unlimited(mode),
                bots,
                difficulty);
    }

    MatchResources arena() {
        MatchResources arena = new Simulations(skill).arena(data);
        if (skill != 0 && !arena.content().hasSkill(skill)) {
            throw new UserError("There is no skill " + skill + ". Add it with --data, or choose from: "
                    + arena.content().skills().stream()
                            .map(known -> String.valueOf(known.id()))
                            .collect(Collectors.joining(", ")));
        }
        return arena;
    }
}
