package sirocco.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.combat.FiringRange.BOLT_ACTION;
import static sirocco.combat.FiringRange.RIFLE;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sirocco.core.event.Cause;
import sirocco.core.event.Effect;
import sirocco.core.level.Objective;
import sirocco.core.match.Mode;
import sirocco.core.math.Fixed;
import sirocco.core.state.Medal;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.Score;
import sirocco.core.vocabulary.Topics;

class MedalTest {
    private final Bout bout = new FiringRange().rules(Mode.TDM, 0, 0, true).open();
    private final List<Medal> earned = new ArrayList<>();

    MedalTest() {
        bout.simulation.bus().on(Topics.MEDAL_EARNED, event -> earned.add(Medal.ALL.get(event.value)));
    }

    @Test
    void quickKillsClimbAndAPauseEndsTheRun() {
        Fighter ada = bout.shooter(RIFLE);
        assertThat(kill(ada, bout.enemy(100, 500))).containsExactly(Medal.FIRST_BLOOD);
        bout.runMillis(3900);
        assertThat(kill(ada, bout.enemy(200, 500))).containsExactly(Medal.DOUBLE_KILL);
        assertThat(kill(ada, bout.enemy(300, 500))).containsExactly(Medal.TRIPLE_KILL);
        assertThat(kill(ada, bout.enemy(400, 500))).containsExactly(Medal.MULTI_KILL);
        bout.runMillis(4100);
        assertThat(kill(ada, bout.enemy(500, 500))).containsExactly(Medal.KILLING_SPREE);

        assertThat(kill(bout.enemy(600, 500), ada)).containsExactly(Medal.AVENGER, Medal.SHUTDOWN);
        assertThat(ada.get(Score.BEST_STREAK)).isEqualTo(5);
        assertThat(ada.row.medals.get(Medal.DOUBLE_KILL)).isOne();
    }

    @Test
    void streaksAreMarkedOnceEach() {
        Fighter ada = bout.shooter(RIFLE);
        Fighter bo = bout.enemy(0, 500);
        for (int i = 0; i < 16; i++) {
            kill(ada, bo.place(0, 0, -500, 0));
        }
        assertThat(List.of(Medal.KILLING_SPREE, Medal.RAMPAGE, Medal.UNSTOPPABLE))
                .allMatch(medal -> ada.row.medals.get(medal) == 1);
    }

    @ParameterizedTest
    @CsvSource({"3900, false", "4100, true"})
    void aLongShotNeedsItsDistance(int centimetres, boolean counts) {
        Fighter ada = bout.shooter(BOLT_ACTION);
        Fighter bo = bout.enemy(0, centimetres);
        bout.runMillis(1000).hurt(ada, bo, 99);
        ada.aimAt(bo, Fighter.CHEST).shoot();

        assertThat(bo.health()).isZero();
        assertThat(earned.contains(Medal.LONG_SHOT)).isEqualTo(counts);
        assertThat(ada.get(Score.LONGEST_KILL)).isBetween(centimetres / 100 - 1, centimetres / 100);
    }

    @ParameterizedTest
    @CsvSource({"MELEE, HAND_TO_HAND", "GRENADE, GRENADIER", "BULLET, THROUGH_COVER"})
    void theMeansHaveTheirMedals(Cause cause, Medal medal) {
        Effect blow = new Effect()
                .of(Effect.Kind.DAMAGE, bout.shooter(RIFLE).slot, bout.enemy(0, 500).slot, cause, RIFLE, 1000);
        blow.pierced = true;
        bout.cause(blow).run(1);

        assertThat(earned).containsExactly(Medal.FIRST_BLOOD, medal);
    }

    @Test
    void aDeathIsPaidBackOnce() {
        Fighter ada = bout.shooter(RIFLE);
        Fighter bo = bout.enemy(0, 500);
        kill(bo, ada);
        assertThat(kill(ada, bo)).containsExactly(Medal.FROM_THE_GRAVE, Medal.REVENGE);
        bout.runMillis(4100);
        assertThat(kill(ada.place(0, 0, 0, 0), bo.place(0, 0, -500, 0))).isEmpty();
    }

    @Test
    void aHurtDefenderHasACloseCall() {
        Fighter ada = bout.shooter(RIFLE);
        Fighter bo = bout.enemy(0, 500);
        bout.state.addObjective(ObjectiveField.ZONE, new Objective("Well", 0, 0, Fixed.of(-6), Fixed.of(3)));
        bout.hurt(bo, ada, 85).run(1);

        assertThat(kill(ada, bo)).containsExactly(Medal.FIRST_BLOOD, Medal.CLOSE_CALL, Medal.DEFENDER);
    }

    @Test
    void killingATeamMateOrOneselfEarnsNothing() {
        Fighter ada = bout.shooter(RIFLE);
        kill(ada, bout.friend(200, 0));
        assertThat(kill(ada, bout.friend(400, 0))).isEmpty();
        assertThat(kill(ada, ada)).isEmpty();
    }

    private List<Medal> kill(Fighter killer, Fighter victim) {
        earned.clear();
        bout.kill(killer, victim);
        assertThat(victim.health()).isZero();
        return earned;
    }
}
