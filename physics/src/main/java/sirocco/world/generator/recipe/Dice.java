package sirocco.world.generator.recipe;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.ToIntFunction;
import sirocco.core.random.Xoshiro;
import sirocco.world.plan.Bearing;
import sirocco.world.plan.Lot;
import sirocco.world.plan.Spot;

/** The generator's random choices, all in integers. */
public final class Dice {
    private final Xoshiro stream;

    public Dice(int seed) {
        stream = new Xoshiro(seed);
    }

    /** Both ends are included. With none between them it gives the least. */
    public int between(int least, int most) {
        return stream.nextInt(least, Math.max(least, most));
    }

    /** The least, plus a whole number of steps. */
    public int stepped(int least, int most, int step) {
        return least + step * between(0, (most - least) / step);
    }

    public boolean chance(int percent) {
        return between(1, 100) <= percent;
    }

    public int sign() {
        return chance(50) ? 1 : -1;
    }

    public Bearing bearing() {
        return Bearing.NORTH.turned(between(0, 3));
    }

    public Spot spotIn(Lot lot) {
        return new Spot(between(lot.west(), lot.east()), between(lot.north(), lot.south()));
    }

    public <T> T pick(List<T> choices) {
        return choices.get(between(0, choices.size() - 1));
    }

    public <T> T pick(List<T> choices, ToIntFunction<T> weight) {
        int roll = between(1, choices.stream().mapToInt(weight).sum());
        for (T choice : choices) {
            roll -= weight.applyAsInt(choice);
            if (roll <= 0) {
                return choice;
            }
        }
        throw new IllegalArgumentException("nothing has any weight");
    }

    /** How many times something fits into an amount, with the remainder as the chance of one more. */
    public int share(int amount, int each) {
        return (amount + between(0, each - 1)) / each;
    }

    public <T> List<T> shuffled(List<T> items) {
        List<T> mixed = new ArrayList<>(items);
        for (int last = mixed.size() - 1; last > 0; last--) {
            Collections.swap(mixed, last, between(0, last));
        }
        return mixed;
    }
}
