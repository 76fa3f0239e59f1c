package sirocco.core.level;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;

/**
 * What a level may hold. Levels come from plan files, hosts and replays, and these limits bound the work and memory of
 * all that is made from one. Checking them takes one pass over the level.
 */
public final class LevelLimits {
    /** Of a level as it is sent and stored. */
    public static final int BYTES = 1 << 20;

    public static final int BRUSHES = 12_000;
    public static final int PLACEMENTS = 6_000;
    public static final int SPAWNS = 256;
    public static final int OBJECTIVES = 3;
    public static final int AREAS = 512;
    public static final int MARKERS = 256;
    public static final int FIXTURES = 1024;

    /** The solids that one fixture adds to the level's. */
    public static final int FIXTURE_PARTS = 8;

    /** The longest side of a fixture's solids and of its piece, which bounds its meshes and its debris. */
    public static final int FIXTURE_METRES = 40;

    /** Of one brush. Finding its corners takes time by the fourth power of this. */
    public static final int CUTS = 12;

    public static final int NAME_LENGTH = 64;

    /** From the origin to the farthest side of the bounds, which size the navigation, the probes and the minimap. */
    public static final int BOUNDS_METRES = 100;

    /** From the origin to the farthest of anything. Collision's products overflow past 256 m. */
    public static final int WORLD_METRES = 160;

    /** Of an objective or a marker. */
    public static final int RADIUS_METRES = 30;

    /** Square metres of all brushes from above, within the bounds: the most floor that navigation could find. */
    public static final int FLOOR_AREA = 250_000;

    /** Cubic metres of all brushes that stop light, within the bounds, which the probes' bake fills voxel by voxel. */
    public static final int SOLID_VOLUME = 2_000_000;

    /** Square metres of the top and sides of all placements but the ground, which the dressing covers with detail. */
    public static final int DRESSED_AREA = 400_000;

    /** The same of all fixtures. */
    public static final int FIXTURE_AREA = 40_000;

    /** Square metres of all the ground's placements from above. */
    public static final int GROUND_AREA = 250_000;

    /** Brushes that touch one square of the map, {@link #PILE_METRES} wide, which is what one sweep there may meet. */
    public static final int PILE = 200;

    public static final int PILE_METRES = 4;

    /** The dressing invents a street beyond each gate. */
    public static final int GATES = 8;

    /** How far the squared length of a plane's normal may be from one. */
    private static final long NORMAL_SLACK = (long) Fixed.ONE * Fixed.ONE / 100;

    private static final Pattern NAME = Pattern.compile("[^\\p{Cc}\\p{Cs}]{0," + NAME_LENGTH + "}");

    private static final class Breach extends Exception {
        Breach(String what) {
            super(what);
        }
    }

    private LevelLimits() {}

    /** The first limit that a level is past, in words, such as "the level has 300 spawns, and the limit is 256". */
    public static Optional<String> breach(Level level) {
        try {
            checkCounts(level);
            checkEachPart(level);
            checkFixtures(level);
            checkTotals(level);
            return Optional.empty();
        } catch (Breach breach) {
            return Optional.of("the level has " + breach.getMessage());
        }
    }

    private static void checkCounts(Level level) throws Breach {
        atMost(level.brushes().size(), BRUSHES, "brushes");
        atMost(level.placements().size(), PLACEMENTS, "placements");
        atMost(level.spawns().size(), SPAWNS, "spawns");
        atMost(level.objectives().size(), OBJECTIVES, "objectives");
        atMost(level.areas().size(), AREAS, "named places");
        atMost(level.markers().size(), MARKERS, "markers");
        atMost(level.fixtures().size(), FIXTURES, "fixtures");
        atMost(sum(level.placements(), piece -> piece.kind().equals(Piece.GATE.name()) ? 1 : 0), GATES, "gates");
    }

