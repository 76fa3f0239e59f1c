package sirocco.render.window;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.render.display.WindowSystem.*;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sirocco.core.window.WindowOptions;
import sirocco.core.window.WindowOptions.Style;
import sirocco.render.display.WindowSystem;

/** What is decided for each system from its monitors, most of which no test machine has. */
class MonitorTest {
    private static final WindowOptions USUAL = options(1280, 720, false);

    @Test
    void onA4kMonitorTheWindowIsAsLargeToTheEyeOnEverySystem() {
        assertThat(place(monitor(0, 3840, 2160, 2), USUAL, WINDOWS)).isEqualTo(new ScreenArea(640, 355, 2560, 1440));
        assertThat(place(monitor(0, 3840, 2160, 2), USUAL, X11).width()).isEqualTo(2560);
        assertThat(place(monitor(0, 1920, 1080, 2), USUAL, MACOS).width()).isEqualTo(1280);
        assertThat(place(monitor(0, 3840, 2160, 2), USUAL, WAYLAND).width()).isEqualTo(1280);
    }

    @Test
    void onASmallLaptopItKeepsItsShapeAndItsTitleBar() {
        assertThat(place(monitor(0, 1366, 768, 1), USUAL, WINDOWS)).isEqualTo(new ScreenArea(62, 30, 1241, 698));
        assertThat(place(monitor(0, 1920, 1080, 2), USUAL, WAYLAND).height()).isEqualTo(490);
    }

    @Test
    void aSizeFromTheCommandLineIsExactAndStillShowsItsTitleBar() {
        assertThat(place(monitor(1920, 1366, 768, 1.5f), options(1920, 1080, true), WINDOWS))
                .isEqualTo(new ScreenArea(1920, 30, 1920, 1080));
    }

    @Test
    void aWindowIsOnTheMonitorThatShowsMostOfItAndAMissingOneIsThePrimary() {
        List<Monitor> both = List.of(monitor(0, 1920, 1080, 1), monitor(-1280, 1280, 1024, 1));
        assertThat(Monitor.under(both, new ScreenArea(-700, 0, 1280, 720))).contains(both.get(1));
        assertThat(Monitor.under(both, new ScreenArea(9000, 9000, 1280, 720))).contains(both.get(0));
        assertThat(Monitor.numbered(both, 1)).contains(both.get(1));
        assertThat(Monitor.numbered(both, 2)).contains(both.get(0));
        assertThat(Monitor.numbered(List.of(), 0)).isEmpty();
    }

    @Test
    void onlyWindowsCoversAMonitorWithABareWindow() {
        assertThat(Stream.of(WINDOWS, MACOS, X11, WAYLAND).map(system -> Cover.of(Style.BORDERLESS, system)))
                .containsExactly(Cover.UNDECORATED, Cover.SOFT, Cover.SHARED, Cover.SHARED);
    }

    @Test
    void theFrameRateIsWhatSetsThePace() {
        assertThat(GlfwWindow.frameRate(pace(true, 0), 144)).isEqualTo(144);
        assertThat(GlfwWindow.frameRate(pace(true, 0), 0)).isEqualTo(60);
        assertThat(GlfwWindow.frameRate(pace(true, 30), 144)).isEqualTo(30);
        assertThat(GlfwWindow.frameRate(pace(true, 240), 144)).isEqualTo(144);
        assertThat(GlfwWindow.frameRate(pace(false, 240), 144)).isEqualTo(240);
    }

    /** With a taskbar of 40 at the bottom. */
    private static Monitor monitor(int x, int width, int height, float scale) {
        ScreenArea bounds = new ScreenArea(x, 0, width, height);
        return new Monitor(1, "Monitor", bounds, bounds.inset(0, 0, 0, 40), scale, 60);
    }

    /** With a title bar of 30. */
    private static ScreenArea place(Monitor monitor, WindowOptions options, WindowSystem system) {
        return monitor.place(options, system, 0, 30, 0, 0);
    }

    private static WindowOptions options(int width, int height, boolean exact) {
        return new WindowOptions(Style.WINDOWED, 0, width, height, exact, false, true, 0);
    }

    private static WindowOptions pace(boolean vsync, int cap) {
        return new WindowOptions(Style.WINDOWED, 0, 1280, 720, false, false, vsync, cap);
    }
}
