package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import sirocco.core.input.Command;
import sirocco.core.input.Input;
import sirocco.core.input.Loadout;
import sirocco.core.input.SealedTick;
import sirocco.core.state.Grenade;
import sirocco.core.state.MatchState;
import sirocco.core.state.Row;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;
import sirocco.core.vocabulary.Topics;
import sirocco.net.transport.SimulatedLan;
import sirocco.tools.bench.BenchClient;

/** The kill cam of a frag whose thrower is far away by the time that it goes off. */
class GrenadeCamTest extends Party {
    private static final int THROWER = 1;
    private static final int PULLS_PIN = 600;

    @Test
    void itStaysWithTheGrenadeUntilAfterTheBlast() {
        BenchClient ada = join(
                NetYard.plain(),
                serve(new NetYard().puppets(GrenadeCamTest::dropAndRun).arena(), NetYard.options(0))
                        .address(),
                "Ada",
                SimulatedLan.Conditions.ROUGH);
        assertThat(party.runUntil(() -> ada.snapshot().killCam, 15)).isTrue();
        Vector3f blast = new Vector3f(Float.NaN);
        List<Snapshot.Viewpoint> views = new ArrayList<>();
        Vector3f followed = new Vector3f();
        ada.bus.on(Topics.EXPLOSION, explosion -> Units.real(explosion.point, blast));
        ada.bus.on(Topics.MATCH_FRAME, frame -> {
            if (frame.killCam) {
                assertThat(frame.victim).isZero();
                views.add(frame.viewpoint);
                followed.set(frame.freePosition);
            }
        });

        party.runUntil(() -> !ada.snapshot().killCam, 10);

        assertThat(views).isSorted().endsWith(Snapshot.Viewpoint.CAUSE);
        assertThat(views.indexOf(Snapshot.Viewpoint.CAUSE)).isLessThan(views.size() / 4);
        assertThat(followed.distance(blast)).isLessThan(0.2f);
    }

    private static void dropAndRun(MatchState state, SealedTick tick) {
        if (tick.number == 120) {
            tick.commands.add(new Command.Join(THROWER, "Thrower", 1, true, Loadout.DEFAULT));
            tick.commands.add(NetYard.place(THROWER, 0, 1, 0));
            tick.commands.add(NetYard.place(0, 0, 0, 0));
        }
        if (tick.number == PULLS_PIN + 120) {
            tick.commands.add(NetYard.place(THROWER, 15, 15, 0));
        }
        if (tick.number == PULLS_PIN + 410) {
            Row<Grenade> frag = state.grenades.get(0);
            tick.commands.add(new Command.Place(0, frag.get(Grenade.X), 0, frag.get(Grenade.Z), 0));
        }
        tick.inputs[THROWER] =
                Input.of(0, -Input.MAX_PITCH, Input.STILL, tick.number == PULLS_PIN ? Input.GRENADE : 0, 0);
    }
}
