package sirocco.render.street.check;

import java.util.List;
import java.util.Optional;
import org.joml.Vector3fc;

/**
 * One thing that is wrong with a level's dressing.
 *
 * @param eye a point from which it is seen, for the kinds that rays find
 */
public record Flaw(Kind kind, Vector3fc where, Optional<Vector3fc> eye) {
    public enum Kind {
        BACK_FACE("a surface is seen from behind"),
        VOID("nothing is drawn below the horizon"),
        FLOATING("something touches nothing that reaches the ground"),
        BLOCKED_OPENING("something stands in a doorway, an arch or a window"),
        THROUGH_WALL("something pokes through a wall"),
        FALSE_COVER("something solid hides a player and stops no bullet");

        public final String meaning;

        Kind(String meaning) {
            this.meaning = meaning;
        }
    }

    Flaw(Kind kind, Vector3fc where) {
        this(kind, where, Optional.empty());
    }

    /** In centimetres, as a plan has them. */
    @Override
    public String toString() {
        return kind.meaning + " at " + centimetres(where)
                + eye.map(from -> ", seen from " + centimetres(from)).orElse("");
    }

    private static String centimetres(Vector3fc point) {
        return List.of(Math.round(point.x() * 100), Math.round(point.y() * 100), Math.round(point.z() * 100))
                .toString();
    }
}
