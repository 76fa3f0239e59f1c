package sirocco.combat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sirocco.core.config.Config;
import sirocco.core.event.Cause;
import sirocco.core.event.Effect;
import sirocco.core.input.Input;
import sirocco.core.math.Fixed;
import sirocco.core.random.Xoshiro;
import sirocco.core.state.Score;
import sirocco.core.state.Vitals;

class SettlementTest {
    private static final int SLOW = 2001;
    private static final int HASTE = 2002;
    private static final int SHIELD = 2003;
    private static final int BURN = 2004;
    private static final int STUN = 2006;

    /** Ten buffs of every kind that all last a second. */
    private static final String TEN_BUFFS = """
            [ {"buff_id": 1, "type": "shield", "duration": 1000, "amount": 20},
              {"buff_id": 2, "type": "shield", "duration": 1000, "amount": 15},
              {"buff_id": 3, "type": "damage_over_time", "duration": 1000, "period": 1000, "amount": 9},
              {"buff_id": 4, "type": "damage_over_time", "duration": 1000, "period": 1000, "amount": 11},
              {"buff_id": 5, "type": "haste", "duration": 1000, "amount": 30},
              {"buff_id": 6, "type": "haste", "duration": 1000, "amount": 7},
              {"buff_id": 7, "type": "slow", "duration": 1000, "amount": 40},
              {"buff_id": 8, "type": "slow", "duration": 1000, "amount": 3},
              {"buff_id": 9, "type": "silence", "duration": 1000},
              {"buff_id": 10, "type": "stun", "duration": 1000} ]""";

    private final Bout bout = new FiringRange().open();
    private final Fighter attacker = bout.shooter(FiringRange.RIFLE);
    private final Fighter victim = bout.enemy(0, 1000);

    @ParameterizedTest
    @CsvSource({"10, false", "45, true"})
    void tenBuffsExpiringAsDamageArrivesGiveOneResultInAnyOrder(int leastDamage, boolean dies) {
        FiringRange range = new FiringRange().data(TEN_BUFFS);
        Set<Long> hashes = new TreeSet<>();
        Set<List<Bout.Hurt>> stories = new LinkedHashSet<>();
        for (int order = 0; order < 100; order++) {
            Bout shuffled = expireAmidDamage(range.open(), leastDamage, new Xoshiro(order));
            hashes.add(shuffled.state.hash());
            stories.add(shuffled.hurts);
        }

        assertThat(hashes).hasSize(1);
        assertThat(stories).singleElement().satisfies(hurts -> {
            assertThat(hurts.stream().mapToInt(Bout.Hurt::absorbed).sum())
                    .as("both shields, on their last tick")
                    .isEqualTo(35);
            assertThat(hurts.stream().anyMatch(Bout.Hurt::killed)).isEqualTo(dies);
        });
    }

    @Test
    void aShieldDoesNotStopDamageOfTheTickOnWhichItArrives() {
        bout.buff(victim, victim, SHIELD).hurt(attacker, victim, 30).run(1);
        assertThat(List.of(victim.health(), victim.get(Vitals.SHIELD))).containsExactly(70, 50);

        bout.hurt(attacker, victim, 60).run(1);
        assertThat(List.of(victim.health(), victim.get(Vitals.SHIELD))).containsExactly(60, 0);
        assertThat(victim.buffs()).isEmpty();
    }

    @Test
    void armourTakesItsShareUntilItIsGone() {
        bout.cause(new Effect().of(Effect.Kind.ARMOUR, victim.slot, victim.slot, Cause.SKILL, 0, 25))
                .run(1);
        bout.hurt(attacker, victim, 40).run(1);
        assertThat(List.of(victim.health(), victim.get(Vitals.ARMOUR))).containsExactly(80, 5);

        bout.hurt(attacker, victim, 40).run(1);
        assertThat(List.of(victim.health(), victim.get(Vitals.ARMOUR))).containsExactly(45, 0);
    }

    @Test
    void aBurnHurtsOnceEachPeriodAndIsCreditedToItsSource() {
        bout.buff(attacker, victim, BURN).run(1);
        int start = bout.state.tick();
        bout.runMillis(4000);

        assertThat(bout.hurts).extracting(hurt -> hurt.tick() - start).containsExactly(60, 120, 180, 240, 300, 360);
        assertThat(attacker.get(Score.DAMAGE)).isEqualTo(24);
    }

