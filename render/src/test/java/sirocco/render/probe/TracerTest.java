package sirocco.render.probe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.joml.Intersectionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.Plane;
import sirocco.core.level.Surface;
import sirocco.core.math.Fixed;
import sirocco.core.random.Xoshiro;
import sirocco.core.view.Units;
import sirocco.render.TestLevel;

class TracerTest {
    private final Hit hit = new Hit();

    @Test
    void findsTheSameBoxAsTestingEveryOne() {
        Xoshiro random = new Xoshiro(7);
        TestLevel builder = new TestLevel();
        for (int box = 0; box < 60; box++) {
            Vector3f corner = point(random, 12);
            builder.box(
                    Surface.STONE,
                    corner.x,
                    corner.y,
                    corner.z,
                    corner.x + random.range(0.1f, 5),
                    corner.y + 1,
                    corner.z + 2);
        }
        Level level = builder.build();
        Tracer tracer = new Tracer(level.brushes());

        for (int ray = 0; ray < 3000; ray++) {
            Vector3f from = point(random, 20);
            Vector3f along = point(random, 1).normalize();
            tracer.trace(from, along, 100, hit);

            assertThat(hit.distance).isCloseTo(nearestOfAll(level, from, along), within(0.01f));
        }
    }

    private static Vector3f point(Xoshiro random, float reach) {
        return new Vector3f(random.range(-reach, reach), random.range(-reach, reach), random.range(-reach, reach));
    }

    private static float nearestOfAll(Level level, Vector3f from, Vector3f along) {
        float nearest = 100;
        Vector2f span = new Vector2f();
        for (Brush brush : level.brushes()) {
            Bounds box = brush.bounds();
            Vector3f min = new Vector3f(box.minX(), box.minY(), box.minZ()).div(Fixed.ONE);
            Vector3f max = new Vector3f(box.maxX(), box.maxY(), box.maxZ()).div(Fixed.ONE);
            if (Intersectionf.intersectRayAab(from, along, min, max, span) && span.x >= 0) {
                nearest = Math.min(nearest, span.x);
            }
        }
        return nearest;
    }

    @Test
    void meetsASlopeOnItsCutPlane() {
        Plane slope = new Plane(Units.fixed(0.6f), Units.fixed(0.8f), 0, Units.fixed(2));
        Brush ramp = new Brush(TestLevel.bounds(0, 0, 0, 3, 3, 3), List.of(slope), Surface.BRICK, Brush.SOLID);
        Tracer tracer = new Tracer(new TestLevel().add(ramp).build().brushes());

        assertThat(tracer.trace(new Vector3f(2, 5, 1), new Vector3f(0, -1, 0), 10, hit))
                .isTrue();
        assertThat(hit.distance).isCloseTo(4, within(0.001f));
        assertThat(hit.normal.distance(0.6f, 0.8f, 0)).isLessThan(0.001f);
        assertThat(hit.surface).isEqualTo(Surface.BRICK);
        assertThat(tracer.isSolid(new Vector3f(2, 0.9f, 1), 0)).isTrue();
        assertThat(tracer.isSolid(new Vector3f(2, 1.1f, 1), 0)).isFalse();
    }

    @Test
    void lightPassesWhatOnlyStopsBodies() {
        Brush barrier = new Brush(TestLevel.bounds(0, 0, 0, 3, 3, 3), List.of(), Surface.METAL, Brush.BODIES);
        Tracer tracer = new Tracer(new TestLevel().add(barrier).build().brushes());

        assertThat(tracer.trace(new Vector3f(-1, 1, 1), new Vector3f(1, 0, 0), 10, hit))
                .isFalse();
    }
}
