package sirocco.baseline.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sirocco.baseline.process.Eventually;
import sirocco.baseline.process.Jar;
import sirocco.baseline.process.Running;
import sirocco.baseline.window.TestDesktop.Patch;
import sirocco.core.image.Image;

/** What a player does to a window on any desktop, judged by what the screen shows. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class DesktopCases {
    private static final int MAGENTA = 0xff00ff;
    private static final int GREEN = 0x00ff00;

    @TempDir
    Path folder;

    TestDesktop desktop;

    private final List<ProbeProcess> probes = new ArrayList<>();

    abstract void start() throws IOException;

    abstract void toggleMaximised();

    abstract void minimise(Patch window);

    abstract void bringBack();

    /** Makes the window larger. */
    abstract void resize(Patch window);

    abstract void switchWindows();

    @BeforeEach
    void startDesktop(@TempDir Path runtime) throws IOException {
        desktop = new TestDesktop(runtime);
        start();
    }

    @AfterEach
    void stop() throws IOException {
        probes.forEach(ProbeProcess::close);
        desktop.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"borderless", "fullscreen"})
    void itStartsOverTheWholeScreenAndF11GoesToAWindowAndBack(String mode) throws IOException {
        ProbeProcess game = open(mode, MAGENTA);
        String saved = savedSettings();
        awaitShown(game, TestDesktop.WHOLE_SCREEN);
        desktop.screen.act("key F11");
        awaitWindow(game, "320x180");
        desktop.screen.act("key F11");
        awaitShown(game, TestDesktop.WHOLE_SCREEN);
        assertThat(savedSettings()).isEqualTo(saved);
    }

    @Test
    void f11TwiceChangesNeitherThePlaceNorTheSizeNorTheAim() throws IOException {
        ProbeProcess game = open("windowed", MAGENTA);
        String saved = savedSettings();
        Patch first = awaitWindow(game, "320x180");
        resize(first);
        Patch resized = awaitOtherSize(game, first);
        desktop.screen.act("mousemove %d %d click 1".formatted(resized.x() + 20, resized.y() + 20));
        game.ask("capture");
        for (int round = 0; round < 3; round++) {
            thereAndBack(game, resized);
        }
        assertThat(game.ask("mouse")).isEqualTo("0.0 0.0");
        assertThat(savedSettings()).isEqualTo(saved);
    }

    @Test
    void aMaximisedWindowCoversTheTaskbarAndComesBackMaximised() throws IOException {
        ProbeProcess game = open("windowed", MAGENTA);
        Patch small = awaitWindow(game, "320x180");
        toggleMaximised();
        Patch maximised = awaitOtherSize(game, small);
        assertThat(maximised.height()).isLessThan(TestDesktop.HEIGHT);
        thereAndBack(game, maximised);
        toggleMaximised();
        awaitWindow(game, "320x180");
        toggleMaximised();
        awaitShown(game, maximised);
        game.ask("widen");
        awaitWindow(game, "480x180");
    }

    @Test
    void minimisingLetsTheKeysGoAndThePictureComesBack() throws IOException {
        ProbeProcess game = open("windowed", MAGENTA);
        Patch window = awaitWindow(game, "320x180");
        holdW(game);
        minimise(window);
        Eventually.equal("the window", () -> desktop.patch(MAGENTA), Patch.NONE);
        game.await("keys", "[] focused false");
        desktop.screen.act("keyup w");
        bringBack();
        awaitShown(game, window);
        holdW(game);
    }

    @ParameterizedTest
    @ValueSource(strings = {"borderless", "fullscreen"})
    void altTabShowsTheOtherProgramAndComesBack(String mode) throws IOException {
        ProbeProcess other = open("windowed", GREEN);
        Patch otherWindow = awaitWindow(other, "320x180");
        ProbeProcess game = open(mode, MAGENTA);
        awaitShown(game, TestDesktop.WHOLE_SCREEN);
        holdW(game);
        switchWindows();
        game.await("keys", "[] focused false");
        desktop.screen.act("keyup w");
        awaitShown(other, otherWindow);
        switchWindows();
        Eventually.equal("the other window", () -> desktop.patch(GREEN), Patch.NONE);
        awaitShown(game, TestDesktop.WHOLE_SCREEN);
        holdW(game);
    }

    @Test
    void theGameStartsInFullScreenAndItsShortcutsLeaveTheSavedMode() throws IOException {
        Image bare = desktop.screen.picture();
        Jar jar = Jar.game("menu", "--home", ProbeProcess.home(homeOf(MAGENTA), "fullscreen"))
                .with("-XX:TieredStopAtLevel=1");
        desktop.environment.forEach(jar::setting);
        String saved = savedSettings();
        try (Running game = jar.start()) {
            game.awaitLog("Drawing with");
            Eventually.that("full screen", () -> desktop.unchangedSince(bare), share -> share < 0.01);
            desktop.screen.act("key F11");
            Eventually.that("a window", () -> desktop.unchangedSince(bare), share -> share > 0.5 && share < 0.9);
            desktop.screen.act("key alt+Return");
            Eventually.that("full screen again", () -> desktop.unchangedSince(bare), share -> share < 0.01);
            game.terminate().finish().expect(0);
        }
        assertThat(savedSettings()).isEqualTo(saved);
    }

    ProbeProcess open(String mode, int colour) throws IOException {
        probes.add(new ProbeProcess(desktop.environment, ProbeProcess.home(homeOf(colour), mode), colour));
        return probes.get(probes.size() - 1);
    }

    /** Waits for a window of this size to be wholly in sight, and to have the keyboard. */
    Patch awaitWindow(ProbeProcess probe, String size) {
        probe.await("size", size);
        probe.await("keys", "[] focused true");
        return Eventually.that(
                "a window of " + size,
                () -> desktop.patch(probe.colour),
                patch -> patch.size().equals(size));
    }

    private Patch awaitOtherSize(ProbeProcess probe, Patch before) {
        return Eventually.that(
                "a larger window",
                () -> desktop.patch(probe.colour),
                patch -> patch.width() > before.width() && patch.size().equals(probe.ask("size")));
    }

    private void awaitShown(ProbeProcess probe, Patch place) {
        probe.await("size", place.size());
        Eventually.equal("the picture", () -> desktop.patch(probe.colour), place);
        probe.await("keys", "[] focused true");
    }

    private void thereAndBack(ProbeProcess game, Patch window) {
        desktop.screen.act("key F11");
        awaitShown(game, TestDesktop.WHOLE_SCREEN);
        desktop.screen.act("key F11");
        awaitShown(game, window);
    }

    private void holdW(ProbeProcess game) {
        desktop.screen.act("keydown w");
        game.await("keys", "[W] focused true");
    }

    private Path homeOf(int colour) {
        return folder.resolve(Integer.toHexString(colour));
    }

    private String savedSettings() throws IOException {
        return Files.readString(homeOf(MAGENTA).resolve("settings.json"));
    }
}
