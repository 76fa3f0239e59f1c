package sirocco.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.core.input.Input;
import sirocco.core.match.Mode;
import sirocco.core.session.ChatLine;
import sirocco.core.session.ClipOrder;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.session.Timeline;
import sirocco.core.view.Snapshot;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Key;
import sirocco.ui.settings.Action;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.settings.Settings;

class PanelsTest {
    @Test
    void chatTakesTheKeysFromTheSoldierAndSendsWhatWasTyped() {
        UiRig rig = UiRig.inMatch(Status.Kind.GUEST, Mode.TDM).devices(devices -> {
            devices.press(Key.Y);
            devices.type('y');
        });
        rig.devices(devices -> devices.press(Key.W))
                .type("привет 🙂🙂")
                .tap(Key.BACKSPACE, Key.HOME)
                .type("¡");
        assertThat(rig.tick()).isZero();
        assertThat(rig.tap(Key.ENTER).requests).containsExactly(new Request.Say("¡привет 🙂", true));
    }

    @Test
    void aLineOfChatStopsAtItsLimitAndEscapeSendsNothing() {
        UiRig rig = UiRig.inMatch(Status.Kind.SPECTATOR, Mode.TDM)
                .tap(Key.T)
                .type("oops")
                .tap(Key.ESCAPE);
        rig.tap(Key.T).type("a".repeat(500)).tap(Key.ENTER);
        assertThat(rig.requests).containsExactly(new Request.Say("a".repeat(Request.Say.MAX_LENGTH), false));
    }

    @Test
    void chatFadesAndComesBackWhileTyping() {
        UiRig rig = UiRig.inMatch(Status.Kind.HOST, Mode.TDM);
        rig.bus.emit(Topics.SESSION_CHAT, new ChatLine(ChatLine.Kind.TEAM, "Cleo", 2, "on the roof"));
        assertThat(rig.frames(1).shows("[Team] Cleo: on the roof")).isTrue();
        assertThat(rig.frames(600).shows("on the roof")).isFalse();
        assertThat(rig.tap(Key.T).shows("on the roof")).isTrue();
    }

    @Test
    void anOutageAndTheLinksFiguresAreShown() {
        UiRig rig = UiRig.inMatch(Status.Kind.GUEST, Mode.TDM);
        rig.status.graph.pingMillis = 83;
        rig.status.graph.loss = 0.125f;
        rig.status.graph.corrections = 4;
        assertThat(rig.tap(Key.F4).shows("83 ms 12.5% lost 4 corrected")).isTrue();
        rig.status.phase = Status.Phase.RECONNECTING;
        rig.status.note = "Your place is held for 50 s";
        assertThat(rig.frames(1).shows("Reconnecting Your place is held for 50 s"))
                .isTrue();
    }

    @Test
    void aWarningAboutTheSettingsIsShownOverTheMenu(@TempDir Path home) throws IOException {
        Files.writeString(home.resolve("settings.json"), "{\"sound\": {\"master\": 900}}");
        assertThat(new UiRig(Settings.load(home)).frames(2).shows("sound.master must be"))
                .isTrue();
    }

    @Test
    void theFirstKeysCardWaitsForAWarningThatWouldCoverIt() {
        UiRig rig = UiRig.inMatch(Status.Kind.SOLO, Mode.TDM);
        rig.settings.set(SettingCatalogue.SHOW_KEYS, true);
        assertThat(rig.frames(1).shows("Scoreboard")).isTrue();
        rig.bus.emit(Topics.SESSION_CHAT, ChatLine.warning("Mind this."));
        assertThat(rig.frames(1).shows("Scoreboard")).isFalse();
        assertThat(rig.frames(300).shows("Scoreboard")).isTrue();
    }

