package sirocco.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.ai.BotYard.box;
import static sirocco.ai.BotYard.marker;

import java.util.List;
import org.junit.jupiter.api.Test;
import sirocco.core.level.Marker;
import sirocco.core.state.MatchField;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.ObjectiveState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;

/** Team 0's base is in the south and team 1's in the north, with a wall between. */
class FlagBotsTest {
    private final BotYard yard = BotYard.of(
            "ctf",
            1,
            List.of(marker(Marker.Role.FLAG_BASE, 0, 2100, 0), marker(Marker.Role.FLAG_BASE, 0, -2100, 1)),
            box(-1800, 0, -25, 1800, 500, 25));
    private final Row<ObjectiveField> ours = yard.state.objectives.get(2);
    private final Row<ObjectiveField> theirs = yard.state.objectives.get(3);

    @Test
    void oneGuardsWhileTwoRaidAndOneOfThoseEscortsTheOtherHome() {
        List<PlayerRow> team = List.of(yard.bot(0, -200, 2000, 0), yard.bot(0, 200, 2000, 0), yard.bot(0, 0, 1800, 0));

        assertThat(yard.secondsUntil(() -> ObjectiveState.of(theirs) == ObjectiveState.CARRIED, 30))
                .isFinite();
        yard.secondsUntil(() -> false, 2);
        assertThat(team)
                .extracting(bot -> yard.planOf(bot).choice)
                .containsExactlyInAnyOrder("carry", "escort", "hold");
        assertThat(yard.secondsUntil(() -> yard.state.match.is(MatchField.TEAM_0_SCORE), 15))
                .isFinite();
    }

    @Test
    void aCarrierOutOfSightIsChasedAndTheFlagTouchedHome() {
        PlayerRow thief = yard.dummy(1, 0, 2100, 0);
        yard.secondsUntil(() -> ObjectiveState.of(ours) == ObjectiveState.CARRIED, 1);
        yard.move(thief, 1000, -200);
        PlayerRow bot = yard.bot(0, 0, 1500, 0);

        assertThat(yard.chooses(bot, "chase", 1)).isTrue();
        assertThat(yard.secondsUntil(() -> ObjectiveState.of(ours) == ObjectiveState.DROPPED, 20))
                .isFinite();
        assertThat(yard.chooses(bot, "return", 2)).isTrue();
        assertThat(yard.secondsUntil(() -> ObjectiveState.of(ours) == ObjectiveState.HOME, 6))
                .isFinite();
    }

    @Test
    void withBothFlagsOutAnEscortWhoHasBroughtTheCarrierHomeGoesHunting() {
        PlayerRow carrier = yard.dummy(0, 0, -2100, 0);
        PlayerRow thief = yard.dummy(1, 0, 2100, 0);
        yard.secondsUntil(() -> false, 1);
        assertThat(List.of(ours, theirs)).allMatch(flag -> ObjectiveState.of(flag) == ObjectiveState.CARRIED);
        yard.move(thief, 0, -2100);
        yard.move(carrier, -1500, 200);
        PlayerRow bot = yard.bot(0, -1300, 300, 0);
        assertThat(yard.chooses(bot, "escort", 1)).isTrue();

        yard.move(carrier, -1200, 800);

        assertThat(yard.chooses(bot, "chase", 2)).isTrue();
    }
}
