package sirocco.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.combat.FiringRange.MARKSMAN;
import static sirocco.combat.FiringRange.PISTOL;
import static sirocco.combat.FiringRange.REVOLVER;
import static sirocco.combat.FiringRange.RIFLE;
import static sirocco.combat.FiringRange.SMG;

import java.util.List;
import org.junit.jupiter.api.Test;
import sirocco.core.input.Command;
import sirocco.core.input.Input;
import sirocco.core.input.Loadout;
import sirocco.core.level.Surface;
import sirocco.core.math.Fixed;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.DroppedGun;
import sirocco.core.state.Row;

/** Guns taken from the dead, loadouts that apply at once, and attachments in the hands. */
class ChangingGunsTest {
    private static final int SUPPRESSOR = 201;
    private static final int EXTENDED_MAGAZINE = 401;
    private static final Loadout FITTED =
            new Loadout(SMG, REVOLVER, 40103, 0, List.of(EXTENDED_MAGAZINE, SUPPRESSOR), List.of());

    private final FiringRange range = new FiringRange().block(Surface.STONE, 940, 0, -60, 1060, 300, -50);
    private final Bout bout = range.open();
    private final Fighter player = bout.shooter(RIFLE);
    private final int fittedSmg = bout.content.gun(SMG, FITTED.primaryAttachments());

    @Test
    void aDeadPlayersGunIsTradedWithItsAttachmentsAndRounds() {
        Fighter victim = bout.join(1, false, FITTED).place(0, 0, -150, FiringRange.SOUTH);
        victim.row.arms.set(Arms.MAGAZINE, 41);
        bout.kill(player, victim);
        player.shoot().act(Input.SECONDARY).act(Input.USE);

        assertThat(List.of(Arms.WEAPON, Arms.MAGAZINE, Arms.STOWED_WEAPON))
                .extracting(field -> player.get(field))
                .containsExactly(fittedSmg, 41, PISTOL);
        assertThat(player.activity()).isEqualTo(Activity.DRAW);

        bout.run(1);
        player.act(Input.USE);
        assertThat(List.of(Arms.WEAPON, Arms.MAGAZINE))
                .extracting(field -> player.get(field))
                .containsExactly(RIFLE, 29);
        assertThat(bout.state.droppedGuns)
                .filteredOn(row -> row.is(DroppedGun.WEAPON))
                .hasSize(1);
    }

    @Test
    void aPredictionTakesTheGunAsTheServerWill() {
        dieAt(0, 150, SMG);
        Bout client = range.open();
        client.state.copyFrom(bout.state);
        player.act(Input.USE);
        client.simulation.predict(player.slot, player.row.input());

        Row<Arms> guess = client.state.player(player.slot).arms;
        assertThat(guess.get(Arms.WEAPON)).isEqualTo(SMG);
        assertThat(Arms.values()).allMatch(field -> guess.get(field) == player.get(field));
    }

    @Test
    void noneIsOfferedThatIsFarBehindWalledOffOrTheSame() {
        dieAt(0, 300, SMG);
        dieAt(0, -80, SMG);
        dieAt(0, 150, RIFLE);
        assertThat(player.get(Arms.GUN_IN_REACH)).isZero();

        player.row.arms.set(Arms.RESERVE, 0);
        bout.run(1);
        assertThat(player.get(Arms.GUN_IN_REACH)).isEqualTo(3);

        dieAt(1000, 150, SMG);
        assertThat(player.place(1000, 0, 0, FiringRange.NORTH).get(Arms.GUN_IN_REACH))
                .isZero();
    }

    @Test
    void aGunLiesForItsTime() {
        dieAt(0, 150, SMG);

        assertThat(bout.runUntil(() -> !player.row.arms.is(Arms.GUN_IN_REACH)))
                .isEqualTo(bout.content.tuning().drops().gunTicks() - 1);
    }

    @Test
    void aLoadoutPickedEarlyAppliesAtOnceButGivesNothingBack() {
        player.act(Input.SMOKE);
        bout.runMillis(1000);
        player.act(Input.SECOND_SKILL);
        bout.runMillis(2000).command(new Command.Equip(player.slot, FITTED)).run(1);

        assertThat(List.of(Arms.WEAPON, Arms.MAGAZINE, Arms.STOWED_WEAPON, Arms.FIRST_SKILL, Arms.SMOKES))
                .extracting(field -> player.get(field))
                .containsExactly(fittedSmg, 48, REVOLVER, 40103, 0);
        assertThat(player.get(Arms.SECOND_COOLDOWN)).isPositive();
        assertThat(player.activity()).isEqualTo(Activity.DRAW);
    }

    @Test
    void aGunThatTheNewLoadoutKeepsIsNotRefilled() {
        player.shoot();
        bout.command(new Command.Equip(player.slot, new Loadout(RIFLE, REVOLVER, 0, 0)))
                .run(1);

        assertThat(List.of(Arms.MAGAZINE, Arms.STOWED_WEAPON))
                .extracting(field -> player.get(field))
                .containsExactly(29, REVOLVER);
    }

    @Test
    void changingLoadoutsBackAndForthLoadsNoRocket() {
        Loadout launcher = new Loadout(FiringRange.LAUNCHER, 0, 0, 0);
        bout.command(new Command.Equip(player.slot, launcher)).runMillis(1000);
        assertThat(player.get(Arms.MAGAZINE)).isOne();
        player.tap(Input.FIRE);

        bout.command(new Command.Equip(player.slot, FITTED)).run(1);
        bout.command(new Command.Equip(player.slot, launcher)).run(1);
        assertThat(player.get(Arms.MAGAZINE)).isZero();
    }

    @Test
    void aCooldownFollowsItsSkillToTheOtherKey() {
        Loadout exchanged = new Loadout(RIFLE, 0, player.get(Arms.SECOND_SKILL), player.get(Arms.FIRST_SKILL));
        int cooldown = player.act(Input.SECOND_SKILL).get(Arms.SECOND_COOLDOWN);
        bout.command(new Command.Equip(player.slot, exchanged)).run(1);

        assertThat(List.of(player.get(Arms.FIRST_COOLDOWN), player.get(Arms.SECOND_COOLDOWN)))
                .containsExactly(cooldown - 1, 0);
    }

    @Test
    void aBulletKeepsItsAttachmentsWhenItsGunIsPutAway() {
        Loadout quiet = new Loadout(MARKSMAN, 0, 0, 0, List.of(SUPPRESSOR), List.of());
        Fighter target = bout.enemy(0, 4500);
        bout.command(new Command.Equip(player.slot, quiet)).runMillis(1000);
        player.aimAt(target, Fighter.CHEST).tap(Input.FIRE).act(Input.SWAP);
        bout.runMillis(300);

        int bare = bout.content.weapon(MARKSMAN).damage().at(Fixed.of(45)) / Fixed.ONE;
        assertThat(bout.hurts)
                .singleElement()
                .extracting(Bout.Hurt::amount)
                .matches(points -> points < bare && points > bare - 6);
    }

    /** Someone who faces south, and so drops their gun half a metre that way. */
    private void dieAt(int east, int north, int weapon) {
        Fighter victim = bout.join(1, false, new Loadout(weapon, 0, 0, 0)).place(east, 0, -north, FiringRange.SOUTH);
        bout.kill(player, victim).run(1);
    }
}
