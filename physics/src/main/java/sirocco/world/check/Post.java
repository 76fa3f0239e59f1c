package sirocco.world.check;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import sirocco.core.level.Level;
import sirocco.core.level.Marker;

/** A spawn, an objective or a marker, under the name that a message gives it. */
record Post(String name, MapPoint spot, int radius) {
    static final int NO_TEAM = -1;

    static List<Post> spawns(Level level, int team) {
        String name = team == NO_TEAM ? "a free-for-all spawn" : "a spawn of team " + team;
        return level.spawns().stream()
                .filter(spawn -> spawn.team() == team)
                .map(spawn -> new Post(name, MapPoint.of(spawn.x(), spawn.y(), spawn.z()), 0))
                .toList();
    }

    static List<Post> spawns(Level level) {
        return Stream.of(0, 1, NO_TEAM)
                .flatMap(team -> spawns(level, team).stream())
                .toList();
    }

    static List<Post> objectives(Level level) {
        return level.objectives().stream()
                .map(zone -> new Post(
                        "objective " + zone.name(),
                        MapPoint.of(zone.x(), zone.y(), zone.z()),
                        MapPoint.centimetres(zone.radius())))
                .toList();
    }

    static List<Post> markers(Level level, Marker.Role... roles) {
        return Stream.of(roles)
                .flatMap(role -> level.markers(role).stream())
                .map(marker -> new Post(
                        (marker.role().name().toLowerCase(Locale.ROOT).replace('_', ' ') + " " + marker.name()).strip(),
                        MapPoint.of(marker.x(), marker.y(), marker.z()),
                        MapPoint.centimetres(marker.radius())))
                .toList();
    }

    /** Every place that some mode is fought over. */
    static List<Post> goals(Level level) {
        return join(objectives(level), markers(level, Marker.Role.FLAG_BASE, Marker.Role.BOMB_SITE));
    }

    static List<Post> join(List<Post> some, List<Post> others) {
        return Stream.concat(some.stream(), others.stream()).toList();
    }
}
