package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import sirocco.core.config.Config;
import sirocco.core.event.ObjectiveChange;
import sirocco.core.input.Command;
import sirocco.core.input.Input;
import sirocco.core.input.Loadout;
import sirocco.core.input.SealedTick;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.math.Angle;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.Request;
import sirocco.core.state.MatchState;
import sirocco.core.state.Score;
import sirocco.core.view.Snapshot;
import sirocco.core.vocabulary.Topics;
import sirocco.net.transport.SimulatedLan;
import sirocco.tools.bench.BenchClient;

/** Search and destroy over a rough link. Ada is in slot 0, with team-mates in slots 2 and 3 and a killer in slot 1. */
class OneLifeTest extends Party {
    private static final int KILLER = 1;
    private static final int LIVE = Config.ticks(5500);

    private final NetYard server = new NetYard().puppets(this::act);
    private boolean ambush;

    private BenchClient join() {
        MatchOptions options =
                NetYard.options(0, MatchRules.unlimited(Mode.SND)).withMap("site");
        return join(NetYard.plain(), serve(server.arena(), options).address(), "Ada", SimulatedLan.Conditions.ROUGH);
    }

    private void act(MatchState state, SealedTick tick) {
        if (tick.number == LIVE - Config.TICK_RATE) {
            for (int slot = KILLER; slot <= 3; slot++) {
                tick.commands.add(new Command.Join(slot, "Bot " + slot, slot == KILLER ? 1 : 0, true, Loadout.DEFAULT));
            }
            tick.commands.add(NetYard.place(KILLER, 0, 3, 0));
            tick.commands.add(NetYard.place(0, 0, 0, 0));
        }
        boolean fires = ambush && state.player(0).alive();
        tick.inputs[KILLER] = Input.of(0, -Angle.degrees(9), Input.STILL, fires ? Input.FIRE : 0, 0);
    }

    @Test
    void theDeadSeeTheirOwnBodyAndThenOnlyThroughTeamMates() {
        ambush = true;
        BenchClient ada = join();
        List<Integer> watched = new ArrayList<>();
        assertThat(party.runUntil(() -> server.truth().player(0).score.is(Score.DEATHS), 15))
                .isTrue();
        ada.bus.on(Topics.MATCH_FRAME, frame -> {
            if (watched.isEmpty() || watched.get(watched.size() - 1) != frame.viewed) {
                watched.add(frame.viewpoint == Snapshot.Viewpoint.EYES ? frame.viewed : Config.NOBODY);
            }
        });

        party.run(6);
        for (Request wish : List.of(
                new Request.FollowNext(1),
                new Request.Follow(KILLER),
                new Request.Look(Snapshot.Viewpoint.FREE),
                new Request.FollowNext(-1))) {
            ada.ask(wish);
            party.run(0.1);
        }

        assertThat(watched).containsExactly(0, 2, 3, 2, 3);
    }

    @Test
    void aHeldKeyPlantsThoughPacketsAreLost() {
        BenchClient ada = join();
        ada.playedBy(NetYard.keys(tick -> Input.of(0, 0, Input.STILL, 0, tick > LIVE ? Input.USE : Input.NO_ACTION)));
        List<Integer> planted = new ArrayList<>();
        ada.bus.on(
                Topics.OBJECTIVE_CHANGED,
                change -> planted.add(change.kind == ObjectiveChange.Kind.PLANTED ? change.actor : Config.NOBODY));

        party.runUntil(() -> server.truth().tick() > LIVE + Config.ticks(4800), 15);

        assertThat(planted).containsExactly(0);
        assertThat(ada.status.graph.desyncs).isZero();
    }
}
