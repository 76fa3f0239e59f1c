package sirocco.core.content;

import static sirocco.core.field.Unit.ANGLE;
import static sirocco.core.field.Unit.LENGTH;
import static sirocco.core.field.Unit.PERCENT;
import static sirocco.core.field.Unit.TIME;

import java.util.List;
import sirocco.core.field.Default;
import sirocco.core.field.Doc;
import sirocco.core.field.Interval;
import sirocco.core.field.Items;
import sirocco.core.field.Named;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.When;
import sirocco.core.query.Overlap;

/** One step of a {@link Skill}. */
@Noun("a %s phase")
public sealed interface Phase permits Phase.Windup, Phase.Dash, Phase.Hit, Phase.Recovery {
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
    record Windup(
            @Doc("How long the phase lasts") @Named("duration") @Range(max = 600_000, unit = TIME)
            int ticks,

            @Doc("Whether the caster may break it off") @Default("false")
            boolean cancelable)
            implements Phase {}

    /** A level rush, which walls and players stop. */
    record Dash(
            @Doc("How long the phase lasts") @Named("duration") @Range(min = 1, max = 10_000, unit = TIME)
            int ticks,

            @Doc("How far the caster rushes") @Range(max = 5000, unit = LENGTH)
            int distance)
            implements Phase {}

    /** The wait after a skill has acted. */
    record Recovery(
            @Doc("How long the phase lasts") @Named("duration") @Range(max = 600_000, unit = TIME)
            int ticks,

            @Doc("Whether the caster may break it off") @Default("false")
            boolean cancelable)
            implements Phase {}

    /** Acts once, as it begins, on the players inside a shape. The sizes mean what they do in {@link Overlap}. */
    record Hit(
            @Doc("How long the phase lasts") @Named("duration") @Range(max = 600_000, unit = TIME) @Default("0")
            int ticks,

            @Doc("Whom it acts on") @Default("enemies") Target target,

            @Doc("The shape that finds its targets, unless \"target\" is \"self\"")
            @When(
                    key = "target",
                    is = {"enemies", "allies"},
                    otherwise = "sphere")
            Overlap.Shape shape,

            @Doc("The shape's radius")
            @Range(min = 1, max = 5000, unit = LENGTH)
            @When(
                    key = "shape",
                    is = {"capsule", "sector", "sphere"})
            int radius,

            @Doc("How far ahead the shape runs")
            @Range(max = 20_000, unit = LENGTH)
            @When(
                    key = "shape",
                    is = {"capsule", "box"})
            int length,

            @Doc("The box's whole width") @Range(min = 1, max = 5000, unit = LENGTH) @When(key = "shape", is = "box")
            int width,

            @Doc("The shape's whole height")
            @Range(min = 1, max = 5000, unit = LENGTH)
            @When(
                    key = "shape",
                    is = {"sector", "box"},
                    orElse = "200")
            int height,

            @Doc("The sector's whole angle")
            @Range(min = 1, max = 360, unit = ANGLE)
            @When(key = "shape", is = "sector")
            int angle,

            @Doc("Points of damage: one number, or [least, most]") @Range(max = 1000) @Default("0")
            Interval damage,

            @Doc("The chance of a critical hit") @Range(max = 100, unit = PERCENT) @Default("0")
            int critChance,

            @Doc("What else happens to each target") @Items(max = 8) @Default("[]")
            List<OnHit> onHit)
            implements Phase {
        public Hit {
            onHit = List.copyOf(onHit);
        }

        public int minDamage() {
            return damage.least();
        }

        public int maxDamage() {
            return damage.most();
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
