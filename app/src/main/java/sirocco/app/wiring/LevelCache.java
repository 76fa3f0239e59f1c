package sirocco.app.wiring;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sirocco.ai.Navigation;
import sirocco.core.level.Level;
import sirocco.physics.CollisionWorld;
import sirocco.physics.PhysicsSubsystem;

/**
 * What is derived from the levels that were used last, under their hashes. Any thread may use it, and building for one
 * level holds up nobody who wants another.
 */
final class LevelCache {
    /** A running match holds on to its own level's, so this only bounds what is kept for a later match. */
    static final int LEVELS_KEPT = 4;

    /** The least recently used comes first. */
    private final Map<Long, Derived> byHash = new LinkedHashMap<>();

    /** One level's collision and navigation, each built when it is first asked for. */
    static final class Derived {
        final Level level;
        private volatile @Nullable CollisionWorld collision;
        private volatile @Nullable Navigation navigation;

        private Derived(Level level) {
            this.level = level;
        }

        CollisionWorld collision() {
            CollisionWorld built = collision;
            return built != null ? built : buildCollision();
        }

        /** Only a server needs it. */
        Navigation navigation() {
            Navigation built = navigation;
            return built != null ? built : buildNavigation();
        }

        private synchronized CollisionWorld buildCollision() {
            if (collision == null) {
                collision = CollisionWorld.of(level);
            }
            return collision;
        }

        private synchronized Navigation buildNavigation() {
            if (navigation == null) {
                navigation = Navigation.of(level, PhysicsSubsystem.withFixturesBroken(collision()));
            }
            return navigation;
        }
    }

    Derived of(Level level) {
        return find(level.hash(), level);
    }

    private synchronized Derived find(long hash, Level level) {
        Derived known = byHash.remove(hash);
        // A level from outside may have been made to share another's hash.
        Derived derived = known != null && known.level.equals(level) ? known : new Derived(level);
        byHash.put(hash, derived);
        if (byHash.size() > LEVELS_KEPT) {
            byHash.remove(byHash.keySet().iterator().next());
        }
        return derived;
    }
}
