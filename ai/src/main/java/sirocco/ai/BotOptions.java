package sirocco.ai;

import sirocco.core.config.Config;
import sirocco.core.match.Difficulty;

/**
 * How the bots of a match play. In free-for-all the even slots have the first difficulty and the odd ones the second.
 *
 * @param forcedSkill the id of a skill that every bot carries, or zero to let them choose
 */
public record BotOptions(Difficulty firstTeam, Difficulty secondTeam, int forcedSkill) {
    public static BotOptions of(Difficulty difficulty) {
        return new BotOptions(difficulty, difficulty, 0);
    }

    Difficulty difficultyOf(int team) {
        return team % Config.TEAMS == 0 ? firstTeam : secondTeam;
    }
}
