package sirocco.ui.tour;

import sirocco.core.field.Default;
import sirocco.core.field.Doc;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.session.MatchReport;

/** What a star of the tour asks for. */
@Noun("a goal")
public record TourGoal(
        @Doc("What is judged") Kind kind,

        @Doc("How many, or for a place and for deaths the most") @Range(min = 1, max = 100_000) @Default("1")
        int count) {
    /** What can be asked for. */
    public enum Kind {
        WIN,
        PLACE,
        WAVES,
        KILLS,
        HEADSHOTS,
        STREAK,
        OBJECTIVES,
        DEATHS
    }

    public boolean isMet(MatchReport report, int rounds) {
        return report.own()
                .filter(own -> switch (kind) {
                    case WIN -> report.won();
                    case PLACE -> own.place() <= count && own.kills() > 0;
                    case WAVES -> rounds >= count;
                    case KILLS -> own.kills() >= count;
                    case HEADSHOTS -> own.headshots() >= count;
                    case STREAK -> own.bestStreak() >= count;
                    case OBJECTIVES -> own.objectives() >= count;
                    case DEATHS -> own.deaths() <= count;
                })
                .isPresent();
    }

    public String text() {
        return switch (kind) {
            case WIN -> "Win the match";
            case PLACE -> count == 1 ? "Finish first" : "Finish in the top " + count;
            case WAVES -> "Hold out for " + count + " waves";
            case KILLS -> "Get " + count + " kills";
            case HEADSHOTS -> "Get " + count + " headshot kills";
            case STREAK -> "Get " + count + " kills in one life";
            case OBJECTIVES -> count == 1 ? "Play an objective yourself" : "Play " + count + " objectives yourself";
            case DEATHS -> "Die at most " + count + " times";
        };
    }
}
