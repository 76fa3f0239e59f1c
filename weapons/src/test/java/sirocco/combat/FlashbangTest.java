package sirocco.combat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import sirocco.core.content.Tuning;
import sirocco.core.input.Input;
import sirocco.core.level.Surface;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.Grenade;
import sirocco.core.state.Row;
import sirocco.core.state.Vitals;

class FlashbangTest {
    private final Bout bout = new FiringRange()
            .block(Surface.STONE, 200, 0, -3200, 220, 400, -2800)
            .open();
    private final Tuning.Flashbang tuning = bout.content.tuning().flashbang();
    private final Fighter thrower = bout.shooter(FiringRange.RIFLE);

    @Test
    void blindnessGoesByDistanceAndFacingAndAWallKeepsItOff() {
        Fighter facing = bout.enemy(0, 3500);
        Fighter turnedAway = bout.enemy(0, 2500);
        Fighter distant = bout.enemy(0, 4300);
        Fighter sheltered = bout.enemy(300, 3100);
        Fighter friend = bout.friend(-100, 2600);
        bangAt(3000);

        assertThat(blindTicks(facing)).isEqualTo(tuning.ticks());
        assertThat(blindTicks(turnedAway)).isEqualTo(Fixed.mul(tuning.ticks(), tuning.facingAway()));
        assertThat(blindTicks(distant)).isBetween(tuning.ticks() * 45 / 100, tuning.ticks() * 55 / 100);
        assertThat(List.of(sheltered, friend, thrower)).allMatch(spared -> blindTicks(spared) == 0);
        assertThat(bout.hurts).isEmpty();
    }

    @Test
    void itBlindsItsThrowerUntilTheirNextLife() {
        bangAt(500);
        assertThat(blindTicks(thrower)).isEqualTo(tuning.ticks());

        bout.kill(thrower, thrower);
        assertThat(blindTicks(thrower)).isZero();
    }

    @Test
    void aLifeHasOneAndItsFuseRunsFromItsFirstBounce() {
        thrower.act(Input.FLASHBANG);
        bout.runUntil(() -> thrower.row.arms.is(Arms.GRENADE_EVENTS));
        assertThat(bout.runUntil(() -> !bout.blasts.isEmpty())).isEqualTo(tuning.fuseTicks());

        assertThat(thrower.act(Input.FLASHBANG).activity()).isEqualTo(Activity.READY);
    }

    private void bangAt(int north) {
        Row<Grenade> grenade = bout.state.grenades.get(0);
        grenade.set(Grenade.KIND, Grenade.FLASHBANG);
        grenade.set(Grenade.OWNER, thrower.slot);
        grenade.write(Grenade.X, new Vec().set(0, FiringRange.cm(100), FiringRange.cm(-north)));
        bout.run(1);
    }

    private int blindTicks(Fighter fighter) {
        return Math.max(0, fighter.get(Vitals.BLIND_UNTIL) - bout.state.tick());
    }
}
