package sirocco.world.generator.furnishing;

import static sirocco.world.generator.layout.TownGrid.CELL;

import java.util.List;
import sirocco.world.generator.building.Goals;
import sirocco.world.generator.building.TownDraft;
import sirocco.world.generator.layout.Clearing;
import sirocco.world.generator.layout.TownGrid;
import sirocco.world.generator.recipe.Dice;
import sirocco.world.generator.recipe.PropGroup;
import sirocco.world.generator.recipe.TownStyle;
import sirocco.world.plan.Bearing;
import sirocco.world.plan.Lot;
import sirocco.world.plan.Spot;

/** Furnishes a town, the largest things first: the edge, the squares, the walls, and then the rooms. */
public final class Furnisher {
    private static final int TRIES = 12;
    private static final int NARROWEST_FOR_BULK = 600;
    private static final int SMALLEST_WITH_A_CENTREPIECE = 1200;
    private static final int CENTREPIECE_PERCENT = 55;

    /** Centimetres from a goal within which it has cover, and how many groups. */
    private static final int GOAL_COVER_RANGE = 420;

    private static final int GOAL_COVER = 2;

    /** Centimetres of a room's wall for each group, and square metres of its floor. */
    private static final int ROOM_WALL = 380;

    private static final int ROOM_FLOOR = 28;
    private static final int GARDEN_FLOOR = 9;

    private final TownDraft town;
    private final TownGrid grid;
    private final TownStyle.Density density;
    private final Dice dice;
    private final PropPlacer streets;

    public Furnisher(TownDraft town) {
        this.town = town;
        grid = town.grid;
        density = town.style.density();
        dice = town.dice;
        streets = new PropPlacer(town, town.streets);
    }

    public void furnish() {
        new Overheads(town).span();
        new Waterfront(town, streets).furnish();
        List<Clearing> places = grid.flatClearings();

        town.goals.all().forEach(this::coverGoal);
        places.forEach(this::furnishPlace);
        town.masses.forEach(this::clutter);
        places.forEach(place -> scatter(place, PropGroup.Use.LITTER, density.litter()));
        town.interiors.forEach(this::furnishInterior);
    }

    /** Adds cover on a run that has none, or failing that at a wall beside it. Tells whether it found room. */
    public boolean cover(Spot from, Spot to) {
        Lot run = from.around(0).joined(to.around(0));
        return coverIn(run.middle().around(2 * CELL)) || coverIn(run.grown(2 * CELL));
    }

    private boolean coverIn(Lot near) {
        String district = grid.nearest(near.middle().around(0)).name();
        if (streets.inTheOpen(district, PropGroup.Use.COVER, near, 4 * TRIES)) {
            return true;
        }
        for (TownDraft.Mass mass : town.masses) {
            for (Lot lot : grid.twins.both(mass.lot())) {
                for (Bearing side : Bearing.values()) {
                    Lot wall = lot.strip(side, -1, 0).within(near);
                    if (!wall.isEmpty() && streets.against(district, PropGroup.Use.COVER, wall, side, TRIES)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private void coverGoal(Goals.Goal goal) {
        boolean northern = town.goals.sites().get(1).equals(goal)
                || town.goals.flags().get(1).equals(goal);
        if (!grid.twins.exist() || !northern) {
            Lot area = goal.at().around(GOAL_COVER_RANGE);
            for (int count = 0; count < GOAL_COVER; count++) {
                streets.inTheOpen(grid.nearest(goal.at().around(0)).name(), PropGroup.Use.COVER, area, TRIES);
            }
        }
    }

    private void furnishPlace(Clearing place) {
        Lot lot = place.lot();
        int narrowest = Math.min(lot.width(), lot.depth());
        if (narrowest >= SMALLEST_WITH_A_CENTREPIECE && dice.chance(CENTREPIECE_PERCENT)) {
            streets.inTheOpen(place.name(), PropGroup.Use.CENTREPIECE, lot, 2 * TRIES);
        }
        if (narrowest >= NARROWEST_FOR_BULK) {
            for (int count = share(place, density.bulky()); count > 0; count--) {
                if (!(dice.chance(50) && streets.inTheOpen(place.name(), PropGroup.Use.BULKY, lot, TRIES))) {
                    atAWall(place, PropGroup.Use.BULKY);
                }
            }
            scatter(place, PropGroup.Use.TREE, density.trees());
        }
        for (int count = share(place, density.cover()); count > 0; count--) {
            if (narrowest < NARROWEST_FOR_BULK || !streets.inTheOpen(place.name(), PropGroup.Use.COVER, lot, TRIES)) {
                atAWall(place, PropGroup.Use.COVER);
            }
        }
    }

    private void atAWall(Clearing place, PropGroup.Use use) {
        Lot lot = place.lot().grown(1);
        for (TownDraft.Mass mass : dice.shuffled(
                town.masses.stream().filter(mass -> touches(mass, lot)).toList())) {
            for (Lot solid : grid.twins.both(mass.lot())) {
                for (Bearing side : Bearing.values()) {
                    Lot wall = solid.strip(side, -1, 0).within(lot);
                    if (!wall.isEmpty() && streets.against(place.name(), use, wall, side, 2)) {
                        return;
                    }
                }
            }
        }
    }

    private boolean touches(TownDraft.Mass mass, Lot lot) {
        return mass.lot().overlaps(lot) || grid.twins.of(mass.lot()).overlaps(lot);
    }

    private void scatter(Clearing place, PropGroup.Use use, int squareMetresEach) {
        for (int count = share(place, squareMetresEach); count > 0; count--) {
            streets.inTheOpen(place.name(), use, place.lot(), TRIES);
        }
    }

    /** A place on the axis gets half, since each group comes with its twin. */
    private int share(Clearing place, int squareMetresEach) {
        return dice.share(place.squareMetres(), squareMetresEach * (grid.twins.isOnAxis(place.lot()) ? 2 : 1));
    }

    private void clutter(TownDraft.Mass mass) {
        for (Bearing side : Bearing.values()) {
            List<Clearing> before = grid.under(mass.lot().strip(side, 0, 1));
            for (int count = dice.share(before.size() * CELL, density.clutter()); count > 0; count--) {
                streets.against(before.get(0).name(), PropGroup.Use.CLUTTER, mass.lot(), side, TRIES / 2);
            }
        }
    }

    private void furnishInterior(TownDraft.Interior interior) {
        PropPlacer placer = new PropPlacer(town, interior.floor());
        Lot lot = interior.lot();
        PropGroup.Use use = interior.use();
        int squareMetres = lot.width() * lot.depth() / 10_000;
        for (int count = dice.share(squareMetres, use == PropGroup.Use.GARDEN ? GARDEN_FLOOR : ROOM_FLOOR);
                count > 0;
                count--) {
            placer.inTheOpen(
                    interior.district(),
                    use == PropGroup.Use.FURNITURE ? PropGroup.Use.ROOM_CENTRE : use,
                    lot,
                    2 * TRIES);
        }
        for (Bearing side : use == PropGroup.Use.GARDEN ? List.<Bearing>of() : List.of(Bearing.values())) {
            int spacing = use == PropGroup.Use.ROOF ? 3 * ROOM_WALL : ROOM_WALL;
            for (int count = dice.share(lot.length(side), spacing); count > 0; count--) {
                placer.against(interior.district(), use, lot.strip(side, 0, 1), side.turned(2), TRIES);
            }
        }
    }
}
