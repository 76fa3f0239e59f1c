package sirocco.baseline.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import sirocco.baseline.process.Eventually;
import sirocco.baseline.window.TestDesktop.Patch;

/** The window on Wayland with no X11 to fall back on. Weston runs inside the virtual screen, which drives it. */
@EnabledOnOs(OS.LINUX)
@Tag("display")
class WestonTest extends DesktopCases {
    private static final int WALLPAPER = 0x204060;

    @Override
    void start() throws IOException {
        desktop.startWeston("x11");
        Eventually.that(
                "the wallpaper and the panel",
                () -> desktop.patch(WALLPAPER),
                patch -> patch.width() == TestDesktop.WIDTH && patch.y() > 0);
        // Weston adds up the X pointer's moves, and may start from another place. Two corners bring the two together.
        desktop.screen.act("mousemove %d %d mousemove 0 0".formatted(TestDesktop.WIDTH - 1, TestDesktop.HEIGHT - 1));
    }

    @Override
    void toggleMaximised() {
        desktop.screen.act("key super+shift+m");
    }

    /** The title bar's third button from the right. */
    @Override
    void minimise(Patch window) {
        desktop.screen.act("mousemove %d %d click 1".formatted(window.x() + window.width() - 80, window.y() - 12));
    }

    @Override
    void bringBack() {
        switchWindows();
    }

    /** Drags the corner that is nearest to the middle of the screen, where there is room, at a hand's pace. */
    @Override
    void resize(Patch window) {
        int across = window.x() + window.width() / 2 < TestDesktop.WIDTH / 2 ? 1 : -1;
        int x = window.x() + window.width() / 2 + across * (window.width() / 2 - 10);
        int y = window.y() + window.height() / 2;
        desktop.screen.act("mousemove %d %d keydown super mousedown 3 sleep 0.5".formatted(x, y));
        desktop.screen.act("mousemove %d %d sleep 0.5 mouseup 3 keyup super".formatted(x + across * 40, y));
    }

    @Override
    void switchWindows() {
        desktop.screen.act("key super+Tab");
    }

    @Test
    void aClickDoesNotCallTheOnScreenKeyboard() throws IOException {
        desktop.environment.put("WAYLAND_DEBUG", "client");
        ProbeProcess game = open("windowed", 0xff00ff);
        Patch window = awaitWindow(game, "320x180");
        desktop.screen.act("mousemove %d %d mousedown 1".formatted(window.x() + 20, window.y() + 20));
        game.await("keys", "[MOUSE_LEFT] focused true");
        assertThat(game.log()).contains("zwp_text_input_manager_v1", ".button(").doesNotContain("show_input_panel");
    }
}
