package sirocco.ai;

import sirocco.ai.bot.BotKit;
import sirocco.core.config.Config;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;

/** How the bots of a match play. In free-for-all the even slots have the first difficulty and the odd ones the second. */
public record BotOptions(Difficulty firstTeam, Difficulty secondTeam, BotKit kit) {
    public BotOptions(Difficulty firstTeam, Difficulty secondTeam) {
        this(firstTeam, secondTeam, BotKit.FREE);
    }

    public static BotOptions of(Difficulty difficulty) {
        return new BotOptions(difficulty, difficulty);
    }

    public static BotOptions of(MatchRules rules, BotKit kit) {
        return new BotOptions(rules.difficultyOf(0), rules.difficultyOf(1), kit);
    }

    Difficulty difficultyOf(int team) {
        return team % Config.TEAMS == 0 ? firstTeam : secondTeam;
    }
}
