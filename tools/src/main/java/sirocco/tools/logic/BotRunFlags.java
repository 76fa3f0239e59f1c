package sirocco.tools.logic;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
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
    private static final int USUAL_TICKS = 60 * Config.TICK_RATE;

    /** A match that nothing decides must still stop. */
    private static final int TICKS_TO_END = 6 * 60 * 60 * Config.TICK_RATE;

    @Mixin
    private MatchFlags match = MatchFlags.forBots();

    @Option(
            names = "--seconds",
            paramLabel = "N",
            converter = FlagConverters.Seconds.class,
            description = "Game time. Default: 60, and with --to-end six hours.")
    private @Nullable Integer ticks;

    @Option(
            names = "--to-end",
            description = "Play with the mode's own limits, until the match is decided or the time has passed.")
    private boolean toEnd;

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

    int ticks() {
        return ticks != null ? ticks : toEnd ? TICKS_TO_END : USUAL_TICKS;
    }

    MatchOptions options() {
        if (toEnd) {
            match.useModesLimits();
        }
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
