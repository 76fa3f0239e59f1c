package sirocco.ai;

import java.util.Comparator;
import java.util.List;
import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotNumbers;
import sirocco.ai.bot.BotWorld;
import sirocco.ai.bot.Errand;
import sirocco.core.config.Config;
import sirocco.core.event.TeamPing;
import sirocco.core.input.Command;
import sirocco.core.input.PingKind;
import sirocco.core.math.Fixed;
import sirocco.core.state.Activity;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.PlayerRow;

/** Hands a person's pings and orders to the nearest of their team's bots, and has those answer. */
final class Dispatcher {
    /** The first bot answers after this long, and each next one as much later. */
    private static final int ANSWER = Config.ticks(400);

    /** A bot that is on this person's errand already counts as this much nearer, so that a squad stays together. */
    private static final int LOYALTY = Fixed.of(40);

    private final BotWorld world;
    private final List<Bot> bots;
    private final BotNumbers.Orders numbers = BotNumbers.builtIn().orders();

    Dispatcher(BotWorld world, List<Bot> bots) {
        this.world = world;
        this.bots = bots;
    }

    void hear(TeamPing ping) {
        if (ping.kind == PingKind.ROGER) {
            return;
        }
        PlayerRow leader = world.state.player(ping.actor);
        List<Bot> mates = bots.stream()
                .filter(bot -> bot.self.alive() && bot.isMate(leader))
                .toList();
        if (ping.kind == PingKind.ENEMY) {
            mates.forEach(bot -> bot.ears.learn(ping.enemy, ping.point));
        }
        List<Bot> squad = mates.stream()
                .filter(this::isFree)
                .sorted(Comparator.comparingInt(bot -> remoteness(bot, ping)))
                .limit(numbers.squad())
                .toList();
        for (int i = 0; i < squad.size(); i++) {
            Errand errand = squad.get(i).errand;
            errand.take(ping, numbers.ticksOf(ping.kind));
            errand.answerAt = world.now() + (i + 1) * ANSWER;
        }
    }

    /** A bot takes no order while it is down, carries a bomb or a flag, or plants, defuses or revives. */
    private boolean isFree(Bot bot) {
        return bot.self.standing()
                && world.state.objectiveCarriedBy(bot.self.slot) == ObjectiveField.NO_ROW
                && Activity.of(bot.self) != Activity.WORK;
    }

    /** Adds the answers that are due to the tick's commands. */
    void answer(List<Command> commands) {
        for (int i = 0; i < bots.size(); i++) {
            Bot bot = bots.get(i);
            if (bot.errand.answerAt == world.now() && bot.errand.stands()) {
                commands.add(new Command.Ping(bot.self.slot, PingKind.ROGER, 0, 0));
            }
        }
    }

    private static int remoteness(Bot bot, TeamPing ping) {
        boolean theirs = bot.errand.stands() && bot.errand.leader == ping.actor;
        return BotWorld.distance(bot.feet, ping.point) - (theirs ? LOYALTY : 0);
    }
}
