package sirocco.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.combat.FiringRange.RIFLE;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sirocco.core.content.Tuning;
import sirocco.core.data.DataFiles;
import sirocco.core.event.WeaponAction;
import sirocco.core.input.Input;
import sirocco.core.level.Surface;
import sirocco.core.math.Angle;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.Grenade;
import sirocco.core.state.Row;
import sirocco.core.state.Score;
import sirocco.core.vocabulary.Topics;

class GrenadeTest {
    private static final Tuning TUNING = DataFiles.builtIn().tuning();

    @ParameterizedTest
    @ValueSource(ints = {1, 300})
    void theFuseRunsFromThePinHoweverLongItIsCooked(int cooked) {
        Bout bout = new FiringRange().open();
        Fighter thrower = bout.shooter(RIFLE).hold(Input.GRENADE);
        int pinned = bout.state.tick() + 1;
        bout.run(cooked);
        thrower.release(Input.GRENADE);
        bout.runUntil(() -> !bout.blasts.isEmpty());

        assertThat(bout.blasts.get(0).tick() - pinned).isEqualTo(TUNING.frag().fuseTicks());
        assertThat(bout.actions).containsExactly(WeaponAction.Kind.PULL_PIN, WeaponAction.Kind.THROW);
        assertThat(thrower.get(Arms.FRAGS)).isEqualTo(TUNING.frag().count() - 1);
        assertThat(thrower.health()).isEqualTo(100);
    }

    @Test
    void aGrenadeHeldTooLongKillsItsHolderAndFadesWithDistance() {
        Bout bout = new FiringRange().open();
        Fighter holder = bout.shooter(RIFLE).hold(Input.GRENADE);
        Fighter near = bout.enemy(0, 400);
        Fighter far = bout.enemy(650, 0);
        Fighter beyond = bout.enemy(-850, 0);
        Fighter friend = bout.friend(0, -100);
        bout.runMillis(3600);

        assertThat(holder.health()).isZero();
        assertThat(holder.get(Score.KILLS)).isZero();
        assertThat(near.health()).isBetween(1, far.health() - 30);
        assertThat(far.health()).isLessThan(100);
        assertThat(List.of(beyond.health(), friend.health())).containsOnly(100);
    }

    @Test
    void aWallBlocksABlastAndLowCoverSoftensIt() {
        Bout bout = new FiringRange()
                .wall(Surface.CONCRETE, 200, 20)
                .block(Surface.STONE, 380, 0, -100, 410, 110, 100)
                .open();
        bout.shooter(RIFLE).hold(Input.GRENADE);
        Fighter hidden = bout.enemy(0, 300);
        Fighter halfHidden = bout.enemy(450, 0);
        Fighter open = bout.enemy(-450, 0);
        bout.runMillis(3600);

        assertThat(hidden.health()).isEqualTo(100);
        assertThat(halfHidden.health()).isBetween(open.health() + 10, 99);
    }

    @Test
    void theFastestGrenadeBouncesOffTheThinnestWall() {
        for (int degrees = -20; degrees <= 20; degrees += 5) {
            Bout bout = new FiringRange()
                    .data("{'tuning': {'throw': {'speed': 5000}}}")
                    .wall(Surface.WOOD, 500 + degrees, 1)
                    .open();
            List<Surface> bounces = new ArrayList<>();
            bout.simulation.bus().on(Topics.GRENADE_BOUNCE, bounce -> bounces.add(bounce.surface));
            Fighter thrower = bout.shooter(RIFLE);
            thrower.yaw = Angle.degrees(degrees);
            thrower.tap(Input.GRENADE);
            bout.runUntil(() -> !bout.blasts.isEmpty());

            assertThat(bounces).startsWith(Surface.WOOD);
            assertThat(-FiringRange.toCm(bout.blasts.get(0).point().z)).isLessThan(500 + degrees);
            assertThat(bout.blasts.get(0).point().y).isPositive();
        }
    }

    @Test
    void theDeadDropALiveGrenade() {
        Bout bout = new FiringRange().open();
        Fighter holder = bout.shooter(RIFLE).hold(Input.GRENADE);
        Fighter killer = bout.enemy(0, 150);
        bout.runMillis(500).kill(killer, holder).runMillis(3100);

        assertThat(killer.health()).isZero();
        assertThat(holder.get(Score.KILLS)).isOne();
    }

    @Test
    void smokeGrowsStandsThinsAndHurtsNobody() {
        Bout bout = new FiringRange().open();
        Fighter thrower = bout.shooter(RIFLE);
        thrower.pitch = -Angle.degrees(80);
        thrower.act(Input.SMOKE);
        Row<Grenade> cloud = bout.state.grenades.get(0);
        bout.runUntil(() -> cloud.get(Grenade.KIND) == Grenade.CLOUD);
        Tuning.Smoke smoke = TUNING.smoke();

        assertThat(bout.runUntil(() -> cloud.get(Grenade.RADIUS) == smoke.radius()))
                .isEqualTo(smoke.growTicks());
        bout.runUntil(() -> cloud.get(Grenade.RADIUS) < smoke.radius());
        assertThat(bout.runUntil(() -> !cloud.is(Grenade.KIND))).isEqualTo(smoke.fadeTicks() - 1);
        assertThat(bout.blasts).singleElement().matches(Bout.Blast::smoke);
        assertThat(bout.hurts).isEmpty();
        assertThat(thrower.act(Input.SMOKE).activity()).isEqualTo(Activity.READY);
    }
}
