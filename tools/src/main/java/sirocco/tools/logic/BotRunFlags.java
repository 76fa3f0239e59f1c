package sirocco.tools.logic;

import java.util.stream.Collectors;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sirocco.app.cli.FlagConverters;
import sirocco.app.cli.MatchFlags;
import sirocco.app.wiring.Simulations;
import sirocco.core.config.Config;
import sirocco.core.io.UserError;
import sirocco.core.session.MatchOptions;
import sirocco.net.match.MatchResources;

/** The flags of the tools that run one match of bots. */
final class BotRunFlags {
    @Mixin
    private MatchFlags match = MatchFlags.forBots();

    @Option(
            names = "--seconds",
            paramLabel = "N",
            converter = FlagConverters.Seconds.class,
            description = "Game time. Default: 60.")
    int ticks = 60 * Config.TICK_RATE;

    @Option(
            names = "--skill",
            paramLabel = "ID",
            converter = FlagConverters.Positive.class,
            description = "Put this skill in every bot's loadout.")
    private int skill;

    MatchOptions options() {
        return match.options();
    }

    MatchResources arena() {
        MatchResources arena = new Simulations(skill).arena(match.data());
        if (skill != 0 && !arena.content().hasSkill(skill)) {
            throw new UserError("There is no skill " + skill + ". Add it with --data, or choose from: "
                    + arena.content().skills().stream()
                            .map(known -> String.valueOf(known.id()))
                            .collect(Collectors.joining(", ")));
        }
        return arena;
    }
}
