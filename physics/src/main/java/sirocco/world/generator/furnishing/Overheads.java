package sirocco.world.generator.furnishing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sirocco.core.level.Piece;
import sirocco.world.generator.building.TownDraft;
import sirocco.world.generator.layout.Clearing;
import sirocco.world.generator.layout.TownGrid;
import sirocco.world.generator.recipe.Dice;
import sirocco.world.generator.recipe.PlaceKind;
import sirocco.world.generator.recipe.PropGroup;
import sirocco.world.generator.recipe.TownStyle;
import sirocco.world.plan.Bearing;
import sirocco.world.plan.Lot;
import sirocco.world.plan.PlanPart;
import sirocco.world.plan.Spot;

/** Spans the lanes from wall to wall with arches, rooms, and whatever the style hangs there. */
final class Overheads {
    private static final int TRIES = 4;
    private static final int LONGEST_SPAN = 1200;
    private static final int LOWEST = 410;
    private static final int HIGHEST = 640;

    /** Centimetres between two things overhead, and from one to the end of its wall. */
    private static final int SPACING = 60;

    private static final int END_MARGIN = 10;

    private static final int ARCH_THICKNESS = 60;
    private static final int ARCH_PIER = 30;
    private static final int ARCH_CROWN = 350;
    private static final int ARCH_HEIGHT = 450;
    private static final int BRIDGE_LENGTH = 400;
    private static final int BRIDGE_WALLS = 2 * Piece.STOREY_CENTIMETRES;

    private final TownDraft town;
    private final Dice dice;
    private final List<Lot> spanned = new ArrayList<>();

    /**
     * The air between two walls.
     *
     * @param wall the side that one of them is on
     * @param height of the lower one above the ground
     * @param blind whether both are of blocks, which have no doors to keep clear
     */
    private record Gap(Lot lot, Bearing wall, int height, boolean blind) {
        int span() {
            return lot.length(wall.turned(1));
        }
    }

    Overheads(TownDraft town) {
        this.town = town;
        dice = town.dice;
    }

    void span() {
        TownStyle.Buildings kit = town.style.buildings();
        for (Clearing place : town.grid.flatClearings()) {
            int length = Math.max(place.lot().width(), place.lot().depth());
            if (place.kind() == PlaceKind.ALLEY && dice.chance(kit.bridges())) {
                bridge(place);
            }
            if (place.kind() == PlaceKind.ALLEY && dice.chance(kit.arches())) {
                arch(place);
            }
            for (int count = dice.share(length, town.style.density().overhead()); count > 0; count--) {
                town.style
                        .draw(PropGroup.Use.OVERHEAD, dice)
                        .ifPresent(group -> hang(place, group.props().get(0).kind()));
            }
        }
    }

    private void bridge(Clearing place) {
        find(
                        place,
                        BRIDGE_LENGTH - 2 * END_MARGIN - SPACING,
                        gap -> gap.blind() && gap.height() >= BRIDGE_WALLS && gap.span() <= BRIDGE_LENGTH)
                .ifPresent(gap -> town.plan.add(
                        place.name(),
                        new PlanPart.Bridge(
                                gap.lot(),
                                town.drawRoof(gap.lot()),
                                dice.pick(town.style.buildings().walls()))));
    }

    private void arch(Clearing place) {
        find(
                        place,
                        ARCH_THICKNESS,
                        gap -> gap.blind() && gap.span() <= BRIDGE_LENGTH && town.streets.hasRoom(gap.lot()))
                .ifPresent(gap -> {
                    Lot lot = gap.lot();
                    int height = gap.height() > ARCH_HEIGHT
                            ? ARCH_HEIGHT + dice.stepped(0, SPACING, 10)
                            : ARCH_CROWN + SPACING;
                    town.plan.add(
                            place.name(),
                            new PlanPart.Arch(
                                    lot,
                                    ARCH_PIER,
                                    ARCH_CROWN,
                                    height,
                                    town.style.buildings().parapets()));
                    town.streets.occupy(lot.strip(gap.wall(), -ARCH_PIER, 0));
                    town.streets.occupy(lot.strip(gap.wall().turned(2), -ARCH_PIER, 0));
                    town.streets.keepClear(lot.grown(2 * SPACING));
                });
    }

