package sirocco.world.generator.furnishing;

import static sirocco.world.generator.layout.TownGrid.CELL;

import java.util.List;
import java.util.Optional;
import sirocco.world.compiler.PropCatalogue;
import sirocco.world.generator.building.TownDraft;
import sirocco.world.generator.layout.Clearing;
import sirocco.world.generator.layout.TownGrid;
import sirocco.world.generator.recipe.Dice;
import sirocco.world.generator.recipe.PropGroup;
import sirocco.world.plan.Bearing;
import sirocco.world.plan.Lot;
import sirocco.world.plan.Pavement;
import sirocco.world.plan.PlanPart;

/** Furnishes the open sides of a town and what lies off them: quays and basins, ships and a mole, or the brink of a valley. */
final class Waterfront {
    private static final String OFFSHORE = "Offshore";
    private static final int TRIES = 12;

    /** Centimetres of edge for each small thing and for each landmark, and how far from it they stand. */
    private static final int SPACING = 700;

    private static final int LANDMARK_SPACING = 2400;
    private static final int SETBACK = 40;
    private static final int MOORING_GAP = 80;
    private static final int MOLE_LENGTH = 2400;
    private static final int MOLE_WIDTH = 600;

    private final TownDraft town;
    private final TownGrid grid;
    private final Dice dice;
    private final PropPlacer streets;

    Waterfront(TownDraft town, PropPlacer streets) {
        this.town = town;
        this.streets = streets;
        grid = town.grid;
        dice = town.dice;
    }

    void furnish() {
        grid.openSides.stream().limit(1).forEach(this::buildMole);
        grid.openSides.forEach(this::moorAlong);
        grid.basins().forEach(this::furnishBasin);
        for (Clearing place : grid.flatClearings()) {
            grid.edgeOf(place.lot())
                    .ifPresent(side -> line(place.name(), place.lot().strip(side, -SETBACK, 0), side.turned(2)));
        }
    }

    /** It runs out from the north end of the town. */
    private void buildMole(Bearing side) {
        town.style.draw(PropGroup.Use.BEACON, dice).ifPresent(beacon -> {
            Lot mole = grid.bounds.strip(side, grid.bounds.north() - MOLE_WIDTH, grid.bounds.north(), 0, MOLE_LENGTH);
            Lot head = mole.strip(side, -MOLE_WIDTH, 0);
            town.plan.addOnce(
                    OFFSHORE, new PlanPart.Terrace(mole, town.style.land().level(), Pavement.COBBLES));
            town.plan.addOnce(
                    OFFSHORE, PlanPart.Prop.of(beacon.props().get(0).kind(), head.middle(), Optional.empty(), 0));
        });
    }

    /** Ships lie end to end along the quay, and leave the mouths of basins free. */
    private void moorAlong(Bearing side) {
        List<Lot> mouths = grid.basins().stream()
                .flatMap(basin -> grid.twins.both(basin).stream())
                .map(basin -> basin.grown(CELL))
                .toList();
        int start = grid.bounds.north() + dice.between(CELL, grid.bounds.south() / 2);
        while (start < grid.bounds.south() / 2
                && !town.style.all(PropGroup.Use.OFFSHORE).isEmpty()) {
            String kind = town.style
                    .draw(PropGroup.Use.OFFSHORE, dice)
                    .orElseThrow()
                    .props()
                    .get(0)
                    .kind();
            Lot berth = berth(kind, grid.bounds.strip(side, start, grid.bounds.south(), -1, 0), side);
            if (mouths.stream().noneMatch(berth::overlaps) && berth.south() <= grid.bounds.south() + MOLE_LENGTH) {
                moor(kind, berth, side);
                start = berth.south() + dice.between(2 * CELL, 6 * CELL);
            } else {
                start += CELL;
            }
        }
    }

    private void furnishBasin(Lot basin) {
        Bearing sea = grid.edgeOf(basin).orElseThrow();
        for (Bearing side : List.of(sea.turned(2), Bearing.SOUTH, Bearing.NORTH)) {
            if (side != Bearing.NORTH || !grid.twins.isOnAxis(basin)) {
                lineWithSmallThings(grid.nearest(basin).name(), basin.strip(side, 0, SETBACK), side);
            }
        }
        for (Lot water : grid.twins.both(basin)) {
            Bearing quay = dice.chance(50) ? Bearing.NORTH : Bearing.SOUTH;
            Bearing mouth = grid.edgeOf(water).orElseThrow();
            Lot room = water.grown(-MOORING_GAP).joined(water.strip(mouth, 0, 2 * CELL));
            dice.shuffled(town.style.all(PropGroup.Use.OFFSHORE)).stream()
                    .map(group -> group.props().get(0).kind())
                    .filter(kind -> town.catalogue.size(kind, 0).width() <= room.width())
                    .findFirst()
                    .ifPresent(kind -> {
                        Lot wall = water.strip(quay, 0, 1)
                                .within(room.strip(
                                                mouth.turned(2),
                                                -town.catalogue.size(kind, 0).width(),
                                                0)
                                        .strip(quay, -1, CELL));
                        moor(kind, berth(kind, wall, quay.turned(2)), quay.turned(2));
                    });
        }
    }

    /** Where a vessel lies beside a wall, from the wall's start. */
    private Lot berth(String kind, Lot wall, Bearing side) {
        PropCatalogue.PropSize size = town.catalogue.size(kind, 0);
        return wall.strip(
                side, wall.start(side), wall.start(side) + size.width(), MOORING_GAP, MOORING_GAP + size.depth());
    }

    private void moor(String kind, Lot berth, Bearing offshore) {
        town.plan.addOnce(
                OFFSHORE,
                PlanPart.Prop.of(
                        kind,
                        berth.middle(),
                        Optional.empty(),
                        offshore.turned(2).degrees()));
    }

    private void line(String district, Lot rim, Bearing inward) {
        for (int count = dice.share(rim.length(inward), LANDMARK_SPACING); count > 0; count--) {
            streets.against(district, PropGroup.Use.EDGE_LANDMARK, rim, inward, TRIES);
        }
        lineWithSmallThings(district, rim, inward);
    }

    private void lineWithSmallThings(String district, Lot rim, Bearing inward) {
        int end = rim.start(inward) + rim.length(inward);
        for (int from = rim.start(inward) + CELL / 2; from + CELL < end; from += SPACING) {
            streets.against(district, PropGroup.Use.EDGE, rim.strip(inward, from, from + CELL, -SETBACK, 0), inward, 2);
        }
    }
}
