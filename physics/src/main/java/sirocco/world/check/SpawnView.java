package sirocco.world.check;

import java.util.List;
import java.util.stream.Stream;
import sirocco.core.level.Brush;
import sirocco.core.level.Fixture;
import sirocco.core.level.Level;
import sirocco.core.level.Marker;
import sirocco.core.level.Marker.Role;
import sirocco.core.level.SpawnPoint;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.world.check.CheckResult.Fault;

/** Whether a life begins with open ground ahead, and not with a wall, a shut door or cover in its face. */
final class SpawnView {
    /** The middle of the picture reaches this far to each side. */
    private static final int ASIDE = Angle.degrees(15);

    private final Level level;
    private final SightLines sight;
    private final int room;

    SpawnView(Level level, CheckLimits limits) {
        this.level = level;
        Stream<Brush> shut = level.fixtures().stream()
                .filter(fixture -> fixture.kind() != Fixture.Kind.LAMP)
                .flatMap(fixture -> fixture.solids(level));
        sight = new SightLines(
                level.bounds(), Stream.concat(level.brushes().stream(), shut).toList());
        room = limits.spawnView();
    }

    CheckResult blocked() {
        Stream<SpawnPoint> starts = Stream.of(Role.ATTACKER_SPAWN, Role.DEFENDER_SPAWN)
                .flatMap(role -> level.markers(role).stream())
                .map(SpawnView::start);
        List<Fault> faults = Stream.concat(level.spawns().stream(), starts)
                .filter(spawn -> !isOpen(feet(spawn), spawn.yaw()))
                .map(spawn -> new Fault("a spawn faces something within " + room + " cm", feet(spawn)))
                .toList();
        return CheckResult.counting("spawns that face a wall", faults);
    }

    boolean isOpen(MapPoint feet, int yaw) {
        return isClear(feet, yaw, SightLines.BELT)
                && isClear(feet, yaw, SightLines.EYE)
                && isClear(feet, yaw - ASIDE, SightLines.EYE)
                && isClear(feet, yaw + ASIDE, SightLines.EYE);
    }

    private boolean isClear(MapPoint feet, int yaw, int height) {
        MapPoint from = feet.plus(0, height, 0);
        int heading = Angle.wrap(yaw);
        MapPoint to = from.plus(Fixed.mul(room, Angle.sin(heading)), 0, -Fixed.mul(room, Angle.cos(heading)));
        return sight.clear(from, to, Brush.BODIES | Brush.SIGHT);
    }

    private static SpawnPoint start(Marker marker) {
        return new SpawnPoint(marker.x(), marker.y(), marker.z(), marker.yaw(), marker.team());
    }

    private static MapPoint feet(SpawnPoint spawn) {
        return MapPoint.of(spawn.x(), spawn.y(), spawn.z());
    }
}
