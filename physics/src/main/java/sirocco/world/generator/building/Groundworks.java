package sirocco.world.generator.building;

import static sirocco.world.generator.layout.TownGrid.CELL;

import java.util.Optional;
import sirocco.world.generator.layout.Clearing;
import sirocco.world.generator.layout.TownGrid;
import sirocco.world.generator.recipe.PlaceKind;
import sirocco.world.generator.recipe.PropGroup;
import sirocco.world.generator.recipe.TownStyle;
import sirocco.world.plan.Bearing;
import sirocco.world.plan.Lot;
import sirocco.world.plan.Pavement;
import sirocco.world.plan.Plan;
import sirocco.world.plan.PlanPart;

/** Writes the ground: the sea, each clearing's level, paving and name, the parapets, and the platforms in courts. */
final class Groundworks {
    private static final String LAND = "The land";
    private static final int SEA_LEVEL = -170;
    private static final int PARAPET_HEIGHT = 95;
    private static final int PARAPET_THICKNESS = 40;

    /** Centimetres at each end of a slope in which nothing stands. */
    private static final int LANDING = 130;

    /** From a higher one, a jump would put a head into the balcony above. */
    private static final int PLATFORM_HEIGHT = 100;

    private static final int PLATFORM_DEPTH = 400;
    private static final int PLATFORM_TRIES = 12;
    private static final int ROOM_FOR_A_PLATFORM = 1200;
    private static final int FLIGHT_RUN = 150;
    private static final int FLIGHT_WIDTH = 220;

    private final TownDraft town;
    private final TownGrid grid;
    private final TownStyle.Land land;

    Groundworks(TownDraft town) {
        this.town = town;
        grid = town.grid;
        land = town.style.land();
    }

    void lay() {
        if (land.level() != 0) {
            town.plan.addFirst(LAND, new PlanPart.Terrace(grid.bounds, land.level(), Pavement.EARTH));
        }
        if (land.edge() == TownStyle.Edge.SEA) {
            Lot all = grid.bounds.grown(Plan.OUTSKIRTS);
            for (Bearing side : grid.openSides) {
                town.plan.addOnce(
                        LAND, new PlanPart.Water(all.strip(side, -Plan.OUTSKIRTS, 0), land.level() + SEA_LEVEL));
            }
        }
        for (Lot basin : grid.basins()) {
            grid.twins
                    .both(basin)
                    .forEach(lot -> town.plan.addOnce(LAND, new PlanPart.Water(lot, land.level() + SEA_LEVEL)));
        }
        grid.clearings().forEach(this::lay);
    }

    private void lay(Clearing place) {
        Clearing.Locality locality = place.locality();
        Lot lot = place.lot();
        Optional<String> twinName = town.plan.forTwin(locality.name(), locality.twinName());
        add(place, lot, new PlanPart.NamedPlace(locality.name(), twinName, locality.kind().space, lot));
        if (place.climb().isPresent()) {
            Clearing.Climb climb = place.climb().get();
            add(
                    place,
                    lot,
                    new PlanPart.Slope(
                            lot, climb.foot(), place.level(), place.highest(), climb.steps(), locality.paving()));
            town.streets.keepClear(lot.strip(climb.foot(), 0, LANDING)
                    .joined(lot.strip(climb.foot().turned(2), 0, LANDING)));
            return;
        }
        if (place.level() != land.level()) {
            add(place, lot, new PlanPart.Terrace(lot, place.level(), locality.paving()));
        } else if (locality.paving() != Pavement.EARTH) {
            add(place, lot, new PlanPart.Paving(lot, locality.paving()));
        }
        for (Bearing side : Bearing.values()) {
            boolean overValley =
                    land.edge() == TownStyle.Edge.VALLEY && grid.edgeOf(lot).equals(Optional.of(side));
            boolean overStreet = place.kind() == PlaceKind.OVERLOOK
                    && grid.levelOf(lot.strip(side, 0, CELL)).orElse(place.level()) < place.level();
            if (overValley || overStreet) {
                Lot wall = lot.strip(side, -PARAPET_THICKNESS, 0);
                add(
                        place,
                        wall,
                        new PlanPart.Wall(
                                wall, PARAPET_HEIGHT, 0, town.style.buildings().parapets()));
                town.streets.occupy(wall);
            }
            if (overStreet) {
                town.streets.keepClear(lot.strip(side, -LANDING, 0));
            }
        }
    }

    /** Call it once the houses have their doors. */
    void raisePlatforms() {
        for (Clearing place : grid.flatClearings()) {
            boolean wanted = Math.min(place.lot().width(), place.lot().depth()) >= ROOM_FOR_A_PLATFORM
                    && town.dice.chance(town.style.buildings().platforms());
            for (int tries = 0; wanted && tries < PLATFORM_TRIES; tries++) {
                wanted = !raisePlatform(place);
            }
        }
    }

    /** It lies along a wall, with a breastwork on its front and steps at one end. */
    private boolean raisePlatform(Clearing place) {
        Lot court = place.lot();
        Bearing back = town.dice.bearing();
        Bearing foot = back.turned(town.dice.sign());
        int length = town.dice.stepped(3 * CELL, 6 * CELL, CELL);
        int from = town.dice.stepped(court.start(back), court.start(back) + court.length(back) - length, CELL);
        Lot top = court.strip(back, from, from + length, -PLATFORM_DEPTH, 0);
        Lot withSteps = top.joined(top.strip(foot, 0, FLIGHT_RUN + LANDING));
        Lot before = withSteps.strip(back.turned(2), 0, 2 * CELL);
        if (!town.streets.hasRoom(withSteps)
                || !town.streets.isWalkable(before)
                || !grid.twins.areApart(withSteps, CELL)
                || !grid.isSolid(withSteps.strip(back, 0, CELL))
                || (!grid.isClosed(top.strip(foot.turned(2), 0, CELL))
                        && !town.streets.isWalkable(top.strip(foot.turned(2), 0, 2 * CELL)))) {
            return false;
        }
        Lot flight = top.strip(foot, 0, FLIGHT_RUN).within(withSteps.strip(back, -FLIGHT_WIDTH, 0));
        Lot breastwork = top.strip(back.turned(2), -PARAPET_THICKNESS, 0).within(top.strip(foot, CELL - length, 0));
        town.plan.add(place.name(), new PlanPart.Platform(top, PLATFORM_HEIGHT));
        town.plan.add(place.name(), new PlanPart.Stairs(flight, foot, Optional.empty(), 0));
        town.plan.add(
                place.name(),
                new PlanPart.Wall(
                        breastwork,
                        PARAPET_HEIGHT,
                        PLATFORM_HEIGHT,
                        town.style.buildings().parapets()));
        town.streets.occupy(top);
        town.streets.occupy(flight);
        town.streets.keepClear(flight.strip(foot, 0, LANDING));
        FloorSpace floor = town.addInterior(place.name(), top, place.level(), PLATFORM_HEIGHT, PropGroup.Use.ROOF);
        floor.keepClear(top.strip(foot, -LANDING, 0));
        floor.keepClear(top.strip(back.turned(2), -CELL, 0));
        return true;
    }

    private void add(Clearing place, Lot lot, PlanPart part) {
        if (grid.twins.isOnAxis(lot)) {
            town.plan.addOnce(place.name(), part);
        } else {
            town.plan.add(place.name(), part);
        }
    }
}
