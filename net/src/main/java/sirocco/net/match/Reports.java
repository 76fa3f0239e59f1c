package sirocco.net.match;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import sirocco.core.config.Config;
import sirocco.core.match.MatchSetup;
import sirocco.core.session.MatchReport;
import sirocco.core.session.PlayerFigures;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchState;
import sirocco.core.state.Medal;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Score;
import sirocco.core.view.Standings;

/** Reads a {@link MatchReport} from a state and its tally. Checkpoints carry both, so a reconnection loses nothing. */
final class Reports {
    private Reports() {}

    static MatchReport of(MatchSetup setup, MatchState state, WeaponTally weapons, int self) {
        Standings standings = new Standings(setup.mode());
        List<PlayerFigures> players = IntStream.range(0, standings.rank(state, Standings.EVERYONE))
                .mapToObj(place -> figures(standings.at(place), place + 1, weapons))
                .toList();
        boolean decided = state.match.is(MatchField.OVER_AT);
        return new MatchReport(
                setup,
                decided,
                decided ? state.match.get(MatchField.WINNER) : Config.NOBODY,
                decided ? state.match.get(MatchField.OVER_AT) : state.tick(),
                self,
                players);
    }

    private static PlayerFigures figures(PlayerRow player, int place, WeaponTally weapons) {
        SortedMap<Medal, Integer> medals = new TreeMap<>();
        Medal.ALL.stream().filter(player.medals::is).forEach(medal -> medals.put(medal, player.medals.get(medal)));
        Row<Score> score = player.score;
        return new PlayerFigures(
                player.slot,
                player.name(),
                player.team(),
                place,
                score.get(Score.POINTS),
                score.get(Score.KILLS),
                score.get(Score.DEATHS),
                score.get(Score.ASSISTS),
                score.get(Score.SHOTS),
                score.get(Score.HITS),
                score.get(Score.HEADSHOTS),
                score.get(Score.DAMAGE),
                score.get(Score.BEST_STREAK),
                score.get(Score.LONGEST_KILL),
                score.get(Score.OBJECTIVES),
                medals,
                weapons.of(player.slot));
    }
}
