package sirocco.world.generator.layout;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import sirocco.world.generator.recipe.Dice;
import sirocco.world.generator.recipe.Recipe;

/**
 * A town's open ground, and the places in it that the modes are fought over.
 *
 * @param homes team 0's in the south, then team 1's
 */
public record TownLayout(TownGrid grid, PlaceNames names, Clearing middle, List<Home> homes) {
    /** Per cent by which the sides' ways may differ. */
    private static final int MOST_UNEVEN = 15;

    /** One side's places. */
    public record Home(Clearing base, Clearing site, Clearing secondSite) {}

    /** Draws the fight and then what lies between its lanes, unless the sketch's places or lanes find no room. */
    public static Optional<TownLayout> draw(Recipe recipe, Dice dice) {
        Optional<TownLayout> layout = new FightPlanner(recipe, dice).plan();
        layout.ifPresent(drawn -> new Infill(recipe, drawn, dice).fill());
        return layout.filter(drawn -> drawn.isEven(Home::base) && drawn.isEven(Home::site));
    }

    /** Whether both sides have about as far to go from one of their places to the middle. */
    private boolean isEven(Function<Home, Clearing> place) {
        long south =
                grid.walk(place.apply(homes.get(0)).lot().middle(), middle.lot().middle());
        long north =
                grid.walk(place.apply(homes.get(1)).lot().middle(), middle.lot().middle());
        return grid.twins.exist() || Math.abs(south - north) * 100 <= MOST_UNEVEN * Math.min(south, north);
    }
}