    private static void checkEachPart(Level level) throws Breach {
        checkBox(level.bounds(), BOUNDS_METRES, "bounds");
        for (Brush brush : level.brushes()) {
            checkBrush(brush);
        }
        for (Placement piece : level.placements()) {
            checkPlacement(piece);
        }
        for (Area area : level.areas()) {
            checkName(area.name());
            checkBox(area.bounds(), WORLD_METRES, "a named place");
        }
        for (SpawnPoint spawn : level.spawns()) {
            require(level.bounds().contains(spawn.x(), spawn.y(), spawn.z()), "a spawn outside its bounds");
            checkYawAndTeam(spawn.yaw(), spawn.team());
        }
        for (Objective zone : level.objectives()) {
            require(level.bounds().contains(zone.x(), zone.y(), zone.z()), "an objective outside its bounds");
            checkName(zone.name());
            checkRadius(zone.radius());
        }
        for (Marker marker : level.markers()) {
            require(level.bounds().contains(marker.x(), marker.y(), marker.z()), "a marker outside its bounds");
            checkName(marker.name());
            checkRadius(marker.radius());
            checkYawAndTeam(marker.yaw(), marker.team());
        }
    }

    private static void checkFixtures(Level level) throws Breach {
        BitSet owned = new BitSet();
        for (Fixture fixture : level.fixtures()) {
            Placement piece = fixture.piece();
            checkPlacement(piece);
            atMost(fixture.parts().size(), FIXTURE_PARTS, "parts in one fixture");
            int first = fixture.firstBrush();
            int count = fixture.brushCount();
            require(
                    first >= 0
                            && count >= 0
                            && count <= level.brushes().size() - first
                            && owned.get(first, first + count).isEmpty(),
                    "a fixture whose brushes are not the level's, or are another's");
            owned.set(first, first + count);
            boolean solid = count > 0;
            for (Fixture.Part part : fixture.parts()) {
                checkBrush(part.brush());
                require(part.phases() > 0 && part.phases() <= FixturePhase.ALL, "a fixture's part in no known phase");
                solid |= FixturePhase.WHOLE.isIn(part.phases());
            }
            require(solid, "a fixture with nothing to hit");
            Bounds box = fixture.bounds(level);
            require(
                    within(
                            FIXTURE_METRES,
                            piece.width(),
                            piece.height(),
                            piece.depth(),
                            box.maxX() - box.minX(),
                            box.maxY() - box.minY(),
                            box.maxZ() - box.minZ()),
                    "a fixture of more than " + FIXTURE_METRES + " m");
        }
    }

    private static void checkBrush(Brush brush) throws Breach {
        checkBox(brush.bounds(), WORLD_METRES, "a brush");
        atMost(brush.cuts().size(), CUTS, "cuts in one brush");
        require(brush.blocks() > 0 && brush.blocks() <= Brush.SOLID, "a brush that stops nothing known");
        require(brush.surface() != Surface.FLESH, "a brush of flesh, which only players are made of");
        for (Plane cut : brush.cuts()) {
            boolean small = within(2, cut.nx(), cut.ny(), cut.nz()) && within(2 * WORLD_METRES, cut.distance());
            long square = (long) cut.nx() * cut.nx() + (long) cut.ny() * cut.ny() + (long) cut.nz() * cut.nz();
            require(
                    small && Math.abs(square - (long) Fixed.ONE * Fixed.ONE) <= NORMAL_SLACK,
                    "a cut that is too far away, or whose normal is not of unit length");
        }
    }

    private static void checkPlacement(Placement piece) throws Breach {
        checkName(piece.kind());
        require(
                within(WORLD_METRES, piece.x(), piece.y(), piece.z(), piece.height())
                        && within(2 * WORLD_METRES, piece.width(), piece.depth()),
                "a placement that reaches past the limit of " + WORLD_METRES + " m");
        require(
                piece.width() >= 0 && piece.height() >= 0 && piece.depth() >= 0 && piece.variant() >= 0,
                "a placement with a negative size or variant");
        checkYawAndTeam(piece.yaw(), 0);
    }

    private static void checkBox(Bounds box, int metres, String what) throws Breach {
        require(
                box.minX() <= box.maxX() && box.minY() <= box.maxY() && box.minZ() <= box.maxZ(),
                "a box that is inside out");
        if (!within(metres, box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ())) {
            throw new Breach(what + " beyond the limit of " + metres + " m from the origin");
        }
    }

    private static void checkName(String name) throws Breach {
        require(NAME.matcher(name).matches(), "a name that is not one line of up to " + NAME_LENGTH + " letters");
    }

    private static void checkRadius(int radius) throws Breach {
        require(radius >= 0 && within(RADIUS_METRES, radius), "a radius that is not 0 to " + RADIUS_METRES + " m");
    }

