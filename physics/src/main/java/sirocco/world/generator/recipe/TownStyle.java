package sirocco.world.generator.recipe;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import sirocco.core.field.Chars;
import sirocco.core.field.Doc;
import sirocco.core.field.Items;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.Unit;
import sirocco.core.form.RecordFile;
import sirocco.core.level.Surface;
import sirocco.core.level.Theme;
import sirocco.core.level.WeatherKind;
import sirocco.world.plan.Pavement;

/** What a theme builds its towns with. Where a list is drawn from, an entry that stands twice is twice as likely. */
@Noun("a style")
public record TownStyle(
        @Doc("The weathers to draw from") @Items(min = 1, max = 20)
        List<WeatherKind> weathers,

        @Doc("The lie of the land") Land land,
        @Doc("What stands on it") Buildings buildings,
        @Doc("How thickly it is furnished") Density density,

        @Doc("The paving and the names of each kind of place")
        Map<PlaceKind, Places> places,

        @Doc("The first words of the places' names") @Items(min = 30, max = 200) @Chars(max = 18)
        List<String> names,

        @Doc("The groups of props to draw from for each use") @Items(max = 50)
        Map<PropGroup.Use, List<PropGroup>> props) {
    private static final RecordFile<TownStyle> FILE = RecordFile.of(TownStyle.class, "town style", 1);

    /** What lies along the low side. */
    public enum Edge {
        HOUSES,
        SEA,
        VALLEY
    }

    @Noun("the land")
    public record Land(
            @Doc("What lies along the low side") Edge edge,

            @Doc("The level of the lowest street above the outskirts") @Range(max = 1500, unit = Unit.CENTIMETRES)
            int level,

            @Doc("How steeply it rises from the low side") @Range(max = 15, unit = Unit.PERCENT)
            int gradient,

            @Doc("The chance that a place lies a few steps higher") @Range(max = 100, unit = Unit.PERCENT)
            int uneven,

            @Doc("The chance of steps where a ramp would fit") @Range(max = 100, unit = Unit.PERCENT)
            int steps,

            @Doc("The most terraces in each half that end at a parapet over a lower place") @Range(max = 10)
            int overlooks) {}

    @Noun("the buildings")
    public record Buildings(
            @Doc("The storeys to draw from") @Items(min = 1, max = 20) @Range(min = 1, max = 4)
            List<Integer> storeys,

            @Doc("The length of a block's side") Spread frontage,

            @Doc("The walls to draw from") @Items(min = 1, max = 20)
            List<Surface> walls,

            @Doc("The floors to draw from") @Items(min = 1, max = 20)
            List<Surface> floors,

            @Doc("What free walls and parapets are made of") Surface parapets,

            @Doc("The chance of a pitched roof") @Range(max = 100, unit = Unit.PERCENT)
            int pitched,

            @Doc("The chance that a building with rooms is a shed") @Range(max = 100, unit = Unit.PERCENT)
            int sheds,

            @Doc("The chance that a lot is a stack") @Range(max = 100, unit = Unit.PERCENT)
            int stacks,

            @Doc("The chance that a lot is a raised garden") @Range(max = 100, unit = Unit.PERCENT)
            int gardens,

            @Doc("The chance of an arch over an alley, or of an arcade in a house")
            @Range(max = 100, unit = Unit.PERCENT)
            int arches,

            @Doc("The chance of a room over an alley") @Range(max = 100, unit = Unit.PERCENT)
            int bridges,

            @Doc("The chance of a platform in a court") @Range(max = 100, unit = Unit.PERCENT)
            int platforms,

            @Doc("The names of houses") @Items(min = 20, max = 100) @Chars(max = 28)
            List<String> houseNames,

            @Doc("The last words of the names of sheds") @Items(min = 1, max = 20) @Chars(max = 18)
            List<String> shedNames) {}

    /** Each is the square metres of open ground for one group, or the metres where it says so. */
    @Noun("the density")
    public record Density(
            @Doc("Square metres for each group of cover") @Range(min = 10, max = 1000)
            int cover,

            @Doc("Square metres for each bulky group") @Range(min = 10, max = 10_000)
            int bulky,

            @Doc("Square metres for each tree") @Range(min = 10, max = 10_000)
            int trees,

            @Doc("Square metres for each group of litter") @Range(min = 10, max = 10_000)
            int litter,

            @Doc("The wall for each group of clutter") @Range(min = 100, max = 10_000, unit = Unit.CENTIMETRES)
            int clutter,

            @Doc("The lane for each thing overhead") @Range(min = 100, max = 10_000, unit = Unit.CENTIMETRES)
            int overhead) {}

    @Noun("a kind of place")
    public record Places(
            @Doc("The pavings to draw from") @Items(min = 1, max = 10)
            List<Pavement> paving,

            @Doc("The last words of their names") @Items(min = 1, max = 20) @Chars(max = 18)
            List<String> names) {}

    public static TownStyle of(Theme theme) {
        return FILE.resource(TownStyle.class, "styles/" + theme.name().toLowerCase(Locale.ROOT) + ".json")
                .orThrow();
    }

    public Places places(PlaceKind kind) {
        return Objects.requireNonNull(places.get(kind));
    }

    public List<PropGroup> all(PropGroup.Use use) {
        return Objects.requireNonNull(props.get(use));
    }

    /** One of the groups for a use, unless the style has none. */
    public Optional<PropGroup> draw(PropGroup.Use use, Dice dice) {
        List<PropGroup> groups = all(use);
        return groups.isEmpty() ? Optional.empty() : Optional.of(dice.pick(groups, PropGroup::weight));
    }
}
