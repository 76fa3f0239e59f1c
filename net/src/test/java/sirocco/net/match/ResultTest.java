package sirocco.net.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import sirocco.core.event.PlayerEvent;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.state.MatchField;
import sirocco.core.state.Seat;
import sirocco.core.vocabulary.Topics;
import sirocco.net.Toy;

/** The winner and the teams' scores in a summary. */
class ResultTest {
    @Test
    void aTeamWinsOnlyOnceTheMatchIsOver() {
        Lockstep match = open(Mode.TDM);
        match.state().match.set(MatchField.TEAM_1_SCORE, 7);
        assertThat(match.summary(null).result()).isEqualTo(new Summary.Result(null, List.of(0, 7), 0));

        decide(match, 1);
        assertThat(match.summary(null).result()).isEqualTo(new Summary.Result(1, List.of(0, 7), 1));

        decide(match, -1);
        assertThat(match.summary(null).result().winner()).isNull();
    }

    @Test
    void withoutTeamsTheWinnerIsAPlayerEvenAfterTheyLeave() {
        Lockstep match = open(Mode.FFA);
        seat(match, 5, "Early");
        leave(match, 5);
        seat(match, 2, "Loser");
        seat(match, 5, "Winner");
        decide(match, 5);
        assertThat(winnerOf(match)).isEqualTo("Winner");
        assertThat(match.summary(null).result().teamScores()).isEmpty();

        leave(match, 5);
        seat(match, 5, "Late");
        Lockstep joiner = open(Mode.FFA);
        joiner.restore(match.checkpoint());

        assertThat(winnerOf(match)).isEqualTo("Winner");
        assertThat(winnerOf(joiner)).isEqualTo("Winner");
    }

    private static Lockstep open(Mode mode) {
        return new Lockstep(new Toy().logic(Toy.ARENA.setup(1, MatchRules.unlimited(mode))));
    }

    private static void decide(Lockstep match, int winner) {
        match.state().match.set(MatchField.OVER_AT, 1);
        match.state().match.set(MatchField.WINNER, winner);
    }

    private static void seat(Lockstep match, int slot, String name) {
        match.state().player(slot).seat.set(Seat.PRESENT, true);
        match.state().player(slot).rename(name);
    }

    private static void leave(Lockstep match, int slot) {
        PlayerEvent leave = new PlayerEvent();
        leave.actor = slot;
        match.simulation().bus().emit(Topics.PLAYER_LEAVE, leave);
        match.state().player(slot).clear();
    }

    private static String winnerOf(Lockstep match) {
        Summary summary = match.summary(null);
        return summary.players().get(summary.result().winner()).name();
    }
}
