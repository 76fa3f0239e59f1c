package sirocco.world.generator.building;

import static sirocco.world.generator.layout.TownGrid.CELL;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sirocco.world.generator.layout.Clearing;
import sirocco.world.generator.layout.TownGrid;
import sirocco.world.generator.recipe.Dice;
import sirocco.world.generator.recipe.PlaceKind;
import sirocco.world.plan.Bearing;
import sirocco.world.plan.Lot;
import sirocco.world.plan.Spot;

/** Chooses the lots of the houses and sheds that can be entered. The best are ways through, or look down on a goal. */
final class HousePlanner {
    private static final int CANDIDATES = 40;
    private static final int NARROWEST = 600;
    private static final int WIDEST_HOUSE = 1200;
    private static final int NARROWEST_SHED = 1000;
    private static final int WIDEST_SHED = 2000;

    /** A house's worth, in the centimetres of walk that it would have to save to be worth as much. */
    private static final int WORTH_OF_A_WAY_IN = 1200;

    private static final int WORTH_OF_A_VIEW = 1800;
    /** For the first upper room in a half, and for its first roof. */
    private static final int WORTH_OF_THE_FIRST = 4000;

    private static final int MOST_SAVING = 4000;
    private static final int VIEW_RANGE = 1500;

    /** Houses nearer together than this lose worth, so that every part of town has its own. */
    private static final int ELBOW_ROOM = 1500;

    private final TownDraft town;
    private final TownGrid grid;
    private final Dice dice;
    private final List<HouseDesign> built = new ArrayList<>();

    HousePlanner(TownDraft town) {
        this.town = town;
        grid = town.grid;
        dice = town.dice;
    }

    void plan() {
        for (int count = 0;
                count < town.recipe.forEachHalf(town.recipe.measures().houses());
                count++) {
            // With no symmetry the halves take turns, so that each gets as many.
            int southward = grid.twins.exist() ? 0 : count % 2 * 2 - 1;
            boolean shed = dice.chance(town.style.buildings().sheds());
            best(shed, southward).or(() -> best(false, southward)).ifPresent(design -> {
                design.build();
                built.add(design);
            });
        }
    }

    private Optional<HouseDesign> best(boolean shed, int southward) {
        List<Clearing> places = grid.flatClearings().stream()
                .filter(place -> place.kind() != PlaceKind.OVERLOOK
                        && place.lot().middle().z() * southward >= 0)
                .toList();
        Optional<HouseDesign> best = Optional.empty();
        int most = Integer.MIN_VALUE;
        for (int tries = 0; tries < CANDIDATES * (shed ? 3 : 1); tries++) {
            Optional<HouseDesign> design = draw(dice.pick(places), shed);
            int worth = design.map(this::worth).orElse(Integer.MIN_VALUE);
            if (worth > most) {
                most = worth;
                best = design;
            }
        }
        return best;
    }

    private Optional<HouseDesign> draw(Clearing place, boolean shed) {
        int narrowest = shed ? NARROWEST_SHED : NARROWEST;
        int widest = shed ? WIDEST_SHED : WIDEST_HOUSE;
        Lot front = place.lot();
        Bearing side = dice.bearing();
        int width = dice.stepped(narrowest + CELL, widest, CELL);
        int from = dice.stepped(
                front.start(side) + 2 * CELL - width, front.start(side) + front.length(side) - 2 * CELL, CELL);
        int solid = grid.solidBeyond(front, side, from, from + width, widest + CELL);
        int depth = solid > widest ? dice.stepped(narrowest + CELL, widest - CELL, CELL) : solid;
        Lot lot = front.strip(side, from, from + width, 0, depth);
        if (depth < (shed ? narrowest - CELL : narrowest) || !grid.twins.areApart(lot, 0)) {
            return Optional.empty();
        }
        return Optional.of(new HouseDesign(town, lot, place.level(), shed)).filter(HouseDesign::isWorthEntering);
    }

    private int worth(HouseDesign design) {
        List<Spot> steps = design.doorsteps();
        Spot first = steps.get(0);
        Spot last = steps.get(steps.size() - 1);
        int saving =
                Math.min(MOST_SAVING, grid.walk(first, last) - first.around(0).gap(last.around(0)));
        boolean view = design.hasHighGround()
                && town.goals.all().stream()
                        .anyMatch(goal -> design.lot.gap(goal.at().around(0)) <= VIEW_RANGE);
        int nearest = town.masses.stream()
                .flatMap(mass -> grid.twins.both(mass.lot()).stream())
                .mapToInt(design.lot::gap)
                .reduce(ELBOW_ROOM, Math::min);
        boolean novel = design.hasHighGround()
                && built.stream()
                        .filter(other -> grid.twins.exist()
                                || other.lot.middle().z() * design.lot.middle().z() > 0)
                        .noneMatch(other -> other.highGround() == design.highGround());
        return saving
                + (novel ? WORTH_OF_THE_FIRST : 0)
                + Math.min(3, steps.size()) * WORTH_OF_A_WAY_IN
                + (view ? WORTH_OF_A_VIEW : 0)
                + 2 * nearest;
    }
}
