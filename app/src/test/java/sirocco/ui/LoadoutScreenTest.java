package sirocco.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sirocco.core.config.Config;
import sirocco.core.input.Loadout;
import sirocco.core.match.Mode;
import sirocco.core.overlay.Quad;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.state.Vitals;
import sirocco.core.window.Key;
import sirocco.ui.settings.SavedLoadout;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.settings.Settings;
import sirocco.ui.style.UiColours;

class LoadoutScreenTest {
    private static final Path SAMPLES = Path.of("src/test/resources/sirocco/ui/settings");

    @TempDir
    Path home;

    @Test
    void theReleasesLoadoutIsTheFirstAndIsCarried() throws IOException {
        Settings settings = load(Files.readString(SAMPLES.resolve("settings-0.1.0.json")));
        assertThat(settings.nextWarning()).isNull();
        assertThat(settings.profile().loadout()).isEqualTo(new Loadout(1005, 0, 40103, 0));
        assertThat(settings.loadout()).isEqualTo(SettingCatalogue.LOADOUTS.get(0));
    }

    @Test
    void theSampleWithLoadoutsIsReadInFull() throws IOException {
        Settings settings = load(Files.readString(SAMPLES.resolve("settings-v1-loadouts.json")));
        assertThat(settings.nextWarning()).isNull();
        assertThat(settings.profile().loadout())
                .isEqualTo(new Loadout(1002, 1003, 40101, 40103, List.of(103, 201, 401), List.of(102)));
        assertThat(new UiRig(settings).frames(2).click("Loadout").shows("Old faithful"))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"[\"grip\"]", "[1, 2, 3, 4, 5]", "[-1]", "[[102]]", "null"})
    void badAttachmentsCostOnlyThemselves(String bad) throws IOException {
        Settings settings = load("{\"player\": {\"primary\": 1002, \"primary_attachments\": " + bad + "}}");
        assertThat(settings.nextWarning()).contains("player.primary_attachments must be a list of up to 4");
        assertThat(settings.profile().loadout()).isEqualTo(new Loadout(1002, 0, 0, 0));
    }

    @Test
    void everyLoadoutThatComesWithTheGameFits() {
        for (SavedLoadout saved : SettingCatalogue.LOADOUTS.subList(1, SettingCatalogue.LOADOUTS.size())) {
            Loadout wish = saved.wish(Settings.defaults());
            Loadout carried = UiRig.CONTENT.resolve(wish);
            assertThat(carried.primary()).isEqualTo(wish.primary());
            assertThat(carried.primaryAttachments()).isEqualTo(wish.primaryAttachments());
        }
    }

    @Test
    void aLoadoutIsBuiltNamedAndKeptWithoutTouchingTheOthers() {
        UiRig rig = new UiRig(Settings.load(home)).frames(2).click("Loadout").click("Edit");
        rig.click("Gun").click(UiRig.CONTENT.weapon(1005).name());
        rig.click("Compensator").click("Suppressor").click("8× scope").click("None");
        rig.click("Name").type("Night shift").click("Done").click("Night shift").close();

        Settings next = Settings.load(home);
        assertThat(next.get(next.loadout().name())).isEqualTo("Night shift");
        assertThat(next.profile().loadout().primary()).isEqualTo(1005);
        assertThat(next.profile().loadout().primaryAttachments()).containsExactly(105, 201);
        assertThat(SettingCatalogue.LOADOUTS.get(0).wish(next)).isEqualTo(Loadout.DEFAULT);
    }

    @Test
    void pointingAtAnAttachmentShowsItOnTheGunWithItsGainAndPriceButFitsNothing() {
        UiRig rig = UiRig.inMenu().click("Loadout").tap(Key.RIGHT, Key.ENTER);
        Quad part = rig.find("Extended magazine");
        rig.devices(devices -> devices.pointer.set(part.x, part.y)).frames(30);
        assertThat(rig.gunsMade).last().isEqualTo(List.of(1001, List.of(401)));
        assertThat(rig.find("+50%").colour).isEqualTo(UiColours.FRIEND);
        assertThat(rig.find("+20%").colour).isEqualTo(UiColours.ALARM);
        assertThat(rig.settings.profile().loadout()).isEqualTo(Loadout.DEFAULT);
    }

    @Test
    void theGunTurnsByItselfRestsUnderTheHandAndIsMadeOnce() {
        UiRig rig = UiRig.inMenu().click("Loadout").frames(5);
        Matrix4f first = new Matrix4f(rig.overlay.model.toView);
        assertThat(rig.frames(5).overlay.model.toView).isNotEqualTo(first);

        rig.devices(devices -> devices.pointer.set(1000, 200)).devices(devices -> devices.press(Key.MOUSE_LEFT));
        Matrix4f held = new Matrix4f(rig.overlay.model.toView);
        assertThat(rig.frames(5).overlay.model.toView).isEqualTo(held);
        assertThat(rig.devices(devices -> devices.pointer.set(1100, 200)).overlay.model.toView)
                .isNotEqualTo(held);
        assertThat(rig.gunsMade).hasSize(1);
        assertThat(rig.tap(Key.ESCAPE).overlay.model.mesh).isNull();
    }

    @Test
    void inAMatchADigitPicksALoadoutAndThePageSaysWhenItApplies() {
        UiRig rig = UiRig.inMatch(Status.Kind.GUEST, Mode.TDM);
        int ended =
                rig.snapshot.confirmed.tick() - UiRig.CONTENT.tuning().life().refitTicks();
        rig.snapshot.confirmed.player(0).vitals.set(Vitals.SPAWNED_AT, ended + 3 * Config.TICK_RATE);
        assertThat(rig.tap(Key.L).shows("Applies at once for 3 s")).isTrue();
        rig.snapshot.confirmed.player(0).vitals.set(Vitals.SPAWNED_AT, ended);
        assertThat(rig.frames(1).shows("For your next life")).isTrue();

        rig.tap(Key.DIGIT_2).frames(1);
        Loadout second = UiRig.CONTENT.resolve(SettingCatalogue.LOADOUTS.get(1).wish(rig.settings));
        assertThat(rig.requests).containsExactly(new Request.Equip(second));
        assertThat(rig.mouseCaptured).isTrue();
    }

    @Test
    void editingALoadoutThatIsNotCarriedSendsNothing() {
        UiRig rig = UiRig.inMatch(Status.Kind.GUEST, Mode.TDM)
                .tap(Key.L)
                .click("Edit")
                .click("Suppressor");
        assertThat(rig.settings.get(SettingCatalogue.LOADOUTS.get(4).primaryAttachments()))
                .contains(201);
        assertThat(rig.requests).isEmpty();
    }

    @Test
    void aModsGunStaysInALoadoutWhileTheModIsAway() throws IOException {
        UiRig rig = new UiRig(load("{\"player\": {\"primary\": 7001, \"primary_attachments\": [7101]}}")).frames(2);
        rig.click("Loadout")
                .tap(Key.RIGHT, Key.ENTER)
                .click("Secondary")
                .click("Suppressor")
                .close();
        assertThat(Settings.load(home).profile().loadout())
                .isEqualTo(new Loadout(7001, 1003, 0, 0, List.of(7101), List.of(201)));
    }

    private Settings load(String text) throws IOException {
        Files.writeString(home.resolve("settings.json"), text);
        return Settings.load(home);
    }
}
