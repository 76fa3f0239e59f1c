package sirocco.world.check;

import java.util.ArrayList;
import java.util.List;
import sirocco.core.level.Level;
import sirocco.core.level.Marker.Role;
import sirocco.world.check.CheckResult.Fault;

/** Whether a player can be seen where they start, from where an enemy starts or from what is fought over in that mode. */
final class SpawnSight {
    private final Level level;
    private final SightLines sight;

    SpawnSight(Level level, SightLines sight) {
        this.level = level;
        this.sight = sight;
    }

    CheckResult fromEnemies() {
        List<Fault> faults = new ArrayList<>();
        addMutual(Post.spawns(level, 0), Post.spawns(level, 1), faults);
        addMutual(Post.markers(level, Role.ATTACKER_SPAWN), Post.markers(level, Role.DEFENDER_SPAWN), faults);
        List<Post> alone = Post.spawns(level, Post.NO_TEAM);
        for (int i = 0; i < alone.size(); i++) {
            addMutual(alone.subList(i, i + 1), alone.subList(i + 1, alone.size()), faults);
        }
        return CheckResult.counting("spawns seen from an enemy's", faults);
    }

    CheckResult fromObjectives() {
        List<Fault> faults = new ArrayList<>();
        addWatched(Post.spawns(level), Post.join(Post.objectives(level), Post.markers(level, Role.FLAG_BASE)), faults);
        addWatched(
                Post.markers(level, Role.ATTACKER_SPAWN, Role.DEFENDER_SPAWN),
                Post.markers(level, Role.BOMB_SITE),
                faults);
        return CheckResult.counting("spawns seen from an objective", faults);
    }

    /** Where an objective is watched from: its middle, and half way to its edge. */
    static List<MapPoint> stances(MapPoint middle, int radius) {
        int aside = radius / 2;
        return List.of(
                middle,
                middle.plus(aside, 0, 0),
                middle.plus(-aside, 0, 0),
                middle.plus(0, 0, aside),
                middle.plus(0, 0, -aside));
    }

    private void addMutual(List<Post> some, List<Post> others, List<Fault> faults) {
        for (Post one : some) {
            for (Post other : others) {
                if (sight.sees(one.spot(), other.spot()) || sight.sees(other.spot(), one.spot())) {
                    faults.add(fault(one, other));
                }
            }
        }
    }

    private void addWatched(List<Post> spawns, List<Post> goals, List<Fault> faults) {
        for (Post goal : goals) {
            List<MapPoint> stances = stances(goal.spot(), goal.radius());
            for (Post spawn : spawns) {
                if (stances.stream().anyMatch(stance -> sight.sees(stance, spawn.spot()))) {
                    faults.add(fault(spawn, goal));
                }
            }
        }
    }

    private static Fault fault(Post spawn, Post watcher) {
        return new Fault(spawn.name() + " is in sight of " + watcher.name(), spawn.spot(), watcher.spot());
    }
}
