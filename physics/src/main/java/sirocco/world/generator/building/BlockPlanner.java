package sirocco.world.generator.building;

import static sirocco.world.generator.layout.TownGrid.CELL;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sirocco.core.level.Piece;
import sirocco.world.compiler.PropCatalogue;
import sirocco.world.generator.layout.Clearing;
import sirocco.world.generator.layout.TownGrid;
import sirocco.world.generator.recipe.Dice;
import sirocco.world.generator.recipe.PlaceKind;
import sirocco.world.generator.recipe.PropGroup;
import sirocco.world.generator.recipe.TownStyle;
import sirocco.world.plan.Bearing;
import sirocco.world.plan.Lot;
import sirocco.world.plan.Pavement;
import sirocco.world.plan.PlanPart;
import sirocco.world.plan.RoofShape;
import sirocco.world.plan.Spot;

/** Fills every lot that is left with a block, a stack or a raised garden, and sets the landmarks among them. */
final class BlockPlanner {
    private static final String LANDMARKS = "Landmarks";
    private static final int STOREY = Piece.STOREY_CENTIMETRES;
    private static final int MOST_STOREYS = 6;

    /** Centimetres that a front may stand out into an alley, and into anything wider. */
    private static final int ALLEY_JUT = 40;

    private static final int STREET_JUT = 110;

    /** Centimetres that a garden lies above the highest street beside it: too high to see over or climb. */
    private static final int GARDEN_WALL = 230;

    private static final int NARROWEST_YARD = 2 * CELL;
    private static final int WIDEST_STACK = 4 * CELL;

    /** Centimetres of roof round a landmark. */
    private static final int LANDMARK_MARGIN = 30;

    private final TownDraft town;
    private final TownGrid grid;
    private final TownStyle.Buildings kit;
    private final Dice dice;
    private final List<PlanPart.Block> blocks = new ArrayList<>();

    BlockPlanner(TownDraft town) {
        this.town = town;
        grid = town.grid;
        kit = town.style.buildings();
        dice = town.dice;
    }

    /** The fewest storeys that stand one over the highest street beside a lot, or two at the town's rim. */
    static int storeysToWall(TownGrid grid, Lot lot, int level) {
        int highest =
                grid.under(lot.grown(CELL)).stream().mapToInt(Clearing::highest).reduce(level, Math::max);
        return (highest - level + STOREY - 1) / STOREY + (isOnRim(grid, lot) ? 2 : 1);
    }

    private static boolean isOnRim(TownGrid grid, Lot lot) {
        return Stream.of(Bearing.values())
                .anyMatch(side -> lot.edge(side) == grid.bounds.edge(side) && !grid.openSides.contains(side));
    }

    void plan() {
        for (Lot lot : dice.shuffled(LotDivider.divide(town))) {
            List<Clearing> beside = Stream.of(Bearing.values())
                    .flatMap(side -> grid.under(lot.strip(side, 0, CELL)).stream())
                    .toList();
            Clearing address = beside.stream()
                    .filter(Clearing::isFlat)
                    .max(Comparator.comparingLong(one -> beside.stream()
                            .filter(other -> other.level() == one.level())
                            .count()))
                    .orElseGet(() -> grid.nearest(lot));
            int highest = beside.stream().mapToInt(Clearing::highest).reduce(address.level(), Math::max);
            boolean roomy =
                    !isOnRim(grid, lot) && !grid.wasCarved(lot) && Math.min(lot.width(), lot.depth()) >= NARROWEST_YARD;
            if (roomy && dice.chance(kit.gardens())) {
                garden(address.name(), lot, highest + GARDEN_WALL);
            } else if (!roomy || highest > address.level() || !dice.chance(kit.stacks()) || !stack(address, lot)) {
                block(address, lot);
            }
        }
        raiseLandmarks();
    }

    private void block(Clearing address, Lot plot) {
        int level = address.level();
        int least = Math.min(MOST_STOREYS, storeysToWall(grid, plot, level));
        // A sliver between its neighbours stays low, as an outhouse would.
        boolean sliver = Math.min(plot.width(), plot.depth()) == CELL;
        int storeys = sliver ? least : Math.max(least, dice.pick(kit.storeys()));
        int twinStoreys = sliver || !grid.twins.exist() ? storeys : Math.max(least, dice.pick(kit.storeys()));
        Lot lot = jutted(plot);
        PlanPart.Block block = new PlanPart.Block(
                lot,
                storeys,
                town.plan.forTwin(storeys, twinStoreys),
                town.drawRoof(lot),
                dice.pick(kit.walls()),
                Optional.of(level));
        town.plan.add(address.name(), block);
        town.addMass(TownDraft.Mass.Form.BLOCK, lot, level + Math.min(storeys, twinStoreys) * STOREY);
        blocks.add(block);
    }

