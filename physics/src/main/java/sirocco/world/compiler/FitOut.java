package sirocco.world.compiler;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Fixture;
import sirocco.core.level.LevelLimits;
import sirocco.core.level.Piece;
import sirocco.core.level.Placement;
import sirocco.core.math.Fixed;
import sirocco.core.random.Xoshiro;
import sirocco.world.plan.PlanPart;

/**
 * Gives a finished town its fixtures: those that its plan lists, and then by rule those of its openings, props and rooms.
 * It adds no brush and no placement. The rule's choices depend only on the distances from the map's axes, so both halves
 * of a symmetric map get the same. Lengths are centimetres.
 */
final class FitOut {
    /** A larger doorway stays bare, and a larger window has a pane. */
    private static final int WIDEST_LEAVES = 200;

    private static final int TALLEST_LEAVES = 300;

    /** A house with this many ways in has one of its doorways boarded up. */
    private static final int WAYS_TO_SPARE = 3;

    /** With fewer windows than this in a half, all have panes. */
    private static final int FEWEST_TO_MIX = 3;

    /** Shutters and planks lie this far behind the outer face of their wall. */
    private static final int RECESS = 4;

    /** A listed fixture fills an opening that is this near to its point, at this height above its floor. */
    private static final int SNAP = 30;

    private static final int SNAP_HEIGHT = 120;

    /** From the side of a door to its lamp, and from its threshold up. */
    private static final int LAMP_ASIDE = 42;

    private static final int LAMP_UP = 235;

    /** A room has a lamp for each square of this side, and two at least. */
    private static final int LAMP_PITCH = 550;

    /** A prop rests on another whose top is this near to its foot. */
    private static final int RESTING = Fixed.centimetres(15);

    private final LevelDraft draft;
    private final FitOutShares shares;
    private final List<Placement> openings;
    private final SortedSet<Integer> windowLooks = new TreeSet<>();
    private final List<Bare> bare = new ArrayList<>();

    /** Where the rule adds none of some kinds. */
    private record Bare(Bounds box, List<Fixture.Kind> kinds) {}

    FitOut(LevelDraft draft) {
        this.draft = draft;
        shares = FitOutShares.of(draft.plan.theme());
        openings = new ArrayList<>(pieces(Piece.DOORWAY));
        openings.addAll(pieces(Piece.WINDOW));
        pieces(Piece.WINDOW).stream()
                .filter(FitOut::takesLeaves)
                .forEach(window -> windowLooks.add(look(Site.of(draft, window))));
    }

    void leaveOut(Half half, PlanPart.NoFixtures part) {
        Cuboid box = Cuboid.over(part.lot(), draft.terrain.bedrock(), draft.terrain.sky());
        bare.add(new Bare(half.bounds(box), part.kinds().isEmpty() ? List.of(Fixture.Kind.values()) : part.kinds()));
    }

    void add(Half half, PlanPart.ListedFixture part) {
        Fixture.Kind kind = Fixture.Kind.valueOf(part.kind().name());
        int level = part.up().map(up -> half.groundAt(part.at()) + up).orElseGet(() -> half.floorAt(part.at()));
        Site site = half.at(part.at(), level, part.facing().degrees());
        if (kind == Fixture.Kind.LAMP) {
            Site mount = part.up().isPresent() ? site : site.moved(0, LAMP_UP, 0);
            if (!hasWall(mount)) {
                throw new PlanFault(
                        "at",
                        "a lamp needs a wall behind it and air before it; put it on a wall's face, \"facing\" away");
            }
            draft.fixtures.add(FixtureShapes.wallLamp(mount, look(site)));
            return;
        }
        Bounds probe = site.bounds(new Cuboid(-SNAP, SNAP_HEIGHT, -SNAP, SNAP, SNAP_HEIGHT + 1, SNAP));
        Optional<Placement> opening =
                openings.stream().filter(hole -> box(hole).overlaps(probe)).findFirst();
        opening.ifPresent(openings::remove);
        Fixture sheet = opening.map(hole -> filling(kind, hole))
                .orElseGet(() -> FixtureShapes.sheet(kind, site, part.width(), part.height(), look(site)));
        if (trapsASpawn(sheet)) {
            throw new PlanFault("at", "would trap whoever spawns there; move it or the spawn clear of the other");
        }
        draft.fixtures.add(sheet);
    }

    /** Call it last. What matters least comes last, and is left out of a town that would pass the limit. */
    void applyRule() {
        List<Placement> boarded = pieces(Piece.BUILDING, Piece.SHED).stream()
                .flatMap(house -> spareDoorway(house).stream())
                .toList();
        for (Placement hole : openings) {
            fillingOf(hole, boarded.contains(hole))
                    .map(kind -> filling(kind, hole))
                    .filter(sheet -> !trapsASpawn(sheet))
                    .ifPresent(this::offer);
        }
        draft.propFixtures.stream().filter(prop -> !carriesAnother(prop)).forEach(this::offer);
        pieces(Piece.ROOM).forEach(this::lightRoom);
        pieces(Piece.DOORWAY).forEach(door -> lightDoor(door, -1));
        pieces(Piece.DOOR).stream()
                .filter(door -> roll(door) < shares.frontLamps())
                .forEach(door -> lightDoor(door, 1));
    }

    private Optional<Fixture.Kind> fillingOf(Placement hole, boolean boarded) {
        if (hole.kind().equals(Piece.WINDOW.name())) {
            return Optional.of(takesLeaves(hole) ? windowFilling(hole) : Fixture.Kind.PANE);
        }
        if (boarded) {
            return Optional.of(Fixture.Kind.PLANKS);
        }
        return takesLeaves(hole) && roll(hole) < shares.doors() ? Optional.of(Fixture.Kind.DOOR) : Optional.empty();
    }

