package sirocco.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.combat.FiringRange.MARKSMAN;
import static sirocco.combat.FiringRange.PISTOL;
import static sirocco.combat.FiringRange.RIFLE;
import static sirocco.combat.FiringRange.SHOTGUN;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sirocco.core.content.Weapon;
import sirocco.core.event.WeaponAction.Kind;
import sirocco.core.input.Input;
import sirocco.core.level.Surface;
import sirocco.core.math.Fixed;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.state.Score;

class GunTest {
    private final Bout bout = new FiringRange().open();
    private final Weapon rifle = bout.content.weapon(RIFLE);

    @Test
    void anAutomaticGunFiresAtItsIntervalUntilItIsEmptyAndThenReloads() {
        Fighter shooter = bout.shooter(RIFLE).hold(Input.FIRE);
        bout.runUntil(() -> shooter.activity() == Activity.RELOAD_EMPTY);

        assertThat(bout.shots).hasSize(30);
        assertThat(bout.shots.get(29).tick() - bout.shots.get(0).tick()).isEqualTo(29 * rifle.interval());
        assertThat(bout.runUntil(() -> bout.shots.size() > 30))
                .isEqualTo(rifle.handling().emptyReloadTicks());
        assertThat(shooter.get(Arms.RESERVE)).isEqualTo(rifle.reserve() - 30);
    }

    @Test
    void aSemiAutomaticGunTakesAPressForEachShotAndRemembersAnEarlyOne() {
        Fighter shooter = bout.shooter(MARKSMAN).hold(Input.FIRE);
        bout.runMillis(1500);
        assertThat(bout.shots).hasSize(1);

        shooter.release(Input.FIRE);
        bout.run(1);
        shooter.tap(Input.FIRE);
        int interval = bout.content.weapon(MARKSMAN).interval();
        bout.run(interval - 6);
        shooter.tap(Input.FIRE);
        bout.runMillis(500);
        assertThat(bout.shots).hasSize(3);
        assertThat(bout.shots.get(2).tick() - bout.shots.get(1).tick()).isEqualTo(interval);
    }

    @Test
    void aTacticalReloadIsQuickerAndWastesNothing() {
        Fighter shooter = bout.shooter(RIFLE).shoot().act(Input.RELOAD);

        assertThat(bout.runUntil(() -> shooter.activity() == Activity.READY))
                .isEqualTo(rifle.handling().reloadTicks())
                .isLessThan(rifle.handling().emptyReloadTicks());
        assertThat(shooter.get(Arms.MAGAZINE)).isEqualTo(30);
        assertThat(shooter.get(Arms.RESERVE)).isEqualTo(rifle.reserve() - 1);
        assertThat(shooter.act(Input.RELOAD).activity()).isEqualTo(Activity.READY);
    }

    @ParameterizedTest
    @CsvSource({"500, 28", "1700, 29"})
    void anInterruptedReloadKeepsItsRoundsOnlyOnceTheMagazineIsIn(int after, int rounds) {
        Fighter shooter = bout.shooter(RIFLE).shoot().act(Input.RELOAD);
        bout.runMillis(after);
        shooter.shoot();

        assertThat(bout.actions).containsExactly(Kind.RELOAD, Kind.RELOAD_CANCEL);
        assertThat(shooter.get(Arms.MAGAZINE)).isEqualTo(rounds);
        assertThat(shooter.get(Arms.MAGAZINE) + shooter.get(Arms.RESERVE)).isEqualTo(30 + rifle.reserve() - 2);
    }

    @Test
    void anEmptyGunWithNoSpareRoundsOnlyClicks() {
        Bout dry = new FiringRange()
                .data("{'weapon_id': 1001, 'based_on': 1001, 'magazine': 1, 'reserve': 0}")
                .open();
        dry.shooter(RIFLE).shoot().shoot();

        assertThat(dry.shots).hasSize(1);
        assertThat(dry.actions).containsExactly(Kind.DRY_FIRE);
    }

    @Test
    void eachGunKeepsItsRoundsAndMustBeDrawnBeforeItFires() {
        Fighter shooter = bout.shooter(RIFLE).shoot().act(Input.SWAP);
        assertThat(shooter.get(Arms.WEAPON)).isEqualTo(PISTOL);
        assertThat(shooter.get(Arms.MAGAZINE)).isEqualTo(15);

        shooter.act(Input.PRIMARY).hold(Input.FIRE);
        assertThat(shooter.get(Arms.MAGAZINE)).isEqualTo(29);
        assertThat(bout.runUntil(() -> bout.shots.size() == 2))
                .isEqualTo(rifle.handling().drawTicks());
    }

    @Test
    void breakingOffADrawWithASkillDoesNotFireSooner() {
        Fighter shooter = bout.shooter(RIFLE).act(Input.SWAP).act(Input.PRIMARY).act(Input.SECOND_SKILL);
        bout.run(1);
        shooter.act(Input.SECOND_SKILL).hold(Input.FIRE);

        assertThat(shooter.activity()).isEqualTo(Activity.READY);
        assertThat(bout.runUntil(() -> !bout.shots.isEmpty()))
                .isEqualTo(rifle.handling().drawTicks() - 3);
    }

