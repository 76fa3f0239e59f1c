package sirocco.world.generator.layout;

import static sirocco.world.generator.layout.TownGrid.CELL;
import static sirocco.world.generator.layout.TownGrid.WALL;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sirocco.world.generator.recipe.Dice;
import sirocco.world.generator.recipe.PlaceKind;
import sirocco.world.generator.recipe.TownStyle;
import sirocco.world.plan.Bearing;
import sirocco.world.plan.Lot;

/** Carves lanes from one place to another: straight, round a corner or with a dog-leg, and with steps or a ramp if need be. */
final class LaneRouter {
    static final int ALLEY_WIDTH = 400;

    private static final int TRIES = 60;

    /** The run of a slope, in per cent of its rise. */
    private static final int STEEPEST_STEPS = 150;

    private static final int GENTLEST_STEPS = 400;
    private static final int STEEPEST_RAMP = 500;
    private static final int GENTLEST_RAMP = 900;

    /** Centimetres. Nothing stands on a slope, so a longer one would be a run without cover. */
    private static final int LONGEST_FLIGHT = 1200;

    private static final int HIGHEST_FLIGHT = 340;
    private static final int LANDING = 400;

    private final TownGrid grid;
    private final PlaceNames names;
    private final TownStyle style;
    private final Dice dice;

    /** A straight stretch of lane. */
    record Leg(Lot lot, Bearing heading) {
        int length() {
            return lot.length(heading.turned(1));
        }

        /** The part of it between two distances from its start. */
        Lot part(int from, int to) {
            return lot.strip(heading.turned(2), -to, -from);
        }

        Leg stretch(int from, int to) {
            return new Leg(part(from, to), heading);
        }

        /** The leg that fills the gap between two lots which face each other. */
        static Leg between(Lot from, Lot to) {
            Lot shared = from.within(to);
            if (shared.width() > 0) {
                return new Leg(
                        new Lot(shared.west(), shared.east(), shared.south(), shared.north()),
                        to.north() > from.north() ? Bearing.SOUTH : Bearing.NORTH);
            }
            return new Leg(
                    new Lot(shared.east(), shared.west(), shared.north(), shared.south()),
                    to.west() > from.west() ? Bearing.EAST : Bearing.WEST);
        }
    }

    /** One leg, or two with a bend between them. */
    private record Course(List<Leg> legs, Optional<Lot> bend) {
        static Course straight(Leg leg) {
            return new Course(List.of(leg), Optional.empty());
        }

        static Course bent(Lot from, Lot bend, Lot to) {
            return new Course(List.of(Leg.between(from, bend), Leg.between(bend, to)), Optional.of(bend));
        }

        List<Lot> lots() {
            return Stream.concat(legs.stream().map(Leg::lot), bend.stream()).toList();
        }
    }

    LaneRouter(TownGrid grid, PlaceNames names, TownStyle style, Dice dice) {
        this.grid = grid;
        this.names = names;
        this.style = style;
        this.dice = dice;
    }

