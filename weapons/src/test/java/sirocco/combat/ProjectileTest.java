package sirocco.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static sirocco.combat.FiringRange.LAUNCHER;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sirocco.core.event.WeaponAction;
import sirocco.core.input.Input;
import sirocco.core.level.Surface;
import sirocco.core.math.Vec;
import sirocco.core.state.Score;
import sirocco.core.state.Vitals;

/** Gravity, splash and {@code on_hit}. */
class ProjectileTest {
    @Test
    void aDirectHitIsOneWoundAndItsSplashFadesWithDistance() {
        Bout bout = new FiringRange().open();
        Fighter shooter = bout.shooter(LAUNCHER);
        Fighter struck = bout.enemy(0, 1000);
        Fighter near = bout.enemy(200, 1000);
        Fighter far = bout.enemy(-450, 1000);
        bout.enemy(0, 1700);
        bout.friend(100, 900);
        bout.runMillis(100);
        shooter.aimAt(struck, Fighter.CHEST).shoot();

        assertThat(bout.victims()).containsExactly(struck.slot, near.slot, far.slot);
        assertThat(bout.hurts.get(0).amount())
                .isEqualTo(bout.content.weapon(LAUNCHER).damage().near());
        assertThat(near.health()).isLessThan(far.health() - 40);
        assertThat(bout.blasts).hasSize(1);
        assertThat(shooter.get(Score.HITS)).isEqualTo(1);
    }

    @Test
    void aWallSetsItOffSheltersThoseBehindAndThrowsItBackAtTheShooter() {
        Bout bout = new FiringRange().wall(Surface.WOOD, 300, 10).open();
        Fighter shooter = bout.shooter(LAUNCHER);
        bout.enemy(0, 400);
        shooter.shoot();

        assertThat(bout.victims()).containsExactly(shooter.slot);
        assertThat(shooter.get(Score.HITS)).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 100, 200})
    void itFallsByItsOwnGravityAndGoesOffWhenSpent(int gravity) {
        Bout bout = new FiringRange().data("""
                {format: 2, weapon_id: 1012, bullet: {speed: 2000, range: 2000, gravity: %d}, spread: {hip: 0}}""".formatted(gravity)).open();
        Fighter shooter = bout.shooter(LAUNCHER).tap(Input.FIRE);
        bout.runUntil(() -> !bout.blasts.isEmpty());

        Vec point = bout.blasts.get(0).point();
        assertThat(FiringRange.toCm(-point.z)).isCloseTo(2000, within(5));
        assertThat(FiringRange.toCm(shooter.row.eye(new Vec()).y - point.y)).isCloseTo(gravity / 2, within(3));
    }

    @Test
    void onHitComesOnceForAShotHoweverManyPelletsLand() {
        Bout bout = new FiringRange().data("""
                {format: 2, weapon_id: 1004, damage: {near: 2, far: 2}, on_hit: ['armour:7', 'apply_buff:2001']}""").open();
        Fighter shooter = bout.shooter(FiringRange.SHOTGUN);
        Fighter target = bout.enemy(0, 300);
        shooter.aimAt(target, Fighter.CHEST).shoot();

        assertThat(target.health()).isLessThan(90);
        assertThat(target.get(Vitals.ARMOUR)).isEqualTo(7);
        assertThat(target.buffs()).containsExactly(2001);
    }

    @Test
    void theModdingPagesGunSetsPeopleAlightAndIsLoadedShellByShell() throws IOException {
        Bout bout = new FiringRange()
                .wall(Surface.STONE, 1000, 50)
                .data(Files.readString(Path.of("../docs/examples/firepot/firepot.json")))
                .open();
        Fighter shooter = bout.shooter(1201);
        Fighter beside = bout.enemy(150, 900);
        shooter.shoot();
        assertThat(beside.buffs()).containsExactly(2004);

        shooter.act(Input.RELOAD);
        bout.runMillis(3000);
        assertThat(bout.actions)
                .containsExactly(
                        WeaponAction.Kind.BOLT,
                        WeaponAction.Kind.OPEN,
                        WeaponAction.Kind.LOAD_ROUND,
                        WeaponAction.Kind.CLOSE);
    }

    @Test
    void splashCarriesOnHitToo() {
        Bout bout = new FiringRange()
                .wall(Surface.STONE, 1000, 50)
                .data("{format: 2, weapon_id: 1012, on_hit: ['apply_buff:2001']}")
                .open();
        Fighter shooter = bout.shooter(LAUNCHER);
        Fighter beside = bout.enemy(300, 900);
        shooter.shoot();

        assertThat(beside.buffs()).containsExactly(2001);
    }
}
