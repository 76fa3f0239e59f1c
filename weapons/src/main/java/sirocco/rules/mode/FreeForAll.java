package sirocco.rules.mode;

import sirocco.core.config.Config;
import sirocco.core.match.Match;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Score;

/** Each slot is a team of its own, whose score is its kills. */
final class FreeForAll implements ModeRules {
    /** Below anyone's score. */
    private static final int EMPTY_SLOT = -1;

    private final ScoreRace race;

    FreeForAll(Match match) {
        Score counted = match.setup.mode().soloScore();
        race = new ScoreRace(
                Config.MAX_PLAYERS,
                slot -> scoreOf(match.state.player(slot), counted),
                match.setup.rules().scoreLimit());
    }

    @Override
    public int outcome(boolean timeUp) {
        return race.outcome(timeUp);
    }

    private static int scoreOf(PlayerRow player, Score counted) {
        return player.present() ? player.score.get(counted) : EMPTY_SLOT;
    }
}
