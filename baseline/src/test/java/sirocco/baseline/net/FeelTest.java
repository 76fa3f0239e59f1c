package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.input.Command;
import sirocco.core.input.Input;
import sirocco.core.input.Loadout;
import sirocco.core.input.SealedTick;
import sirocco.core.math.Angle;
import sirocco.core.math.Vec;
import sirocco.core.session.ChatLine;
import sirocco.core.state.Arms;
import sirocco.core.state.MatchState;
import sirocco.core.state.Row;
import sirocco.core.state.Score;
import sirocco.core.state.Seat;
import sirocco.core.state.Vitals;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;
import sirocco.core.vocabulary.Topics;
import sirocco.net.match.MatchResources;
import sirocco.net.transport.SimulatedLan.Conditions;
import sirocco.tools.bench.BenchClient;
import sirocco.tools.bench.LanParty;

/** Play over a slow or lossy link feels local. */
class FeelTest extends Party {
    private static final int TARGET = 1;
    private static final int LEFT = Input.moveToward(-Angle.QUARTER);
    private static final int RIGHT = Input.moveToward(Angle.QUARTER);

    @Test
    void whatIsUnderTheCrosshairIsHitAsOftenAtAHundredMillisecondsAsAtNone() {
        double near = hitRate(Conditions.PERFECT, true);
        double far = hitRate(new Conditions(100, 0, 0, 0), true);
        double rough = hitRate(Conditions.ROUGH, true);
        double uncompensated = hitRate(new Conditions(100, 0, 0, 0), false);

        assertThat(rough).isGreaterThanOrEqualTo(0.9 * near);
        assertThat(near).isGreaterThan(0.9);
        assertThat(far).isGreaterThanOrEqualTo(0.95 * near);
        assertThat(uncompensated).as("the same without lag compensation").isLessThan(0.5 * near);
    }

    @Test
    void ownMovementAndShotsAnswerInTheSameFrame() {
        MatchResources arena = NetYard.plain();
        BenchClient ada = join(arena, serve(arena, NetYard.options(0)).address(), "Ada", Conditions.ROUGH);
        party.run(2);
        int[] frames = new int[1];
        List<Integer> shotFrames = new ArrayList<>();
        ada.bus.on(Topics.WEAPON_FIRE, shot -> shotFrames.add(frames[0]));
        ada.bus.on(Topics.MATCH_FRAME, frame -> frames[0]++);
        PlayerView view = ada.snapshot().players.get(0);
        assertThat(view.velocity.length()).isZero();

        ada.playedBy(NetYard.keys(tick -> Input.of(Angle.QUARTER, 0, Input.FORWARD, Input.FIRE, 0)));
        party.runUntil(() -> frames[0] == 1, 1);

        assertThat(shotFrames).containsExactly(0);
        assertThat(view.velocity.x).isPositive();
        assertThat(view.yaw).isCloseTo((float) Math.PI / 2, within(0.02f));
        assertThat(self(ada).score.get(Score.SHOTS))
                .as("the server has not heard yet")
                .isZero();
    }

    @Test
    void opponentsMoveSmoothlyOnARoughLink() {
        NetYard yard = new NetYard().puppets(FeelTest::strafe);
        BenchClient ada = awaitPlay(party.seat(yard.arena(), Conditions.ROUGH, 144)
                .join(serve(yard.arena(), NetYard.options(0)).address(), "Ada"));
        party.run(5);
        Vector3f last = new Vector3f(ada.snapshot().players.get(TARGET).position);
        List<Float> errors = new ArrayList<>();
        ada.bus.on(Topics.MATCH_FRAME, frame -> {
            PlayerView target = frame.players.get(TARGET);
            errors.add(last.fma(frame.dt, target.velocity).distance(target.position));
            last.set(target.position);
        });
        party.run(60);

        assertThat(errors.stream().filter(metres -> metres > 0.01f).count())
                .as("frames of %d in which the opponent is a centimetre off their course", errors.size())
                .isLessThan(errors.size() / 100);
    }

    @Test
    void everyTapArrivesAndEveryEventPlaysOnceThoughInputsComeLate() {
        NetYard server = new NetYard();
        String address = serve(server.arena(), NetYard.options(0)).address();
        BenchClient ada = join(NetYard.plain(), address, "Ada", Conditions.ROUGH);
        party.run(1);
        List<String> happened = listen(server.served.get(0).bus());
        List<String> heard = listen(ada.bus);
        int[] ticks = new int[1];
        int taps = 25;
        ada.playedBy(NetYard.keys(tick -> {
            int n = ++ticks[0];
            boolean going = n <= taps * 60;
            int move = going ? (n / 200 % 2 == 0 ? LEFT : RIGHT) : Input.STILL;
            return Input.of(0, 0, move, going && n % 60 == 0 ? Input.FIRE : 0, Input.NO_ACTION);
        }));
        for (int burst = 0; burst < 14; burst++) {
            party.run(0.7);
            ada.computer.plug(false);
            party.run(0.25);
            ada.computer.plug(true);
        }
        party.run(3);

        assertThat(ada.status.graph.corrections)
                .as("rollbacks that changed something")
                .isPositive();
        assertThat(server.truth().player(0).score.get(Score.SHOTS)).isEqualTo(taps);
        assertThat(heard).doesNotHaveDuplicates().containsAll(happened);
        assertThat(heard).filteredOn(event -> event.startsWith("weapon:fire")).hasSize(taps);
        assertThat(happened).anyMatch(event -> event.startsWith("player:footstep"));
    }

