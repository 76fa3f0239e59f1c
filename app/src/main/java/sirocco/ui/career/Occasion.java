package sirocco.ui.career;

import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import sirocco.core.field.Chars;
import sirocco.core.field.Doc;
import sirocco.core.field.Noun;
import sirocco.core.level.TownCode;
import sirocco.core.match.MatchSetup;

/** When, where and in which mode a match was played. */
@Noun("a match")
public record Occasion(
        @Doc("The day") @Chars(max = 10, pattern = DATE, hint = DATE_HINT)
        String date,

        @Doc("The map") @Chars(max = Career.LONGEST_KEY) String map,

        @Doc("The mode's id") @Chars(max = Career.LONGEST_KEY)
        String mode) {
    static final String DATE = "[0-9]{4}-[0-9]{2}-[0-9]{2}";
    static final String DATE_HINT = "a date such as 2027-01-31";

    /** A host may call a map anything, so only the named maps and the themes of towns are told apart. */
    public static Occasion of(MatchSetup setup, List<String> namedMaps, LocalDate date) {
        String map = namedMaps.contains(setup.map())
                ? setup.map()
                : TownCode.isMeant(setup.map())
                        ? setup.level().theme().name().toLowerCase(Locale.ROOT) + " towns"
                        : "other maps";
        return new Occasion(date.toString(), map, setup.mode().id());
    }
}
