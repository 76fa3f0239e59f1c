package sirocco.ui.tour;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import sirocco.core.field.Chars;
import sirocco.core.field.Doc;
import sirocco.core.field.Items;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.form.RecordFile;
import sirocco.core.level.WeatherKind;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.MatchReport;
import sirocco.ui.career.Career;

/** One match of the tour. */
@Noun("a match of the tour")
public record TourStop(
        @Doc("What careers know it by") @Chars(max = 24) String id,
        @Doc("What players see it called") @Chars(max = 24) String name,

        @Doc("What the player is told before it") @Chars(max = 200)
        String briefing,

        @Doc("A named map") @Chars(max = 24) String map,
        @Doc("The time of day") @Range(max = 23) int hour,
        @Doc("The weather, if not the map's own") Optional<WeatherKind> weather,
        @Doc("The mode, the bots and the limits") SetMatch terms,

        @Doc("A star for each. The first opens the next match, and without it the others earn nothing")
        @Items(min = STARS, max = STARS)
        List<TourGoal> goals) {
    public static final int STARS = 3;

    public static final List<TourStop> ALL = RecordFile.of(Itinerary.class, "tour", 1)
            .resource(TourStop.class, "tour.json")
            .orThrow()
            .matches();

    /** The file. */
    record Itinerary(
            @Doc("In the order in which they are played") @Items(min = 1, max = 64)
            List<TourStop> matches) {}

    /** The first match that has not been passed, or the last. */
    public static TourStop next(Career career) {
        return ALL.stream()
                .filter(stop -> career.stars(stop.id) == 0)
                .findFirst()
                .orElse(ALL.get(ALL.size() - 1));
    }

    public boolean isOpen(Career career) {
        return career.stars(id) > 0 || equals(next(career));
    }

    public MatchOptions match() {
        return terms.on(map, hour, weather, OptionalLong.empty());
    }

    /** {@code rounds} are the rounds or waves that were finished. */
    public int stars(MatchReport report, int rounds) {
        return goals.get(0).isMet(report, rounds)
                ? (int) goals.stream()
                        .filter(goal -> goal.isMet(report, rounds))
                        .count()
                : 0;
    }
}
