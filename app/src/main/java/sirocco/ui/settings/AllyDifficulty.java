package sirocco.ui.settings;

import java.util.List;
import sirocco.core.match.Difficulty;

/** The difficulty that a player asks for the bots of the team that they begin in, which is the first. */
public enum AllyDifficulty {
    SAME,
    EASY,
    NORMAL,
    HARD,
    VETERAN;

    public static AllyDifficulty of(Difficulty own, Difficulty enemy) {
        return own == enemy ? SAME : valueOf(own.name());
    }

    /** That of each team, given the enemy's. */
    public List<Difficulty> against(Difficulty enemy) {
        return List.of(this == SAME ? enemy : Difficulty.valueOf(name()), enemy);
    }
}
