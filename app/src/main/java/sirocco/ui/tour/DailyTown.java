package sirocco.ui.tour;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import sirocco.core.field.Doc;
import sirocco.core.field.Items;
import sirocco.core.field.Range;
import sirocco.core.form.RecordFile;
import sirocco.core.level.Theme;
import sirocco.core.level.TownCode;
import sirocco.core.level.TownSize;
import sirocco.core.level.WeatherKind;
import sirocco.core.random.Xoshiro;
import sirocco.core.session.MatchOptions;

/** A day's town and its match. Everything follows from the date, so it is the same for everyone. */
public record DailyTown(LocalDate day, TownCode town, SetMatch terms, int hour, WeatherKind weather) {
    private static final Choices CHOICES = RecordFile.of(Choices.class, "daily town", 1)
            .resource(DailyTown.class, "daily.json")
            .orThrow();

    private static final int SEEDS = 1_000_000;

    /** The file. What is listed twice is drawn twice as often. */
    record Choices(
            @Doc("The matches, which take turns") @Items(min = 1, max = 32)
            List<SetMatch> matches,

            @Doc("The towns' sizes") @Items(min = 1, max = 32)
            List<TownSize> sizes,

            @Doc("The times of day") @Items(min = 1, max = 32) @Range(max = 23)
            List<Integer> hours,

            @Doc("The weathers") @Items(min = 1, max = 32) List<WeatherKind> weathers) {}

    public static DailyTown of(LocalDate day) {
        Xoshiro dice = new Xoshiro(day.toEpochDay());
        TownCode town = new TownCode(
                drawn(List.of(Theme.values()), dice), dice.nextInt(1, SEEDS - 1), drawn(CHOICES.sizes(), dice));
        SetMatch terms = CHOICES.matches()
                .get(Math.floorMod(day.toEpochDay(), CHOICES.matches().size()));
        return new DailyTown(day, town, terms, drawn(CHOICES.hours(), dice), drawn(CHOICES.weathers(), dice));
    }

    public MatchOptions match() {
        return terms.on(town.toString(), hour, Optional.of(weather), OptionalLong.of(day.toEpochDay()));
    }

    private static <T> T drawn(List<T> choices, Xoshiro dice) {
        return choices.get(dice.nextInt(0, choices.size() - 1));
    }
}
