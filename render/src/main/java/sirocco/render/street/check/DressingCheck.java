package sirocco.render.street.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Vector3fc;
import sirocco.core.config.Preset;
import sirocco.core.level.Fixture;
import sirocco.core.level.FixturePhase;
import sirocco.core.level.Level;
import sirocco.render.street.Box;
import sirocco.render.street.Prop;
import sirocco.render.street.Showing;
import sirocco.render.street.Street;
import sirocco.render.street.StreetDressing;

/**
 * What a check of a level's dressing found. The same level and street always give the same result.
 *
 * @param eyes the places that were looked from, which is zero for a level without spawn points
 * @param flaws by kind; of those of one kind that lie close together, only the first
 */
public record DressingCheck(int eyes, List<Flaw> flaws) {
    /** Metres within which two flaws of a kind count as one. */
    private static final float SAME_FLAW = 1.5f;

    /** Builds the level's street for a preset and checks it. Low is by far the quickest, and lacks the small things. */
    public static DressingCheck of(Level level, Preset preset) {
        return of(level, StreetDressing.build(level, preset));
    }

    public static DressingCheck of(Level level, Street street) {
        StreetTriangles triangles = new StreetTriangles(bareOpenings(level, street));
        BrushColumns columns = new BrushColumns(level);
        Footholds footholds = new Footholds(level, columns);
        List<Vector3fc> eyes = footholds.eyes();
        Sightlines sightlines = new Sightlines(level, triangles, footholds);
        List<Flaw> found = new ArrayList<>(IntStream.range(0, eyes.size())
                .parallel()
                .mapToObj(i -> sightlines.from(eyes.get(i), i))
                .flatMap(List::stream)
                .toList());
        found.addAll(new Supports(triangles).floatingIn(Box.of(level.bounds())));
        Clearances clearances = new Clearances(level, triangles, columns);
        found.addAll(clearances.blockedOpenings());
        found.addAll(clearances.piercedWalls());
        return new DressingCheck(eyes.size(), distinct(found));
    }

    public List<Flaw> flaws(Flaw.Kind kind) {
        return flaws.stream().filter(flaw -> flaw.kind() == kind).toList();
    }

    /** The street as the level's brushes have it: its props whole, and nothing in its openings. */
    private static Street bareOpenings(Level level, Street street) {
        Predicate<Showing> counts = showing -> showing.fixture() == Fixture.NONE
                || (FixturePhase.WHOLE.isIn(showing.phases())
                        && level.fixtures().get(showing.fixture()).brushCount() > 0);
        return new Street(
                street.chunks().stream()
                        .filter(chunk -> counts.test(chunk.showing()))
                        .toList(),
                street.props().stream()
                        .map(prop -> new Prop(
                                prop.name(),
                                prop.details(),
                                prop.instances().stream()
                                        .filter(copy -> counts.test(copy.showing()))
                                        .toList()))
                        .toList(),
                street.lamps(),
                street.occluders());
    }

    private static List<Flaw> distinct(List<Flaw> found) {
        List<Flaw> kept = new ArrayList<>();
        for (Flaw flaw : found) {
            if (kept.stream()
                    .noneMatch(other ->
                            other.kind() == flaw.kind() && other.where().distance(flaw.where()) < SAME_FLAW)) {
                kept.add(flaw);
            }
        }
        return kept.stream().sorted(Comparator.comparing(Flaw::kind)).toList();
    }
}
