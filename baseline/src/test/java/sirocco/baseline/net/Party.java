package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Ending;
import sirocco.core.session.Hosting;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.Request;
import sirocco.core.session.RoomRules;
import sirocco.core.session.Status;
import sirocco.core.state.PlayerRow;
import sirocco.core.vocabulary.Topics;
import sirocco.net.match.MatchResources;
import sirocco.net.transport.SimulatedLan.Conditions;
import sirocco.tools.bench.BenchClient;
import sirocco.tools.bench.LanParty;

/** What the tests on a simulated LAN share: a fresh party, and short ways to fill it. */
abstract class Party {
    static final Conditions NEAR = new Conditions(4, 1, 0, 0);

    final LanParty party = new LanParty(11);

    @AfterEach
    void goHome() {
        party.close();
    }

    LanParty.Hosted serve(MatchResources arena, MatchOptions options) {
        return party.serve(arena, options, "", 1, null);
    }

    /** A new station that has joined and is playing. */
    BenchClient join(MatchResources arena, String address, String name, Conditions link) {
        return awaitPlay(party.seat(arena, link, 60).join(address, name));
    }

    BenchClient watch(MatchResources arena, String address, String name) {
        return party.seat(arena, NEAR, 60)
                .ask(new Request.Join(address, "", Request.Join.ANY_MATCH, true, NetYard.player(name)));
    }

    BenchClient host(MatchResources arena, MatchOptions options, String password) {
        Hosting hosting = new Hosting("Ada's game", "", Hosting.DEFAULT_PORT, password);
        return awaitPlay(party.seat(arena, Conditions.PERFECT, 60)
                .ask(new Request.Host(options, NetYard.player("Ada"), hosting)));
    }

    /** A host who goes from match to match by these rules. Their match need not have begun. */
    BenchClient host(MatchResources arena, MatchOptions options, RoomRules room) {
        Hosting hosting = new Hosting("Ada's game", "", Hosting.DEFAULT_PORT, "");
        BenchClient host = party.seat(arena, Conditions.PERFECT, 60)
                .ask(new Request.Host(options, NetYard.player("Ada"), hosting, room));
        party.run(0.2);
        return host;
    }

    void await(String what, double seconds, BooleanSupplier goal) {
        assertThat(party.runUntil(goal, seconds))
                .as("%s within %s s", what, seconds)
                .isTrue();
    }

    BenchClient awaitPlay(BenchClient station) {
        party.run(0.02);
        assertThat(party.runUntil(station::playing, 5))
                .as("playing, but: %s", station.status.ending)
                .isTrue();
        return station;
    }

    /** How a station's session ends, which must take at most five seconds. */
    Ending endingOf(BenchClient station) {
        // A whole frame at 30 a second, or a station that has just asked to join would still show its last ending.
        party.run(0.04);
        assertThat(party.runUntil(() -> station.status.ending != null, 5))
                .as("ended within 5 s")
                .isTrue();
        assertThat(station.status.phase).isEqualTo(Status.Phase.IDLE);
        return station.status.ending;
    }

    static String addressOf(BenchClient host) {
        return host.status.addresses.get(0);
    }

    static List<ChatLine> chatOf(BenchClient station) {
        List<ChatLine> lines = new ArrayList<>();
        station.bus.on(Topics.SESSION_CHAT, lines::add);
        return lines;
    }

    /** The tick of its confirmed state, which its picture does not show during a kill cam. */
    static int tickOf(BenchClient station) {
        return station.net.summary().orElseThrow().ticks();
    }

    static PlayerRow self(BenchClient station) {
        return station.snapshot().confirmed.player(station.status.slot);
    }
}
