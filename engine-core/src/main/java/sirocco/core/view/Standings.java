package sirocco.core.view;

import sirocco.core.config.Config;
import sirocco.core.content.ModeType;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Score;

/** The players in order of merit: by what decides the mode, then by points, and then by the fewest deaths. */
public final class Standings {
    public static final int EVERYONE = -1;

    private final ModeType mode;
    private final PlayerRow[] order = new PlayerRow[Config.MAX_PLAYERS];

    public Standings(ModeType mode) {
        this.mode = mode;
    }

    /** The figure that players are ranked by. */
    public Score measure() {
        return mode.hasTeams() ? Score.POINTS : mode.soloScore();
    }

    /** Ranks one team, or everyone, and returns how many they are. */
    public int rank(MatchState state, int team) {
        int count = 0;
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow player = state.player(slot);
            if (player.present() && !player.enemy() && (team == EVERYONE || player.team() == team)) {
                int place = count++;
                for (; place > 0 && ahead(state, player, order[place - 1]); place--) {
                    order[place] = order[place - 1];
                }
                order[place] = player;
            }
        }
        return count;
    }

    /** Counted from zero. */
    public PlayerRow at(int place) {
        return order[place];
    }

    private boolean ahead(MatchState state, PlayerRow one, PlayerRow other) {
        if (wonAlone(state, one) != wonAlone(state, other)) {
            return wonAlone(state, one);
        }
        int measured = lead(one, other, measure());
        int points = lead(one, other, Score.POINTS);
        return measured != 0 ? measured > 0 : points != 0 ? points > 0 : lead(one, other, Score.DEATHS) < 0;
    }

    private boolean wonAlone(MatchState state, PlayerRow player) {
        return !mode.hasTeams()
                && state.match.is(MatchField.OVER_AT)
                && state.match.get(MatchField.WINNER) == player.team();
    }

    private static int lead(PlayerRow one, PlayerRow other, Score figure) {
        return one.score.get(figure) - other.score.get(figure);
    }
}
