package sirocco.tools.balance;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sirocco.core.content.Weapon;

/** How each gun did against each other at each range. */
final class DuelTable {
    static final List<Integer> METRES = List.of(5, 15, 30, 60);
    private static final double EVEN = 50;

    final List<Weapon> guns;

    /** Per cent of the duels won: by range, by the gun, and by its opponent. */
    private final double[][][] won;

    /** One pairing's result. */
    interface Duels {
        double percentWon(int range, Weapon first, Weapon second);
    }

    /** Each pair meets once at each range, on any thread. */
    DuelTable(List<Weapon> guns, Duels duels) {
        this.guns = List.copyOf(guns);
        int count = guns.size();
        won = new double[METRES.size()][count][count];
        IntStream.range(0, METRES.size() * count * count).parallel().forEach(cell -> {
            int range = cell % METRES.size();
            int first = cell / METRES.size() / count;
            int second = cell / METRES.size() % count;
            if (first <= second) {
                won[range][first][second] =
                        first == second ? EVEN : duels.percentWon(range, guns.get(first), guns.get(second));
                won[range][second][first] = 100 - won[range][first][second];
            }
        });
    }

    double percentWon(int range, Weapon gun, Weapon opponent) {
        return won[range][guns.indexOf(gun)][guns.indexOf(opponent)];
    }

    /** The mean against the other primaries. */
    double againstPrimaries(int range, Weapon gun) {
        return rivals(gun)
                .mapToDouble(rival -> percentWon(range, gun, rival))
                .average()
                .orElse(EVEN);
    }

    /** The primaries that beat every other at every range. */
    List<String> unbeaten() {
        return primaries()
                .filter(gun ->
                        rivals(gun).findAny().isPresent() && rivals(gun).allMatch(rival -> alwaysBeats(gun, rival)))
                .map(Weapon::name)
                .toList();
    }

    /** The primaries that lose to one other at every range. A launcher may: its worth is in groups and in cover. */
    List<String> outclassed() {
        return primaries()
                .filter(gun -> !gun.bullet().explosive())
                .flatMap(gun -> rivals(gun)
                        .filter(rival -> alwaysBeats(rival, gun))
                        .map(rival -> gun.name() + " by " + rival.name()))
                .toList();
    }

    private boolean alwaysBeats(Weapon winner, Weapon loser) {
        return IntStream.range(0, METRES.size()).allMatch(range -> percentWon(range, winner, loser) > EVEN);
    }

    private Stream<Weapon> primaries() {
        return guns.stream().filter(gun -> gun.slot() == Weapon.Slot.PRIMARY);
    }

    private Stream<Weapon> rivals(Weapon gun) {
        return primaries().filter(other -> other.id() != gun.id());
    }
}
