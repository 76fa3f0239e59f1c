package sirocco.rules.mode;

import sirocco.core.match.Match;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;

/** Every kill scores for the killer's team. */
final class TeamDeathmatch implements ModeRules {
    private final MatchState state;
    private final int killScore;
    private final ScoreRace race;

    TeamDeathmatch(Match match) {
        state = match.state;
        killScore = match.setup.mode().killScore();
        race = ScoreRace.ofTwoTeams(match);
    }

    @Override
    public void scoreKill(PlayerRow killer, PlayerRow victim) {
        state.match.add(MatchField.scoreOf(killer.team()), killScore);
    }

    @Override
    public int outcome(boolean timeUp) {
        return race.outcome(timeUp);
    }
}
