package sirocco.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.ai.BotYard.box;
import static sirocco.ai.BotYard.marker;

import java.util.List;
import org.junit.jupiter.api.Test;
import sirocco.ai.bot.BotWorld;
import sirocco.core.input.Command;
import sirocco.core.input.Input;
import sirocco.core.input.PingKind;
import sirocco.core.level.Marker;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.Body;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.ObjectiveState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.RoundEnd;
import sirocco.core.state.Row;
import sirocco.core.state.Vitals;

/** Team 0 attacks. The sites are in the north corners, with a wall between, and a dummy can hide in a shut box. */
class BombBotsTest {
    private static final int HIDEOUT = 2300;

    private final BotYard yard = yard();
    private final Row<ObjectiveField> bomb = yard.state.objectives.get(2);

    @Test
    void attackersWaitForAStragglerPushTogetherPlantAndHold() {
        List<PlayerRow> team = List.of(yard.bot(0, 0, 500, 0), yard.bot(0, 200, 600, 0), yard.bot(0, -500, 2400, 0));
        yard.dummy(1, -HIDEOUT, HIDEOUT, 0);

        assertThat(yard.chooses(team.get(0), "gather", 12)).isTrue();
        assertThat(yard.secondsUntil(() -> is(ObjectiveState.PLANTED), 115)).isFinite();
        yard.secondsUntil(() -> false, 5);
        assertThat(team).allSatisfy(bot -> {
            assertThat(yard.planOf(bot).choice).isEqualTo("hold");
            assertThat(metresToBomb(bot)).isLessThan(12);
        });
        assertThat(yard.secondsUntil(() -> is(ObjectiveState.EXPLODED), 40)).isFinite();
        assertThat(team).as("they got clear").allMatch(PlayerRow::alive);
    }

    @Test
    void botsEscortAPersonWithTheBombAndPickItUpWhenTheyLeave() {
        PlayerRow person = yard.dummy(0, -1500, 1500, 0);
        PlayerRow bot = yard.bot(0, 1000, 1500, 0);

        assertThat(yard.chooses(bot, "escort", 7)).isTrue();
        yard.tick.commands.add(new Command.Leave(person.slot));
        assertThat(yard.chooses(bot, "fetch", 1)).isTrue();
        assertThat(yard.secondsUntil(() -> bomb.get(ObjectiveField.CARRIER) == bot.slot, 10))
                .isFinite();
        assertThat(yard.secondsUntil(() -> is(ObjectiveState.PLANTED), 115)).isFinite();
    }

    @Test
    void defendersShareTheSitesAndRotateToWhereAttackersShow() {
        PlayerRow attacker = yard.dummy(0, -HIDEOUT, HIDEOUT, 0);
        List<PlayerRow> team = List.of(yard.bot(1, -300, -500, 0), yard.bot(1, 300, -500, 0));
        yard.secondsUntil(() -> false, 20);
        assertThat(team.stream().map(bot -> bot.body.get(Body.X) > 0)).containsExactlyInAnyOrder(true, false);

        PlayerRow west = team.get(team.get(0).body.get(Body.X) < 0 ? 0 : 1);
        yard.move(attacker, 1800, -1800);
        attacker.vitals.set(Vitals.HEALTH, 100L * attacker.vitals.get(Vitals.HEALTH));
        yard.fire(attacker, true);
        assertThat(yard.chooses(west, "rotate", 8)).isTrue();
    }

    @Test
    void defendersRetakeAndDefuseAndFreshBotsCarryOnFromTheStateAlone() {
        plantAndHide();
        List<PlayerRow> team = List.of(yard.bot(1, -1500, 1500, 0), yard.bot(1, -1700, 1500, 0));

        assertThat(yard.secondsUntil(() -> bomb.get(ObjectiveField.PROGRESS) > Fixed.HALF, 30))
                .isFinite();
        assertThat(team).extracting(bot -> yard.planOf(bot).choice).containsExactlyInAnyOrder("defuse", "retake");
        BotYard heir = yard();
        heir.state.copyFrom(yard.state);
        assertThat(heir.secondsUntil(() -> RoundEnd.of(heir.state) == RoundEnd.DEFUSAL, 4))
                .isFinite();
    }

