package sirocco.core.match;

import sirocco.core.content.BombRules;
import sirocco.core.content.ModeType;

/**
 * How a match's rounds add up, from its mode and the host's limits. With a bomb the score limit counts rounds and the time
 * limit is the whole match's; in other modes both hold for each round. A limit of zero is no limit.
 *
 * @param toWin the rounds that win the match, short of overtime
 * @param half the rounds after which the sides swap; zero if they never do
 * @param overtime the most rounds of overtime in which a lead of two is needed
 * @param roundTicks the time limit of a round
 * @param matchTicks the live play after which no further round begins
 */
public record RoundPlan(int toWin, int half, int overtime, int roundTicks, int matchTicks) {
    private static final int OVERTIME_LEAD = 2;

    public static RoundPlan of(ModeType mode, MatchRules rules) {
        if (mode.bomb().isEmpty()) {
            return new RoundPlan(mode.roundsToWin(), 0, 0, rules.timeLimitTicks(), 0);
        }
        BombRules bomb = mode.bomb().get();
        int toWin = rules.scoreLimit();
        int half = Math.max(1, (toWin > 0 ? toWin : mode.scoreLimit()) - 1);
        return new RoundPlan(toWin, half, toWin > 1 ? bomb.overtime() : 0, bomb.roundTicks(), rules.timeLimitTicks());
    }

    /** The team that attacks in the round that follows so many. In overtime the sides swap after every round. */
    public int attackers(int played) {
        if (half == 0) {
            return 0;
        }
        return (isOvertime(played) ? played + 1 : played / half) % 2;
    }

    /** Whether the sides swap once so many rounds have been played. */
    public boolean swapsAfter(int played) {
        return played > 0 && attackers(played) != attackers(played - 1);
    }

    /** Whether the round that follows so many is overtime. Only a level match lasts past two whole halves. */
    public boolean isOvertime(int played) {
        return overtime > 0 && played >= 2 * half;
    }

    /** Whether a team with so many rounds, against so many, has won the match. */
    public boolean wins(int own, int other) {
        int played = own + other;
        boolean needsLead = isOvertime(played - 1) && played <= 2 * half + overtime;
        return toWin > 0 && own >= toWin && own - other >= (needsLead ? OVERTIME_LEAD : 1);
    }
}
