package sirocco.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.ai.BotYard.box;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sirocco.core.config.Config;
import sirocco.core.input.Input;
import sirocco.core.level.Brush;
import sirocco.core.match.Difficulty;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Vitals;

/** Three bots against one enemy, who makes a noise and cannot be killed. */
class TeamworkTest {

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void thoseInCoverTakeTurnsToPeek(int seed) {
        BotYard yard = yard(seed, box(-900, 0, 900, 900, 125, 950));
        List<PlayerRow> bots = List.of(yard.bot(0, -400, 1050, 0), yard.bot(0, 0, 1050, 0), yard.bot(0, 400, 1050, 0));
        PlayerRow enemy = yard.dummy(1, 0, -1400, 90);

        Tally peeks = watch(
                yard,
                bots,
                enemy,
                12,
                bot -> yard.planOf(bot).choice.equals("cover")
                        && !bot.held(Input.CROUCH)
                        && Input.move(bot.input()) == Input.STILL);

        assertThat(peeks.who).as("bots that peeked").hasSizeGreaterThan(1);
        assertThat(peeks.alone).as("ticks of one peeking").isGreaterThan(4 * Config.TICK_RATE);
        assertThat(peeks.together).as("ticks of several peeking").isLessThan(peeks.alone / 20);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void oneGoesRoundAtATime(int seed) {
        BotYard yard = yard(seed, box(-1500, 0, -500, 1500, 900, -450));
        List<PlayerRow> bots = List.of(yard.bot(0, -300, 1500, 0), yard.bot(0, 0, 1500, 0), yard.bot(0, 300, 1500, 0));
        PlayerRow enemy = yard.dummy(1, 0, -700, 90);

        Tally flanks =
                watch(yard, bots, enemy, 12, bot -> yard.planOf(bot).choice.equals("flank"));

        assertThat(flanks.who).as("bots that flanked").hasSizeGreaterThan(1);
        assertThat(flanks.alone).as("ticks of one flanking").isGreaterThan(2 * Config.TICK_RATE);
        assertThat(flanks.together).as("ticks of several flanking").isLessThan(flanks.alone / 20);
    }

    private static final class Tally {
        final Set<Integer> who = new HashSet<>();
        int alone;
        int together;
    }

    private static BotYard yard(int seed, Brush wall) {
        return new BotYard(BotYard.setup(seed, BotYard.level(wall)), BotOptions.of(Difficulty.HARD));
    }

    private static Tally watch(
            BotYard yard, List<PlayerRow> bots, PlayerRow enemy, int seconds, Predicate<PlayerRow> doing) {
        Tally tally = new Tally();
        yard.step();
        int health = enemy.vitals.get(Vitals.HEALTH);
        for (int tick = 0; tick < seconds * Config.TICK_RATE; tick++) {
            yard.fire(enemy, tick % 60 == 0);
            enemy.vitals.set(Vitals.HEALTH, 100L * health);
            yard.step();
            List<Integer> busy =
                    bots.stream().filter(doing).map(bot -> bot.slot).toList();
            tally.who.addAll(busy);
            tally.alone += busy.size() == 1 ? 1 : 0;
            tally.together += busy.size() > 1 ? 1 : 0;
        }
        return tally;
    }
}
