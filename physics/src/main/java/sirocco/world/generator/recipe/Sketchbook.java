package sirocco.world.generator.recipe;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import sirocco.core.field.Doc;
import sirocco.core.field.Items;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.Unit;
import sirocco.core.form.RecordFile;
import sirocco.core.level.TownSize;

/** What all themes share: the measures of each size, and the sketches. */
@Noun("a sketchbook")
public record Sketchbook(
        @Doc("The measures of each size of town") Map<TownSize, Measures> sizes,
        @Doc("The layouts") @Items(min = 1, max = 50) List<Sketch> sketches) {
    public static final Sketchbook BUILT_IN = RecordFile.of(Sketchbook.class, "sketchbook", 1)
            .resource(Sketchbook.class, "sketchbook.json")
            .orThrow();

    @Noun("a size")
    public record Measures(
            @Doc("From west to east") Spread width,
            @Doc("From north to south") Spread depth,

            @Doc("The size of a sketch's places and lanes") @Range(min = 50, max = 200, unit = Unit.PERCENT)
            int scale,

            @Doc("The share of the town at which no more courts are added") @Range(max = 100, unit = Unit.PERCENT)
            int open,

            @Doc("The houses and sheds that can be entered, in each half") @Range(max = 20)
            int houses,

            @Doc("The most short cuts in each half") @Range(max = 20)
            int shortCuts,

            @Doc("The walk from a team's spawn to the middle. Past the most, the nearest hidden spots come first")
            Spread spawnWay,

            @Doc("Between the spots that are tried for spawns") @Range(min = 100, max = 400, unit = Unit.CENTIMETRES)
            int spawnPitch) {}

    public List<Sketch> suitedTo(TownStyle style, TownSize size) {
        return sketches.stream()
                .filter(sketch -> sketch.from().compareTo(size) <= 0)
                .filter(sketch -> sketch.edge().stream().allMatch(style.land().edge()::equals))
                .toList();
    }

    public Measures measures(TownSize size) {
        return Objects.requireNonNull(sizes.get(size));
    }
}
