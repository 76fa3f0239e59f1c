package sirocco.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.combat.FiringRange.PISTOL;
import static sirocco.combat.FiringRange.SHOTGUN;
import static sirocco.combat.FiringRange.SMG;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import sirocco.core.content.Weapon;
import sirocco.core.event.Cause;
import sirocco.core.event.Effect;
import sirocco.core.input.Command;
import sirocco.core.input.Input;
import sirocco.core.input.Loadout;
import sirocco.core.match.Mode;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.DroppedGun;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.Score;

class GunGameTest {
    private final Bout bout =
            new FiringRange().data("""
                    { "format": 2, "mode_id": "three", "name": "Three", "based_on": "gun", "ladder": [1002, 1004, 1003] }""").rules(new Mode("three"), 3, 0, false).open();
    private final Fighter climber = bout.shooter(FiringRange.RIFLE);
    private final Fighter other = bout.enemy(0, 100);

    private void killOther() {
        bout.kill(climber, other);
        other.place(0, 0, -100, FiringRange.SOUTH);
    }

    @Test
    void eachKillGivesTheNextGunAndTheLastWins() {
        List<Integer> guns = new ArrayList<>();
        while (MatchPhase.of(bout.state) == MatchPhase.LIVE) {
            guns.add(climber.get(Arms.WEAPON));
            killOther();
        }

        assertThat(guns).containsExactly(SMG, SHOTGUN, PISTOL);
        assertThat(bout.state.match.get(MatchField.WINNER)).isEqualTo(climber.slot);
        assertThat(bout.simulation.setup().mode().scoreLimit()).isEqualTo(3);
    }

    @Test
    void aBlowEarnsNoGunAndSetsItsVictimBackButNotBelowTheFirst() {
        killOther();
        for (int death = 0; death < 2; death++) {
            bout.cause(new Effect().of(Effect.Kind.DAMAGE, other.slot, climber.slot, Cause.MELEE, SMG, 1000))
                    .run(1);
            climber.place(0, 0, 0, FiringRange.NORTH);

            assertThat(climber.get(Score.LADDER)).isZero();
            assertThat(climber.get(Arms.WEAPON)).isEqualTo(SMG);
        }
        assertThat(other.get(Score.LADDER)).isZero();
    }

    @Test
    void thereIsNoOtherGunNoGrenadeAndNoSkill() {
        killOther();
        bout.command(new Command.Equip(climber.slot, new Loadout(FiringRange.MARKSMAN, 0, 0, 0)));
        bout.runMillis(1000);
        for (int action : List.of(Input.USE, Input.SECONDARY, Input.SWAP, Input.FIRST_SKILL, Input.SMOKE)) {
            climber.act(action).tap(Input.GRENADE);

            assertThat(climber.activity()).isEqualTo(Activity.READY);
            assertThat(climber.get(Arms.WEAPON)).isEqualTo(SHOTGUN);
        }
        assertThat(bout.state.droppedGuns).noneMatch(gun -> gun.is(DroppedGun.WEAPON));
    }

    @Test
    void spareRoundsNeverRunOut() {
        climber.yaw = FiringRange.SOUTH;
        climber.hold(Input.FIRE);
        bout.runMillis(50_000);

        Weapon gun = bout.content.weapon(SMG);
        assertThat(bout.shots).hasSizeGreaterThan(gun.magazine() + gun.reserve());
    }
}
