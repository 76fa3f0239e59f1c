package sirocco.ui.hud;

import sirocco.core.config.Config;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Score;

/** The players in order of merit. */
final class Standings {
    static final int EVERYONE = -1;

    private final HudState situation;
    private final PlayerRow[] order = new PlayerRow[Config.MAX_PLAYERS];
    private int count;

    Standings(HudState situation) {
        this.situation = situation;
    }

    /** Ranks one team, or everyone, and returns how many they are. */
    int rank(int team) {
        count = 0;
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow player = situation.state().player(slot);
            if (player.present() && (team == EVERYONE || player.team() == team)) {
                int place = count++;
                for (; place > 0 && ahead(player, order[place - 1]); place--) {
                    order[place] = order[place - 1];
                }
                order[place] = player;
            }
        }
        return count;
    }

    /** Counted from zero. */
    PlayerRow at(int place) {
        return order[place];
    }

    /** Free-for-all is won on kills, so there they count before points. */
    private boolean ahead(PlayerRow one, PlayerRow other) {
        int kills = one.score.get(Score.KILLS) - other.score.get(Score.KILLS);
        int points = one.score.get(Score.POINTS) - other.score.get(Score.POINTS);
        return (situation.mode.hasTeams() || kills == 0) ? points > 0 : kills > 0;
    }
}
