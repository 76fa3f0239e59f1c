package sirocco.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static sirocco.combat.Fighter.CHEST;
import static sirocco.combat.FiringRange.MARKSMAN;
import static sirocco.combat.FiringRange.RIFLE;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sirocco.core.config.Config;
import sirocco.core.data.DataFiles;
import sirocco.core.input.Command;
import sirocco.core.input.Input;
import sirocco.core.level.Surface;
import sirocco.core.math.Angle;
import sirocco.core.state.Body;
import sirocco.core.state.Score;

class BulletTest {
    private static final String TRUE_RIFLE = "{'weapon_id': 1001, 'based_on': 1001, 'spread': {'aimed': 0}}";

    private final FiringRange range = new FiringRange().data(TRUE_RIFLE);

    @Test
    void aBulletTakesTimeToArriveAndDropsOnTheWay() {
        Bout bout = range.wall(Surface.CONCRETE, 10_000, 100).open();
        Fighter shooter = bout.shooter(RIFLE).hold(Input.AIM);
        bout.runMillis(400);
        shooter.tap(Input.FIRE);
        double seconds = 100 / 720.0;

        assertThat(1 + bout.runUntil(() -> !bout.holes.isEmpty()))
                .isEqualTo((int) Math.ceil(seconds * Config.TICK_RATE));
        assertThat((double) FiringRange.toCm(
                        shooter.row.body.get(Body.EYE_Y) - bout.holes.get(0).point().y))
                .isCloseTo(981 * seconds * seconds / 2, within(1.5));
    }

    @ParameterizedTest
    @CsvSource({
        "0, 165, 1000, 43, true",
        "0, 122, 1000, 27, false",
        "11, 60, 1000, 22, false",
        "0, 122, 4000, 23, false",
        "0, 122, 7000, 20, false"
    })
    void damageDependsOnThePartAndTheDistance(int east, int height, int north, int damage, boolean headshot) {
        Bout bout = range.open();
        Fighter shooter = bout.shooter(RIFLE);
        Fighter target = bout.enemy(0, north);
        target.yaw = FiringRange.NORTH;
        shooter.aimAt(east, height, -north).shoot();

        assertThat(bout.hurts).singleElement().satisfies(hurt -> {
            assertThat(hurt.amount()).isCloseTo(damage, within(north == 4000 ? 1 : 0));
            assertThat(hurt.headshot()).isEqualTo(headshot);
        });
        assertThat(target.health()).isEqualTo(100 - bout.hurts.get(0).amount());
    }

    @ParameterizedTest
    @CsvSource({
        "WOOD, 12, 24",
        "FABRIC, 2, 27",
        "GLASS, 3, 26",
        "PLASTER, 40, 16",
        "CONCRETE, 5, 13",
        "CONCRETE, 20, 0",
        "STONE, 40, 0",
        "PLASTER, 400, 0"
    })
    void aWallTakesPowerByMaterialAndThickness(Surface surface, int thickness, int damage) {
        range.wall(surface, 300, thickness);

        assertThat((double) damageBehindTheWalls())
                .isCloseTo(damage, within(surface == Surface.CONCRETE && damage > 0 ? 1.0 : 0));
    }

    @Test
    void aBulletPassesSeveralLayersAndLeavesAHoleInEachFace() {
        Bout bout = range.wall(Surface.GLASS, 200, 3)
                .wall(Surface.WOOD, 300, 24)
                .wall(Surface.PLASTER, 500, 25)
                .wall(Surface.STONE, 1200, 50)
                .open();
        Fighter shooter = bout.shooter(RIFLE);
        Fighter target = bout.enemy(0, 1000);
        target.yaw = FiringRange.NORTH;
        shooter.aimAt(target, CHEST).shoot();

        assertThat(bout.holes)
                .extracting(hole -> hole.surface() + (hole.exit() ? " out" : ""))
                .startsWith("GLASS", "GLASS out", "WOOD", "WOOD out", "PLASTER", "PLASTER out", "FLESH");
        assertThat(bout.hurts).singleElement().extracting(Bout.Hurt::amount).isEqualTo(13);
    }

    @Test
    void thinLayersAddUpToStopABulletAndTouchingOnesAreOneWall() {
        for (int layer = 0; layer < 3; layer++) {
            range.wall(Surface.PLASTER, 300 + 40 * layer, 40);
        }
        Bout bout = range.open();
        Fighter shooter = bout.shooter(RIFLE);
        shooter.aimAt(bout.enemy(0, 1000), CHEST).shoot();

        assertThat(bout.hurts).isEmpty();
        assertThat(bout.holes).hasSize(1);
    }

    @Test
    void aHeavyBulletPassesThroughOneEnemyIntoTheNextAndByATeammate() {
        Bout bout = range.open();
        Fighter shooter = bout.shooter(MARKSMAN);
        bout.friend(0, 500);
        Fighter first = bout.enemy(0, 1000);
        Fighter second = bout.enemy(0, 1100);
        shooter.aimAt(first, CHEST).shoot();

        assertThat(bout.victims()).containsExactly(first.slot, second.slot);
        assertThat(second.health()).isGreaterThan(first.health());
    }

    @ParameterizedTest
    @CsvSource({"30, true", "0, false"})
    void aShotMeetsItsTargetWhereTheShooterSawIt(int viewLag, boolean hits) {
        Bout bout = range.open();
        Fighter shooter = bout.shooter(RIFLE).aimAt(0, CHEST, -500);
        Fighter runner = bout.enemy(300, 500);
        bout.command(new Command.ViewLag(shooter.slot, viewLag));
        runner.move = Input.moveToward(Angle.QUARTER);
        bout.runUntil(() -> runner.east() <= 0);
        bout.run(29);
        shooter.shoot();

        assertThat(!bout.hurts.isEmpty()).isEqualTo(hits);
    }

    @Test
    void twoPlayersCanKillEachOtherOnOneTick() {
        Bout bout = range.open();
        Fighter first = bout.shooter(RIFLE);
        Fighter second = bout.enemy(0, 400);
        bout.hurt(first, second, 90).hurt(second, first, 90).run(1);
        first.aimAt(second, CHEST);
        second.aimAt(first, CHEST).hold(Input.FIRE);
        first.tap(Input.FIRE);

        assertThat(List.of(first.health(), second.health())).containsOnly(0);
        assertThat(List.of(first.get(Score.KILLS), second.get(Score.KILLS))).containsOnly(1);
    }

    @Test
    void aLeaversBulletsGoWithThem() {
        Bout bout = range.open();
        Fighter shooter = bout.shooter(RIFLE);
        shooter.aimAt(bout.enemy(0, 5000), CHEST).tap(Input.FIRE);

        assertThat(bout.command(new Command.Leave(shooter.slot)).runMillis(500).hurts)
                .isEmpty();
    }

    private int damageBehindTheWalls() {
        Bout bout = range.open();
        Fighter shooter = bout.shooter(RIFLE);
        Fighter target = bout.enemy(0, 1000);
        target.yaw = FiringRange.NORTH;
        shooter.aimAt(target, CHEST).shoot();
        return DataFiles.builtIn().tuning().life().health() - target.health();
    }
}
