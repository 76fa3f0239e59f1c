package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sirocco.core.config.Config;
import sirocco.core.input.Input;
import sirocco.core.math.Angle;
import sirocco.core.math.Vec;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Request;
import sirocco.core.session.Timeline;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;
import sirocco.core.vocabulary.Topics;
import sirocco.net.match.MatchResources;
import sirocco.net.match.Summary;
import sirocco.tools.bench.BenchClient;

/** Watching a replay. */
class ViewerTest extends Party {
    private static final int TICKS = 60 * Config.TICK_RATE;
    private static final long[] HASHES = new long[TICKS + 1];

    @TempDir
    static Path folder;

    private static Summary played;

    private int ticksRun;
    private final BenchClient viewer =
            party.seat(new NetYard().tweak(match -> ticksRun++).arena(), NEAR, 60);
    private final Timeline timeline = viewer.status.timeline;

    @BeforeAll
    static void record() {
        MatchResources arena = new NetYard()
                .tweak(match -> HASHES[match.state.tick()] = match.state.hash())
                .arena();
        played = ReplayFileTest.record(arena, NetYard.options(6), TICKS, folder.resolve("match.replay"));
    }

    @ParameterizedTest
    @CsvSource({"0.25, 30", "1, 120", "16, 1920", "99, 1920"})
    void itPlaysAtTheSpeedAskedForAndPauses(float speed, int ticksASecond) {
        open(600).ask(new Request.Speed(speed));
        party.run(1);
        viewer.ask(new Request.Pause(true));
        party.run(1);

        assertThat(timeline.tick - 600).isCloseTo(ticksASecond, withinPercentage(8));
        assertThat(viewer.snapshot().confirmed.hash()).isEqualTo(HASHES[timeline.tick]);
        assertThat(viewer.snapshot().dt).isZero();
    }

    @Test
    void theTimelineMarksEveryKill() {
        open(0);
        party.runUntil(() -> timeline.indexedTick == TICKS, 5);

        assertThat(timeline.lastTick).isEqualTo(TICKS);
        assertThat(timeline.kills)
                .isNotEmpty()
                .hasSize(played.players().stream()
                        .mapToInt(Summary.Player::deaths)
                        .sum());
    }

    @Test
    void onceIndexedASeekAnywhereTakesOneSilentFrameOfFewTicks() {
        open(0).ask(new Request.Pause(true));
        party.runUntil(() -> timeline.indexedTick == TICKS, 5);
        party.run(0.1);
        List<String> heard = new ArrayList<>();
        viewer.bus.on(Topics.WEAPON_FIRE, shot -> heard.add("shot"));

        for (int tick : new int[] {TICKS, 1, 3333, 3332, 3400, 240, 7000}) {
            ticksRun = 0;
            viewer.ask(new Request.Seek(tick));
            party.runUntil(() -> timeline.tick == tick, 0.018);

            assertThat(viewer.snapshot().confirmed.hash()).isEqualTo(HASHES[tick]);
            assertThat(viewer.snapshot().cut).isTrue();
            assertThat(ticksRun).isLessThan(300);
        }
        assertThat(heard).isEmpty();
    }

    @Test
    void itLooksThroughAnyEyesFromBehindOrFromAnywhere() {
        open(300).ask(new Request.Pause(true)).ask(new Request.Follow(5)).ask(new Request.FollowNext(1));
        party.run(0.1);
        assertThat(viewer.snapshot().viewed).isZero();

        viewer.ask(new Request.Look(Snapshot.Viewpoint.CHASE)).ask(new Request.FollowNext(-1));
        party.run(0.1);
        assertThat(viewer.snapshot().viewed).isEqualTo(5);
        assertThat(viewer.snapshot().viewpoint).isEqualTo(Snapshot.Viewpoint.CHASE);

        viewer.ask(new Request.Look(Snapshot.Viewpoint.FREE));
        party.run(0.1);
        Vector3f start = new Vector3f(viewer.snapshot().freePosition);
        assertThat(start.distance(viewer.snapshot().players.get(5).eye)).isLessThan(1);
        viewer.playedBy(NetYard.keys(tick -> Input.of(0, 0, Input.FORWARD, 0, 0)));
        party.run(1);
        Vector3f ahead = Units.look(viewer.snapshot().freeYaw, 0, new Vector3f());
        assertThat(viewer.snapshot().freePosition.distance(start.fma(8, ahead))).isLessThan(0.2f);
    }

    @Test
    void aDamagedFilePlaysUpToTheDamageAndSaysSo() throws IOException {
        byte[] bytes = Files.readAllBytes(played.replay());
        Path cut = Files.write(folder.resolve("cut.replay"), Arrays.copyOf(bytes, bytes.length / 2));
        List<ChatLine> chat = chatOf(viewer);

        awaitPlay(viewer.ask(new Request.Watch(cut, TICKS)));
        party.run(1);

        assertThat(timeline.tick).isEqualTo(timeline.lastTick).isBetween(1, TICKS / 2);
        assertThat(timeline.damage).contains("after tick " + timeline.tick);
        assertThat(chat).containsExactly(ChatLine.warning(timeline.damage));
    }

    @Test
    void aFileThatIsNoReplayEndsTheSessionWithTheReason() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.replay"), "Nothing to see here at all");

        assertThat(endingOf(viewer.ask(new Request.Watch(notes, 0))).message()).contains("is not a Sirocco replay");
    }

    @Test
    void aPlayersEyesShowOpponentsWhereThatPlayerSawThem(@TempDir Path home) {
        MatchResources arena = new NetYard()
                .puppets((state, tick) ->
                        tick.inputs[1] = Input.of(Angle.QUARTER, 0, tick.number / 200 % 2 * 8 + 1, 0, 0))
                .arena();
        BenchClient ada = awaitPlay(party.seat(arena, party.lan.attach(NEAR), 60, home)
                .ask(new Request.Play(NetYard.options(1), NetYard.player("Ada"))));
        party.run(2.5);
        int ownTick = ada.snapshot().predicted.tick();
        Vector3f seen = new Vector3f(ada.snapshot().players.get(1).position);
        party.run(1);
        ada.close();

        awaitPlay(viewer.ask(new Request.Watch(ada.net.summary().orElseThrow().replay(), ownTick))
                .ask(new Request.Pause(true)));

        Vector3f truth = Units.real(viewer.snapshot().confirmed.player(1).position(new Vec()), new Vector3f());
        assertThat(viewer.snapshot().players.get(1).position.distance(seen)).isLessThan(0.08f);
        assertThat(truth.distance(seen)).isGreaterThan(0.2f);
    }

    private BenchClient open(int tick) {
        return awaitPlay(viewer.ask(new Request.Watch(played.replay(), tick)));
    }
}
