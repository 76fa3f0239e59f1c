package sirocco.rules.mode;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sirocco.core.config.Config;
import sirocco.core.level.Level;
import sirocco.core.level.Marker;
import sirocco.core.level.SpawnPoint;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.ObjectiveField;

/** Where one side of a round begins: at its markers and, if it has more players than markers, at the spawns nearest them. */
final class SideStarts {
    /** The points for each size of the side. */
    private final List<List<SpawnPoint>> bySize;

    /** @param home the team whose spawns stand in for the markers on a map that has none */
    SideStarts(Level level, Marker.Role role, int home) {
        List<SpawnPoint> marked = level.markers(role).stream()
                .map(marker -> new SpawnPoint(marker.x(), marker.y(), marker.z(), marker.yaw(), ObjectiveField.NO_TEAM))
                .toList();
        List<SpawnPoint> own = marked.isEmpty()
                ? level.spawns().stream()
                        .filter(spawn -> spawn.team() == home)
                        .map(SideStarts::nobodys)
                        .toList()
                : marked;
        List<SpawnPoint> all = Stream.concat(
                        own.stream(),
                        level.spawns().stream()
                                .map(SideStarts::nobodys)
                                .filter(spawn -> nearest(own, spawn) > (long) Fixed.ONE * Fixed.ONE)
                                .sorted(Comparator.comparingLong(spawn -> nearest(own, spawn))))
                .toList();
        bySize = IntStream.rangeClosed(0, Config.MAX_PLAYERS)
                .mapToObj(size -> own.isEmpty() ? own : all.subList(0, Fixed.clamp(size, own.size(), all.size())))
                .toList();
    }

    List<SpawnPoint> forSideOf(int players) {
        return bySize.get(players);
    }

    /** The sides swap, so neither team is at home on any of them. */
    private static SpawnPoint nobodys(SpawnPoint spawn) {
        return new SpawnPoint(spawn.x(), spawn.y(), spawn.z(), spawn.yaw(), ObjectiveField.NO_TEAM);
    }

    /** The square of the distance to the nearest of some points. */
    private static long nearest(List<SpawnPoint> points, SpawnPoint from) {
        Vec at = new Vec().set(from.x(), from.y(), from.z());
        return points.stream()
                .mapToLong(
                        point -> new Vec().set(point.x(), point.y(), point.z()).distanceSquared(at))
                .min()
                .orElse(0);
    }
}
