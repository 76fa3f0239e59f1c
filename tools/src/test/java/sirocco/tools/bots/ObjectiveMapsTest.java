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

/** Twenty normal bots play for the bomb and for the flags on each named map. It prints what it finds. */
@Tag("soak")
class ObjectiveMapsTest {
    private static final MatchResources ARENA = new Simulations().arena(null);

    private static final int FIRST_SEED = 401;

    /**
     * A seed deals the bots their guns and temperaments for a whole match, so it takes many short matches to judge a map.
     * With so many rounds in all, chance alone moves the attackers' share by about 3.5 per cent.
     */
    private static final int BOMB_MATCHES = 20;

    private static final int ROUNDS = 10;

    private static final int FLAG_MATCHES = 2;
    private static final int FLAG_MINUTES = 5;

    static List<String> maps() {
        return Maps.builtInNames();
    }

    @ParameterizedTest
    @MethodSource("maps")
    void attackersWinAboutHalfOfTheRoundsAndRoundsEndInEachWay(String map) {
        check("snd", map, BOMB_MATCHES, state -> state.match.get(MatchField.ROUNDS) == ROUNDS);
    }

    @ParameterizedTest
    @MethodSource("maps")
    void flagsAreCapturedAndReturned(String map) {
        check("ctf", map, FLAG_MATCHES, state -> state.tick() == FLAG_MINUTES * 60 * Config.TICK_RATE);
    }

    private static void check(String id, String map, int matches, Predicate<MatchState> enough) {
        Mode mode = new Mode(id);
        ObjectiveTally tally = new ObjectiveTally();
        for (int seed = FIRST_SEED; seed < FIRST_SEED + matches; seed++) {
            MatchOptions options =
                    new MatchOptions(OptionalLong.of(seed), MatchRules.unlimited(mode), Config.MAX_PLAYERS);
            tally.add(play(options.withMap(map), enough));
        }
        ObjectiveFindings found = ObjectiveFindings.of(mode.in(ARENA.content()), tally);
        System.out.println(id + " " + map + " " + found);
        assertThat(Check.of(id, found, matches)).hasSize(2).allMatch(Check::passed);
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
