package sirocco.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sirocco.core.match.Mode;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Status;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Key;
import sirocco.core.window.WindowOptions.Style;
import sirocco.ui.settings.Settings;

class FullScreenTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({
        "WINDOWED, false, BORDERLESS, BORDERLESS",
        "BORDERLESS, false, WINDOWED, WINDOWED",
        "FULLSCREEN, false, WINDOWED, FULLSCREEN",
        "BORDERLESS, true, BORDERLESS, BORDERLESS",
        "FULLSCREEN, true, FULLSCREEN, FULLSCREEN",
        "WINDOWED, true, BORDERLESS, WINDOWED"
    })
    void f11TwiceLeavesTheSavedMode(Style saved, boolean sizeFlag, Style once, Style savedOnce) throws IOException {
        Files.writeString(home.resolve("settings.json"), "{\"window\": {\"mode\": \"" + saved + "\"}}");
        Settings settings = Settings.load(home);
        if (sizeFlag) {
            settings.overrideSize(640, 360);
        }
        Style first = settings.window().style();
        try (UiRig rig = new UiRig(settings)) {
            rig.tap(Key.F11).frames(90);
            assertThat(settings.window().style()).isEqualTo(once);
            assertThat(Settings.load(home).window().style()).isEqualTo(savedOnce);
            rig.tap(Key.F11);
        }
        assertThat(settings.window().style()).isEqualTo(first);
        assertThat(Settings.load(home).window().style()).isEqualTo(saved);
    }

    @Test
    void itWorksBehindTheLoadingScreenWhereWarningsWait() {
        try (UiRig rig = UiRig.inMatch(Status.Kind.SOLO, Mode.TDM)) {
            rig.status.phase = Status.Phase.LOADING;
            rig.frames(1).bus.emit(Topics.SESSION_CHAT, ChatLine.warning("Mind this"));
            rig.tap(Key.F11).frames(600);
            assertThat(rig.settings.window().style()).isEqualTo(Style.BORDERLESS);
            rig.status.phase = Status.Phase.PLAYING;
            assertThat(rig.frames(2).shows("Mind this")).isTrue();
        }
    }

    @Test
    void altEnterWorksInAMatchAndInTheMenu() {
        try (UiRig rig = UiRig.inMatch(Status.Kind.GUEST, Mode.TDM)) {
            rig.devices(devices -> devices.press(Key.ENTER).fullScreen = true).frames(1);
            assertThat(rig.settings.window().style()).isEqualTo(Style.BORDERLESS);
            assertThat(rig.mouseCaptured).as("The chat stays shut").isTrue();
            rig.tap(Key.ESCAPE).devices(devices -> devices.press(Key.ENTER).fullScreen = true);
            assertThat(rig.settings.window().style()).isEqualTo(Style.WINDOWED);
        }
    }
}
