package sirocco.world.generator.marking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sirocco.world.check.LevelSurvey;
import sirocco.world.generator.building.Goals;
import sirocco.world.generator.building.Goals.Goal;
import sirocco.world.generator.building.TownDraft;
import sirocco.world.generator.layout.Twins;
import sirocco.world.plan.Lot;
import sirocco.world.plan.Spot;

/** Shifts each goal within its place until it has separate ways in that no one spot covers. That costs far less than a new town. */
public record GoalFitter(TownDraft town, LevelSurvey survey) {
    /** Centimetres between the spots that are tried. */
    private static final int STEP = 50;

    private static final int SPACING = 200;

    /** Centimetres from a goal to the side of its place, and to anything that stands there. */
    private static final int MARGIN = 250;

    private static final int CLEARANCE = 90;
    private static final int MOST_TRIES = 10;

    /** The goals as they should be marked, unless one has no good spot. Those that fail most often come first. */
    public Optional<Goals> fit() {
        Goals wanted = town.goals;
        Twins twins = town.grid.twins;
        return fit(wanted.sites())
                .flatMap(sites -> fit(wanted.secondSite(), this::canBeAttacked)
                        .flatMap(second -> fit(wanted.flags())
                                .flatMap(flags -> fit(
                                                wanted.middle(),
                                                goal -> twins.of(goal.at()).equals(goal.at()) && canBeAttacked(goal))
                                        .map(middle -> new Goals(middle, sites, flags, second)))));
    }

    private Optional<List<Goal>> fit(List<Goal> pair) {
        Twins twins = town.grid.twins;
        if (twins.exist()) {
            return fit(pair.get(0), goal -> canBeAttacked(goal) && canBeAttacked(goal.twin(twins)))
                    .map(goal -> List.of(goal, goal.twin(twins)));
        }
        return fit(pair.get(0), this::canBeAttacked)
                .flatMap(south -> fit(pair.get(1), this::canBeAttacked).map(north -> List.of(south, north)));
    }

    private Optional<Goal> fit(Goal goal, Predicate<Goal> suits) {
        return Optional.of(goal)
                .filter(suits)
                .or(() -> otherSpots(goal).stream()
                        .map(goal::movedTo)
                        .filter(suits)
                        .findFirst());
    }

    /** The nearest first. */
    private List<Spot> otherSpots(Goal goal) {
        Lot area = goal.place().grown(-MARGIN);
        List<Spot> free = new ArrayList<>();
        for (int z = area.north(); z <= area.south(); z += STEP) {
            for (int x = area.west(); x <= area.east(); x += STEP) {
                free.add(new Spot(x, z));
            }
        }
        free.sort(Comparator.comparingInt(spot -> spot.distance(goal.at())));
        List<Spot> chosen = new ArrayList<>();
        for (Spot spot : free) {
            if (chosen.size() < MOST_TRIES
                    && Stream.concat(Stream.of(goal.at()), chosen.stream())
                            .allMatch(other -> other.distance(spot) >= SPACING)
                    && town.streets.isWalkable(spot.around(CLEARANCE))) {
                chosen.add(spot);
            }
        }
        return chosen;
    }

    private boolean canBeAttacked(Goal goal) {
        return survey.canBeAttacked(goal.point());
    }
}