    @Test
    void aTapInASprintEndsItAndFiresAfterTheSprintOutTime() {
        Fighter shooter = bout.shooter(MARKSMAN).hold(Input.SPRINT);
        shooter.move = Input.FORWARD;
        bout.runMillis(600);
        assertThat(shooter.row.body.is(Body.SPRINTING)).isTrue();
        shooter.tap(Input.FIRE);

        assertThat(bout.runUntil(() -> !bout.shots.isEmpty()))
                .isEqualTo(bout.content.weapon(MARKSMAN).handling().sprintOutTicks());
        assertThat(shooter.row.body.is(Body.SPRINTING)).isFalse();
    }

    @Test
    void aimingTakesItsTimeAndSlowsTheLegs() {
        Fighter shooter = bout.shooter(RIFLE).hold(Input.AIM);

        assertThat(bout.runUntil(() -> shooter.get(Arms.AIM) == Fixed.ONE))
                .isEqualTo(rifle.handling().aimTicks());
        assertThat(shooter.get(Arms.MOBILITY)).isEqualTo(rifle.handling().aimedMobility());
    }

    @Test
    void spreadGrowsFromSightsToCrouchToStandingToRunningToJumping() {
        Fighter shooter = bout.shooter(RIFLE);
        List<Integer> cones = new ArrayList<>();
        for (int buttons : new int[] {Input.AIM, Input.CROUCH, 0}) {
            shooter.hold(buttons);
            bout.runMillis(500);
            cones.add(shooter.release(buttons).get(Arms.SPREAD));
        }
        shooter.move = Input.FORWARD;
        bout.runMillis(500);
        cones.add(shooter.get(Arms.SPREAD));
        shooter.tap(Input.JUMP);
        bout.run(5);
        cones.add(shooter.get(Arms.SPREAD));

        assertThat(cones).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void bulletsFillTheirConeEvenlyAndNeverLeaveIt() {
        Bout steady = new FiringRange()
                .data("{'weapon_id': 1001, 'based_on': 1001, 'magazine': 500, 'interval': 16,"
                        + " 'spread': {'hip': 4, 'per_shot': 0}, 'recoil': {'pattern': [[0, 0]]}}")
                .open();
        steady.shooter(RIFLE).hold(Input.FIRE);
        steady.runUntil(() -> steady.shots.size() == 500);
        List<Double> degrees = steady.shots.stream()
                .map(shot -> Math.toDegrees(
                        Math.atan2(Math.hypot(shot.direction().x, shot.direction().y), -shot.direction().z)))
                .toList();

        assertThat(degrees).allMatch(angle -> angle < 4.01);
        assertThat(degrees.stream().filter(angle -> angle < 2).count()).isBetween(95L, 155L);
        assertThat(steady.shots.stream().filter(shot -> shot.direction().x > 0).count())
                .isBetween(215L, 285L);
    }

    @Test
    void recoilIsTheSameInEveryBurstAndComesHome() {
        Fighter shooter = bout.shooter(RIFLE);
        List<List<Integer>> bursts = new ArrayList<>();
        for (int burst = 1; burst <= 2; burst++) {
            int shots = 12 * burst;
            shooter.hold(Input.FIRE);
            bout.runUntil(() -> bout.shots.size() == shots);
            bursts.add(List.of(shooter.get(Arms.RECOIL_YAW), shooter.get(Arms.RECOIL_PITCH)));
            shooter.release(Input.FIRE);
            bout.runMillis(700);
            assertThat(shooter.get(Arms.RECOIL_PITCH)).isZero();
        }

        List<Weapon.Kick> kicks = rifle.recoil().pattern().subList(0, 12);
        List<Integer> pattern = List.of(
                kicks.stream().mapToInt(Weapon.Kick::yaw).sum(),
                kicks.stream().mapToInt(Weapon.Kick::pitch).sum());
        assertThat(bursts).containsExactly(pattern, pattern);
    }

    @Test
    void aShotgunsPelletsAreOneShotOneHitAndOneWound() {
        Fighter shooter = bout.shooter(SHOTGUN);
        Fighter target = bout.enemy(0, 300);
        shooter.aimAt(target, Fighter.CHEST).shoot();

        assertThat(bout.holes)
                .filteredOn(hole -> hole.surface() == Surface.FLESH)
                .hasSize(9);
        assertThat(bout.hurts).singleElement().matches(Bout.Hurt::killed);
        assertThat(List.of(shooter.get(Score.SHOTS), shooter.get(Score.HITS))).containsExactly(1, 1);
    }

    @ParameterizedTest
    @CsvSource({"110, 32768, 55", "110, 0, 150", "230, 32768, 0", "-110, 0, 0"})
    void aBlowReachesAheadAndKillsFromBehind(int north, int facing, int damage) {
        Fighter attacker = bout.shooter(RIFLE);
        bout.enemy(0, north).yaw = facing;
        attacker.act(Input.MELEE);
        bout.runMillis(700);

        assertThat(bout.hurts.stream().mapToInt(Bout.Hurt::amount).sum()).isEqualTo(damage);
    }

    @Test
    void aBlowDoesNotPassAWall() {
        Bout walled = new FiringRange().wall(Surface.WOOD, 50, 5).open();
        Fighter attacker = walled.shooter(RIFLE);
        walled.enemy(0, 110);
        attacker.act(Input.MELEE);

        assertThat(walled.runMillis(700).hurts).isEmpty();
    }
}
