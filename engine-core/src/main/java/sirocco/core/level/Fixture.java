package sirocco.core.level;

import java.util.List;
import java.util.stream.Stream;

/**
 * Something in a level that opens or breaks. It is known by its place in {@link Level#fixtures}, which is also that of its
 * row in the state. Without its fixtures a level is the town with its props whole and its openings bare.
 *
 * @param piece what is drawn for it. A prop's is also among the level's placements
 * @param firstBrush with {@code brushCount}, the run of the level's brushes that are a prop's own
 * @param parts the solids that it adds to the level's
 */
public record Fixture(Kind kind, Placement piece, int firstBrush, int brushCount, List<Part> parts) {
    /** In place of a fixture's number. */
    public static final int NONE = -1;

    /** The kinds of the pieces that stand for lamps other than a prop's. They hang from a wall or a ceiling. */
    public static final String WALL_LAMP = "WALL_LAMP";

    public static final String CEILING_LAMP = "CEILING_LAMP";

    /** Levels store the ordinal, so a new kind goes last. */
    public enum Kind {
        /** Glass, which whoever or whatever passes through it breaks. */
        PANE,
        /** Two leaves, which swing away from whoever opens them. */
        DOOR,
        SHUTTERS,
        PLANKS,
        CRATE,
        POTS,
        BARREL,
        /** Its wreck is as solid as it was. */
        CAR,
        LAMP;

        /** The phases in which a prop's own brushes are there. */
        public int solidIn() {
            return this == CAR ? FixturePhase.ALL : FixturePhase.UNBROKEN;
        }

        /** Whether a body can pass where it stands only once it is broken. */
        public boolean barsTheWay() {
            return this == SHUTTERS || this == PLANKS || this == CRATE || this == POTS || this == BARREL;
        }
    }

    /** A solid that is there in a set of {@link FixturePhase}s. */
    public record Part(Brush brush, int phases) {}

    public Fixture {
        parts = List.copyOf(parts);
    }

    /** Its solids while it is whole. */
    public Stream<Brush> solids(Level level) {
        return Stream.concat(
                level.brushes().subList(firstBrush, firstBrush + brushCount).stream(),
                parts.stream()
                        .filter(part -> FixturePhase.WHOLE.isIn(part.phases()))
                        .map(Part::brush));
    }

    /** The box round those. Keep the result. */
    public Bounds bounds(Level level) {
        return solids(level).map(Brush::bounds).reduce(Bounds::union).orElseThrow();
    }
}
