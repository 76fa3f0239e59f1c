package sirocco.ui.career;

import sirocco.core.field.Doc;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.session.MatchReport;

/** A finished match, as the chart of form shows it. */
@Noun("a past match")
public record PastMatch(
        @Doc("The match") Occasion match,
        @Doc("How it ended for the player") Result result,

        @Doc("The player's points") @Range(max = Integer.MAX_VALUE)
        int points,

        @Doc("The player's kills") @Range(max = Integer.MAX_VALUE)
        int kills,

        @Doc("The player's deaths") @Range(max = Integer.MAX_VALUE)
        int deaths) {
    /** How a match ended for the player. */
    public enum Result {
        WIN,
        DRAW,
        LOSS;

        /** Everyone falls to the waves in the end, which is no loss. */
        static Result of(MatchReport report) {
            return report.won()
                    ? WIN
                    : report.winner() < 0 || report.setup().mode().hasWaves() ? DRAW : LOSS;
        }

        /** What one such match adds. */
        Figures figures() {
            return Figures.of(stat ->
                    stat == Stat.MATCHES || (stat == Stat.WINS && this == WIN) || (stat == Stat.LOSSES && this == LOSS)
                            ? 1
                            : 0);
        }
    }

    public double killsPerDeath() {
        return (double) kills / Math.max(1, deaths);
    }
}