    @Test
    void inputsArriveOnTimeAtFifteenFramesASecond() {
        NetYard server = new NetYard();
        String address = serve(server.arena(), NetYard.options(0)).address();
        awaitPlay(party.seat(NetYard.plain(), new Conditions(60, 10, 0, 0), 15)
                .playedBy(NetYard.keys(tick -> Input.of(tick, 0, Input.STILL, 0, 0)))
                .join(address, "Ada"));
        party.run(3);

        MatchState truth = server.truth();
        assertThat(party.runUntil(() -> Input.yaw(truth.player(0).input()) != truth.tick(), 10))
                .as("a tick that was sealed without its own input")
                .isFalse();
    }

    @Test
    void atFiveFramesASecondThePictureKeepsItsPace() {
        MatchResources arena = NetYard.plain();
        BenchClient ada = awaitPlay(
                party.seat(arena, NEAR, 5).join(serve(arena, NetYard.options(0)).address(), "Ada"));
        party.run(5);
        List<Integer> ticks = new ArrayList<>();
        ada.bus.on(Topics.MATCH_FRAME, frame -> ticks.add(frame.confirmed.tick()));
        party.run(5);

        assertThat(IntStream.range(1, ticks.size()).map(i -> ticks.get(i) - ticks.get(i - 1)))
                .hasSize(24)
                .allMatch(step -> Math.abs(step - 24) <= 2);
    }

    @Test
    void aFrozenClientHoldsNobodyUpAndCatchesUp() {
        NetYard server = new NetYard();
        MatchResources arena = NetYard.plain();
        String address = serve(server.arena(), NetYard.options(4)).address();
        BenchClient ada = join(arena, address, "Ada", NEAR);
        BenchClient frozen = join(arena, address, "Bo", NEAR);
        List<ChatLine> chat = chatOf(ada);

        frozen.freeze(true);
        party.run(70);
        assertThat(tickOf(ada)).isGreaterThan(70 * Config.TICK_RATE);
        frozen.freeze(false);
        party.run(0.5);

        assertThat(tickOf(frozen)).isGreaterThan(server.truth().tick() - 12);
        assertThat(frozen.status.graph.reconnects).isZero();
        assertThat(chat)
                .as("the link was kept alive beside the frame")
                .noneMatch(line -> line.text().contains("lost"));
    }

    /** A shooter aims at the target as the last frame showed it, and taps the trigger three times a second. */
    private static double hitRate(Conditions link, boolean compensated) {
        NetYard yard = new NetYard().puppets(FeelTest::strafe).tweak(match -> {
            match.state
                    .player(TARGET)
                    .vitals
                    .set(Vitals.HEALTH, match.state.player(TARGET).present() ? 100 : 0);
            match.state.player(0).arms.set(Arms.MAGAZINE, 20);
            if (!compensated) {
                match.state.player(0).seat.set(Seat.VIEW_LAG, 0);
            }
        });
        try (LanParty range = new LanParty(3)) {
            String address =
                    range.serve(yard.arena(), NetYard.options(0), "", 1, null).address();
            BenchClient shooter = range.seat(yard.arena(), link, 60).join(address, "Ada");
            range.run(3);
            shooter.playedBy(NetYard.keys(tick -> track(shooter.snapshot(), tick % 40 == 0)));
            range.run(40);
            Row<Score> score = yard.truth().player(0).score;
            assertThat(score.get(Score.SHOTS)).isGreaterThan(110);
            return (double) score.get(Score.HITS) / score.get(Score.SHOTS);
        }
    }

    private static long track(Snapshot screen, boolean fire) {
        Vector3f chest = new Vector3f(screen.players.get(TARGET).position).add(0, 1.25f, 0);
        Vec way = Units.fixed(chest.sub(screen.players.get(0).eye), new Vec());
        int buttons = Input.AIM | (fire ? Input.FIRE : 0);
        return Input.of(Angle.yawOf(way.x, way.z), Angle.pitchOf(way.x, way.y, way.z), Input.STILL, buttons, 0);
    }

    private static void strafe(MatchState state, SealedTick tick) {
        if (tick.number == 120) {
            tick.commands.add(new Command.Join(TARGET, "Target", 1, true, Loadout.DEFAULT));
            tick.commands.add(NetYard.place(TARGET, 0, -6, Angle.HALF));
            tick.commands.add(NetYard.place(0, 0, 6, 0));
        }
        tick.inputs[TARGET] = Input.of(Angle.HALF, 0, tick.number / 131 % 2 == 0 ? LEFT : RIGHT, 0, 0);
    }

    private static List<String> listen(EventBus bus) {
        List<String> events = new ArrayList<>();
        Topics.PREDICTED.forEach(topic -> bus.on(topic, event -> events.add(topic.name() + " " + event.counter)));
        return events;
    }
}
