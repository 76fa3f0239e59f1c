package sirocco.rules;

import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.event.PlayerEvent;
import sirocco.core.match.Match;
import sirocco.core.match.MatchRules;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Score;
import sirocco.core.vocabulary.Topics;

/** Ends the match at its score or time limit, names the winner, and times the end screen. */
final class MatchEnd {
    private static final int DRAW = -1;

    private final MatchState state;
    private final MatchRules rules;
    private final int endScreenTicks;
    private final EventBus bus;
    private final PlayerEvent over = new PlayerEvent();

    MatchEnd(Match match, EventBus bus) {
        this.state = match.state;
        this.rules = match.setup.rules();
        this.endScreenTicks = match.setup.content().tuning().flow().endScreenTicks();
        this.bus = bus;
    }

    void judge() {
        if (state.match.is(MatchField.OVER_AT)) {
            state.match.set(MatchField.FINISHED, state.tick() - state.match.get(MatchField.OVER_AT) >= endScreenTicks);
            return;
        }
        int best = -1;
        int leader = DRAW;
        for (int team = 0; team < (rules.mode().hasTeams() ? Config.TEAMS : Config.MAX_PLAYERS); team++) {
            int score = scoreOf(team);
            if (score >= best) {
                leader = score == best ? DRAW : team;
                best = score;
            }
        }
        if (reached(best, rules.scoreLimit()) || reached(state.tick(), rules.timeLimitTicks())) {
            state.match.set(MatchField.OVER_AT, state.tick());
            state.match.set(MatchField.WINNER, leader);
            over.counter = 1;
            over.value = leader;
            bus.emit(Topics.MATCH_OVER, over);
        }
    }

    /** In free-for-all a team is one slot, whose score is its kills. An empty slot's is below anyone's. */
    private int scoreOf(int team) {
        if (rules.mode().hasTeams()) {
            return state.match.get(Scoring.scoreOf(team));
        }
        PlayerRow player = state.player(team);
        return player.present() ? player.score.get(Score.KILLS) : -1;
    }

    private static boolean reached(int value, int limit) {
        return limit > 0 && value >= limit;
    }
}
