package sirocco.tools.logic;

import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sirocco.ai.bot.BotKit;
import sirocco.app.cli.FlagConverters;
import sirocco.app.cli.MatchFlags;
import sirocco.app.wiring.Simulations;
import sirocco.core.config.Config;
import sirocco.core.content.Definition;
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

    @Option(
            names = "--weapon",
            paramLabel = "ID",
            converter = FlagConverters.Positive.class,
            description = "Have every bot fight with this gun, even a sidearm.")
    private int weapon;

    MatchOptions options() {
        return match.options();
    }

    MatchResources arena() {
        MatchResources arena = new Simulations(new BotKit(skill, weapon, false)).arena(match.data());
        require("skill", skill, arena.content().skills());
        require("weapon", weapon, arena.content().weapons());
        return arena;
    }

    private static void require(String kind, int id, List<? extends Definition> known) {
        if (id != 0 && known.stream().noneMatch(each -> each.id() == id)) {
            throw new UserError("There is no " + kind + " " + id + ". Add it with --data, or choose from: "
                    + known.stream().map(each -> String.valueOf(each.id())).collect(Collectors.joining(", ")));
        }
    }
}
