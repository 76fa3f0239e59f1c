package sirocco.net.sealing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import sirocco.core.content.Content;
import sirocco.core.data.DataFiles;
import sirocco.core.input.Command;
import sirocco.core.input.Loadout;
import sirocco.core.level.Bounds;
import sirocco.core.level.Level;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.MatchState;
import sirocco.core.state.Seat;
import sirocco.core.state.Vitals;

/** Where the dead sit out, people who come and go must not cost a team a living bot. */
class SeatingTest {
    private static final Content CONTENT = DataFiles.builtIn();
    private static final Level EMPTY =
            new Level(new Bounds(0, 0, 0, 1, 1, 1), List.of(), List.of(), List.of(), List.of(), List.of());

    private final MatchState state = new MatchState();

    private Seating seating(Mode mode, int bots) {
        return new Seating(state, new MatchSetup(1, MatchRules.unlimited(mode), CONTENT, "empty", EMPTY), bots);
    }

    private void stand(int slot, int team) {
        state.player(slot).seat.set(Seat.PRESENT, true);
        state.player(slot).seat.set(Seat.TEAM, team);
        state.player(slot).vitals.set(Vitals.HEALTH, 100);
    }

    private static List<Command> stamped(Seating seating) {
        List<Command> commands = new ArrayList<>();
        seating.stamp(commands);
        return commands;
    }

    @Test
    void aNewcomerTakesTheSeatOfAFallenBot() {
        Seating seating = seating(Mode.SURVIVAL, 4);
        stamped(seating).forEach(join -> stand(join.slot(), 0));

        state.player(1).vitals.set(Vitals.HEALTH, 0);

        assertThat(seating.slotForPerson()).isEqualTo(1);
    }

    @Test
    void teamsAreEvenedOnlyOnceTheRoundIsOver() {
        Seating seating = seating(Mode.SND, 2);
        seating.seat(2, "Ada", 1, Loadout.DEFAULT);
        stamped(seating);
        stand(0, 0);
        stand(1, 0);
        state.match.set(MatchField.PHASE, MatchPhase.LIVE.ordinal());

        seating.unseat(2);
        assertThat(stamped(seating)).containsExactly(new Command.Leave(2));
        assertThat(stamped(seating)).isEmpty();

        state.match.set(MatchField.PHASE, MatchPhase.ROUND_OVER.ordinal());
        assertThat(stamped(seating)).containsExactly(new Command.SwitchTeam(1, 1));
    }
}
