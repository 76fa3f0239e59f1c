package sirocco.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.combat.FiringRange.BOLT_ACTION;
import static sirocco.combat.FiringRange.BURST_RIFLE;
import static sirocco.combat.FiringRange.RIFLE;
import static sirocco.combat.FiringRange.SHOTGUN;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sirocco.core.content.Weapon;
import sirocco.core.event.WeaponAction;
import sirocco.core.input.Input;
import sirocco.core.math.Fixed;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;

/** Fire modes, bolts, and reloads round by round. */
class GunActionTest {
    private final Bout bout = new FiringRange().open();

    @Test
    void oneTapFiresAWholeBurstAndHoldingFiresNoMore() {
        Weapon weapon = bout.content.weapon(BURST_RIFLE);
        Fighter shooter = bout.shooter(BURST_RIFLE).shoot();
        assertThat(gaps()).containsExactly(weapon.interval(), weapon.interval());

        shooter.hold(Input.FIRE);
        bout.runMillis(2000);
        assertThat(bout.shots).hasSize(6);
    }

    @Test
    void theNextBurstWaitsForThePauseHoweverFastTheTriggerIsPulled() {
        Weapon weapon = bout.content.weapon(BURST_RIFLE);
        Fighter shooter = bout.shooter(BURST_RIFLE);
        while (bout.shots.size() < 4) {
            shooter.tap(Input.FIRE);
            bout.run(1);
        }
        assertThat(gaps()).last().isEqualTo(weapon.interval() + weapon.burstPause());
    }

    @Test
    void aBurstEndsWithTheMagazineOrASwap() {
        Fighter shooter = bout.shooter(BURST_RIFLE);
        shooter.tap(Input.FIRE).act(Input.SWAP);
        bout.runMillis(1000);
        assertThat(bout.shots).hasSize(1);

        shooter.act(Input.SWAP).row.arms.set(Arms.MAGAZINE, 2);
        bout.runMillis(1000);
        shooter.tap(Input.FIRE);
        bout.runMillis(4000);
        assertThat(bout.shots).hasSize(3);
        assertThat(shooter.get(Arms.MAGAZINE)).isEqualTo(30);
    }

    @Test
    void theSelectorChangesTheModeOfOneGunAndOutlastsASwapAndALife() {
        Fighter shooter = bout.shooter(RIFLE).act(Input.SELECTOR).act(Input.SWAP);
        assertThat(shooter.get(Arms.SELECTOR)).isZero();
        shooter.act(Input.SELECTOR).place(0, 0, 0, FiringRange.NORTH).hold(Input.FIRE);
        bout.runMillis(1000);
        assertThat(bout.shots).hasSize(1);
        assertThat(bout.actions).containsOnlyOnce(WeaponAction.Kind.SELECTOR);

        shooter.act(Input.SELECTOR);
        bout.runMillis(500);
        assertThat(bout.shots).hasSizeGreaterThan(5);
    }

    @Test
    void aBoltWaitsForTheTriggerToBeLetGoAndThenLowersTheSights() {
        Fighter shooter = bout.shooter(BOLT_ACTION).aimAt(0, 160, -5000).hold(Input.FIRE);
        bout.runMillis(2000);
        assertThat(shooter.get(Arms.AIM)).isEqualTo(Fixed.ONE);
        assertThat(shooter.activity()).isEqualTo(Activity.READY);

        shooter.release(Input.FIRE);
        bout.run(1);
        assertThat(bout.runUntil(() -> shooter.activity() != Activity.BOLT))
                .isEqualTo(bout.content.weapon(BOLT_ACTION).handling().boltTicks());
        assertThat(shooter.get(Arms.AIM)).isLessThan(Fixed.HALF);
        shooter.shoot();
        assertThat(bout.shots).hasSize(2);
    }

