package sirocco.world.generator.layout;

import java.util.List;
import sirocco.world.plan.Lot;
import sirocco.world.plan.Plan;
import sirocco.world.plan.Spot;

/** Where a town's symmetry puts the second of each thing. With none, each thing is its own twin. */
public record Twins(Plan.Symmetry symmetry) {
    public boolean exist() {
        return symmetry != Plan.Symmetry.NONE;
    }

    public Lot of(Lot lot) {
        return symmetry.twin(lot);
    }

    public Spot of(Spot spot) {
        return symmetry.twin(spot);
    }

    /** The twin of a heading in degrees. */
    public int of(int facing) {
        return switch (symmetry) {
            case NONE -> facing;
            case HALF_TURN -> (facing + 180) % 360;
            case MIRROR -> Math.floorMod(180 - facing, 360);
        };
    }

    /** Whether the symmetry puts a lot back on itself, so that what is on it must be built only once. */
    public boolean isOnAxis(Lot lot) {
        return exist() && of(lot).equals(lot);
    }

    /** Whether a lot keeps a distance from its twin. */
    public boolean areApart(Lot lot, int distance) {
        return !exist() || !lot.grown(distance).overlaps(of(lot));
    }

    public List<Lot> both(Lot lot) {
        return of(lot).equals(lot) ? List.of(lot) : List.of(lot, of(lot));
    }
}
