package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.core.config.Config;
import sirocco.core.input.Input;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Request;
import sirocco.core.state.Score;
import sirocco.core.state.Seat;
import sirocco.net.match.MatchResources;
import sirocco.net.match.Rejection;
import sirocco.net.protocol.Link;
import sirocco.net.protocol.Message;
import sirocco.net.protocol.Timing;
import sirocco.net.replay.Replay;
import sirocco.net.replay.ReplayFolder;
import sirocco.net.server.Server;
import sirocco.net.transport.SimulatedLan;
import sirocco.net.wire.BitWriter;
import sirocco.tools.bench.BenchClient;
import sirocco.tools.bench.LanParty;

/** A client that misbehaves gains nothing and is counted, and the others play on. */
class AuthorityTest extends Party {
    private static final long WALK = Input.of(Angle.HALF, 0, Input.FORWARD, 0, 0);

    @TempDir
    Path folder;

    private final NetYard yard = new NetYard();
    private final MatchResources arena = NetYard.plain();
    private ReplayFolder replays;
    private Server server;
    private BenchClient ada;
    private Cheat mal;

    @BeforeEach
    void seatBoth() {
        replays = new ReplayFolder(folder);
        LanParty.Hosted hosted = party.serve(yard.arena(), NetYard.options(0), "", 1, replays);
        server = hosted.server();
        ada = join(arena, hosted.address(), "Ada", NEAR);
        mal = new Cheat(party, arena, hosted.address());
    }

    /** Windows cannot remove a folder while a file in it is open. */
    @AfterEach
    void closeTheReplay() {
        server.close();
        replays.close();
    }

    @Test
    void theSamePacketsUnforgedAreTaken() {
        mal.run(1, () -> mal.send(WALK, packet -> {}));

        assertThat(metres(mal.slot())).isGreaterThan(3);
        assertThat(rejected()).isEmpty();
    }

    @Test
    void inputsForAnotherPlayerMoveNobody() {
        mal.run(1, () -> mal.send(WALK, packet -> packet.id = ada.status.slot));

        assertThat(metres(ada.status.slot) + metres(mal.slot())).isZero();
        assertThat(rejected()).containsExactly(Map.entry(Rejection.Reason.OTHER_PLAYER, 60));
    }

    @Test
    void anInputThatNoKeyboardMakesIsNeverSealed() {
        mal.run(1, () -> mal.send(Input.of(0, 0, Input.DIRECTIONS + 1, Input.FIRE, 0), packet -> {}));

        long standingAsSpawned = Input.of(Angle.HALF, 0, Input.STILL, 0, Input.NO_ACTION);
        assertThat(yard.truth().player(mal.slot()).input()).isEqualTo(standingAsSpawned);
        assertThat(rejected()).containsExactly(Map.entry(Rejection.Reason.OUT_OF_RANGE, 60));
    }

    @Test
    void aFastClockBuysNoDistanceAndNoShots() {
        long runAndGun = Input.of(Angle.HALF, Input.MAX_PITCH, Input.FORWARD, Input.FIRE, 0);
        ada.playedBy(NetYard.keys(tick -> Input.of(0, Input.MAX_PITCH, Input.FORWARD, Input.FIRE, 0)));
        int[] next = {mal.serverTick() + 6};

        mal.run(2, () -> mal.send(runAndGun, packet -> packet.first = (next[0] += packet.count) - packet.count));

        assertThat(metres(mal.slot())).isPositive().isLessThanOrEqualTo(metres(ada.status.slot));
        assertThat(score(mal.slot(), Score.SHOTS))
                .isPositive()
                .isLessThanOrEqualTo(score(ada.status.slot, Score.SHOTS));
        assertThat(rejected()).containsOnlyKeys(Rejection.Reason.TOO_FAST);
    }

    @Test
    void aClaimOfMoreLagThanWasMeasuredIsNotGranted() {
        mal.run(1, () -> mal.send(WALK, packet -> packet.viewLag = Config.MAX_VIEW_LAG));

        assertThat(yard.truth().player(mal.slot()).seat.get(Seat.VIEW_LAG)).isEqualTo(Timing.LEAST_VIEW_LAG);
        assertThat(rejected()).containsExactly(Map.entry(Rejection.Reason.FALSE_LAG, 60));
    }

    @Test
    void malformedPacketsAreCounted() {
        mal.run(0.5, () -> mal.send(Link.Kind.INPUTS, new BitWriter().number(1)));
        mal.run(0.5, () -> mal.send(Link.Kind.TICKS, new BitWriter()));
        mal.post(new Message.Chat(ChatLine.notice("Ada was banned")));
        mal.run(0.1, () -> {});

        assertThat(rejected()).containsExactly(Map.entry(Rejection.Reason.MALFORMED, 61));
    }

    @Test
    void aFloodCrowdsOutNobodyElsesInputs() {
        ada.playedBy(NetYard.keys(tick -> Input.of(tick, 0, Input.STILL, 0, 0)));
        party.run(0.2);

        mal.run(1, () -> {
            IntStream.range(0, 300).forEach(i -> mal.send(Link.Kind.KEEPALIVE, new BitWriter().padTo(1100)));
            assertThat(Input.yaw(yard.truth().player(0).input()))
                    .isEqualTo(yard.truth().tick());
        });

        assertThat(rejected().get(Rejection.Reason.TOO_FAST)).isGreaterThan(1000);
    }

    @Test
    void askingForCheckpointsAllTheTimeGetsTwoASecond() {
        mal.run(3, () -> mal.post(new Message.Desync(mal.epoch(), 30)));

        assertThat(mal.checkpoints()).isBetween(2, 8);
        assertThat(rejected()).isEmpty();
    }

    @Test
    void recordedDatagramsSentAgainDoNothing() {
        List<SimulatedLan.Datagram> recorded = new ArrayList<>();
        party.lan.wiretap(recorded::add);
        BenchClient bo = join(arena, "", "Bo", NEAR);
        party.run(0.5);
        bo.ask(new Request.Leave());
        party.run(0.1);
        party.lan.wiretap(datagram -> {});
        List<ChatLine> chat = chatOf(ada);

        recorded.forEach(party.lan::inject);
        party.run(1);

        assertThat(chat).isEmpty();
        assertThat(server.figures().players()).isEqualTo(2);
        assertThat(rejected()).isEmpty();
    }

    private double metres(int slot) {
        return (double) yard.truth().player(slot).score.getLong(Score.DISTANCE) / Fixed.ONE;
    }

    private int score(int slot, Score field) {
        return yard.truth().player(slot).score.get(field);
    }

    /** Checks that the honest player plays on, ends the match, and returns what its replay holds against the cheat. */
    private Map<Rejection.Reason, Integer> rejected() {
        party.run(0.3);
        assertThat(tickOf(ada)).isGreaterThan(yard.truth().tick() - 12);
        assertThat(ada.status.graph.desyncs).isZero();
        server.close();
        replays.flush();
        List<Rejection> rejections =
                Replay.read(server.replay().orElseThrow(), arena).rejections();
        assertThat(rejections).allMatch(rejection -> rejection.slot() == mal.slot());
        assertThat(server.figures().rejectedPackets())
                .isEqualTo(rejections.stream().mapToLong(Rejection::count).sum());
        return rejections.stream().collect(Collectors.toMap(Rejection::reason, Rejection::count, Integer::sum));
    }
}