    private void hang(Clearing place, String kind) {
        int depth = town.catalogue.size(kind, 0).depth();
        find(
                        place,
                        Math.max(depth, SPACING),
                        gap -> gap.height() > LOWEST + SPACING && (gap.blind() || town.streets.hasRoom(gap.lot())))
                .ifPresent(gap -> {
                    int up = dice.stepped(LOWEST, Math.min(HIGHEST, gap.height() - SPACING), 10);
                    PlanPart.Prop prop = PlanPart.Prop.of(
                            kind,
                            gap.lot().middle(),
                            Optional.of(up),
                            gap.wall().turned(1).degrees());
                    town.plan.add(
                            place.name(), prop.sized(Optional.of(gap.span()), Optional.empty(), Optional.empty()));
                });
    }

    /** Takes a gap of some thickness across a place, if a few tries find one that suits. */
    private Optional<Gap> find(Clearing place, int thickness, Predicate<Gap> suits) {
        for (int tries = 0; tries < TRIES; tries++) {
            Spot at = dice.spotIn(place.lot());
            Lot probe = new Spot(at.x() / 10 * 10, at.z() / 10 * 10).around(thickness / 2);
            Optional<Gap> found = Stream.of(Bearing.NORTH, Bearing.EAST)
                    .flatMap(side -> across(probe, side, place.level()).stream())
                    .filter(suits)
                    .findFirst();
            if (found.isPresent()) {
                spanned.addAll(town.grid.twins.both(found.get().lot().grown(SPACING)));
                return found;
            }
        }
        return Optional.empty();
    }

    private Optional<Gap> across(Lot probe, Bearing side, int level) {
        Optional<TownDraft.Mass> one = wall(probe, side);
        Optional<TownDraft.Mass> other = wall(probe, side.turned(2));
        if (one.isEmpty() || other.isEmpty()) {
            return Optional.empty();
        }
        int first = one.get().lot().edge(side.turned(2));
        int second = other.get().lot().edge(side);
        Lot lot = side == Bearing.NORTH
                ? new Lot(probe.west(), probe.east(), first, second)
                : new Lot(second, first, probe.north(), probe.south());
        boolean blind =
                one.get().form() == TownDraft.Mass.Form.BLOCK && other.get().form() == TownDraft.Mass.Form.BLOCK;
        return Optional.of(
                        new Gap(lot, side, Math.min(one.get().top(), other.get().top()) - level, blind))
                .filter(gap -> gap.span() > TownGrid.CELL
                        && gap.span() <= LONGEST_SPAN
                        && town.grid.levelOf(lot).equals(OptionalInt.of(level))
                        && town.streets.isEmpty(lot)
                        && town.grid.twins.areApart(lot, SPACING)
                        && spanned.stream().noneMatch(lot::overlaps));
    }

    /** The nearest building to one side, if its wall is as wide as the probe. */
    private Optional<TownDraft.Mass> wall(Lot probe, Bearing side) {
        Lot beam = probe.strip(side, -probe.length(side) / 2, LONGEST_SPAN);
        int from = probe.start(side) - END_MARGIN;
        int to = from + probe.length(side) + 2 * END_MARGIN;
        return town.masses.stream()
                .flatMap(mass -> town.grid.twins.both(mass.lot()).stream()
                        .filter(beam::overlaps)
                        .map(lot -> new TownDraft.Mass(mass.form(), lot, mass.top())))
                .min(Comparator.comparingInt(mass -> mass.lot().gap(probe)))
                .filter(mass -> mass.form() == TownDraft.Mass.Form.BLOCK || mass.form() == TownDraft.Mass.Form.HOUSE)
                .filter(mass -> mass.lot().start(side) <= from
                        && mass.lot().start(side) + mass.lot().length(side) >= to);
    }
}
