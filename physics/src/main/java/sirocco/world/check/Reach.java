package sirocco.world.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import sirocco.core.level.Area;
import sirocco.core.level.Bounds;
import sirocco.core.level.Level;
import sirocco.core.level.Marker;
import sirocco.core.level.Piece;
import sirocco.core.level.Placement;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.world.check.CheckResult.Fault;
import sirocco.world.check.Routes.Gait;

/** Whether every place that should be reached can be, and can be left again. */
final class Reach {
    /** A floor this near to a doorway or to a flight's head shows that it can be used. */
    private static final int NEAR = 60;

    /** Faults nearer together than this are told as one. */
    private static final int ONE_FAULT = 500;

    private final Level level;
    private final Routes routes;
    private final FloorGrid grid;
    private final int home;
    private final int[] distances;

    /** @param home a floor in the main part of the level */
    Reach(Level level, Routes routes, int home) {
        this.level = level;
        this.routes = routes;
        this.grid = routes.grid;
        this.home = home;
        this.distances = routes.from(Gait.CLIMB, home);
    }

    boolean reaches(int floor) {
        return floor != FloorGrid.NONE && distances[floor] != Routes.UNREACHED;
    }

    /** Spawns, objectives, markers, named places, rooms, doorways and the heads of stairs. */
    CheckResult unreachable() {
        List<Fault> faults = new ArrayList<>();
        List<Post> posts = Post.join(
                Post.join(Post.spawns(level), Post.objectives(level)), Post.markers(level, Marker.Role.values()));
        for (Post post : posts) {
            int floor = grid.under(post.spot());
            if (!reaches(floor)) {
                String why = floor == FloorGrid.NONE ? " has no clear floor to stand on" : " cannot be reached";
                faults.add(new Fault(post.name() + why, post.spot()));
            }
        }
        List<MapPoint> reached = IntStream.range(0, grid.size())
                .filter(this::reaches)
                .mapToObj(grid::spot)
                .toList();
        for (Area area : level.areas()) {
            Bounds box = area.bounds();
            MapPoint least = MapPoint.of(box.minX(), box.minY(), box.minZ());
            MapPoint most = MapPoint.of(box.maxX(), box.maxY(), box.maxZ());
            require(reached, least.plus(0, -FloorGrid.STEP, 0), most, area.name(), faults);
        }
        level.placements().forEach(piece -> requireUse(reached, piece, faults));
        return CheckResult.counting("unreachable places", faults);
    }

    /** Places that can be fallen or climbed into, and not left. */
    CheckResult traps() {
        int[] waysHome = routes.to(home);
        List<Fault> faults = new ArrayList<>();
        for (int floor = 0; floor < grid.size(); floor++) {
            if (reaches(floor) && waysHome[floor] == Routes.UNREACHED) {
                MapPoint spot = grid.spot(floor);
                if (faults.stream().noneMatch(known -> known.at().across(spot) < ONE_FAULT)) {
                    faults.add(new Fault("there is no way back from here", spot));
                }
            }
        }
        return CheckResult.counting("places with no way back", faults);
    }

    private static void requireUse(List<MapPoint> reached, Placement piece, List<Fault> faults) {
        MapPoint foot = MapPoint.of(piece.x(), piece.y(), piece.z());
        String name = "the " + piece.kind().toLowerCase(Locale.ROOT);
        if (piece.kind().equals(Piece.ROOM.name())) {
            boolean turned = Math.abs(Angle.sin(piece.yaw())) > Fixed.HALF;
            int east = MapPoint.centimetres(turned ? piece.depth() : piece.width()) / 2;
            int south = MapPoint.centimetres(turned ? piece.width() : piece.depth()) / 2;
            require(reached, foot.plus(-east, -NEAR, -south), foot.plus(east, NEAR, south), name, faults);
        } else if (piece.kind().equals(Piece.DOORWAY.name())) {
            require(reached, foot.plus(-NEAR, -NEAR, -NEAR), foot.plus(NEAR, NEAR, NEAR), name, faults);
        } else if (piece.kind().equals(Piece.STAIRS.name())) {
            int back = MapPoint.centimetres(piece.depth()) / 2;
            MapPoint head = foot.plus(
                    -Fixed.mul(back, Angle.sin(piece.yaw())),
                    MapPoint.centimetres(piece.height()),
                    Fixed.mul(back, Angle.cos(piece.yaw())));
            require(
                    reached,
                    head.plus(-NEAR, -NEAR, -NEAR),
                    head.plus(NEAR, NEAR, NEAR),
                    "the head of " + name,
                    faults);
        }
    }

    private static void require(
            List<MapPoint> reached, MapPoint least, MapPoint most, String name, List<Fault> faults) {
        for (MapPoint spot : reached) {
            if (spot.z() >= least.z()
                    && spot.z() <= most.z()
                    && spot.x() >= least.x()
                    && spot.x() <= most.x()
                    && spot.y() >= least.y()
                    && spot.y() <= most.y()) {
                return;
            }
        }
        MapPoint middle =
                new MapPoint((least.x() + most.x()) / 2, (least.y() + most.y()) / 2, (least.z() + most.z()) / 2);
        faults.add(new Fault(name + " cannot be reached", middle));
    }
}
