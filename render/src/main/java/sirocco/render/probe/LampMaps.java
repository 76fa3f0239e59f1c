package sirocco.render.probe;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import sirocco.render.street.Lamp;

/** How far each lamp shines in every direction before it meets a wall: its shadow map, folded onto a square. */
public final class LampMaps {
    public static final int SIZE = 48;

    /** OpenGL promises no more layers than this. Lamps past it are left out. */
    private static final int MAX_LAMPS = 2048;

    /** Square metres added to the square of the distance, since no lamp is a point. {@code light/lamps.glsl} agrees. */
    private static final float SOFTENING = 0.2f;

    /** A surface's distance may exceed its texel's by this share, and by as many metres, and still be lit. */
    private static final float TOLERANCE = 0.15f;

    /** How far a lamp's light is taken to bounce, in radii, and the share of it that gets round a wall. */
    private static final float BOUNCE_REACH = 1.3f;

    private static final float ROUND_A_WALL = 0.01f;

    /** As {@link #SOFTENING}. Light that has bounced is more even. */
    private static final float BOUNCE_SOFTENING = 1.5f;

    private static final float COLUMN_METRES = 8;

    private final List<Lamp> lamps;
    private final float[] distances;

    /** The lamps that reach into each column of a coarse grid, which wraps round. */
    private final int[][] columns = new int[32 * 32][0];

    private LampMaps(List<Lamp> all) {
        lamps = all.stream().limit(MAX_LAMPS).toList();
        distances = new float[Math.max(1, lamps.size()) * SIZE * SIZE];
        IntStream.range(0, lamps.size()).forEach(this::enter);
    }

    static LampMaps none() {
        return new LampMaps(List.of());
    }

    static LampMaps trace(List<Lamp> lamps, Tracer tracer) {
        LampMaps maps = new LampMaps(lamps);
        IntStream.range(0, maps.lamps.size()).parallel().forEach(lamp -> maps.traceOne(lamp, tracer));
        return maps;
    }

    public List<Lamp> lamps() {
        return lamps;
    }

    /** Metres, with a layer to a lamp. There is always at least one layer. */
    public float[] distances() {
        return distances;
    }

    private void traceOne(int index, Tracer tracer) {
        Lamp lamp = lamps.get(index);
        Vector3f along = new Vector3f();
        Hit hit = new Hit();
        for (int texel = 0; texel < SIZE * SIZE; texel++) {
            int row = texel / SIZE;
            float u = (2f * (texel % SIZE) + 1) / SIZE - 1;
            float v = (2f * row + 1) / SIZE - 1;
            float down = 1 - Math.abs(u) - Math.abs(v);
            float fold = Math.max(-down, 0);
            along.set(u - Math.copySign(fold, u), -down, v - Math.copySign(fold, v))
                    .normalize();
            tracer.trace(lamp.position(), along, 2 * lamp.radius(), hit);
            distances[index * SIZE * SIZE + texel] = hit.distance;
        }
    }

    private void enter(int index) {
        Vector3fc centre = lamps.get(index).position();
        float radius = lamps.get(index).radius();
        for (int x = step(centre.x() - radius); x <= step(centre.x() + radius); x++) {
            for (int z = step(centre.z() - radius); z <= step(centre.z() + radius); z++) {
                int column = column(x, z);
                columns[column] = IntStream.concat(IntStream.of(columns[column]), IntStream.of(index))
                        .distinct()
                        .toArray();
            }
        }
    }

    private static int step(float metres) {
        return (int) Math.floor(metres / COLUMN_METRES);
    }

    private static int column(int x, int z) {
        return (x & 31) * 32 + (z & 31);
    }

    /** Adds what the lamps cast on a surface, or with no normal on one that faces each of them. */
    void shine(Vector3fc point, @Nullable Vector3fc normal, float lampsOn, Vector3f light) {
        for (int index : columns[column(step(point.x()), step(point.z()))]) {
            Lamp lamp = lamps.get(index);
            float x = point.x() - lamp.position().x();
            float y = point.y() - lamp.position().y();
            float z = point.z() - lamp.position().z();
            float squared = x * x + y * y + z * z;
            float share = squared / (lamp.radius() * lamp.radius());
            float facing = normal == null ? (float) Math.sqrt(squared) : -normal.dot(x, y, z);
            float on = lamp.byDay() ? 1 : lampsOn;
            if (on > 0 && share < 1 && facing > 0) {
                float distance = (float) Math.sqrt(squared);
                if (distance < (distanceAlong(index, x, y, z) + TOLERANCE) * (1 + TOLERANCE)) {
                    float window = 1 - share * share;
                    light.fma(on * facing / distance * window * window / (squared + SOFTENING), lamp.colour());
                }
            }
        }
    }

    /** The probes that a lamp's light may reach, bounces included. There are none if it does not burn. */
    int[] probesNear(int index, ProbeGrid grid, float lampsOn) {
        Lamp lamp = lamps.get(index);
        return lamp.byDay() || lampsOn > 0 ? grid.within(lamp.position(), BOUNCE_REACH * lamp.radius()) : new int[0];
    }

    /** Roughly how much light a point owes to a lamp, bounces included, in no unit. */
    float influence(int index, Vector3fc point, float lampsOn) {
        Lamp lamp = lamps.get(index);
        Vector3fc at = lamp.position();
        float distance = point.distance(at);
        float window = Math.max(0, 1 - distance / (BOUNCE_REACH * lamp.radius()));
        boolean seen = distance < TOLERANCE
                || distance
                        < distanceAlong(index, point.x() - at.x(), point.y() - at.y(), point.z() - at.z()) + TOLERANCE;
        float strength = (lamp.byDay() ? 1 : lampsOn) * lamp.colour().y() * (seen ? 1 : ROUND_A_WALL);
        return strength * (float) Math.sqrt(window) / (distance * distance + BOUNCE_SOFTENING);
    }

    private float distanceAlong(int lamp, float x, float y, float z) {
        float sum = Math.abs(x) + Math.abs(y) + Math.abs(z);
        float u = y <= 0 ? x / sum : Math.copySign(1 - Math.abs(z / sum), x);
        float v = y <= 0 ? z / sum : Math.copySign(1 - Math.abs(x / sum), z);
        return distances[(lamp * SIZE + texel(v)) * SIZE + texel(u)];
    }

    private static int texel(float folded) {
        return Math.min(SIZE - 1, (int) ((folded + 1) / 2 * SIZE));
    }
}
