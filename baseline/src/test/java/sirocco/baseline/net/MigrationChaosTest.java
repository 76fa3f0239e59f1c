package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import sirocco.core.config.Config;
import sirocco.core.random.Xoshiro;
import sirocco.core.session.Request;
import sirocco.core.session.RoomRules;
import sirocco.net.match.MatchResources;
import sirocco.net.match.Summary;
import sirocco.net.transport.SimulatedLan.Conditions;
import sirocco.tools.bench.BenchClient;
import sirocco.tools.bench.LanParty;

/** Seeded games on lossy links, each with one kind of trouble. Once the network has healed, all are in one match. */
class MigrationChaosTest {
    private enum Trouble {
        GOODBYE,
        KILL,
        GOODBYE_AND_HEIR_KILLED,
        HOST_AND_GUEST_KILLED,
        TWO_HOSTS_KILLED_IN_TURN,
        BAD_LINKS,
        PARTITION,
        GOODBYE_IN_A_PARTITION,
        KILL_IN_A_PARTITION,
        HOST_SLEEPS
    }

    private final Map<String, List<Double>> figures = new TreeMap<>();

    @Test
    void eachKindOfTroubleOnce() {
        IntStream.range(0, Trouble.values().length).forEach(this::play);
    }

    @Test
    @Tag("soak")
    void aThousandRuns() {
        int first = Integer.getInteger("migration.first", 0);
        List<String> failures = new ArrayList<>();
        for (int seed = first; seed < first + Integer.getInteger("migration.runs", 1000); seed++) {
            try {
                play(seed);
            } catch (AssertionError | RuntimeException failure) {
                failures.add("seed " + seed + ": " + failure);
                System.out.println("Failed: " + failures.get(failures.size() - 1));
            }
        }
        figures.forEach((name, values) -> {
            Collections.sort(values);
            System.out.printf(
                    Locale.ROOT,
                    "%s: median %.2f s, at most %.2f s, in %d runs%n",
                    name,
                    values.get(values.size() / 2),
                    values.get(values.size() - 1),
                    values.size());
        });
        assertThat(failures).isEmpty();
    }

    private void play(int seed) {
        try (LanParty party = new LanParty(seed)) {
            new Evening(party, seed).play(Trouble.values()[seed % Trouble.values().length]);
        }
    }

    private final class Evening {
        private final LanParty party;
        private final Xoshiro dice;
        private final Friends friends;
        private final BenchClient first;

        Evening(LanParty party, int seed) {
            this.party = party;
            dice = new Xoshiro(seed).fork();
            // A yard keeps every simulation that it has made, so each run has its own.
            MatchResources arena = NetYard.plain();
            friends = new Friends(party, arena, 20);
            first = friends.open(arena, NetYard.options(dice.nextInt(0, 1)), RoomRules.PLAIN);
            for (int guest = dice.nextInt(3, 5); guest > 0; guest--) {
                friends.add("Guest " + guest, link(), guest == 1 && dice.nextInt(0, 1) == 0);
            }
            friends.secondsToSettle(5);
            party.run(dice.range(1, 1.5f));
        }

        void play(Trouble trouble) {
            Map<BenchClient, Integer> seats =
                    friends.alive.stream().collect(Collectors.toMap(one -> one, one -> one.status.id));
            switch (trouble) {
                case GOODBYE -> migrate(trouble, 2, () -> friends.handOver(first));
                case KILL -> migrate(trouble, 6, () -> friends.kill(first));
                case GOODBYE_AND_HEIR_KILLED ->
                    migrate(trouble, 3, () -> {
                        friends.kill(heir());
                        friends.handOver(first);
                    });
                case HOST_AND_GUEST_KILLED ->
                    migrate(trouble, 6, () -> {
                        friends.kill(friends.alive.get(dice.nextInt(1, friends.alive.size() - 1)));
                        friends.kill(first);
                    });
                case TWO_HOSTS_KILLED_IN_TURN -> killTwoHosts();
                case BAD_LINKS -> spoilLinks();
                case PARTITION -> split(() -> {});
                case GOODBYE_IN_A_PARTITION -> split(() -> friends.handOver(first));
                case KILL_IN_A_PARTITION -> split(() -> friends.kill(first));
                case HOST_SLEEPS -> sleep();
            }
            heal(trouble);
            assertThat(friends.alive).allMatch(station -> station.status.id == seats.get(station), "has their seat");
            assertThat(friends.endOnOneHash().players())
                    .extracting(Summary.Player::name)
                    .doesNotHaveDuplicates();
        }

