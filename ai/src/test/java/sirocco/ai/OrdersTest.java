package sirocco.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.ai.BotYard.at;
import static sirocco.ai.BotYard.box;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import sirocco.ai.bot.BotWorld;
import sirocco.core.input.Command;
import sirocco.core.input.Input;
import sirocco.core.input.PingKind;
import sirocco.core.match.Difficulty;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.Grenade;
import sirocco.core.state.PlayerRow;
import sirocco.core.vocabulary.Topics;

/** A person in the middle of the yard pings, with four bots of their team about. */
class OrdersTest {
    private final BotYard yard = new BotYard(Difficulty.NORMAL, box(1000, 0, -600, 1050, 400, 600));
    private final PlayerRow person = yard.dummy(0, 0, 0, 0);
    private final List<PlayerRow> squad =
            List.of(yard.bot(0, -300, 300, 0), yard.bot(0, 300, 400, 0), yard.bot(0, 0, 600, 0));
    private final PlayerRow farthest = yard.bot(0, 2000, 2200, 0);
    private final List<String> heard = new ArrayList<>();
    private final Vec marked = new Vec();

    OrdersTest() {
        yard.bus.on(Topics.PLAYER_PING, ping -> {
            heard.add(ping.actor + " " + ping.kind);
            if (ping.actor == person.slot) {
                marked.set(ping.point);
            }
        });
    }

    @Test
    void theNearestThreeAnswerGoWhereTheyAreSentAndStayThere() {
        ping(PingKind.GO, at(-1500, 0, -1500));

        assertThat(BotWorld.distance(marked, at(-1500, 0, -1500))).isLessThan(Fixed.HALF);
        assertThat(yard.secondsUntil(() -> squadIsAt(marked), 10)).isLessThan(10);
        assertThat(heard).containsExactlyInAnyOrder("0 GO", "1 ROGER", "2 ROGER", "3 ROGER");
        assertThat(yard.planOf(farthest).choice).isNotEqualTo("obey");
        assertThat(yard.secondsUntil(() -> !squadIsAt(marked), 70)).isBetween(45.0, 65.0);
    }

    @Test
    void theyFollowUntilToldToHold() {
        ping(PingKind.FOLLOW, at(0, 0, -100));
        walk(0, 4);
        walk(270, 4);
        Vec corner = person.position(new Vec());

        assertThat(BotWorld.distance(corner, at(0, 0, 0))).isGreaterThan(Fixed.of(20));
        assertThat(yard.secondsUntil(() -> squadIsAt(corner), 3)).isLessThan(3);
        ping(PingKind.HOLD, at(0, 0, 0));
        walk(180, 8);
        assertThat(squadIsAt(corner)).isTrue();
        assertThat(BotWorld.distance(corner, person.position(new Vec()))).isGreaterThan(Fixed.of(20));
    }

    @Test
    void aPingedPlaceIsLookedAtAndLeft() {
        ping(PingKind.LOOK, at(1000, 350, 0));

        assertThat(yard.secondsUntil(() -> squadIsAt(at(950, 0, 0)), 8)).isLessThan(8);
        assertThat(yard.secondsUntil(
                        () -> squad.stream()
                                .noneMatch(bot -> yard.planOf(bot).choice.equals("obey")),
                        8))
                .isBetween(1.0, 8.0);
    }

    @Test
    void aPingMarksAnEnemyInSightForEveryBot() {
        PlayerRow enemy = yard.dummy(1, -2300, -2300, 0);
        ping(PingKind.LOOK, at(-2300, 130, -2250));
        yard.secondsUntil(() -> false, 0.1);

        assertThat(heard).containsExactly("0 ENEMY");
        assertThat(yard.planOf(farthest).target).isEqualTo(enemy.slot);
    }

    @Test
    void aPingFindsNobodyBehindAWallOrInSmokeAndNothingInTheSky() {
        PlayerRow enemy = yard.dummy(1, 1200, 0, 0);
        yard.dummy(1, -2000, 0, 0);
        yard.grenade(Grenade.CLOUD, enemy, at(-1000, 100, 0), 600).set(Grenade.RADIUS, Fixed.of(3));
        ping(PingKind.LOOK, at(1200, 130, 0));
        ping(PingKind.LOOK, at(-2000, 130, 0));
        ping(PingKind.GO, at(0, 1500, -100));

        assertThat(heard).containsOnly("0 LOOK");
    }

    private void ping(PingKind kind, Vec point) {
        yard.step();
        yard.step();
        Vec way = new Vec().set(point).subtract(person.eye(new Vec()));
        yard.tick.commands.add(
                new Command.Ping(person.slot, kind, Angle.yawOf(way.x, way.z), Angle.pitchOf(way.x, way.y, way.z)));
        yard.step();
    }

    private void walk(int degrees, double seconds) {
        yard.tick.inputs[person.slot] = Input.of(Angle.degrees(degrees), 0, Input.FORWARD, 0, Input.NO_ACTION);
        yard.secondsUntil(() -> false, seconds);
        yard.tick.inputs[person.slot] = 0;
    }

    private boolean squadIsAt(Vec place) {
        return squad.stream().allMatch(bot -> BotWorld.within(bot.position(new Vec()), place, Fixed.of(8)));
    }
}
