package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.core.data.DataFiles;
import sirocco.core.input.Command;
import sirocco.core.input.Input;
import sirocco.core.input.Loadout;
import sirocco.core.input.SealedTick;
import sirocco.core.level.FixturePhase;
import sirocco.core.level.NamedLevel;
import sirocco.core.math.Angle;
import sirocco.core.session.Request;
import sirocco.core.state.MatchState;
import sirocco.core.state.Score;
import sirocco.core.vocabulary.Topics;
import sirocco.net.match.MatchResources;
import sirocco.net.match.Summary;
import sirocco.net.transport.SimulatedLan;
import sirocco.tools.bench.BenchClient;
import sirocco.world.Maps;
import sirocco.world.plan.Plan;

/** Every way of watching a match shows its fixtures as they were at the time. Ada stands between a door and a pane. */
class FixtureStateTest extends Party {
    private static final int DOOR = 0;
    private static final int PANE = 1;
    private static final int GUNMAN = 5;
    private static final int OPENS_FIRE = 600;

    private static final NamedLevel PORCH = new NamedLevel(
            "porch", Maps.check(Plan.FILE.parse("porch.json", """
            {"format": 1, "bounds": [-2000, 2000, -2000, 2000], "parts": [
              {"type": "fixture", "kind": "door", "at": [0, -120]},
              {"type": "fixture", "kind": "pane", "at": [0, 150]},
              {"type": "spawn", "at": [0, 0], "team": 0}, {"type": "spawn", "at": [1500, 1500], "team": 1}]}
            """)).orElseThrow());

    private final NetYard server = new NetYard().puppets(FixtureStateTest::shootThroughThePane);

    @Test
    void aDoorMovesInTheFrameOfThePressAndIsHeardOnce() {
        BenchClient ada = join(NetYard.plain(), address(), "Ada", SimulatedLan.Conditions.ROUGH);
        party.run(1.5);
        List<FixturePhase> heard = new ArrayList<>();
        List<FixturePhase> shown = new ArrayList<>();
        ada.bus.on(Topics.FIXTURE_CHANGED, change -> heard.add(change.phase));
        int[] presses = {0};
        ada.playedBy(
                NetYard.keys(tick -> Input.of(0, 0, Input.STILL, 0, presses[0]++ == 0 ? Input.USE : Input.NO_ACTION)));
        ada.bus.on(Topics.MATCH_FRAME, frame -> {
            if (presses[0] > 0) {
                shown.add(frame.fixture(DOOR).phase());
            }
        });

        party.runUntil(() -> !shown.isEmpty(), 1);
        assertThat(server.truth().fixture(DOOR).phase()).isEqualTo(FixturePhase.WHOLE);
        party.run(1);
        assertThat(shown).hasSizeGreaterThan(30).containsOnly(FixturePhase.OPEN_INWARD);
        assertThat(heard).containsExactly(FixturePhase.OPEN_INWARD);
        assertThat(server.truth().fixture(DOOR).phase()).isEqualTo(FixturePhase.OPEN_INWARD);
    }

    @Test
    void aKillCamMendsThePaneUntilItsShotAndALateJoinerFindsItBroken() {
        String address = address();
        BenchClient ada = join(NetYard.plain(), address, "Ada", NEAR);
        assertThat(party.runUntil(() -> ada.snapshot().killCam, 10)).isTrue();
        assertThat(ada.snapshot().fixture(PANE).phase()).isEqualTo(FixturePhase.WHOLE);
        assertThat(party.runUntil(() -> ada.snapshot().fixture(PANE).phase() == FixturePhase.BROKEN, 5))
                .isTrue();
        assertThat(ada.snapshot().killCam).isTrue();

        BenchClient late = join(NetYard.plain(), address, "Lee", NEAR);
        party.run(0.1);
        assertThat(late.snapshot().fixture(PANE).phase()).isEqualTo(FixturePhase.BROKEN);
        assertThat(late.net.summary().orElseThrow().fixtures().broken()).isOne();
    }

    @Test
    void aSeekEitherWayShowsThePaneOfItsTick(@TempDir Path folder) {
        Summary played =
                ReplayFileTest.record(arena(), NetYard.options(0), 2 * OPENS_FIRE, folder.resolve("porch.replay"));
        BenchClient viewer =
                awaitPlay(party.seat(NetYard.plain(), NEAR, 60).ask(new Request.Watch(played.replay(), 0)));
        viewer.ask(new Request.Pause(true));

        for (int tick : new int[] {OPENS_FIRE + 300, OPENS_FIRE - 10, OPENS_FIRE + 10}) {
            viewer.ask(new Request.Seek(tick));
            assertThat(party.runUntil(() -> viewer.status.timeline.tick == tick, 5))
                    .isTrue();
            assertThat(viewer.snapshot().fixture(PANE).phase())
                    .isEqualTo(tick < OPENS_FIRE ? FixturePhase.WHOLE : FixturePhase.BROKEN);
        }
    }

    private String address() {
        return serve(arena(), NetYard.options(0)).address();
    }

    private MatchResources arena() {
        return new MatchResources(server, name -> PORCH, PORCH, DataFiles.builtIn());
    }

    private static void shootThroughThePane(MatchState state, SealedTick tick) {
        if (tick.number == 120) {
            tick.commands.add(new Command.Join(GUNMAN, "Gunman", 1, true, Loadout.DEFAULT));
            tick.commands.add(NetYard.place(GUNMAN, 0, 3, 0));
        }
        boolean fires = tick.number >= OPENS_FIRE && state.player(0).score.get(Score.DEATHS) == 0;
        tick.inputs[GUNMAN] = Input.of(0, -Angle.degrees(9), Input.STILL, fires ? Input.FIRE : 0, 0);
    }
}
