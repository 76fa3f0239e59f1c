package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.core.config.Config;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.math.Angle;
import sirocco.core.session.Ending;
import sirocco.core.session.Hosting;
import sirocco.core.session.Participant;
import sirocco.core.session.Request;
import sirocco.core.session.RoomRules;
import sirocco.core.session.Status;
import sirocco.core.state.Body;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Score;
import sirocco.core.state.Vitals;
import sirocco.net.match.MatchResources;
import sirocco.net.replay.Replay;
import sirocco.tools.bench.BenchClient;
import sirocco.tools.bench.LanParty;

/** The session runs while the renderer loads. */
class SessionLoadingTest extends Party {
    private final NetYard yard = new NetYard();
    private final MatchResources arena = NetYard.plain();

    @Test
    void aSoloMatchWaitsForItsFirstPicture(@TempDir Path home) {
        try (SlowWindow ada = new SlowWindow(
                        party, yard.arena(), home, new Request.Play(NetYard.options(4), NetYard.player("Ada")))
                .open()) {
            ada.run(40);
            assertThat(ada.status.phase).isEqualTo(Status.Phase.LOADING);
            assertThat(yard.truth().tick()).isZero();
            assertThat(ada.net.replay()).isEmpty();

            ada.loaded = true;
            ada.run(1);

            assertThat(ada.status.phase).isEqualTo(Status.Phase.PLAYING);
            assertThat(yard.truth().tick()).isBetween(Config.TICK_RATE - 10, Config.TICK_RATE);
            assertThat(ada.begun).hasSize(1);
        }
    }

    @Test
    void guestsWaitInTheirSeatsForAHostWhoIsLoading(@TempDir Path home) {
        Hosting hosting = new Hosting("Ada's game", "", Hosting.DEFAULT_PORT, "");
        Path replay;
        try (SlowWindow ada = new SlowWindow(
                        party, yard.arena(), home, new Request.Host(NetYard.options(0), NetYard.player("Ada"), hosting))
                .open()) {
            BenchClient bo = party.seat(arena, NEAR, 60).join(ada.status.addresses.get(0), "Bo");
            ada.run(130);
            assertThat(yard.truth().tick()).isZero();
            assertThat(bo.status.ending).isNull();

            ada.loaded = true;
            ada.run(2);

            assertThat(bo.playing()).isTrue();
            assertThat(bo.status.graph.reconnects).isZero();
            replay = ada.net.replay().orElseThrow();
        }
        assertThat(Replay.read(replay, arena).rejections()).isEmpty();
    }

    @Test
    void aGuestKeepsTheirSeatThroughLongLoadsAndCatchesUp() {
        BenchClient ada = host(yard.arena(), NetYard.options(0), "");
        try (SlowWindow bo = new SlowWindow(party, arena, null, joining(addressOf(ada))).open()) {
            loadsAndCatchesUp(bo, ada);

            ada.ask(new Request.ChooseMap("hall")).ask(new Request.ChangeRules(MatchRules.unlimited(Mode.TDM)));
            loadsAndCatchesUp(bo, ada);

            assertThat(bo.begun).extracting(MatchSetup::map).containsExactly("yard", "hall");
        }
    }

    @Test
    void aGuestHasNoBodyToShootAtWhileLoadingWhetherLateOrAfterAChangeOfMap() {
        BenchClient ada = host(yard.arena(), NetYard.options(4), "");
        party.run(2);
        try (SlowWindow bo = new SlowWindow(party, arena, null, joining(addressOf(ada))).open()) {
            spawnsOnlyOnceLoaded(bo);
            ada.ask(new Request.ChooseMap("hall")).ask(new Request.ChangeRules(MatchRules.unlimited(Mode.TDM)));
            spawnsOnlyOnceLoaded(bo);
        }
    }

    @Test
    void aPlayerWhoCrashedIsTakenOutOfHarmsWayWhileTheyLoadAgain(@TempDir Path home) {
        LanParty.Hosted hosted = serve(yard.arena(), NetYard.options(0));
        BenchClient crashed =
                awaitPlay(party.seat(arena, party.lan.attach(NEAR), 60, home).join(hosted.address(), "Bo"));
        crashed.computer.plug(false);
        crashed.close();
        try (SlowWindow bo = new SlowWindow(party, arena, home, joining(hosted.address())).open()) {
            bo.run(5);
            assertThat(yard.truth().player(0).alive()).isFalse();
            bo.loaded = true;
            bo.run(0.5);
            assertThat(yard.truth().player(0).alive()).isTrue();
            assertThat(yard.truth().player(0).score.get(Score.DEATHS)).isZero();
        }
    }

    @Test
    void aWarmUpWaitsHalfAMinuteForAGuestWhoNeverLoads() {
        BenchClient ada = host(yard.arena(), NetYard.options(0), RoomRules.PLAIN.withOpening(RoomRules.Opening.LOBBY));
        try (SlowWindow bo = new SlowWindow(party, arena, null, joining(addressOf(ada))).open()) {
            ada.ask(new Request.StartMatch());
            bo.run(32);
            assertThat(MatchPhase.of(yard.truth())).isEqualTo(MatchPhase.WARM_UP);
            bo.run(7);
            assertThat(MatchPhase.of(yard.truth())).isEqualTo(MatchPhase.LIVE);
            assertThat(yard.truth().player(1).vitals.get(Vitals.SPAWNS)).isZero();
        }
    }

