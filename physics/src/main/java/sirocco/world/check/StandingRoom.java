package sirocco.world.check;

import java.util.Optional;
import sirocco.core.body.BodyCapsule;
import sirocco.core.level.Bounds;
import sirocco.core.level.Level;
import sirocco.core.math.Fixed;
import sirocco.core.session.Standpoint;

/** Finds where a player can stand in a level that has changed around them. */
public final class StandingRoom {
    private static final int SPACING = 50;
    private static final int HEIGHT = MapPoint.centimetres(BodyCapsule.STANDING_HEIGHT);

    /** Centimetres over the floor, since a capsule on a slope rests above the point under its middle. */
    private static final int LIFT = 8;

    private final Level level;
    private final FloorGrid grid;
    private final int[] fromSpawns;

    /** This surveys the level, which takes a tenth of a second or so. */
    public StandingRoom(Level level) {
        this.level = level;
        grid = new FloorGrid(level, SPACING);
        int[] spawns = Post.spawns(level).stream()
                .mapToInt(spawn -> grid.under(spawn.spot()))
                .filter(floor -> floor != FloorGrid.NONE)
                .toArray();
        fromSpawns = new Routes(grid).from(Routes.Gait.CLIMB, spawns);
    }

    /** The floor right under a player if it leaves them room, or else the nearest that can be reached from a spawn. */
    public Optional<Standpoint> nearest(Standpoint wanted) {
        MapPoint feet = MapPoint.of(wanted.x(), wanted.y(), wanted.z());
        return below(wanted, feet).or(() -> reachableNear(feet, wanted.yaw()));
    }

    private Optional<Standpoint> below(Standpoint wanted, MapPoint feet) {
        Bounds bounds = level.bounds();
        if (wanted.x() <= bounds.minX()
                || wanted.x() >= bounds.maxX()
                || wanted.z() <= bounds.minZ()
                || wanted.z() >= bounds.maxZ()) {
            return Optional.empty();
        }
        FloorGrid column = FloorGrid.through(level, feet);
        for (int floor = 0; floor < column.size(); floor++) {
            boolean holdsFeet = column.height(floor) <= feet.y() + FloorGrid.STEP && column.ceiling(floor) > feet.y();
            if (holdsFeet && hasHeadroom(column, floor)) {
                int y = Fixed.centimetres(column.height(floor) + LIFT);
                return Optional.of(new Standpoint(wanted.x(), y, wanted.z(), wanted.yaw()));
            }
        }
        return Optional.empty();
    }

    private Optional<Standpoint> reachableNear(MapPoint feet, int yaw) {
        MapPoint best = null;
        long least = Long.MAX_VALUE;
        for (int floor = 0; floor < grid.size(); floor++) {
            if (fromSpawns[floor] != Routes.UNREACHED && hasHeadroom(grid, floor)) {
                MapPoint spot = grid.spot(floor);
                long distance = square(spot.x() - feet.x()) + square(spot.y() - feet.y()) + square(spot.z() - feet.z());
                if (distance < least) {
                    least = distance;
                    best = spot;
                }
            }
        }
        return Optional.ofNullable(best)
                .map(spot -> new Standpoint(
                        Fixed.centimetres(spot.x()),
                        Fixed.centimetres(spot.y() + LIFT),
                        Fixed.centimetres(spot.z()),
                        yaw));
    }

    private static boolean hasHeadroom(FloorGrid floors, int floor) {
        return floors.ceiling(floor) - floors.height(floor) >= HEIGHT + LIFT;
    }

    private static long square(long length) {
        return length * length;
    }
}