    @ParameterizedTest
    @CsvSource({"'refresh', 120, 80", "'ignore', 90, 80", "'extend', 240, 80", "'stack', 120, 60"})
    void stackingRulesDecideWhatMoreApplicationsDo(String stacking, int ticksLeft, int speed) {
        String most = stacking.equals("extend") || stacking.equals("stack") ? ", 'max_stacks': 2" : "";
        Bout stacked = new FiringRange()
                .data("{'buff_id': 1, 'type': 'slow', 'amount': 20, 'duration': 1000, 'stacking': '" + stacking + "'"
                        + most + "}")
                .open();
        Fighter player = stacked.shooter(FiringRange.RIFLE);
        stacked.buff(player, player, 1)
                .run(30)
                .buff(player, player, 1)
                .buff(player, player, 1)
                .run(2);

        assertThat(player.get(Vitals.SPEED)).isEqualTo(Fixed.ratio(speed, 100));
        assertThat(1 + stacked.runUntil(() -> player.buffs().isEmpty())).isEqualTo(ticksLeft);
    }

    @Test
    void hasteAndSlowAddUp() {
        bout.buff(victim, victim, HASTE).buff(attacker, victim, SLOW).run(2);

        assertThat(victim.get(Vitals.SPEED)).isEqualTo(Fixed.ratio(85, 100));
    }

    @Test
    void theStunnedNeitherMoveNorShoot() {
        bout.buff(attacker, victim, STUN).run(1);
        victim.hold(Input.FIRE).move = Input.FORWARD;
        bout.runMillis(500);
        assertThat(bout.shots).isEmpty();
        assertThat(victim.north()).isEqualTo(1000);

        assertThat(bout.run(1).shots).hasSize(1);
    }

    @Test
    void aThirteenthBuffReplacesTheOneNearestItsEnd() {
        String buffs = IntStream.rangeClosed(1, 13)
                .mapToObj(
                        id -> "{'buff_id': " + id + ", 'type': 'silence', 'duration': " + (id == 5 ? 500 : 9000) + "}")
                .collect(Collectors.joining(",", "[", "]"));
        Bout crowded = new FiringRange().data(buffs).open();
        Fighter player = crowded.shooter(FiringRange.RIFLE);
        IntStream.rangeClosed(1, 13)
                .forEach(id -> crowded.buff(player, player, id).run(1));

        assertThat(player.buffs()).containsExactly(1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13);
    }

    @Test
    void healthReturnsAfterARest() {
        bout.hurt(attacker, victim, 60).run(1).runMillis(5000);
        assertThat(victim.health()).isEqualTo(40);

        assertThat(bout.runUntil(() -> victim.health() == 100)).isEqualTo(Config.ticks(3000));
    }

    @ParameterizedTest
    @CsvSource({"340, 100, 100", "700, 35, 50", "1100, 0, 0"})
    void aFallHurtsByItsHeight(int height, int least, int most) {
        victim.place(500, height, 0, 0);
        bout.runMillis(1500);

        assertThat(victim.health()).isBetween(least, most);
    }

    @Test
    void tunedHealthIsWhatALifeBeginsWithAndRegainsAndAFallTakesItsShare() {
        Bout tuned = new FiringRange()
                .data("{format: 2, tuning: {life: {health: 1000, regeneration: 1000}}}")
                .open();
        Fighter giant = tuned.enemy(0, 500);
        assertThat(giant.health()).isEqualTo(1000);

        giant.place(500, 700, 0, 0);
        tuned.runMillis(1500);
        assertThat(giant.health()).isBetween(350, 500);
        tuned.runMillis(6000);
        assertThat(giant.health()).isEqualTo(1000);
    }

    private static Bout expireAmidDamage(Bout bout, int leastDamage, Xoshiro random) {
        Fighter target = bout.shooter(FiringRange.RIFLE);
        List<Fighter> enemies = List.of(bout.enemy(0, 500), bout.enemy(200, 500), bout.enemy(400, 500));
        List<Effect> buffs = new ArrayList<>();
        for (int id = 1; id <= 10; id++) {
            buffs.add(new Effect()
                    .of(Effect.Kind.BUFF, enemies.get(id % 3).slot, target.slot, Cause.SKILL, id, Config.TICK_RATE));
        }
        causeInAnyOrder(bout, buffs, random).run(Config.TICK_RATE);
        assertThat(target.buffs()).hasSize(10);

        List<Effect> arrivals = new ArrayList<>();
        for (int hit = 0; hit < 4; hit++) {
            Effect damage = new Effect()
                    .of(
                            Effect.Kind.DAMAGE,
                            enemies.get(hit % 3).slot,
                            target.slot,
                            Cause.SKILL,
                            40106,
                            leastDamage + hit);
            damage.most += 5;
            damage.critChance = 50;
            arrivals.add(damage);
        }
        arrivals.add(new Effect().of(Effect.Kind.HEAL, target.slot, target.slot, Cause.SKILL, 40101, 10));
        causeInAnyOrder(bout, arrivals, random).run(1);
        assertThat(target.buffs()).isEmpty();
        return bout;
    }

    private static Bout causeInAnyOrder(Bout bout, List<Effect> effects, Xoshiro random) {
        while (!effects.isEmpty()) {
            bout.cause(effects.remove(random.nextInt(0, effects.size() - 1)));
        }
        return bout;
    }
}
