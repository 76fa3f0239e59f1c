package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sirocco.core.config.Config;
import sirocco.core.input.Command;
import sirocco.core.input.Input;
import sirocco.core.input.Loadout;
import sirocco.core.input.SealedTick;
import sirocco.core.math.Angle;
import sirocco.core.session.Request;
import sirocco.core.state.MatchState;
import sirocco.core.state.Score;
import sirocco.core.state.Vitals;
import sirocco.core.vocabulary.Topics;
import sirocco.net.transport.SimulatedLan;
import sirocco.tools.bench.BenchClient;

/** The dead see their last seconds through their killer's eyes. */
class KillCamTest extends Party {
    private static final int KILLER = 1;
    private static final int OPENS_FIRE = 600;

    private final Map<Integer, Long> hashes = new HashMap<>();
    private final NetYard server = new NetYard()
            .puppets(KillCamTest::ambush)
            .tweak(match -> hashes.put(match.state.tick(), match.state.hash()));
    private BenchClient ada;

    @BeforeEach
    void getShot() {
        ada = join(
                NetYard.plain(),
                serve(server.arena(), NetYard.options(0)).address(),
                "Ada",
                SimulatedLan.Conditions.ROUGH);
        assertThat(party.runUntil(() -> ada.snapshot().killCam, 10)).isTrue();
    }

    @Test
    void itShowsTheKillAgainAndEndsBeforeTheRespawn() {
        int died = server.truth().player(0).vitals.get(Vitals.DIED_AT);
        List<Integer> ticks = new ArrayList<>();
        List<Boolean> kills = new ArrayList<>();
        assertThat(ada.snapshot().cut).isTrue();
        ada.bus.on(Topics.DAMAGE_DEALT, damage -> kills.add(damage.killed && ada.snapshot().killCam));
        ada.bus.on(Topics.MATCH_FRAME, frame -> {
            if (frame.killCam) {
                assertThat(frame.viewed).isEqualTo(KILLER);
                assertThat(frame.confirmed.hash()).isEqualTo(hashes.get(frame.confirmed.tick()));
                ticks.add(frame.confirmed.tick());
            }
        });

        party.runUntil(() -> !ada.snapshot().killCam, 10);

        assertThat(ticks).isSorted();
        assertThat(ticks.get(0)).isLessThan(died - Config.TICK_RATE);
        assertThat(kills).containsOnlyOnce(true);
        assertThat(ada.snapshot().cut).isTrue();
        assertThat(self(ada).alive()).isFalse();
        party.run(0.5);
        assertThat(self(ada).alive()).isTrue();
        assertThat(ada.snapshot().viewed).isEqualTo(ada.snapshot().local).isZero();
        assertThat(ada.status.graph.desyncs).isZero();
    }

    @Test
    void itCanBeSkippedAndDoesNotComeBack() {
        ada.ask(new Request.SkipKillCam());
        party.run(0.02);

        assertThat(ada.snapshot().confirmed.tick()).isGreaterThan(server.truth().tick() - 40);
        assertThat(party.runUntil(() -> ada.snapshot().killCam, 6)).isFalse();
    }

    private static void ambush(MatchState state, SealedTick tick) {
        if (tick.number == 120) {
            tick.commands.add(new Command.Join(KILLER, "Killer", 1, true, Loadout.DEFAULT));
            tick.commands.add(NetYard.place(KILLER, 0, 3, 0));
            tick.commands.add(NetYard.place(0, 0, 0, 0));
        }
        boolean fires = tick.number >= OPENS_FIRE && state.player(0).score.get(Score.DEATHS) == 0;
        tick.inputs[KILLER] = Input.of(0, -Angle.degrees(9), Input.STILL, fires ? Input.FIRE : 0, 0);
    }
}
