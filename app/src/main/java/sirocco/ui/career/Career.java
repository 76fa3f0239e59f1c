package sirocco.ui.career;

import java.time.LocalDate;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import sirocco.core.field.Chars;
import sirocco.core.field.Default;
import sirocco.core.field.Doc;
import sirocco.core.field.Items;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.Unit;

/**
 * All that is remembered of a player. A change to it is a career too, which {@link #plus} adds, so two games can add to
 * one file in any order.
 */
@Noun("a career")
public record Career(
        @Doc("What the player's matches add up to") @Default("{}")
        Service service,

        @Doc("The most stars won in each match of the tour")
        @Items(max = MOST_KEYS)
        @Chars(max = LONGEST_KEY)
        @Range(max = 9)
        @Default("{}")
        Map<String, Integer> tour,

        @Doc("The best score in each day's town")
        @Items(max = DAYS_KEPT)
        @Chars(max = 10, pattern = Occasion.DATE, hint = Occasion.DATE_HINT)
        @Range(max = Integer.MAX_VALUE)
        @Default("{}")
        Map<String, Integer> daily,

        @Doc("The best time over the whole course") @Range(max = Integer.MAX_VALUE, unit = Unit.MILLISECONDS)
        Optional<Integer> courseTime,

        @Doc("Whether the course has been offered") @Default("false")
        boolean courseOffered,

        @Doc("The camouflage chosen for each weapon's id; 0 is none")
        @Items(max = MOST_KEYS)
        @Chars(max = LONGEST_KEY)
        @Range(max = Integer.MAX_VALUE)
        @Default("{}")
        Map<String, Integer> camouflages) {
    /** Guns, maps or modes past so many count only in the totals. It keeps the file within what can be read. */
    static final int MOST_KEYS = 256;

    static final int LONGEST_KEY = 40;

    /** Ten years of daily towns. After that the lowest scores go. */
    static final int DAYS_KEPT = 3660;

    public static final Career NEW = of(Service.NONE);

    public static final Career COURSE_OFFERED =
            new Career(Service.NONE, Map.of(), Map.of(), Optional.empty(), true, Map.of());

    public static Career of(Service service) {
        return new Career(service, Map.of(), Map.of(), Optional.empty(), false, Map.of());
    }

    public static Career ofStars(String stop, int stars) {
        return new Career(Service.NONE, Map.of(stop, stars), Map.of(), Optional.empty(), false, Map.of());
    }

    public static Career ofDailyScore(LocalDate day, int points) {
        return new Career(Service.NONE, Map.of(), Map.of(day.toString(), points), Optional.empty(), false, Map.of());
    }

    public static Career ofCourseTime(int milliseconds) {
        return new Career(Service.NONE, Map.of(), Map.of(), Optional.of(milliseconds), true, Map.of());
    }

    public static Career ofCamouflage(int weapon, int camouflage) {
        return new Career(
                Service.NONE, Map.of(), Map.of(), Optional.empty(), false, Map.of(String.valueOf(weapon), camouflage));
    }

    public int stars(String stop) {
        return tour.getOrDefault(stop, 0);
    }

    public Optional<Integer> dailyScore(LocalDate day) {
        return Optional.ofNullable(daily.get(day.toString()));
    }

    /** Counts add up, the better of two bests stays, and the later choice holds. */
    public Career plus(Career later) {
        Map<String, Integer> days = new TreeMap<>(daily);
        later.daily.forEach((day, points) -> days.merge(day, points, Math::max));
        while (days.size() > DAYS_KEPT) {
            days.remove(Collections.min(days.entrySet(), Map.Entry.comparingByValue())
                    .getKey());
        }
        return new Career(
                service.plus(later.service),
                merged(tour, later.tour, Math::max),
                Collections.unmodifiableMap(days),
                Stream.concat(courseTime.stream(), later.courseTime.stream()).min(Integer::compare),
                courseOffered || later.courseOffered,
                merged(camouflages, later.camouflages, (old, chosen) -> chosen));
    }

    static <V> Map<String, V> merged(Map<String, V> earlier, Map<String, V> later, BinaryOperator<V> both) {
        Map<String, V> all = new TreeMap<>(earlier);
        later.forEach((key, value) -> {
            if (all.size() < MOST_KEYS || all.containsKey(key)) {
                all.merge(key, value, both);
            }
        });
        return Collections.unmodifiableMap(all);
    }
}