    @Test
    void aBotLeavesItsPostForATeamMateWhoKeepsPushing() {
        yard.dummy(0, -HIDEOUT, HIDEOUT, 0);
        PlayerRow bot = yard.bot(1, 300, -500, 0);
        PlayerRow person = yard.dummy(1, 0, 0, 0);
        yard.secondsUntil(() -> false, 12);
        Vec post = bot.position(new Vec());
        yard.tick.inputs[person.slot] = Input.of(0, 0, Input.moveToward(0), 0, Input.NO_ACTION);

        double stood = yard.secondsUntil(
                () -> {
                    person.body.write(Body.X, new Vec().set(post.x + Fixed.centimetres(80), post.y, post.z));
                    return bot.position(new Vec()).distanceSquared(post) > (long) Fixed.ONE * Fixed.ONE;
                },
                10);

        assertThat(stood).isBetween(3.0, 4.5);
    }

    @Test
    void aPingDoesNotCallABotAwayFromDefusing() {
        PlayerRow person = plantAndHide();
        PlayerRow bot = yard.bot(1, 1500, -1000, 0);
        assertThat(yard.secondsUntil(() -> bomb.get(ObjectiveField.WORKER) == bot.slot, 10))
                .isFinite();

        order(person, PingKind.FOLLOW);

        assertThat(yard.secondsUntil(() -> is(ObjectiveState.DEFUSED), 7)).isFinite();
    }

    @Test
    void theNearestBotWithoutAnOrderDefuses() {
        PlayerRow person = plantAndHide();
        yard.move(person, 1800, -1700);
        List.of(1600, 1800, 2000).forEach(x -> yard.bot(1, x, -600, 0));
        yard.bot(1, -1500, 1500, 0);
        yard.secondsUntil(() -> false, 0.2);

        order(person, PingKind.HOLD);

        assertThat(yard.secondsUntil(() -> is(ObjectiveState.DEFUSED), 20)).isFinite();
    }

    @Test
    void anOrderEndsWithTheOneLifeOfWhoeverGaveIt() {
        PlayerRow person = plantAndHide();
        PlayerRow bot = yard.bot(1, 2000, 1500, 0);
        yard.secondsUntil(() -> false, 0.2);
        order(person, PingKind.HOLD);
        assertThat(yard.chooses(bot, "obey", 1)).isTrue();

        yard.fell(person);

        assertThat(yard.secondsUntil(() -> is(ObjectiveState.DEFUSED), 20)).isFinite();
    }

    /** A dummy plants at the east site and hides. Returns a person among the defenders. */
    private PlayerRow plantAndHide() {
        PlayerRow attacker = yard.dummy(0, 1800, -1800, 0);
        PlayerRow defender = yard.dummy(1, HIDEOUT, HIDEOUT, 0);
        yard.tick.inputs[attacker.slot] = Input.of(0, 0, Input.STILL, 0, Input.USE);
        assertThat(yard.secondsUntil(() -> is(ObjectiveState.PLANTED), 15)).isFinite();
        yard.move(attacker, -HIDEOUT, HIDEOUT);
        return defender;
    }

    private void order(PlayerRow person, PingKind kind) {
        yard.tick.commands.add(new Command.Ping(person.slot, kind, 0, 0));
    }

    private static BotYard yard() {
        return BotYard.of(
                "snd",
                1,
                List.of(
                        marker(Marker.Role.BOMB_SITE, -1800, -1800, -1),
                        marker(Marker.Role.BOMB_SITE, 1800, -1800, -1),
                        marker(Marker.Role.ATTACKER_SPAWN, 0, 2200, -1),
                        marker(Marker.Role.DEFENDER_SPAWN, 500, -2300, -1)),
                box(-25, 0, -2500, 25, 500, -800),
                box(-2150, 0, 2100, -2100, 500, 2500),
                box(-2500, 0, 2100, -2100, 500, 2150));
    }

    private boolean is(ObjectiveState state) {
        return ObjectiveState.of(bomb) == state;
    }

    private int metresToBomb(PlayerRow player) {
        return BotWorld.distance(player.position(new Vec()), bomb.read(ObjectiveField.X, new Vec())) / Fixed.ONE;
    }
}
