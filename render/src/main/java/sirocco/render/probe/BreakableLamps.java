package sirocco.render.probe;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3fc;
import sirocco.core.level.Fixture;
import sirocco.core.level.Level;
import sirocco.render.street.Box;
import sirocco.render.street.Lamp;

/** A level's lamp fixtures, and which of the dressing's lights each of them holds. They are matched by place alone. */
public final class BreakableLamps {
    /** Metres by which a light may stand outside its lamp's glass, so as to shine past the fitting. */
    private static final float REACH = 0.6f;

    /** One lamp fixture, and the box of its glass. */
    public record Glass(int fixture, Box box) {
        float distance(Vector3fc point) {
            return box.distance(point.x(), point.y(), point.z());
        }
    }

    private final List<Glass> glasses;

    public BreakableLamps(Level level) {
        List<Fixture> fixtures = level.fixtures();
        glasses = IntStream.range(0, fixtures.size())
                .filter(index -> fixtures.get(index).kind() == Fixture.Kind.LAMP)
                .mapToObj(index -> new Glass(index, Box.of(fixtures.get(index).bounds(level))))
                .toList();
    }

    public List<Glass> glasses() {
        return glasses;
    }

    /** For each light, the fixture that it goes out with, or {@link Fixture#NONE}. */
    public int[] fixturesOf(List<Lamp> lamps) {
        return lamps.stream()
                .map(Lamp::position)
                .mapToInt(point -> glasses.stream()
                        .filter(glass -> glass.distance(point) <= REACH)
                        .min(Comparator.comparingDouble(glass -> glass.distance(point)))
                        .map(Glass::fixture)
                        .orElse(Fixture.NONE))
                .toArray();
    }
}
