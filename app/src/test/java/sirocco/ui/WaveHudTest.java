package sirocco.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sirocco.core.config.Config;
import sirocco.core.event.PlayerEvent;
import sirocco.core.level.Objective;
import sirocco.core.match.Mode;
import sirocco.core.math.Fixed;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchState;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Seat;
import sirocco.core.state.Vitals;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Key;

/** Ada stands at the origin with Cleo in slot 2, and the shop is 2 m north of her. Slots 1 and 3 are enemies. */
class WaveHudTest {
    private static final int AMMUNITION = 0;
    private static final int ARMOUR = 1;

    private final UiRig rig = UiRig.inMatch(Status.Kind.GUEST, Mode.SURVIVAL);
    private final MatchState state = rig.snapshot.confirmed;
    private final PlayerRow ada = state.player(0);
    private final PlayerRow cleo = state.player(2);
    private final Row<ObjectiveField> shop =
            state.addObjective(ObjectiveField.SHOP, new Objective("", 0, 0, Fixed.of(-2), Fixed.of(3)));

    @BeforeEach
    void armAdaAndNameTheEnemies() {
        ada.arms.set(Arms.STOWED_WEAPON, 1003);
        ada.seat.set(Seat.NEXT_PRIMARY, 1001);
        ada.seat.set(Seat.NEXT_SECONDARY, 1003);
        state.player(1).seat.set(Seat.ENEMY, 1);
        state.player(3).seat.set(Seat.ENEMY, 1);
    }

    private void openShop() {
        shop.set(ObjectiveField.TIMER, state.tick() + Config.ticks(12_000));
        rig.frames(1);
    }

    private void fightWave(int wave) {
        state.match.set(MatchField.WAVE, wave);
        state.match.set(MatchField.ROUNDS, wave - 1);
    }

    private void putDown(PlayerRow player) {
        player.vitals.set(Vitals.BLEEDS_OUT_AT, state.tick() + Config.ticks(23_000));
    }

    @Test
    void aWaveIsAnnouncedWithItsNewEnemyAndCountedDown() {
        fightWave(3);
        state.match.set(MatchField.ENEMIES_TO_COME, 15);
        PlayerEvent wave = new PlayerEvent();
        wave.value = 3;

        rig.bus.emit(Topics.WAVE_BEGUN, wave);
        rig.frames(20);

        assertThat(List.of("Wave 3", "New enemy: Marksman", "17", "Points", "1000", "Cleo"))
                .allMatch(rig::shows);
        assertThat(rig.shows("Open the shop")).isFalse();
    }

    @Test
    void aTeamMateWhoIsDownIsMarkedThenOfferedThenRevived() {
        fightWave(1);
        putDown(cleo);
        cleo.body.set(Body.Z, Fixed.of(-10));
        assertThat(rig.frames(1).shows("Revive")).isTrue();
        assertThat(rig.shows("Down 23")).isTrue();
        assertThat(rig.shows("Hold to revive")).isFalse();

        cleo.body.set(Body.Z, Fixed.of(-1));
        assertThat(rig.frames(1).shows("Hold to revive")).as("behind a wall").isFalse();
        rig.walled = false;
        assertThat(rig.frames(1).shows("Hold to revive Cleo")).isTrue();

        ada.arms.set(Arms.ACTIVITY, Activity.WORK.ordinal());
        ada.arms.set(Arms.ACTIVITY_LENGTH, Config.ticks(3000));
        assertThat(rig.frames(1).shows("Reviving Cleo")).isTrue();
        assertThat(rig.shows("Hold to revive")).isFalse();
    }

    @Test
    void thePlayerIsToldOfBleedingOfHelpAndOfTheWaitOnceDead() {
        fightWave(1);
        putDown(ada);
        assertThat(rig.frames(1).shows("You bleed out in 23")).isTrue();

        ada.vitals.set(Vitals.REVIVER, cleo.slot + 1);
        assertThat(rig.frames(1).shows("Cleo has stopped the bleeding")).isTrue();

        ada.vitals.set(Vitals.BLEEDS_OUT_AT, 0);
        ada.vitals.set(Vitals.HEALTH, 0);
        rig.snapshot.viewed = cleo.slot;
        assertThat(rig.frames(1).shows("Back after this wave")).isTrue();
    }

    @Test
    void theShopSellsByKeysAndByMouseAndClosesWithTheBreak() {
        openShop();
        assertThat(rig.shows("Open the shop")).isTrue();

        assertThat(rig.tap(Key.H, Key.ENTER).requests).contains(new Request.Buy(AMMUNITION));
        assertThat(rig.click("Armour").requests).contains(new Request.Buy(ARMOUR));

        shop.set(ObjectiveField.TIMER, 0);
        assertThat(rig.frames(30).shows("Armour")).isFalse();
    }

    @Test
    void theGamepadOpensTheShopByAHoldAndBuysInIt() {
        openShop();

        rig.devices(devices -> devices.press(Key.PAD_X)).frames(30);
        rig.devices(devices -> devices.release(Key.PAD_X)).frames(1);

        assertThat(rig.tap(Key.PAD_RIGHT, Key.PAD_A).requests).contains(new Request.Buy(ARMOUR));
        assertThat(rig.tap(Key.PAD_B).frames(30).shows("Armour")).isFalse();
    }
}
