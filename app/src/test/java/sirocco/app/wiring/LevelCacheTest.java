package sirocco.app.wiring;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import sirocco.core.level.Bounds;
import sirocco.core.level.Level;
import sirocco.core.math.Fixed;
import sirocco.physics.CollisionWorld;

class LevelCacheTest {
    private final LevelCache cache = new LevelCache();

    @Test
    void anEqualLevelSharesWhatWasBuiltUntilItIsTheLeastRecentlyUsed() {
        CollisionWorld often = cache.of(square(1)).collision();
        CollisionWorld once = cache.of(square(2)).collision();

        for (int side = 3; side <= LevelCache.LEVELS_KEPT + 1; side++) {
            assertThat(cache.of(square(1)).collision()).isSameAs(often);
            cache.of(square(side));
        }

        assertThat(cache.of(square(1)).collision()).isSameAs(often);
        assertThat(cache.of(square(2)).collision()).isNotSameAs(once);
    }

    private static Level square(int side) {
        Bounds bounds = new Bounds(0, 0, 0, Fixed.of(side), Fixed.ONE, Fixed.of(side));
        return new Level(bounds, List.of(), List.of(), List.of(), List.of());
    }
}
