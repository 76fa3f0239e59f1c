package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.loop.Clock;
import sirocco.core.loop.Loop;
import sirocco.core.loop.ManualClock;
import sirocco.core.math.Angle;
import sirocco.core.registry.Registry;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Ending;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.vocabulary.Topics;
import sirocco.net.NetSubsystem;
import sirocco.net.match.Summary;
import sirocco.net.transport.SimulatedLan.Conditions;
import sirocco.tools.bench.BenchClient;
import sirocco.tools.bench.MouseHand;

/** A match on the embedded server. */
class SoloTest extends Party {
    private static final Request PLAY = new Request.Play(NetYard.options(5), NetYard.player("Ada"));

    @Test
    void aSteppedMatchRepeatsExactlyAfterAnotherInTheSameSubsystem() {
        ManualClock clock = new ManualClock();
        EventBus bus = EventBus.forLogic();
        NetSubsystem net = NetSubsystem.stepped(NetYard.plain(), clock, null);
        List<String> frames = new ArrayList<>();
        bus.on(
                Topics.MATCH_FRAME,
                frame -> frames.add(frame.confirmed.hash() + " " + frame.alpha + frame.players.get(1).eye));
        bus.on(Topics.WEAPON_FIRE, shot -> frames.add("shot " + shot.actor));
        List<List<String>> runs = new ArrayList<>();
        try (Registry registry = Registry.start(bus, 0, List.of(net))) {
            Loop loop = new Loop(clock, registry);
            for (int run = 0; run < 2; run++) {
                net.request(PLAY);
                for (int frame = 0; frame < 333; frame++) {
                    clock.advanceFrame(60);
                    loop.frame();
                }
                runs.add(List.copyOf(frames));
                frames.clear();
            }
        }

        assertThat(runs.get(1)).isEqualTo(runs.get(0)).anyMatch(line -> line.startsWith("shot"));
    }

    @Test
    void theFirstFrameOfALifeFacesTheWayThatItSpawned() {
        NetYard yard = new NetYard().puppets((state, tick) -> {
            if (tick.number == 100) {
                tick.commands.add(NetYard.place(0, 3, 3, Angle.QUARTER));
            }
        });
        BenchClient ada = awaitPlay(party.seat(yard.arena(), NEAR, 60)
                .playedBy(NetYard.keys(tick -> 0))
                .ask(PLAY));

        party.runUntil(() -> tickOf(ada) >= 100, 2);

        assertThat(ada.snapshot().players.get(0).yaw).isCloseTo((float) Math.PI / 2, within(0.001f));
    }

    @Test
    void soloPlayOpensNoSocketAndIsRecorded(@TempDir Path home) {
        BenchClient ada = awaitPlay(
                party.seat(NetYard.plain(), party.lan.attach(NEAR), 60, home).ask(PLAY));
        party.run(3);
        ada.close();

        Summary summary = ada.net.summary().orElseThrow();
        assertThat(ada.computer.bytesUp()).isZero();
        assertThat(summary.net()).isNull();
        assertThat(summary.replay()).hasParentRaw(home.resolve("replays"));
        assertThat(ReplayFileTest.verify(summary.replay()).summary()).isEqualTo(summary);
    }

    @Test
    void aPauseStopsASoloMatchButNotAHostedOne() {
        NetYard solo = new NetYard();
        NetYard hosted = new NetYard();
        BenchClient ada = awaitPlay(party.seat(solo.arena(), NEAR, 60).ask(PLAY));
        BenchClient bo = host(hosted.arena(), NetYard.options(0), "");
        Stream.of(ada, bo).forEach(station -> station.ask(new Request.Pause(true)));
        party.run(0.1);
        int pausedAt = solo.truth().tick();

        party.run(90);
        assertThat(solo.truth().tick()).isEqualTo(pausedAt);
        assertThat(ada.snapshot().dt).isZero();
        assertThat(hosted.truth().tick()).isGreaterThan(90 * Config.TICK_RATE);
        ada.ask(new Request.Pause(false));
        party.run(1);

        assertThat(solo.truth().tick() - pausedAt).isBetween(115, 121);
        assertThat(ada.playing()).isTrue();
    }

