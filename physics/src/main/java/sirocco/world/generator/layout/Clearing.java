package sirocco.world.generator.layout;

import java.util.Optional;
import sirocco.world.generator.recipe.PlaceKind;
import sirocco.world.plan.Bearing;
import sirocco.world.plan.Lot;
import sirocco.world.plan.Pavement;

/**
 * A rectangle of open ground, flat or sloping.
 *
 * @param level of its ground, or of the foot of its slope
 */
public record Clearing(Locality locality, Lot lot, int level, Optional<Climb> climb) {
    /** What the rectangles of one square or one lane share. */
    public record Locality(PlaceKind kind, String name, String twinName, Pavement paving) {}

    public record Climb(Bearing foot, int rise, boolean steps) {}

    static Clearing flat(Locality locality, Lot lot, int level) {
        return new Clearing(locality, lot, level, Optional.empty());
    }

    public PlaceKind kind() {
        return locality.kind();
    }

    public String name() {
        return locality.name();
    }

    public boolean isFlat() {
        return climb.isEmpty();
    }

    public int highest() {
        return level + climb.map(Climb::rise).orElse(0);
    }

    public int squareMetres() {
        return lot.width() / 100 * (lot.depth() / 100);
    }
}
