package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.core.config.Config;
import sirocco.core.input.Input;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.session.Ending;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.Request;
import sirocco.net.match.MatchResources;
import sirocco.net.match.Summary;
import sirocco.net.protocol.Timing;
import sirocco.net.replay.Replay;
import sirocco.net.replay.ReplayFolder;
import sirocco.net.server.BotMatch;
import sirocco.net.server.Server;
import sirocco.net.stats.ServerStats;
import sirocco.net.transport.SimulatedLan;
import sirocco.tools.bench.BenchClient;
import sirocco.tools.bench.LanParty;

/** One server, many matches. */
class ManyMatchesTest extends Party {
    private final MatchResources arena = NetYard.plain();

    @Test
    void eachMatchIsTheOneThatItsSeedGivesAlone() {
        Server server = party.serve(arena, NetYard.options(4), "", 3, null).server();
        party.run(5);
        server.close();

        assertThat(server.summaries()).extracting(Summary::seed).containsExactly(7L, 8L, 9L);
        server.summaries().forEach(summary -> assertThat(summary).isEqualTo(alone(summary)));
    }

    @Test
    void aMatchThatThrowsIsEndedWithItsReplayAndTheOthersNeverNotice(@TempDir Path folder) {
        NetYard faulty = new NetYard().tweak(match -> {
            if (match.setup.seed() == 8 && match.state.tick() == 300) {
                throw new IllegalStateException("A fault that the test planted");
            }
        });
        try (ReplayFolder replays = new ReplayFolder(folder)) {
            LanParty.Hosted hosted = party.serve(faulty.arena(), NetYard.options(4), "", 3, replays);
            BenchClient unlucky = pick(hosted, 2);
            assertThat(endingOf(unlucky).reason()).isEqualTo(Ending.Reason.MATCH_FAILED);
            party.run(6);
            assertThat(hosted.server().figures())
                    .extracting(ServerStats::matches, ServerStats::failedMatches)
                    .containsExactly(3, 1L);
            hosted.server().close();
            replays.flush();

            List<Summary> summaries = hosted.server().summaries();
            assertThat(summaries).hasSize(4);
            Stream.of(summaries.get(0), summaries.get(2))
                    .forEach(summary ->
                            assertThat(summary.hash()).isEqualTo(alone(summary).hash()));
            assertThat(Replay.read(summaries.get(1).replay(), arena).lastTick()).isEqualTo(300);
        }
    }

    @Test
    void peopleAreSeatedTogetherUnlessTheyPickAMatch() {
        LanParty.Hosted hosted = party.serve(arena, NetYard.options(0), "", 3, null);

        BenchClient ada = awaitPlay(pick(hosted, 3));
        BenchClient bo = awaitPlay(pick(hosted, Request.Join.ANY_MATCH));
        BenchClient cy = awaitPlay(pick(hosted, 1));

        assertThat(Stream.of(ada, bo, cy)
                        .map(station -> station.snapshot().setup.seed()))
                .containsExactly(9L, 9L, 7L);
    }

    @Test
    void aCrowdBehindOneAddressAllGetInAndFillOneMatchAfterAnother() {
        LanParty.Hosted hosted = party.serve(arena, NetYard.options(0), "", 4, null);
        SimulatedLan.Computer router = party.lan.attach(new SimulatedLan.Conditions(200, 0, 0, 0));

        IntStream.range(0, 60).forEach(i -> party.seat(arena, router, 30, null).join(hosted.address(), "Ada"));
        party.run(0.5);

        assertThat(hosted.server().figures())
                .extracting(ServerStats::players, ServerStats::matches)
                .containsExactly(60, 3);
    }

    @Test
    void withNoBotsNothingRunsUntilSomebodyComesAndAfterTheyLeave() {
        LanParty.Hosted hosted = party.serve(arena, NetYard.options(0), "", 5, null);
        party.run(2);
        assertThat(hosted.server().figures().ticks()).isZero();

        BenchClient ada = awaitPlay(pick(hosted, 0));
        assertThat(hosted.server().figures().matches()).isEqualTo(1);
        ada.ask(new Request.Leave());
        party.run(0.2);

        assertThat(hosted.server().figures())
                .extracting(ServerStats::matches, ServerStats::finishedMatches)
                .containsExactly(0, 1);
    }