        /** Up to 60 ms there and back to the switch, and up to 10 % lost each way. */
        private Conditions link() {
            int roundTrip = dice.nextInt(1, 60);
            return new Conditions(roundTrip, roundTrip / 4, dice.range(0, 0.1f), 0.02f);
        }

        private BenchClient heir() {
            return friends.alive.stream()
                    .filter(guest -> guest.status.people.stream()
                            .anyMatch(person -> person.id() == guest.status.id
                                    && person.name().equals(first.status.successor)))
                    .findFirst()
                    .orElseThrow();
        }

        private void migrate(Trouble trouble, double limit, Runnable failure) {
            int confirmed = friends.alive.stream().mapToInt(Party::tickOf).max().orElseThrow();
            long began = party.clock.nanos();
            failure.run();
            party.runUntil(() -> !friends.hosts().isEmpty(), limit);
            double lost = Math.max(0, confirmed - Party.tickOf(friends.host())) / (double) Config.TICK_RATE;
            friends.secondsToMigrate(limit - secondsSince(began));
            note(trouble + ", until all play", secondsSince(began));
            note("confirmed play lost", lost);
            assertThat(lost).isLessThanOrEqualTo(1);
        }

        private void killTwoHosts() {
            friends.kill(first);
            party.runUntil(() -> !friends.hosts().isEmpty(), 6);
            party.run(dice.range(0, 1.5f));
            friends.kill(friends.host());
        }

        /** Any number of guests, each on their own, lose most or all of their packets for a while. */
        private void spoilLinks() {
            for (int round = dice.nextInt(1, 2); round > 0; round--) {
                for (BenchClient guest : friends.alive.subList(1, friends.alive.size())) {
                    int kind = dice.nextInt(0, 2);
                    guest.computer.plug(kind != 0);
                    guest.computer.conditions(
                            kind == 1 ? new Conditions(300, 100, dice.range(0.5f, 0.98f), 0) : link());
                }
                assertThat(party.runUntil(() -> !friends.hosts().equals(List.of(first)), dice.range(3, 7)))
                        .isFalse();
            }
            friends.alive.forEach(guest -> {
                guest.computer.plug(true);
                guest.computer.conditions(link());
            });
            assertThat(party.runUntil(() -> !friends.hosts().equals(List.of(first)), 3))
                    .isFalse();
        }

        private void split(Runnable meanwhile) {
            int segments = dice.nextInt(2, 3);
            friends.alive.forEach(station -> station.computer.moveToSegment(dice.nextInt(0, segments - 1)));
            party.run(dice.range(0, 5));
            meanwhile.run();
            party.run(dice.range(0, 4));
            friends.alive.stream()
                    .filter(station -> dice.nextInt(0, 1) == 0)
                    .forEach(station -> station.ask(new Request.GoOnAlone()));
            party.run(dice.range(0.1f, 1));
            friends.alive.forEach(station -> station.computer.moveToSegment(0));
        }

        /** A laptop's lid is closed, and opened again. Its host must not pull the others back to where it stood. */
        private void sleep() {
            first.freeze(true);
            first.computer.plug(false);
            party.run(dice.range(6, 8));
            first.freeze(false);
            first.computer.plug(true);
            party.run(2);
            friends.secondsToSettle(8);
            assertThat(friends.host()).isNotSameAs(first);
        }

        /** Where too few are left to agree, one of those who are asked goes on alone. */
        private void heal(Trouble trouble) {
            long began = party.clock.nanos();
            for (boolean steady = false; !steady; ) {
                assertThat(secondsSince(began)).as("%s: %s", trouble, friends).isLessThan(20);
                if (friends.hosts().isEmpty()
                        && friends.alive.stream().allMatch(station -> station.status.mayGoOnAlone)) {
                    note(trouble + ", until a person was asked", secondsSince(began));
                    friends.alive.get(0).ask(new Request.GoOnAlone());
                }
                party.run(0.1);
                steady = friends.settled() && !party.runUntil(() -> !friends.settled(), 1.2);
            }
            note(trouble + ", from healing to one match", secondsSince(began) - 1.3);
        }

        private double secondsSince(long nanos) {
            return (party.clock.nanos() - nanos) / 1e9;
        }

        private void note(String figure, double seconds) {
            figures.computeIfAbsent(figure, name -> new ArrayList<>()).add(seconds);
        }
    }
}
