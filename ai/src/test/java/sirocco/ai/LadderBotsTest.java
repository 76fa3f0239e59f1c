package sirocco.ai;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import sirocco.core.event.Cause;
import sirocco.core.input.Command;
import sirocco.core.math.Fixed;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Score;
import sirocco.core.vocabulary.Topics;

/** A bot in gun game, against a dummy who respawns. */
class LadderBotsTest {
    private final BotYard yard = BotYard.of("gun", 1, List.of());
    private final PlayerRow bot = yard.bot(0, 0, 0, 0);
    private final List<Cause> causes = new ArrayList<>();

    @Test
    void aBotClimbsTheWholeLadder() {
        yard.dummy(1, 0, -1000, 0);
        int rungs = yard.match.setup.mode().ladder().size();

        assertThat(yard.secondsUntil(() -> bot.score.get(Score.LADDER) == rungs, 300))
                .isFinite();
    }

    @Test
    void aLeaderNearbyIsSetBackWithABlowAndAnyoneElseIsShot() {
        yard.bus.on(Topics.PLAYER_KILLED, kill -> causes.add(kill.cause));
        PlayerRow other = yard.dummy(1, 0, -450, 0);
        yard.step();
        other.score.set(Score.LADDER, 5);
        yard.secondsUntil(() -> causes.size() == 1, 5);
        assertThat(other.score.get(Score.LADDER)).isEqualTo(4);

        other.score.set(Score.LADDER, 0);
        yard.move(bot, 0, 0);
        yard.tick.commands.add(new Command.Place(other.slot, 0, 0, Fixed.centimetres(-450), 0));
        yard.secondsUntil(() -> causes.size() == 2, 5);
        assertThat(causes).containsExactly(Cause.MELEE, Cause.BULLET);
    }
}
