package sirocco.tools.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.Predicate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sirocco.app.wiring.Simulations;
import sirocco.core.config.Config;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.session.MatchOptions;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchState;
import sirocco.net.match.MatchResources;
import sirocco.net.server.BotMatch;
import sirocco.world.Maps;

/** Twenty normal bots play for the bomb and for the flags on each named map. It prints the figures of docs/bots.md. */
@Tag("soak")
class ObjectiveMapsTest {
    private static final MatchResources ARENA = new Simulations().arena(null);

    /** With so many, chance alone moves the attackers' share by about 3.5 per cent. */
    private static final int ROUNDS = 200;

    /** As long as two of botcheck's matches. */
    private static final int FLAG_MINUTES = 10;

    static List<String> maps() {
        return Maps.builtInNames();
    }

    @ParameterizedTest
    @MethodSource("maps")
    void attackersWinAboutHalfOfTheRoundsAndRoundsEndInEachWay(String map) {
        check("snd", map, state -> state.match.get(MatchField.ROUNDS) == ROUNDS);
    }

    @ParameterizedTest
    @MethodSource("maps")
    void flagsAreCapturedAndReturned(String map) {
        check("ctf", map, state -> state.tick() == FLAG_MINUTES * 60 * Config.TICK_RATE);
    }

    private static void check(String id, String map, Predicate<MatchState> enough) {
        Mode mode = new Mode(id);
        MatchOptions options =
                new MatchOptions(OptionalLong.of(1), MatchRules.unlimited(mode), Config.MAX_PLAYERS).withMap(map);
        ObjectiveFindings found = ObjectiveFindings.of(mode.in(ARENA.content()), play(options, enough));
        System.out.println(id + " " + map + " " + found);
        assertThat(Check.of(id, found, 2)).hasSize(2).allMatch(Check::passed);
    }

    private static ObjectiveTally play(MatchOptions options, Predicate<MatchState> enough) {
        ObjectiveTally tally = new ObjectiveTally();
        try (BotMatch match = new BotMatch(ARENA, options, null)) {
            MatchState state = match.simulation().state();
            tally.listenTo(match.simulation().bus());
            while (!enough.test(state)) {
                match.step();
                tally.observe(state);
            }
        }
        return tally;
    }
}
