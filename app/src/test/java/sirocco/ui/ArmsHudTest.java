package sirocco.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.data.DataFiles;
import sirocco.core.event.WeaponFire;
import sirocco.core.level.Fixture;
import sirocco.core.level.FixturePhase;
import sirocco.core.level.Placement;
import sirocco.core.match.Mode;
import sirocco.core.math.Fixed;
import sirocco.core.overlay.Quad;
import sirocco.core.session.Status;
import sirocco.core.state.Arms;
import sirocco.core.state.DroppedGun;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Vitals;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Key;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.settings.Settings;
import sirocco.ui.style.Icons;
import sirocco.ui.style.UiColours;

/** What the HUD says of fire modes, flashbangs, suppressors, and of what is within reach. */
class ArmsHudTest {
    private static final int RIFLE = 1001;
    private static final int SUPPRESSOR = 201;

    private final UiRig rig = UiRig.inMatch(Status.Kind.GUEST, Mode.TDM);

    @Test
    void theFireModeFollowsTheSelector() {
        Content content = DataFiles.parse("""
                { "format": 2, "weapon_id": 7001, "based_on": 1001, "burst": 3, "selector": ["burst", "single"] }""");
        UiRig modded = new UiRig(Settings.defaults(), content).begin(Status.Kind.SOLO, Mode.TDM);
        PlayerRow player = modded.snapshot.confirmed.player(0);
        player.arms.set(Arms.WEAPON, 7001);
        List<String> modes = List.of("Auto", "Burst", "Semi");
        for (int position = 0; position < modes.size(); position++) {
            player.arms.set(Arms.SELECTOR, position);
            assertThat(modes).filteredOn(modded.frames(1)::shows).containsExactly(modes.get(position));
        }
    }

    @Test
    void theFlashbangsAreCounted() {
        player().arms.set(Arms.FLASHBANGS, 7);
        Quad icon = rig.frames(1).quads().stream()
                .filter(quad -> quad.mask == Icons.FLASHBANG)
                .findFirst()
                .orElseThrow();
        assertThat(rig.find("7").x - icon.x).isBetween(0f, 25f);
    }

    @Test
    void neitherTheScoreboardNorAMenuLetsABlindedPlayerSee() {
        assertThat(cover(UiColours.GLARE)).isZero();
        blindFor(4000);
        assertThat(cover(UiColours.GLARE)).isEqualTo(255);
        rig.devices(devices -> devices.press(Key.TAB));
        assertThat(cover(UiColours.GLARE)).isEqualTo(255);
        rig.tap(Key.ESCAPE);
        assertThat(cover(UiColours.GLARE)).isEqualTo(255);
        blindFor(500);
        assertThat(cover(UiColours.GLARE)).isBetween(1, 200);
    }

    @Test
    void aDarkFlashHidesAsMuch() {
        rig.settings.set(SettingCatalogue.DARK_FLASH, true);
        blindFor(4000);
        assertThat(cover(UiColours.GLARE)).isZero();
        assertThat(cover(UiColours.NIGHT)).isEqualTo(255);
    }

    @Test
    void aSuppressedShotStaysOffTheMap() {
        WeaponFire shot = new WeaponFire();
        shot.actor = 1;
        for (List<Integer> parts : List.of(List.of(SUPPRESSOR), List.<Integer>of())) {
            shot.weapon = UiRig.CONTENT.gun(RIFLE, parts);
            rig.bus.emit(Topics.WEAPON_FIRE, shot);
            assertThat(rig.frames(1).quads().stream()
                            .anyMatch(quad -> quad.colour == UiColours.ALARM && quad.x < 200 && quad.y < 200))
                    .isEqualTo(parts.isEmpty());
        }
    }

    @Test
    void thePromptNamesTheDoorBeforeTheGun() {
        Placement door = new Placement("DOOR", 0, 0, -Fixed.ONE, 0, Fixed.ONE, Fixed.of(2), Fixed.centimetres(5), 0);
        rig.level = UiRig.YARD.with(List.of(new Fixture(Fixture.Kind.DOOR, door, 0, 0, List.of())));
        rig.begin(Status.Kind.GUEST, Mode.TDM);
        rig.snapshot.predicted.droppedGuns.get(0).set(DroppedGun.WEAPON, UiRig.CONTENT.gun(RIFLE, List.of(SUPPRESSOR)));
        player().arms.set(Arms.GUN_IN_REACH, 1);
        assertThat(rig.frames(1).shows("H Open the door")).isTrue();
        assertThat(rig.shows("Pick up")).isFalse();
        rig.snapshot.fixture(0).enter(FixturePhase.OPEN_INWARD, 0, false);
        assertThat(rig.tap(Key.PAD_LS).shows("Hold X Close the door")).isTrue();
        rig.snapshot.fixture(0).enter(FixturePhase.BROKEN, 0, false);
        assertThat(rig.frames(1).shows("Pick up " + UiRig.CONTENT.weapon(RIFLE).name() + " Suppressor"))
                .isTrue();
    }

    private PlayerRow player() {
        return rig.snapshot.confirmed.player(0);
    }

    private void blindFor(int millis) {
        player().vitals.set(Vitals.BLIND_UNTIL, rig.snapshot.confirmed.tick() + Config.ticks(millis));
        rig.frames(1);
    }

    /** The alpha of whatever covers the whole picture in a colour. */
    private int cover(int colour) {
        return rig.quads().stream()
                .filter(quad -> quad.halfWidth == 640 && quad.halfHeight == 360 && quad.colour << 8 == colour << 8)
                .mapToInt(quad -> quad.colour >>> 24)
                .max()
                .orElse(0);
    }
}
