package sirocco.core.content;

import java.util.List;
import sirocco.core.query.Overlap;

/** One step of a {@link Skill}. */
public sealed interface Phase {
    /** How long it lasts. A phase of no length hands over to the next on the same tick. */
    int ticks();

    /** Whether the caster may break off the cast during it. */
    default boolean cancelable() {
        return false;
    }

    /** Whom a hit acts on. */
    enum Target {
        ENEMIES,
        /** The caster and teammates. */
        ALLIES,
        /** The caster alone; the shape does not matter. */
        SELF
    }

    /** The wait before a skill acts. */
    record Windup(int ticks, boolean cancelable) implements Phase {}

    /** A level rush, which walls and players stop. */
    record Dash(int ticks, int distance) implements Phase {}

    /** The wait after a skill has acted. */
    record Recovery(int ticks, boolean cancelable) implements Phase {}

    /**
     * Acts once, as it begins, on the players inside a shape. The sizes mean what they do in {@link Overlap}.
     *
     * @param critChance in per cent
     */
    record Hit(
            int ticks,
            Target target,
            Overlap.Shape shape,
            int radius,
            int length,
            int width,
            int height,
            int angle,
            int minDamage,
            int maxDamage,
            int critChance,
            List<OnHit> onHit)
            implements Phase {
        public Hit {
            onHit = List.copyOf(onHit);
        }

        /** How far ahead of its origin the shape ends. */
        public int extent() {
            return switch (shape) {
                case CAPSULE -> length + radius;
                case SECTOR, SPHERE -> radius;
                case BOX -> length;
            };
        }

        boolean does(OnHit.Kind kind) {
            for (int i = 0; i < onHit.size(); i++) {
                if (onHit.get(i).kind() == kind) {
                    return true;
                }
            }
            return false;
        }
    }
}