    @Test
    void anOverloadedServerRefusesNewMatchesUntilItKeepsUp() {
        boolean[] slow = {true};
        NetYard heavy = new NetYard().puppets((state, tick) -> party.clock.advance(slow[0] ? Timing.MILLISECOND : 0));
        LanParty.Hosted hosted = party.serve(heavy.arena(), NetYard.options(1), "", 30, null);
        party.runUntil(() -> party.clock.nanos() > 5 * Timing.SECOND, 5);

        ServerStats figures = hosted.server().figures();
        assertThat(figures.overloaded()).isTrue();
        assertThat(figures.line()).endsWith("overloaded");
        assertThat(figures.lateTicks()).isPositive();
        assertThat(figures.matches()).isBetween(8, 20);
        BenchClient late = pick(hosted, 30);
        assertThat(endingOf(late).reason()).isEqualTo(Ending.Reason.OVERLOADED);

        slow[0] = false;
        party.run(6);
        assertThat(hosted.server().figures().matches()).isEqualTo(30);
    }

    @Test
    void drainingLetsMatchesFinishAndStartsNoMore() {
        LanParty.Hosted hosted = party.serve(arena, NetYard.options(2, NetYard.lasting(3)), "", 2, null);
        BenchClient ada = awaitPlay(pick(hosted, 1));

        hosted.server().drain();
        assertThat(endingOf(pick(hosted, 1)).reason()).isEqualTo(Ending.Reason.CLOSING);
        assertThat(ada.playing()).isTrue();
        assertThat(party.runUntil(hosted.server()::drained, 60)).isTrue();

        assertThat(endingOf(ada).reason()).isEqualTo(Ending.Reason.CLOSING);
        assertThat(hosted.server().summaries()).hasSize(2).allMatch(summary -> summary.ticks() > 3 * Config.TICK_RATE);
    }

    @Test
    void aMatchWithNoLimitsDrainsWhenItsPeopleHaveLeft() {
        LanParty.Hosted hosted = party.serve(arena, NetYard.options(2), "", 2, null);
        BenchClient ada = awaitPlay(pick(hosted, 1));

        hosted.server().drain();
        party.run(1);
        assertThat(hosted.server().figures().matches()).isEqualTo(1);
        ada.ask(new Request.Leave());

        assertThat(party.runUntil(hosted.server()::drained, 1)).isTrue();
    }

    @Test
    void aDrainWaitsForPeopleAndNotForBots() {
        LanParty.Hosted hosted = party.serve(arena, NetYard.options(1, NetYard.lasting(600)), "", 2, null);
        BenchClient ada = awaitPlay(pick(hosted, 1));

        hosted.server().drain();
        ada.computer.plug(false);
        assertThat(party.runUntil(hosted.server()::drained, 5)).isFalse();
        ada.computer.plug(true);
        awaitPlay(ada).ask(new Request.Leave());

        assertThat(party.runUntil(hosted.server()::drained, 1)).isTrue();
    }

    @Test
    void aServerThatStoodStillGivesTheTimeUpAndBlamesNobody() {
        NetYard yard = new NetYard();
        LanParty.Hosted hosted = party.serve(yard.arena(), NetYard.options(0), "", 1, null);
        BenchClient ada = awaitPlay(pick(hosted, 1).playedBy(NetYard.keys(tick -> Input.of(tick, 0, 0, 0, 0))));
        party.run(1);

        party.clock.advance(10 * Timing.SECOND);
        party.run(3);

        assertThat(yard.truth().tick()).isLessThan(5 * Config.TICK_RATE);
        assertThat(Input.yaw(yard.truth().player(0).input()))
                .isEqualTo(yard.truth().tick());
        assertThat(tickOf(ada)).isGreaterThan(yard.truth().tick() - 12);
        assertThat(hosted.server().figures().rejectedPackets()).isZero();
    }

    private BenchClient pick(LanParty.Hosted hosted, int match) {
        return party.seat(arena, NEAR, 60)
                .ask(new Request.Join(hosted.address(), "", match, false, NetYard.player("Ada")));
    }

    private Summary alone(Summary like) {
        MatchOptions options =
                new MatchOptions(OptionalLong.of(like.seed()), MatchRules.unlimited(Mode.TDM), 4, Difficulty.NORMAL);
        try (BotMatch match = new BotMatch(arena, options, null)) {
            IntStream.range(0, like.ticks()).forEach(tick -> match.step());
            return match.summary();
        }
    }
}
