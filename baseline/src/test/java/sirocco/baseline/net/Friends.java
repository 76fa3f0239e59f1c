package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sirocco.core.input.Input;
import sirocco.core.session.Hosting;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.Request;
import sirocco.core.session.RoomRules;
import sirocco.core.session.Status;
import sirocco.net.match.MatchResources;
import sirocco.net.match.Summary;
import sirocco.net.transport.SimulatedLan.Conditions;
import sirocco.tools.bench.BenchClient;
import sirocco.tools.bench.LanParty;

/** The people of one hosted game on a simulated LAN, and the ways in which they come and go. */
final class Friends {
    /** Those whose game still runs, the first host first. */
    final List<BenchClient> alive = new ArrayList<>();

    private final LanParty party;
    private final MatchResources arena;
    private final int framesPerSecond;
    private @Nullable Path homes;
    private String password = "";

    /** @param arena what the guests start with */
    Friends(LanParty party, MatchResources arena, int framesPerSecond) {
        this.party = party;
        this.arena = arena;
        this.framesPerSecond = framesPerSecond;
    }

    /** From now on each has a home in this folder, under their name. */
    Friends withHomes(Path folder) {
        homes = folder;
        return this;
    }

    Friends withPassword(String text) {
        password = text;
        return this;
    }

    BenchClient open(MatchResources hosts, MatchOptions options, RoomRules room) {
        Hosting hosting = new Hosting("Ada's game", "", Hosting.DEFAULT_PORT, password);
        BenchClient host =
                seat(hosts, "Ada", Party.NEAR).ask(new Request.Host(options, NetYard.player("Ada"), hosting, room));
        party.run(0.1);
        return host;
    }

    /** Comes to the present host, willing to be the next. */
    BenchClient add(String name, Conditions link, boolean spectate) {
        Request join = new Request.Join(Party.addressOf(host()), password, 0, spectate, NetYard.player(name));
        BenchClient guest = seat(arena, name, link).ask(join);
        party.run(0.05);
        return guest;
    }

    /** Each on a good link, so that they stand in line in this order. */
    List<BenchClient> add(String... names) {
        List<BenchClient> added =
                Stream.of(names).map(name -> add(name, Party.NEAR, false)).toList();
        secondsToSettle(5);
        party.run(0.5);
        return added;
    }

    BenchClient host() {
        assertThat(hosts()).as("hosts").hasSize(1);
        return hosts().get(0);
    }

    List<BenchClient> hosts() {
        return alive.stream().filter(Friends::isHost).toList();
    }

    void kill(BenchClient station) {
        station.computer.plug(false);
        station.close();
        alive.remove(station);
    }

    void handOver(BenchClient station) {
        station.net.handOver();
        station.close();
        alive.remove(station);
    }

    /** Whether there is one host, and everybody is in its match or lobby. */
    boolean settled() {
        int hosts = 0;
        for (BenchClient station : alive) {
            Status status = station.status;
            if (!(station.playing() || status.phase == Status.Phase.LOBBY)
                    || status.changingHost
                    || !status.note.isEmpty()) {
                return false;
            }
            hosts += isHost(station) ? 1 : 0;
        }
        return hosts == 1;
    }

    double secondsToSettle(double limit) {
        long began = party.clock.nanos();
        assertThat(party.runUntil(this::settled, limit))
                .as("one match within %s s: %s", limit, this)
                .isTrue();
        return (party.clock.nanos() - began) / 1e9;
    }

    /** The time from now, when the host has just gone, until everybody plays under another. */
    double secondsToMigrate(double limit) {
        long began = party.clock.nanos();
        party.runUntil(() -> alive.stream().anyMatch(Friends::isHost), limit);
        double chosen = (party.clock.nanos() - began) / 1e9;
        int before = host().status.graph.migrations;
        assertThat(party.runUntil(
                        () -> settled() && everyoneNames(host()) && host().status.graph.migrations > before,
                        limit - chosen))
                .as("a new host within %s s: %s", limit, this)
                .isTrue();
        return (party.clock.nanos() - began) / 1e9;
    }

    /** Has the host end the game, and holds everybody to its last state. */
    Summary endOnOneHash() {
        BenchClient host = host();
        alive.forEach(station -> station.computer.conditions(Party.NEAR));
        party.run(1);
        host.ask(new Request.Leave());
        party.run(0.2);
        Summary truth = host.net.summary().orElseThrow();
        for (BenchClient station : alive) {
            Summary seen = station.net.summary().orElseThrow();
            assertThat(station.status.phase).isEqualTo(Status.Phase.IDLE);
            assertThat(seen.ticks()).as("the last tick of %s", seen.net()).isEqualTo(truth.ticks());
            assertThat(seen.hash()).isEqualTo(truth.hash());
            assertThat(seen.players()).isEqualTo(truth.players());
            assertThat(seen.net().desyncs()).isZero();
        }
        return truth;
    }

    @Override
    public String toString() {
        return alive.stream()
                .map(station -> station.status)
                .map(status ->
                        status.id + " " + status.kind + " " + status.phase + " " + status.note + " " + status.ending)
                .collect(Collectors.joining("; "));
    }

    private boolean everyoneNames(BenchClient host) {
        return alive.stream()
                .allMatch(station -> station.status.people.stream()
                        .anyMatch(person -> person.host() && person.id() == host.status.id));
    }

    private static boolean isHost(BenchClient station) {
        return station.status.kind == Status.Kind.HOST;
    }

    private BenchClient seat(MatchResources resources, String name, Conditions link) {
        BenchClient station = party.seat(
                resources, party.lan.attach(link), framesPerSecond, homes == null ? null : homes.resolve(name));
        int turn = 7 * (alive.size() + 1);
        station.playedBy(NetYard.keys(
                tick -> Input.of((tick * turn) & 0xffff, 0, Input.STILL, tick % 240 < 12 ? Input.FIRE : 0, 0)));
        alive.add(station);
        return station.ask(new Request.Volunteer(true));
    }
}