    @Test
    void theViewerPausesChangesSpeedSeeksAndSwitchesCameras() {
        UiRig rig = replay();
        rig.tap(Key.SPACE, Key.UP, Key.LEFT, Key.E, Key.V, Key.N).click("Camera");
        assertThat(rig.requests)
                .containsExactly(
                        new Request.Pause(true),
                        new Request.Speed(2),
                        new Request.Seek(0),
                        new Request.FollowNext(1),
                        new Request.Look(Snapshot.Viewpoint.CHASE),
                        new Request.Seek(4640),
                        new Request.Follow(3),
                        new Request.Look(Snapshot.Viewpoint.CHASE));
        assertThat(rig.tap(Key.ESCAPE, Key.ESCAPE).status.paused).isTrue();
    }

    @Test
    void aMarkedClipIsOrderedShowsItsProgressAndCanBeStopped() {
        UiRig rig = replay();
        List<ClipOrder> orders = new ArrayList<>();
        List<Boolean> cancelled = new ArrayList<>();
        rig.bus.on(Topics.CLIP_ORDER, orders::add);
        rig.bus.answer(Topics.CLIP_PROGRESS, progress -> {
            progress.running = !orders.isEmpty();
            progress.done = 0.25f;
            cancelled.add(progress.cancel);
        });
        assertThat(rig.tap(Key.M, Key.X).shows("its end first")).isTrue();
        rig.status.timeline.tick = 80;

        assertThat(rig.tap(Key.M, Key.X).shows("25%")).isTrue();
        assertThat(cancelled).doesNotContain(true);
        rig.tap(Key.X);
        assertThat(orders).containsExactly(new ClipOrder(80, 200, "Ada", false, true));
        assertThat(cancelled).endsWith(true);
    }

    @Test
    void inTheFreeCameraAKeyWindsOrFliesAndNeverBoth() {
        UiRig viewer = UiRig.inMatch(Status.Kind.REPLAY, Mode.TDM);
        viewer.snapshot.viewpoint = Snapshot.Viewpoint.FREE;
        viewer.frames(1).devices(devices -> devices.press(Key.RIGHT)).frames(2);
        assertThat(viewer.requests).singleElement().isInstanceOf(Request.Seek.class);
        assertThat(Input.move(viewer.tick())).isEqualTo(Input.STILL);

        viewer.devices(devices -> devices.release(Key.RIGHT));
        viewer.settings.set(SettingCatalogue.keys(Action.RIGHT), List.of(Key.RIGHT));
        viewer.devices(devices -> devices.press(Key.RIGHT)).frames(2);
        assertThat(viewer.requests).hasSize(1);
        assertThat(Input.move(viewer.tick())).isNotEqualTo(Input.STILL);
    }

    @Test
    void aClickOnTheTimelineSeeksThereAndOnlyTheFreeCameraTakesTheMouse() {
        UiRig rig = replay().clickAt(669, 672);
        assertThat(((Request.Seek) rig.lastRequest()).tick()).isCloseTo(5000, within(20));
        assertThat(rig.mouseCaptured).isFalse();
        rig.snapshot.viewpoint = Snapshot.Viewpoint.FREE;
        assertThat(Input.move(rig.devices(devices -> devices.press(Key.W)).tick()))
                .isEqualTo(Input.FORWARD);
        assertThat(rig.mouseCaptured).isTrue();
    }

    @Test
    void theScreenshotKeyWorksInTheMenusToo() {
        UiRig rig = UiRig.inMenu();
        List<Path> files = new ArrayList<>();
        rig.bus.on(Topics.WINDOW_SCREENSHOT, files::add);
        rig.tap(Key.F12);
        assertThat(files)
                .singleElement()
                .matches(file ->
                        file.startsWith("screenshots") && file.toString().endsWith(".png"));
    }

    private static UiRig replay() {
        UiRig rig = UiRig.inMatch(Status.Kind.REPLAY, Mode.TDM);
        rig.status.timeline.tick = 200;
        rig.status.timeline.lastTick = 10_000;
        rig.status.timeline.kills = List.of(new Timeline.Kill(100, 1, 2), new Timeline.Kill(5000, 3, 0));
        return rig.frames(1);
    }
}
