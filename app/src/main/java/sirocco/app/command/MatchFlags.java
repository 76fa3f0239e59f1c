package sirocco.app.command;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sirocco.app.cli.FlagConverters;
import sirocco.core.match.Difficulty;
import sirocco.core.match.Mode;
import sirocco.core.session.MatchOptions;

/** The flags that say who plays what. */
final class MatchFlags {
    @Option(
            names = "--seed",
            paramLabel = "S",
            converter = FlagConverters.Seed.class,
            description = "Decimal or 0x hex. Default: random.")
    private @Nullable Long seed;

    @Option(names = "--mode", paramLabel = "M", description = "tdm (default), ffa or dom.")
    private Mode mode = Mode.TDM;

    @Option(
            names = "--bots",
            paramLabel = "N",
            converter = FlagConverters.Players.class,
            description = "Bots, which leave to make room for people. Default: ${DEFAULT-VALUE}.")
    private int bots = 11;

    @Option(names = "--difficulty", paramLabel = "D", description = "easy, normal (default) or hard.")
    private Difficulty difficulty = Difficulty.NORMAL;

    MatchOptions options(RuleFlags rules) {
        return new MatchOptions(
                seed == null ? OptionalLong.empty() : OptionalLong.of(seed), rules.of(mode), bots, difficulty);
    }
}