    /** Windows are ranked and not rolled for, so that a town with few of them still has each kind. */
    private Fixture.Kind windowFilling(Placement window) {
        int rank = windowLooks.headSet(look(Site.of(draft, window))).size();
        int count = windowLooks.size();
        int planks = count < FEWEST_TO_MIX ? 0 : (count * shares.planks() + 99) / 100;
        int shutters = count < FEWEST_TO_MIX ? 0 : (count * shares.shutters() + 99) / 100;
        return rank < planks
                ? Fixture.Kind.PLANKS
                : rank < planks + shutters ? Fixture.Kind.SHUTTERS : Fixture.Kind.PANE;
    }

    /** Of two that rank alike neither is taken: they are twins, in a house that lies on the map's axis. */
    private Optional<Placement> spareDoorway(Placement house) {
        Bounds box = box(house);
        List<Placement> ways = pieces(Piece.DOORWAY, Piece.ARCHWAY).stream()
                .filter(way -> box.contains(way.x(), way.y(), way.z()) && way.y() < house.y() + Fixed.ONE)
                .toList();
        return ways.stream()
                .filter(way ->
                        ways.size() >= WAYS_TO_SPARE && way.kind().equals(Piece.DOORWAY.name()) && takesLeaves(way))
                .filter(way ->
                        ways.stream().filter(other -> roll(other) == roll(way)).count() == 1)
                .max(Comparator.comparingInt(this::roll));
    }

    private Fixture filling(Fixture.Kind kind, Placement hole) {
        boolean onTheFace = kind == Fixture.Kind.SHUTTERS || kind == Fixture.Kind.PLANKS;
        Site site = Site.of(draft, hole).moved(0, 0, onTheFace ? Site.centimetres(hole.depth()) / 2 - RECESS : 0);
        return FixtureShapes.sheet(
                kind, site, Site.centimetres(hole.width()), Site.centimetres(hole.height()), hole.variant());
    }

    private void lightRoom(Placement room) {
        int width = Site.centimetres(room.width());
        int depth = Site.centimetres(room.depth());
        int columns = Math.max(2, width / LAMP_PITCH);
        int rows = Math.max(1, depth / LAMP_PITCH);
        for (int lamp = 0; lamp < columns * rows; lamp++) {
            Site rose = Site.of(draft, room)
                    .moved(
                            width * (2 * (lamp % columns) + 1 - columns) / (2 * columns),
                            Site.centimetres(room.height()),
                            depth * (2 * (lamp / columns) + 1 - rows) / (2 * rows));
            if (isSolid(rose, new Cuboid(-1, 3, -1, 1, 5, 1)) && !isSolid(rose, FixtureShapes.CEILING_LAMP)) {
                offer(FixtureShapes.ceilingLamp(rose, room.variant()));
            }
        }
    }

    private void lightDoor(Placement door, int side) {
        Site mount = Site.of(draft, door)
                .moved(
                        side * (Site.centimetres(door.width()) / 2 + LAMP_ASIDE),
                        LAMP_UP,
                        Site.centimetres(door.depth()) / 2);
        if (hasWall(mount)) {
            offer(FixtureShapes.wallLamp(mount, door.variant()));
        }
    }

    private boolean hasWall(Site mount) {
        return isSolid(mount, new Cuboid(-1, -1, -5, 1, 1, -3)) && !isSolid(mount, FixtureShapes.WALL_LAMP);
    }

    private boolean isSolid(Site site, Cuboid box) {
        return !draft.solidsIn(site.bounds(box)).isEmpty();
    }

    /** Such a prop stays as it is, or the one on it would be left in the air. */
    private boolean carriesAnother(Fixture prop) {
        Bounds box = box(prop.piece());
        Bounds above =
                new Bounds(box.minX(), box.maxY() - RESTING, box.minZ(), box.maxX(), box.maxY() + RESTING, box.maxZ());
        return prop.kind().barsTheWay()
                && draft.placements.stream()
                        .anyMatch(other ->
                                above.contains(other.x(), other.y(), other.z()) && !other.equals(prop.piece()));
    }

    private boolean trapsASpawn(Fixture sheet) {
        Brush shut = sheet.parts().get(0).brush();
        return (shut.blocks() & Brush.BODIES) != 0
                && draft.standingPlaces.stream().anyMatch(shut.bounds()::overlaps);
    }

    private void offer(Fixture fixture) {
        Placement piece = fixture.piece();
        if (draft.fixtures.size() < LevelLimits.FIXTURES
                && bare.stream()
                        .noneMatch(lot -> lot.kinds().contains(fixture.kind())
                                && lot.box().contains(piece.x(), piece.y(), piece.z()))) {
            draft.fixtures.add(fixture);
        }
    }

    private static boolean takesLeaves(Placement hole) {
        return Site.centimetres(hole.width()) <= WIDEST_LEAVES && Site.centimetres(hole.height()) <= TALLEST_LEAVES;
    }

    /** From 0 to 99. */
    private int roll(Placement piece) {
        return look(Site.of(draft, piece)) % 100;
    }

    private static int look(Site site) {
        return Xoshiro.mix(Xoshiro.mix(Xoshiro.mix(Math.abs(site.x())) + site.y()) + Math.abs(site.z())) >>> 1;
    }

    private Bounds box(Placement piece) {
        return Site.of(draft, piece)
                .bounds(Cuboid.standing(
                        Site.centimetres(piece.width()),
                        Site.centimetres(piece.height()),
                        Site.centimetres(piece.depth())));
    }

    private List<Placement> pieces(Piece... kinds) {
        List<String> names = Stream.of(kinds).map(Piece::name).toList();
        return draft.placements.stream()
                .filter(piece -> names.contains(piece.kind()))
                .toList();
    }
}
