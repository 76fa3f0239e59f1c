package sirocco.world.generator.building;

import java.util.ArrayList;
import java.util.List;
import sirocco.world.compiler.PropCatalogue;
import sirocco.world.generator.layout.PlaceNames;
import sirocco.world.generator.layout.TownGrid;
import sirocco.world.generator.layout.TownLayout;
import sirocco.world.generator.layout.Twins;
import sirocco.world.generator.recipe.Dice;
import sirocco.world.generator.recipe.PropGroup;
import sirocco.world.generator.recipe.Recipe;
import sirocco.world.generator.recipe.TownStyle;
import sirocco.world.plan.Lot;
import sirocco.world.plan.Plan;
import sirocco.world.plan.RoofShape;

/** A town while it is being built: its plan so far, and what the later stages need to know of it. */
public final class TownDraft {
    /** Centimetres round a goal in which nothing stands. */
    private static final int GOAL_CLEARANCE = 120;

    public final Recipe recipe;
    public final TownStyle style;
    public final Dice dice;
    public final TownGrid grid;
    public final PlanDraft plan;
    public final PropCatalogue catalogue;
    public final Goals goals;
    public final FloorSpace streets;

    /** Without their twins. */
    public final List<Mass> masses = new ArrayList<>();

    public final List<Interior> interiors = new ArrayList<>();
    final PlaceNames names;

    /**
     * What walls a street.
     *
     * @param top the level of its eaves, or of its twin's if they are lower
     */
    public record Mass(Form form, Lot lot, int top) {
        public enum Form {
            BLOCK,
            HOUSE,
            STACK,
            GARDEN
        }
    }

    /** A room, a roof, a platform or a garden, which is furnished apart from the streets. */
    public record Interior(String district, Lot lot, int level, FloorSpace floor, PropGroup.Use use) {}

    private TownDraft(Recipe recipe, TownLayout layout, PropCatalogue catalogue, Dice dice) {
        this.recipe = recipe;
        this.style = recipe.style();
        this.dice = dice;
        this.catalogue = catalogue;
        grid = layout.grid();
        names = layout.names();
        plan = new PlanDraft(recipe, grid.bounds);
        goals = Goals.choose(layout, dice);
        streets = new FloorSpace(grid.twins, 0, lot -> grid.levelOf(lot).isPresent());
        goals.all().forEach(goal -> streets.keepClear(goal.at().around(GOAL_CLEARANCE)));
    }

    /** Builds everything that is not a prop, and the landmarks. */
    public static TownDraft build(Recipe recipe, TownLayout layout, PropCatalogue catalogue, Dice dice) {
        TownDraft town = new TownDraft(recipe, layout, catalogue, dice);
        Groundworks ground = new Groundworks(town);
        ground.lay();
        new HousePlanner(town).plan();
        ground.raisePlatforms();
        new BlockPlanner(town).plan();
        return town;
    }

    FloorSpace addInterior(String district, Lot lot, int level, int up, PropGroup.Use use) {
        FloorSpace floor = new FloorSpace(new Twins(Plan.Symmetry.NONE), up, lot::holds);
        interiors.add(new Interior(district, lot, level + up, floor, use));
        return floor;
    }

    void addMass(Mass.Form form, Lot lot, int top) {
        masses.add(new Mass(form, lot, top));
        streets.occupy(lot);
    }

    /** A pitched roof's ridge runs the long way. */
    public RoofShape drawRoof(Lot lot) {
        if (!dice.chance(style.buildings().pitched())) {
            return RoofShape.FLAT;
        }
        boolean eastWest = lot.width() == lot.depth() ? dice.chance(50) : lot.width() > lot.depth();
        return eastWest ? RoofShape.RIDGE_EAST_WEST : RoofShape.RIDGE_NORTH_SOUTH;
    }
}
