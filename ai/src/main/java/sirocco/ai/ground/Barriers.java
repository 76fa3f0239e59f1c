package sirocco.ai.ground;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sirocco.core.body.BodyCapsule;
import sirocco.core.content.FixtureTuning;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Fixture;
import sirocco.core.level.Level;
import sirocco.core.level.Plane;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;

/**
 * Finds the cells that a fixture stands in. A level is surveyed with its fixtures broken, and a barred cell is then
 * entered only through a link that the fixture's state opens or shuts.
 */
final class Barriers {
    private static final int[] FREE = {};

    /** Feet that are this near to a solid's top are over it. */
    private static final int SLACK = Fixed.centimetres(2);

    /** For each cell, the fixtures that bar it. */
    final int[][] ofCell;

    /** The cells in which something stands that would explode if it were beaten down. */
    final BitSet explosive = new BitSet();

    private final Columns columns;
    private final int[] places;
    private final int[] moves;
    private final Vec feet = new Vec();

    /** It takes out of {@code moves} those that would graze a fixture between two free cells. */
    Barriers(Level level, Columns columns, int[] places, int[] moves) {
        this.columns = columns;
        this.places = places;
        this.moves = moves;
        ofCell = new int[places.length / 3][];
        Arrays.fill(ofCell, FREE);
        List<Fixture> fixtures = level.fixtures();
        for (int index = 0; index < fixtures.size(); index++) {
            int fixture = index;
            solidsOf(level, fixtures.get(index))
                    .forEach(solid -> cellsRound(solid).forEach(cell -> bar(cell, solid, fixture)));
        }
        for (int cell = 0; cell < ofCell.length; cell++) {
            explosive.set(
                    cell,
                    Arrays.stream(ofCell[cell])
                            .anyMatch(index ->
                                    FixtureTuning.explodes(fixtures.get(index).kind())));
        }
        fixtures.stream()
                .flatMap(fixture -> solidsOf(level, fixture))
                .forEach(solid -> cellsRound(solid).forEach(cell -> cutGrazes(cell, solid)));
    }

    private static Stream<Brush> solidsOf(Level level, Fixture fixture) {
        return fixture.solids(level)
                .filter(solid -> fixture.kind().barsTheWay() && (solid.blocks() & Brush.BODIES) != 0);
    }

    private IntStream cellsRound(Brush solid) {
        Bounds box = solid.bounds();
        IntStream.Builder cells = IntStream.builder();
        for (int column = line(box.minX()) - 1; column <= line(box.maxX()) + 2; column++) {
            for (int row = line(box.minZ()) - 1; row <= line(box.maxZ()) + 2; row++) {
                for (int cell = columns.first(column, row); cell != Lattice.NONE; cell = columns.next(cell)) {
                    cells.add(cell);
                }
            }
        }
        return cells.build();
    }

    private void bar(int cell, Brush solid, int fixture) {
        int[] known = ofCell[cell];
        if (touches(solid, between(cell, cell)) && (known.length == 0 || known[known.length - 1] != fixture)) {
            ofCell[cell] = Arrays.copyOf(known, known.length + 1);
            ofCell[cell][known.length] = fixture;
        }
    }

    private void cutGrazes(int cell, Brush solid) {
        for (int link = cell * Lattice.DIRECTIONS; link < (cell + 1) * Lattice.DIRECTIONS; link++) {
            int to = moves[link];
            if (to != Lattice.NONE
                    && ofCell[cell].length + ofCell[to].length == 0
                    && touches(solid, between(cell, to))) {
                moves[link] = Lattice.NONE;
            }
        }
    }

    /** Halfway, at the height of the higher. */
    private Vec between(int from, int to) {
        return feet.set(
                (places[3 * from] + places[3 * to]) / 2,
                Math.max(places[3 * from + 1], places[3 * to + 1]),
                (places[3 * from + 2] + places[3 * to + 2]) / 2);
    }

    private static boolean touches(Brush solid, Vec feet) {
        Bounds box = solid.bounds();
        long east = (long) feet.x - Fixed.clamp(feet.x, box.minX(), box.maxX());
        long south = (long) feet.z - Fixed.clamp(feet.z, box.minZ(), box.maxZ());
        return feet.y < box.maxY() - SLACK
                && feet.y + BodyCapsule.STANDING_HEIGHT > box.minY()
                && east * east + south * south < (long) BodyCapsule.RADIUS * BodyCapsule.RADIUS
                && solid.cuts().stream().allMatch(cut -> before(cut, feet) < BodyCapsule.RADIUS);
    }

    private static int before(Plane cut, Vec point) {
        return Fixed.narrow((long) cut.nx() * point.x + (long) cut.ny() * point.y + (long) cut.nz() * point.z)
                - cut.distance();
    }

    private static int line(int place) {
        return Math.floorDiv(place, Lattice.SPACING);
    }
}
