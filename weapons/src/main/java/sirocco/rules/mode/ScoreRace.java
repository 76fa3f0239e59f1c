package sirocco.rules.mode;

import java.util.function.IntUnaryOperator;
import sirocco.core.config.Config;
import sirocco.core.match.Match;
import sirocco.core.state.MatchField;

/** Decides a round for the best score, once one reaches the limit or the time is up. */
record ScoreRace(int teams, IntUnaryOperator scoreOf, int limit) {
    static ScoreRace ofTwoTeams(Match match) {
        return new ScoreRace(
                Config.TEAMS,
                team -> match.state.match.get(MatchField.scoreOf(team)),
                match.setup.rules().scoreLimit());
    }

    int outcome(boolean timeUp) {
        int best = -1;
        int leader = ModeRules.DRAW;
        for (int team = 0; team < teams; team++) {
            int score = scoreOf.applyAsInt(team);
            if (score >= best) {
                leader = score == best ? ModeRules.DRAW : team;
                best = score;
            }
        }
        return timeUp || (limit > 0 && best >= limit) ? leader : ModeRules.UNDECIDED;
    }
}