    /** Tells whether it found room. A street that has none is tried narrower. */
    boolean join(Clearing from, Clearing to, int wantedWidth) {
        for (int width = wantedWidth; width >= ALLEY_WIDTH; width -= CELL) {
            PlaceKind kind = width > ALLEY_WIDTH ? PlaceKind.STREET : PlaceKind.ALLEY;
            for (int tries = 0; tries < TRIES; tries++) {
                Optional<Course> course = draw(from.lot(), to.lot(), width);
                if (course.isPresent() && carve(course.get(), kind, from.level(), to.level())) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Joins two places on the same open side by a way along it. */
    boolean joinAlongEdge(Clearing from, Clearing to, Bearing side, int width) {
        Lot rim = grid.bounds.strip(side, -width, 0);
        Leg leg = Leg.between(from.lot().within(rim), to.lot().within(rim));
        return carve(leg, PlaceKind.PROMENADE, from.level(), to.level());
    }

    boolean carve(Leg leg, PlaceKind kind, int fromLevel, int toLevel) {
        return carve(Course.straight(leg), kind, fromLevel, toLevel);
    }

    private Optional<Course> draw(Lot from, Lot to, int width) {
        Bearing across = dice.chance(50) ? Bearing.NORTH : Bearing.EAST;
        return switch (dice.between(0, 2)) {
            case 0 ->
                band(from.within(to), across, width)
                        .map(band -> Course.straight(Leg.between(from.within(band), to.within(band))));
            case 1 ->
                band(from, across, width)
                        .flatMap(out -> band(to, across.turned(1), width)
                                .map(in -> Course.bent(from.within(out), out.within(in), to.within(in))));
            default -> dogLeg(from, to, across, width);
        };
    }

    private Optional<Course> dogLeg(Lot from, Lot to, Bearing across, int width) {
        Optional<Lot> out = band(from, across, width);
        Optional<Lot> in = band(to, across, width);
        Lot gap = new Lot(
                Math.min(from.east(), to.east()),
                Math.max(from.west(), to.west()),
                Math.min(from.south(), to.south()),
                Math.max(from.north(), to.north()));
        Optional<Lot> crossing = band(gap.grown(-WALL), across.turned(1), width);
        if (out.isEmpty() || in.isEmpty() || crossing.isEmpty() || out.get().overlaps(in.get())) {
            return Optional.empty();
        }
        Lot bend = out.get().joined(in.get()).within(crossing.get());
        return Optional.of(Course.bent(from.within(out.get()), bend, to.within(in.get())));
    }

    /** A band through the whole town, which crosses a lot's side somewhere along it. */
    private Optional<Lot> band(Lot lot, Bearing side, int width) {
        if (lot.length(side) < width) {
            return Optional.empty();
        }
        int start = dice.stepped(lot.start(side), lot.start(side) + lot.length(side) - width, CELL);
        return Optional.of(grid.bounds.strip(side, start, start + width, -grid.bounds.length(side.turned(1)), 0));
    }

    private boolean carve(Course course, PlaceKind kind, int fromLevel, int toLevel) {
        Leg longest = Collections.max(course.legs(), Comparator.comparingInt(Leg::length));
        if (!hasRoom(course) || longest.length() < run(toLevel - fromLevel, STEEPEST_STEPS)) {
            return false;
        }
        Clearing.Locality locality =
                names.locality(kind, !grid.twins.of(longest.lot()).equals(longest.lot()));
        int level = fromLevel;
        for (Leg leg : course.legs()) {
            if (leg.equals(longest) && fromLevel != toLevel) {
                climb(locality, leg, fromLevel, toLevel);
                level = toLevel;
            } else {
                carveFlat(locality, leg.lot(), level);
            }
            if (course.bend().isPresent() && leg.equals(course.legs().get(0))) {
                carveFlat(locality, course.bend().get(), level);
            }
        }
        return true;
    }

    private boolean hasRoom(Course course) {
        List<Lot> lots = course.lots();
        if (!lots.stream().allMatch(lot -> !lot.isEmpty() && grid.inner.holds(lot) && grid.isSolid(lot))) {
            return false;
        }
        boolean walled = course.bend().stream().allMatch(bend -> grid.isClosed(bend.grown(WALL)))
                && course.legs().stream()
                        .allMatch(leg -> grid.isClosed(
                                        leg.lot().strip(leg.heading().turned(1), 0, WALL))
                                && grid.isClosed(leg.lot().strip(leg.heading().turned(-1), 0, WALL)));
        boolean alone = !grid.twins.exist() || (lots.size() == 1 && grid.twins.isOnAxis(lots.get(0)));
        return walled
                && (alone
                        || lots.stream()
                                .noneMatch(
                                        lot -> lots.stream().map(grid.twins::of).anyMatch(lot.grown(WALL)::overlaps)));
    }

    /** A great rise is broken by a landing, if the leg has room for one. */
    private void climb(Clearing.Locality locality, Leg leg, int fromLevel, int toLevel) {
        int rise = toLevel - fromLevel;
        int half = (leg.length() - LANDING) / 2 / CELL * CELL;
        if (Math.abs(rise) >= HIGHEST_FLIGHT && half >= run(rise / 2, STEEPEST_STEPS) + CELL) {
            int landing = fromLevel + rise / 2;
            flight(locality, leg.stretch(0, half), fromLevel, landing);
            carveFlat(locality, leg.part(half, leg.length() - half), landing);
            flight(locality, leg.stretch(leg.length() - half, leg.length()), landing, toLevel);
        } else {
            flight(locality, leg, fromLevel, toLevel);
        }
    }

    private void flight(Clearing.Locality locality, Leg leg, int fromLevel, int toLevel) {
        int rise = Math.abs(toLevel - fromLevel);
        int room = Math.min(leg.length(), Math.max(LONGEST_FLIGHT, run(rise, STEEPEST_STEPS)));
        boolean steps =
                room < run(rise, STEEPEST_RAMP) || dice.chance(style.land().steps());
        int wanted = steps ? dice.between(STEEPEST_STEPS, GENTLEST_STEPS) : dice.between(STEEPEST_RAMP, GENTLEST_RAMP);
        int run = Math.min(room, run(rise, wanted));
        int start = dice.stepped(0, leg.length() - run, CELL);
        Bearing foot = fromLevel < toLevel ? leg.heading().turned(2) : leg.heading();
        carveFlat(locality, leg.part(0, start), fromLevel);
        grid.carve(new Clearing(
                locality,
                leg.part(start, start + run),
                Math.min(fromLevel, toLevel),
                Optional.of(new Clearing.Climb(foot, rise, steps))));
        carveFlat(locality, leg.part(start + run, leg.length()), toLevel);
    }

    private void carveFlat(Clearing.Locality locality, Lot lot, int level) {
        if (!lot.isEmpty()) {
            grid.carve(Clearing.flat(locality, lot, level));
        }
    }

    /** In whole cells. */
    private static int run(int rise, int percent) {
        return (Math.abs(rise) * percent / 100 + CELL - 1) / CELL * CELL;
    }
}