    @Test
    void aGuestWhoseFramesStopWhileTheWindowOpensFacesAsTheirSpawnDoes() {
        BenchClient ada = host(yard.arena(), NetYard.options(0), "");
        try (SlowWindow bo = new SlowWindow(party, arena, null, joining(addressOf(ada)))) {
            party.run(70);
            bo.open().run(1);
            bo.loaded = true;
            bo.run(1);

            assertThat(bo.status.slot).isOne();
            assertThat(bo.status.graph.reconnects).isZero();
            assertThat(yard.truth().player(1).body.get(Body.YAW)).isEqualTo(Angle.HALF);
        }
    }

    @Test
    void aPlayerWhoCrashedComesBackToADrainingServer(@TempDir Path home) {
        LanParty.Hosted hosted = serve(arena, NetYard.options(0));
        BenchClient crashed =
                awaitPlay(party.seat(arena, party.lan.attach(NEAR), 60, home).join(hosted.address(), "Bo"));
        hosted.server().drain();
        crashed.computer.plug(false);
        crashed.close();
        party.run(5);

        try (SlowWindow bo = new SlowWindow(party, arena, home, joining(hosted.address())).open()) {
            bo.run(0.5);
            bo.loaded = true;
            bo.run(0.5);

            assertThat(bo.status.ending).isNull();
            assertThat(bo.status.phase).isEqualTo(Status.Phase.PLAYING);
            assertThat(hosted.server().figures().players()).isOne();
        }
    }

    @Test
    void aFailureIsKnownBeforeTheWindowOpens(@TempDir Path folder) throws IOException {
        String locked = addressOf(host(arena, NetYard.options(0), "sesame"));
        Path notAReplay = Files.writeString(folder.resolve("notes.replay"), "notes");

        assertFails(joining(locked), Ending.Reason.WRONG_PASSWORD);
        assertFails(joining(locked.replace(":" + Hosting.DEFAULT_PORT, ":28200")), Ending.Reason.SILENT_HOST);
        assertFails(new Request.Watch(notAReplay, 0), Ending.Reason.BAD_DATA);
        assertFails(
                new Request.Play(NetYard.options(0).withMap("nowhere"), NetYard.player("Bo")), Ending.Reason.BAD_DATA);
    }

    @Test
    void aReplayWaitsForThePictureOfItsOwnLevel(@TempDir Path folder) {
        Path file = folder.resolve("hall.replay");
        ReplayFileTest.record(arena, NetYard.options(2).withMap("hall"), 600, file);
        try (SlowWindow viewer = new SlowWindow(party, arena, null, new Request.Watch(file, 0)).open()) {
            viewer.run(3);
            assertThat(viewer.begun).extracting(MatchSetup::level).containsExactly(NetYard.HALL);
            assertThat(viewer.tick()).isZero();

            viewer.loaded = true;
            viewer.run(1);

            assertThat(viewer.tick()).isBetween(Config.TICK_RATE - 10, Config.TICK_RATE + 1);
        }
    }

    /** The load outlasts the minute for which a silent player's seat is held. */
    private void loadsAndCatchesUp(SlowWindow guest, BenchClient host) {
        guest.run(70);
        assertThat(guest.status.phase).isEqualTo(Status.Phase.LOADING);
        assertThat(host.status.people).extracting(Participant::connected).containsExactly(true, true);

        guest.loaded = true;
        guest.run(0.5);

        assertThat(guest.status.phase).isEqualTo(Status.Phase.PLAYING);
        assertThat(guest.status.slot).isOne();
        assertThat(yard.truth().tick() - guest.tick()).isLessThan(12);
        assertThat(guest.status.graph.desyncs).isZero();
        assertThat(yard.truth().player(1).body.get(Body.YAW)).isEqualTo(Angle.HALF);
    }

    private void spawnsOnlyOnceLoaded(SlowWindow guest) {
        guest.run(5);
        PlayerRow soldier = yard.truth().player(guest.status.id);
        assertThat(soldier.name()).isEqualTo("Bo");
        assertThat(soldier.vitals.get(Vitals.SPAWNS)).isZero();

        guest.loaded = true;
        guest.run(0.3);
        assertThat(soldier.alive()).isTrue();
        assertThat(guest.snapshot.viewed).isEqualTo(soldier.slot);
    }

    private void assertFails(Request request, Ending.Reason reason) {
        try (SlowWindow window = new SlowWindow(party, arena, null, request)) {
            assertThat(window.status.ending).extracting(Ending::reason).isEqualTo(reason);
        }
    }

    private static Request joining(String address) {
        return new Request.Join(address, "", Request.Join.ANY_MATCH, false, NetYard.player("Bo"));
    }
}
