package sirocco.world.generator.building;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import sirocco.core.math.Fixed;
import sirocco.world.check.MapPoint;
import sirocco.world.generator.layout.Clearing;
import sirocco.world.generator.layout.TownLayout;
import sirocco.world.generator.layout.Twins;
import sirocco.world.generator.recipe.Dice;
import sirocco.world.plan.Lot;
import sirocco.world.plan.Spot;

/**
 * The spots that the modes are fought over. Each list has team 0's and then team 1's.
 *
 * @param secondSite the bomb site that is no objective, on the side of team 1, which defends
 */
public record Goals(Goal middle, List<Goal> sites, List<Goal> flags, Goal secondSite) {
    /** How far a goal may lie from the middle of its place, in per cent of the place's size. */
    private static final int STRAY = 12;

    private static final int SMALLEST_RADIUS = 300;
    private static final int LARGEST_RADIUS = 550;
    private static final int FLAG_RADIUS = 150;

    /** @param place the lot that it lies in */
    public record Goal(Spot at, int level, int radius, Lot place) {
        public MapPoint point() {
            return new MapPoint(at.x(), level, at.z());
        }

        public Goal movedTo(Spot other) {
            return new Goal(other, level, radius, place);
        }

        public Goal twin(Twins twins) {
            return new Goal(twins.of(at), level, radius, twins.of(place));
        }
    }

    static Goals choose(TownLayout layout, Dice dice) {
        Clearing middle = layout.middle();
        List<Goal> flags = pair(layout, TownLayout.Home::base, dice).stream()
                .map(goal -> new Goal(goal.at(), goal.level(), FLAG_RADIUS, goal.place()))
                .toList();
        return new Goals(
                new Goal(middle.lot().middle(), middle.level(), radius(middle.lot()), middle.lot()),
                pair(layout, TownLayout.Home::site, dice),
                flags,
                within(layout.homes().get(1).secondSite(), dice));
    }

    public List<Goal> all() {
        return Stream.of(List.of(middle, secondSite), sites, flags)
                .flatMap(List::stream)
                .toList();
    }

    private static List<Goal> pair(TownLayout layout, Function<TownLayout.Home, Clearing> place, Dice dice) {
        Twins twins = layout.grid().twins;
        Goal first = within(place.apply(layout.homes().get(0)), dice);
        return List.of(
                first,
                twins.exist()
                        ? first.twin(twins)
                        : within(place.apply(layout.homes().get(1)), dice));
    }

    private static Goal within(Clearing place, Dice dice) {
        Lot lot = place.lot();
        Spot at = new Spot(
                lot.middle().x() + lot.width() / 100 * dice.between(-STRAY, STRAY) / 10 * 10,
                lot.middle().z() + lot.depth() / 100 * dice.between(-STRAY, STRAY) / 10 * 10);
        return new Goal(at, place.level(), radius(lot), lot);
    }

    private static int radius(Lot lot) {
        return Fixed.clamp(Math.min(lot.width(), lot.depth()) / 30 * 10, SMALLEST_RADIUS, LARGEST_RADIUS);
    }
}
