package sirocco.ui.career;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import sirocco.core.field.Chars;
import sirocco.core.field.Default;
import sirocco.core.field.Doc;
import sirocco.core.field.Items;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.state.Medal;

/** What matches add to a career. */
@Noun("the record of service")
public record Service(
        @Doc("Over all matches") @Default("{}") Figures totals,

        @Doc("By the weapon's id") @Items(max = Career.MOST_KEYS) @Chars(max = Career.LONGEST_KEY) @Default("{}")
        Map<String, Figures> guns,

        @Doc("By map") @Items(max = Career.MOST_KEYS) @Chars(max = Career.LONGEST_KEY) @Default("{}")
        Map<String, Figures> maps,

        @Doc("By the mode's id") @Items(max = Career.MOST_KEYS) @Chars(max = Career.LONGEST_KEY) @Default("{}")
        Map<String, Figures> modes,

        @Doc("How often each medal was earned")
        @Items(max = Career.MOST_KEYS)
        @Chars(max = Career.LONGEST_KEY)
        @Range(max = Figures.MOST)
        @Default("{}")
        Map<String, Long> medals,

        @Doc("The personal bests") @Items(max = Career.MOST_KEYS) @Default("[]")
        List<PersonalBest> records,

        @Doc("The last matches, the newest last") @Items(max = MATCHES_OF_FORM) @Default("[]")
        List<PastMatch> form) {
    public static final int MATCHES_OF_FORM = 50;

    public static final Service NONE = ofTotals(Figures.NONE);

    static Service ofTotals(Figures totals) {
        return new Service(totals, Map.of(), Map.of(), Map.of(), Map.of(), List.of(), List.of());
    }

    /** What the file calls a medal. */
    public static String keyOf(Medal medal) {
        return medal.name().toLowerCase(Locale.ROOT);
    }

    public Figures gun(int weapon) {
        return guns.getOrDefault(String.valueOf(weapon), Figures.NONE);
    }

    public Optional<PersonalBest> best(PersonalBest.Kind kind) {
        return records.stream().filter(best -> best.kind() == kind).findFirst();
    }

    /** What its totals, guns and medals have beyond an earlier one's. */
    Service beyond(Service earlier) {
        Map<String, Figures> moreByGun = new TreeMap<>(guns);
        moreByGun.replaceAll((gun, figures) -> figures.beyond(earlier.guns.getOrDefault(gun, Figures.NONE)));
        moreByGun.values().removeIf(Figures.NONE::equals);
        Map<String, Long> moreMedals = new TreeMap<>(medals);
        moreMedals.replaceAll((medal, count) -> count - earlier.medals.getOrDefault(medal, 0L));
        moreMedals.values().removeIf(count -> count <= 0);
        return new Service(
                totals.beyond(earlier.totals), moreByGun, Map.of(), Map.of(), moreMedals, List.of(), List.of());
    }

    Service plus(Service later) {
        Map<PersonalBest.Kind, PersonalBest> bests = new EnumMap<>(PersonalBest.Kind.class);
        Stream.concat(records.stream(), later.records.stream())
                .forEach(
                        best -> bests.merge(best.kind(), best, (old, next) -> next.value() > old.value() ? next : old));
        return new Service(
                totals.plus(later.totals),
                Career.merged(guns, later.guns, Figures::plus),
                Career.merged(maps, later.maps, Figures::plus),
                Career.merged(modes, later.modes, Figures::plus),
                Career.merged(medals, later.medals, (old, more) -> Math.min(Figures.MOST, old + more)),
                List.copyOf(bests.values()),
                Stream.concat(form.stream(), later.form.stream())
                        .skip(Math.max(0, form.size() + later.form.size() - MATCHES_OF_FORM))
                        .toList());
    }
}
