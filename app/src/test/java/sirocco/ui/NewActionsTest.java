package sirocco.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sirocco.core.input.Input;
import sirocco.core.match.Mode;
import sirocco.core.session.Status;
import sirocco.core.window.Key;
import sirocco.ui.settings.Action;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.settings.Settings;

/** The actions that release 0.1.0 lacked: how they meet saved keys, and how a gamepad reaches them. */
class NewActionsTest {
    private static final int LONG_FRAMES = 30;

    @TempDir
    Path home;

    @Test
    void everyKeyThatTheReleaseSavedStaysAndNothingClashesWithItsDefaults() throws IOException {
        UiRig rig = start(Files.readString(Path.of("src/test/resources/sirocco/ui/settings/settings-0.1.0.json")));
        assertThat(rig.shows("new action")).isFalse();
        assertThat(keys(rig, Action.USE)).containsExactly(Key.H, Key.MOUSE_5, Key.HOLD_PAD_X);
        assertThat(actions(rig.tap(Key.H, Key.N, Key.DIGIT_3, Key.I)))
                .containsExactly(Input.USE, Input.SELECTOR, Input.FLASHBANG, Input.INSPECT);
        assertThat(actions(rig.tap(Key.B, Key.PAD_X))).containsExactly(Input.PRONE, Input.RELOAD);
    }

    @Test
    void aSavedKeyWinsAndThePlayerIsToldOnce() throws IOException {
        UiRig rig = start("{\"keys\": {\"melee\": [\"b\"]}} // mine");
        assertThat(rig.shows("\"Lie prone\" is not on B, which you use for \"Melee\""))
                .isTrue();
        assertThat(actions(rig.tap(Key.B))).containsExactly(Input.MELEE);
        rig.close();

        UiRig next = open();
        assertThat(next.shows("new action")).isFalse();
        assertThat(keys(next, Action.PRONE)).containsExactly(Key.HOLD_PAD_B);
        assertThat(home.resolve("settings.json")).content().contains("\"melee\": [\"b\"]", "// mine");
    }

    @Test
    void aLongPressIsNotPutOnAButtonThatThePlayerHoldsToAim() throws IOException {
        UiRig rig = start("{\"keys\": {\"aim\": [\"pad_x\"], \"reload\": [\"pad_lt\"]}}");
        assertThat(rig.shows("is not on Hold X")).isTrue();
        assertThat(keys(rig, Action.USE)).containsExactly(Key.H, Key.MOUSE_5);
    }

    @Test
    void whatThePlayerWroteIsNeverChanged() throws IOException {
        String text = "{\"keys\": {\"melee\": [\"h\", \"n\", \"r\"], \"use\": [\"h\"], \"fire_mode\": [\"nn\"]}}";
        UiRig rig = start(text);
        assertThat(keys(rig, Action.USE)).containsExactly(Key.H);
        assertThat(keys(rig, Action.RELOAD)).contains(Key.R);
        assertThat(keys(rig, Action.FIRE_MODE)).doesNotContain(Key.N);
        rig.settings.save();
        assertThat(home.resolve("settings.json")).hasContent(text);
    }

    @ParameterizedTest
    @CsvSource({
        "PAD_X," + Input.RELOAD + "," + Input.USE,
        "PAD_Y," + Input.SWAP + "," + Input.INSPECT,
        "PAD_DOWN," + Input.SMOKE + "," + Input.FLASHBANG
    })
    void aButtonDoesEitherItsTapOrItsHold(Key button, int tapped, int held) {
        UiRig rig = open();
        assertThat(actions(rig.devices(devices -> devices.press(button)).frames(5)))
                .isEmpty();
        assertThat(actions(rig.devices(devices -> devices.release(button)))).containsExactly(tapped);
        assertThat(actions(rig.devices(devices -> devices.press(button)).frames(LONG_FRAMES)))
                .containsOnly(held)
                .matches(
                        sent -> (sent.length > 1) == (held == Input.USE),
                        "is sent once, but Use for as long as it is held");
        assertThat(actions(rig.frames(LONG_FRAMES).devices(devices -> devices.release(button))))
                .isEmpty();
    }

    @Test
    void crouchingNeverWaitsAndGoesOnToProne() {
        UiRig rig = open().devices(devices -> devices.press(Key.PAD_B));
        assertThat(Input.buttons(rig.tick())).isEqualTo(Input.CROUCH);
        long input = rig.frames(LONG_FRAMES).tick();
        assertThat(Input.action(input)).isEqualTo(Input.PRONE);
        assertThat(Input.buttons(input)).isZero();
    }

    @Test
    void aMenuEndsAHold() {
        UiRig rig = open().devices(devices -> devices.press(Key.PAD_X));
        assertThat(actions(rig.tap(Key.PAD_START, Key.PAD_START).frames(LONG_FRAMES)))
                .isEmpty();
    }

    @Test
    void aLongPressIsBoundInTheMenuWithoutCostingTheTap() {
        UiRig rig = open().tap(Key.ESCAPE).click("Settings").click("Keys");
        rig.tap(Key.DOWN, Key.DOWN, Key.DOWN, Key.DOWN, Key.DOWN, Key.DOWN, Key.DOWN, Key.LEFT, Key.PAD_A, Key.PAD_RS);
        assertThat(keys(rig, Action.PRONE)).containsExactly(Key.B, Key.HOLD_PAD_RS);
        assertThat(keys(rig, Action.MELEE)).contains(Key.PAD_RS);
    }

    private UiRig start(String settings) throws IOException {
        Files.writeString(home.resolve("settings.json"), settings);
        return open();
    }

    private UiRig open() {
        return new UiRig(Settings.load(home)).begin(Status.Kind.SOLO, Mode.TDM).frames(2);
    }

    private static List<Key> keys(UiRig rig, Action action) {
        return rig.settings.get(SettingCatalogue.keys(action));
    }

    private static int[] actions(UiRig rig) {
        return IntStream.range(0, 8)
                .map(tick -> Input.action(rig.tick()))
                .filter(action -> action != Input.NO_ACTION)
                .toArray();
    }
}