    @Test
    void swappingAwayAndBackDoesNotWorkTheBolt() {
        Fighter shooter =
                bout.shooter(BOLT_ACTION).tap(Input.FIRE).act(Input.SWAP).act(Input.PRIMARY);
        while (bout.shots.size() < 2) {
            shooter.tap(Input.FIRE);
            bout.run(1);
        }
        Weapon.Handling handling = bout.content.weapon(BOLT_ACTION).handling();
        assertThat(gaps().get(0)).isGreaterThanOrEqualTo(handling.drawTicks() + handling.boltTicks());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 6})
    void aReloadRoundByRoundTakesAsLongAsItsRoundsNeed(int left) {
        Weapon shotgun = bout.content.weapon(SHOTGUN);
        int missing = shotgun.magazine() - left;
        Fighter shooter = bout.shooter(SHOTGUN);
        shooter.row.arms.set(Arms.MAGAZINE, left);
        shooter.act(Input.RELOAD);

        assertThat(bout.runUntil(() -> shooter.activity() == Activity.READY))
                .isEqualTo(shotgun.reloadTicks(missing, left == 0));
        assertThat(Collections.frequency(bout.actions, WeaponAction.Kind.LOAD_ROUND))
                .isEqualTo(missing);
        assertThat(shooter.get(Arms.MAGAZINE)).isEqualTo(shotgun.magazine());
        assertThat(shooter.get(Arms.RESERVE)).isEqualTo(shotgun.reserve() - missing);
    }

    @Test
    void theTriggerClosesTheGunOnTheRoundsThatAreInAndThenFires() {
        Fighter shooter = bout.shooter(SHOTGUN);
        shooter.row.arms.set(Arms.MAGAZINE, 0);
        shooter.act(Input.RELOAD).tap(Input.FIRE);
        bout.runUntil(() -> shooter.get(Arms.MAGAZINE) == 2);
        shooter.tap(Input.FIRE);
        assertThat(shooter.activity()).isEqualTo(Activity.CLOSE);
        assertThat(bout.shots).isEmpty();

        bout.runMillis(1500);
        assertThat(bout.shots).hasSize(1);
        assertThat(shooter.get(Arms.MAGAZINE)).isEqualTo(1);
    }

    @Test
    void lookingTheGunOverNeverDelaysAShot() {
        Fighter shooter = bout.shooter(RIFLE).act(Input.INSPECT);
        bout.runMillis(1000);
        assertThat(shooter.activity()).isEqualTo(Activity.INSPECT);

        shooter.tap(Input.FIRE);
        assertThat(bout.shots).hasSize(1);
    }

    @Test
    void lyingDownSteadiesTheGun() {
        Fighter shooter = bout.shooter(RIFLE).hold(Input.CROUCH);
        bout.runMillis(1000);
        int crouched = shooter.get(Arms.SPREAD);
        shooter.act(Input.PRONE);
        bout.runMillis(2000);

        assertThat(shooter.get(Arms.SPREAD))
                .isLessThan(crouched)
                .isEqualTo(Fixed.mul(
                        crouched, bout.content.tuning().movement().prone().spread()));
    }

    @Test
    void aTacticalSprintAddsToTheWaitForTheFirstShot() {
        Fighter shooter = bout.shooter(RIFLE);
        shooter.move = Input.FORWARD;
        shooter.tap(Input.SPRINT);
        bout.run(6);
        shooter.hold(Input.SPRINT);
        bout.runMillis(500);
        assertThat(shooter.row.body.is(Body.TACTICAL_TICKS)).isTrue();

        shooter.tap(Input.FIRE);
        assertThat(bout.runUntil(() -> !bout.shots.isEmpty()))
                .isEqualTo(bout.content.weapon(RIFLE).handling().sprintOutTicks()
                        + bout.content.tuning().movement().tactical().raiseTicks());
    }

    private List<Integer> gaps() {
        return IntStream.range(1, bout.shots.size())
                .mapToObj(i -> bout.shots.get(i).tick() - bout.shots.get(i - 1).tick())
                .toList();
    }
}
