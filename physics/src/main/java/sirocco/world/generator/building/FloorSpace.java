package sirocco.world.generator.building;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import sirocco.world.generator.layout.Twins;
import sirocco.world.plan.Lot;

/** Ground that things may be put on, with what stands on it and what must stay clear: all the streets, or one room or roof. */
public final class FloorSpace {
    /** The height of its floor, as a prop's {@code up}. */
    public final int up;

    private final Twins twins;
    private final Predicate<Lot> floor;
    private final List<Lot> obstacles = new ArrayList<>();
    private final List<Lot> passages = new ArrayList<>();

    /** @param floor whether a lot lies wholly on even floor */
    FloorSpace(Twins twins, int up, Predicate<Lot> floor) {
        this.twins = twins;
        this.up = up;
        this.floor = floor;
    }

    public void occupy(Lot lot) {
        obstacles.addAll(twins.both(lot));
    }

    public void keepClear(Lot lot) {
        passages.addAll(twins.both(lot));
    }

    /** Whether something may stand on a lot. */
    public boolean hasRoom(Lot lot) {
        return isWalkable(lot) && twins.areApart(lot, 0) && isFree(passages, lot);
    }

    /** Whether a lot is all floor, with nothing on it. */
    public boolean isWalkable(Lot lot) {
        return floor.test(lot) && isFree(obstacles, lot);
    }

    /** Whether nothing stands on a lot, floor or not. */
    public boolean isEmpty(Lot lot) {
        return isFree(obstacles, lot);
    }

    private static boolean isFree(List<Lot> lots, Lot lot) {
        for (Lot other : lots) {
            if (other.overlaps(lot)) {
                return false;
            }
        }
        return true;
    }
}
