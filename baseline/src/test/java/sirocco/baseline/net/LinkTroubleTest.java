package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Request;
import sirocco.net.NetSubsystem;
import sirocco.net.match.MatchResources;
import sirocco.net.transport.SimulatedLan.Conditions;
import sirocco.tools.bench.BenchClient;
import sirocco.tools.bench.LanParty;

/** Copied tickets, stopped programs and bursts of loss. */
class LinkTroubleTest extends Party {
    @TempDir
    Path home;

    private final NetYard server = new NetYard();
    private final MatchResources arena = NetYard.plain();

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void twoCopiesOfOneHomeAreTwoPlayers(boolean atOnce, @TempDir Path copy) throws IOException {
        String address = serve(server.arena(), NetYard.options(0)).address();
        awaitPlay(start(address, home)).close();
        Path tickets = Files.createDirectories(copy.resolve("cache/tickets"));
        try (Stream<Path> files = Files.list(home.resolve("cache/tickets"))) {
            Path ticket = files.findFirst().orElseThrow();
            Files.copy(ticket, tickets.resolve(ticket.getFileName()));
        }

        BenchClient first = start(address, home);
        party.run(atOnce ? 0 : 1);
        BenchClient second = start(address, copy);
        party.run(8);

        assertThat(List.of(self(first).name(), self(second).name())).containsExactlyInAnyOrder("Ada", "Ada 2");
        assertThat(first.status.graph.reconnects + second.status.graph.reconnects)
                .isZero();
        int slot = second.status.slot;
        crash(second);
        assertThat(awaitPlay(start(address, copy)).status.slot).isEqualTo(slot);
    }

    @Test
    void aWindowThatCrashedGetsItsSeatOnADrainingServer() {
        LanParty.Hosted hosted = serve(server.arena(), NetYard.options(0, NetYard.lasting(60)));
        join(arena, hosted.address(), "Bo", NEAR);
        crash(awaitPlay(start(hosted.address(), home)));
        hosted.server().drain();

        Request join = new Request.Join(hosted.address(), "", 0, false, NetYard.player("Ada"));
        NetSubsystem window = NetSubsystem.stepped(arena, party.clock, home, party.lan.attach(NEAR));
        window.openForWindow(EventBus.forLogic());
        window.request(join);

        assertThat(party.runUntil(window::connect, 3)).isTrue();
        assertThat(window.status().ending).isNull();
        assertThat(hosted.server().figures().players()).isEqualTo(2);
        window.stop();
    }

    @Test
    void aServerThatWasStoppedForOverAMinuteKeepsItsSeats() {
        BenchClient host = host(server.arena(), NetYard.options(0), "");
        BenchClient guest = join(arena, addressOf(host), "Bo", NEAR);
        List<ChatLine> chat = chatOf(host);

        // It runs again before it has read its socket.
        host.freeze(true);
        host.computer.plug(false);
        party.run(65);
        host.freeze(false);
        party.run(0.1);
        host.computer.plug(true);
        party.run(2);

        assertThat(chat).isEmpty();
        assertThat(guest.playing()).isTrue();
        assertThat(guest.net.summary().orElseThrow().players()).hasSize(2);
    }

    @Test
    void burstsOfLossOnALongLinkDoNotLeaveTheWorldBehind() {
        String address = serve(server.arena(), NetYard.options(4)).address();
        BenchClient ada = join(arena, address, "Ada", new Conditions(400, 0, 0, 0));
        int samples = 0;
        int stale = 0;

        for (int millis = 0; millis < 30_000; millis += 20, samples++) {
            ada.computer.plug(millis % 400 >= 100);
            party.run(0.02);
            stale += server.truth().tick() - tickOf(ada) > Config.TICK_RATE ? 1 : 0;
        }

        assertThat(stale).isLessThan(samples / 100);
    }

    /** A packet of ticks leaves on every other tick, so the game is ended on two ticks in a row. */
    @ParameterizedTest
    @ValueSource(doubles = {1, 1.009})
    void aGoodbyeThatOvertakesTheLastTicksLosesNone(double seconds) {
        LanParty.Hosted hosted = serve(server.arena(), NetYard.options(0));
        List<BenchClient> guests = Stream.of("Ada", "Bo", "Cy", "Di")
                .map(name ->
                        party.seat(arena, new Conditions(20, 15, 0, 0), 500).join(hosted.address(), name))
                .toList();
        party.run(seconds);

        hosted.server().close();

        for (BenchClient guest : guests) {
            endingOf(guest);
            assertThat(tickOf(guest)).isEqualTo(server.truth().tick());
        }
    }

    private BenchClient start(String address, Path from) {
        return party.seat(arena, party.lan.attach(NEAR), 60, from).join(address, "Ada");
    }

    private static void crash(BenchClient station) {
        station.computer.plug(false);
        station.close();
    }
}
