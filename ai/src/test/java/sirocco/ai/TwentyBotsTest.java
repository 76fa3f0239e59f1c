package sirocco.ai;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sirocco.core.config.Config;
import sirocco.core.input.Command;
import sirocco.core.input.Loadout;
import sirocco.core.match.Difficulty;
import sirocco.core.math.Fixed;
import sirocco.core.state.Body;
import sirocco.core.vocabulary.Topics;
import sirocco.world.Maps;

/** A full match of bots on the market. */
class TwentyBotsTest {
    @Test
    void botsNeverWriteTheStateAndOneSeedGivesOneMatch() {
        BotYard first = twentyBots();
        BotYard second = twentyBots();
        for (int tick = 1; tick <= 3000; tick++) {
            long before = first.state.hash();
            first.tick.number = tick;
            first.bus.ask(Topics.AI_INPUTS, first.tick);
            assertThat(first.state.hash()).isEqualTo(before);
            first.simulation.advance(first.tick);
            first.tick.commands.clear();
            second.step();
        }
        assertThat(second.state.hash()).isEqualTo(first.state.hash());
    }

    @Test
    void botsThatSetOutTogetherTakeDifferentWays() {
        BotYard yard = twentyBots();
        yard.secondsUntil(() -> false, 10);

        assertThat(yard.state.players.stream()
                        .map(bot -> Math.floorDiv(bot.body.get(Body.X), Fixed.of(16)))
                        .distinct())
                .hasSizeGreaterThanOrEqualTo(5);
    }

    private static BotYard twentyBots() {
        BotYard yard = new BotYard(BotYard.setup(5, Maps.market()), BotOptions.of(Difficulty.NORMAL));
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            yard.tick.commands.add(new Command.Join(slot, "Bot", slot % Config.TEAMS, true, Loadout.DEFAULT));
        }
        return yard;
    }
}