    private static void checkYawAndTeam(int yaw, int team) throws Breach {
        require(yaw >= -Angle.TURN && yaw <= Angle.TURN, "a yaw of more than a turn");
        require(team >= -1 && team <= 1, "a team that is not -1, 0 or 1");
    }

    private static void checkTotals(Level level) throws Breach {
        Bounds all = level.bounds();
        atMost(sum(level.brushes(), brush -> footprint(brush.bounds(), all)), FLOOR_AREA, "square metres of brushes");
        atMost(sum(level.brushes(), brush -> volume(brush, all)), SOLID_VOLUME, "cubic metres of solid brushes");
        atMost(
                sum(level.placements(), piece -> isGround(piece) ? top(piece) : 0),
                GROUND_AREA,
                "square metres of ground");
        atMost(
                sum(level.placements(), piece -> isGround(piece) ? 0 : top(piece) + sides(piece)),
                DRESSED_AREA,
                "square metres of walls, roofs and props");
        atMost(
                sum(level.fixtures(), fixture -> top(fixture.piece()) + sides(fixture.piece())),
                FIXTURE_AREA,
                "square metres of fixtures");
        List<Brush> solids = new ArrayList<>(level.brushes());
        level.fixtures().forEach(fixture -> fixture.parts().forEach(part -> solids.add(part.brush())));
        atMost(deepestPile(solids), PILE, "brushes in one square of " + PILE_METRES + " m");
    }

    private static long footprint(Bounds box, Bounds all) {
        return metres(Math.min(box.maxX(), all.maxX()) - Math.max(box.minX(), all.minX()))
                * metres(Math.min(box.maxZ(), all.maxZ()) - Math.max(box.minZ(), all.minZ()));
    }

    private static long volume(Brush brush, Bounds all) {
        Bounds box = brush.bounds();
        long height = metres(Math.min(box.maxY(), all.maxY()) - Math.max(box.minY(), all.minY()));
        return brush.blocks() == Brush.BODIES ? 0 : footprint(box, all) * height;
    }

    private static boolean isGround(Placement piece) {
        return Piece.named(piece.kind()).filter(Piece::isGround).isPresent();
    }

    private static long top(Placement piece) {
        return metres(piece.width()) * metres(piece.depth());
    }

    private static long sides(Placement piece) {
        return 2 * (metres(piece.width()) + metres(piece.depth())) * metres(piece.height());
    }

    /** Rounded up, so that a long thin thing does not count as nothing. */
    private static long metres(int length) {
        return length <= 0 ? 0 : (length + Fixed.ONE - 1) / Fixed.ONE;
    }

    /** Marks each brush's corners in a grid, and sums those into a count for every square. */
    private static int deepestPile(List<Brush> brushes) {
        int side = square(Fixed.of(WORLD_METRES)) + 2;
        int[][] counts = new int[side + 1][side + 1];
        for (Brush brush : brushes) {
            Bounds box = brush.bounds();
            counts[square(box.minX())][square(box.minZ())]++;
            counts[square(box.maxX()) + 1][square(box.minZ())]--;
            counts[square(box.minX())][square(box.maxZ()) + 1]--;
            counts[square(box.maxX()) + 1][square(box.maxZ()) + 1]++;
        }
        int deepest = 0;
        for (int x = 1; x < side; x++) {
            for (int z = 1; z < side; z++) {
                counts[x][z] += counts[x - 1][z] + counts[x][z - 1] - counts[x - 1][z - 1];
                deepest = Math.max(deepest, counts[x][z]);
            }
        }
        return deepest;
    }

    /** The squares are numbered from 1, which leaves an empty row before the first. */
    private static int square(int place) {
        return (place + Fixed.of(WORLD_METRES)) / Fixed.of(PILE_METRES) + 1;
    }

    private static <T> long sum(List<T> parts, ToLongFunction<T> measure) {
        return parts.stream().mapToLong(measure).sum();
    }

    private static boolean within(int metres, int... lengths) {
        for (int length : lengths) {
            if (length < -Fixed.of(metres) || length > Fixed.of(metres)) {
                return false;
            }
        }
        return true;
    }

    private static void atMost(long count, long limit, String what) throws Breach {
        if (count > limit) {
            throw new Breach(count + " " + what + ", and the limit is " + limit);
        }
    }

    private static void require(boolean holds, String otherwise) throws Breach {
        if (!holds) {
            throw new Breach(otherwise);
        }
    }
}