    /** Moves each front a little way into its street, so that no two stand in line. */
    private Lot jutted(Lot plot) {
        Lot lot = plot;
        for (Bearing side : Bearing.values()) {
            boolean narrow = grid.under(lot.strip(side, 0, CELL).grown(CELL)).stream()
                    .anyMatch(place -> place.kind() == PlaceKind.ALLEY || place.kind() == PlaceKind.OVERLOOK);
            Lot front = lot.strip(side, 0, dice.stepped(0, narrow ? ALLEY_JUT : STREET_JUT, 10));
            if (!front.isEmpty()
                    && town.streets.hasRoom(front)
                    && town.streets.isWalkable(front.strip(side, 0, CELL))) {
                lot = lot.joined(front);
            }
        }
        return lot;
    }

    private void garden(String district, Lot lot, int level) {
        town.plan.add(district, new PlanPart.Terrace(lot, level, Pavement.EARTH));
        town.plan.add(district, new PlanPart.Fence(lot, 0));
        town.addMass(TownDraft.Mass.Form.GARDEN, lot, level);
        town.addInterior(district, lot.grown(-Piece.WALL_CENTIMETRES), level, 0, PropGroup.Use.GARDEN);
    }

    private boolean stack(Clearing address, Lot lot) {
        Optional<PropGroup> group = town.style.draw(PropGroup.Use.STACK, dice);
        int depth = Math.min(lot.width(), lot.depth());
        if (group.isEmpty() || depth > WIDEST_STACK) {
            return false;
        }
        String kind = group.get().props().get(0).kind();
        int height = town.catalogue.size(kind, 0).height() * dice.between(2, 3);
        if (address.level() != town.style.land().level()) {
            town.plan.add(address.name(), new PlanPart.Terrace(lot, address.level(), Pavement.EARTH));
        }
        PlanPart.Prop stack = PlanPart.Prop.of(
                        kind, lot.middle(), Optional.empty(), lot.width() >= lot.depth() ? 0 : 90)
                .sized(Optional.of(Math.max(lot.width(), lot.depth())), Optional.of(height), Optional.of(depth));
        town.plan.add(address.name(), stack);
        town.plan.add(address.name(), new PlanPart.Fence(lot, height));
        town.addMass(TownDraft.Mass.Form.STACK, lot, address.level() + height);
        return true;
    }

    /** Each end of the town and its middle get a different shape on the skyline, to steer by. */
    private void raiseLandmarks() {
        Goals goals = town.goals;
        List<Goals.Goal> sights =
                List.of(goals.middle(), goals.sites().get(0), goals.flags().get(1));
        List<PropGroup> towers = town.style.all(PropGroup.Use.TOWER);
        List<PropGroup> rooftops = dice.shuffled(town.style.all(PropGroup.Use.ROOFTOP));
        List<Spot> taken = new ArrayList<>();
        for (int sight = 0; sight < Math.min(sights.size(), towers.size() + rooftops.size()); sight++) {
            boolean tower = sight < towers.size();
            PropGroup group = tower ? towers.get(sight) : rooftops.get(sight - towers.size());
            raise(group.props().get(0).kind(), tower, sights.get(sight).at(), taken);
        }
    }

    /** @param tower whether it rises from the ground, and not from a roof */
    private void raise(String kind, boolean tower, Spot near, List<Spot> taken) {
        PropCatalogue.PropSize size = town.catalogue.size(kind, 0);
        int room = Math.max(size.width(), size.depth()) + 2 * LANDMARK_MARGIN;
        Optional<PlanPart.Prop> nearest = Optional.empty();
        for (PlanPart.Block block : blocks) {
            for (Lot lot : grid.twins.both(block.lot())) {
                int storeys = lot.equals(block.lot())
                        ? block.storeys()
                        : block.twinStoreys().orElse(block.storeys());
                boolean suits = tower || (block.roof() == RoofShape.FLAT && storeys > 1);
                int up = block.level().orElseThrow()
                        - grid.groundUnder(lot.middle())
                                .orElse(town.style.land().level())
                        + (tower ? 0 : storeys * STOREY);
                if (suits
                        && Math.min(lot.width(), lot.depth()) >= room
                        && !taken.contains(lot.middle())
                        && nearest.stream()
                                .allMatch(best ->
                                        lot.middle().distance(near) < best.at().distance(near))) {
                    nearest = Optional.of(PlanPart.Prop.of(kind, lot.middle(), Optional.of(Math.max(0, up)), 0));
                }
            }
        }
        nearest.ifPresent(prop -> {
            taken.add(prop.at());
            town.plan.addOnce(LANDMARKS, prop);
        });
    }
}