    @Test
    void theNextMatchFollowsWithANewSeedAndItsOwnReplay(@TempDir Path home) {
        BenchClient ada = party.seat(NetYard.plain(), party.lan.attach(NEAR), 60, home);
        List<Long> seeds = new ArrayList<>();
        ada.bus.on(Topics.MATCH_BEGIN, setup -> seeds.add(setup.seed()));
        ada.ask(new Request.Play(NetYard.options(3, NetYard.lasting(2)), NetYard.player("Ada")));

        assertThat(party.runUntil(() -> seeds.size() == 2, 60)).isTrue();
        party.run(1);
        ada.ask(new Request.Leave()).ask(new Request.ListReplays());
        party.run(0.1);

        assertThat(seeds).startsWith(7L).doesNotHaveDuplicates();
        assertThat(ada.net.summary().orElseThrow().seed()).isEqualTo(seeds.get(1));
        assertThat(ada.status.shelf.replays()).hasSize(2).allMatch(entry -> entry.ticks() > 0);
    }

    @Test
    void theServerRunsOnItsOwnThreadWhileNoFrameDoes() throws InterruptedException {
        CompletableFuture<String> thread = new CompletableFuture<>();
        NetYard yard = new NetYard().puppets((state, tick) -> {
            if (tick.number == 60) {
                thread.complete(Thread.currentThread().getName());
            }
        });
        NetSubsystem net = NetSubsystem.threaded(yard.arena(), Clock.SYSTEM, null);
        try (Registry registry = Registry.start(EventBus.forLogic(), 0, List.of(net))) {
            Loop loop = new Loop(Clock.SYSTEM, registry);
            net.request(PLAY);
            while (net.status().phase != Status.Phase.PLAYING && net.status().ending == null) {
                loop.frame();
                Thread.sleep(5);
            }
            assertThat(thread).succeedsWithin(Duration.ofMinutes(1)).isEqualTo("server-1");
        }
        assertThat(net.summary().orElseThrow().ticks()).isGreaterThanOrEqualTo(60);
    }

    @Test
    void aMatchThatThrowsEndsLoudly() {
        NetYard yard = new NetYard().puppets((state, tick) -> {
            if (tick.number == 100) {
                throw new IllegalStateException("A fault that the test planted");
            }
        });

        assertThat(endingOf(party.seat(yard.arena(), NEAR, 60).ask(PLAY)).reason())
                .isEqualTo(Ending.Reason.MATCH_FAILED);
    }

    @Test
    void aReadOnlyHomeWarnsAndPlaysOn(@TempDir Path home) throws IOException {
        Files.createFile(home.resolve("replays"));
        BenchClient ada = party.seat(NetYard.plain(), party.lan.attach(NEAR), 60, home);
        List<ChatLine> chat = chatOf(ada);

        awaitPlay(ada.ask(PLAY));
        party.run(1);

        assertThat(chat)
                .singleElement()
                .matches(line -> line.text().startsWith("The match goes on without its replay"));
        assertThat(ada.net.summary().orElseThrow().replay()).isNull();
    }

    @Test
    void aWarmFrameWithItsServerAllocatesAlmostNothing(@TempDir Path home) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        BenchClient ada = party.seat(NetYard.plain(), party.lan.attach(Conditions.PERFECT), 60, home);
        awaitPlay(ada.playedBy(new MouseHand(1)).ask(PLAY));
        party.run(20);

        long before = threads.getCurrentThreadAllocatedBytes();
        party.run(20);

        assertThat((threads.getCurrentThreadAllocatedBytes() - before) / (20 * 60))
                .isLessThan(100);
    }
}
