package sirocco.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sirocco.core.config.Config;
import sirocco.core.config.Graphics;
import sirocco.core.config.Preset;
import sirocco.core.content.Content;
import sirocco.core.data.DataFiles;
import sirocco.core.input.Input;
import sirocco.core.input.Loadout;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.overlay.Quad;
import sirocco.core.random.Xoshiro;
import sirocco.core.session.Ending;
import sirocco.core.session.Hosting;
import sirocco.core.session.LanGame;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.Participant;
import sirocco.core.session.ReplayLabel;
import sirocco.core.session.ReplayShelf;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.state.Seat;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Key;
import sirocco.ui.settings.Action;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.settings.Settings;

class MenusTest {
    private final UiRig rig = UiRig.inMenu();

    @Test
    void aNewPlayerIsInAMatchInTwoClicksAndIsShownTheKeysOnce() {
        assertThat(rig.requests).singleElement().isInstanceOf(Request.Backdrop.class);
        rig.click("Play").click("Start").frames(1);
        assertThat(((Request.Play) rig.lastRequest()).match().rules())
                .isEqualTo(MatchRules.usual(Mode.TDM.in(DataFiles.builtIn())));
        assertThat(rig.mouseCaptured).isTrue();
        assertThat(rig.shows("Lean left")).isTrue();
        assertThat(rig.frames(21 * 60).shows("Lean left")).isFalse();
        assertThat(rig.tap(Key.F1).shows("Lean left")).isTrue();
    }

    @Test
    void theKeyboardOrTheGamepadAloneSetsUpAMatch() {
        rig.tap(
                Key.ENTER, Key.DOWN, Key.DOWN, Key.RIGHT, Key.RIGHT, Key.TAB, Key.RIGHT, Key.UP, Key.UP, Key.UP,
                Key.ENTER);
        MatchOptions match = ((Request.Play) rig.lastRequest()).match();
        assertThat(match.rules()).isEqualTo(MatchRules.usual(Mode.DOM.in(DataFiles.builtIn())));
        assertThat(match.bots()).isEqualTo(12);

        UiRig pad =
                UiRig.inMenu().devices(devices -> devices.leftStick.set(0, -1)).tap(Key.PAD_A);
        assertThat(pad.ui.quitRequested()).isTrue();
    }

    @Test
    void aModeBringsItsOwnTimeLimitUnlessThePlayerHasSetOne() {
        Content content = DataFiles.parse("{\"mode_id\": \"ffa\", \"based_on\": \"ffa\", \"time_limit\": 4}");
        int minute = 60 * Config.TICK_RATE;
        Settings settings = Settings.defaults();
        settings.set(SettingCatalogue.MODE, Mode.FFA);
        assertThat(started(settings, content).timeLimitTicks()).isEqualTo(4 * minute);
        settings.set(SettingCatalogue.TIME_LIMIT, 15.0);
        assertThat(started(settings, content).timeLimitTicks()).isEqualTo(15 * minute);

        UiRig host =
                new UiRig(settings, content).begin(Status.Kind.HOST, Mode.TDM).frames(2);
        host.tap(Key.ESCAPE).click("Host panel").click("Team deathmatch").click("Restart");
        assertThat(host.requests).contains(new Request.ChangeRules(MatchRules.usual(Mode.FFA.in(content))));
    }

    @ParameterizedTest
    @CsvSource({"10, 12", "15, 15", "0, 0"})
    void theTenMinutesThatTheFirstReleaseSavedGiveWayToAnotherModesLimit(double saved, int played) {
        Settings settings = Settings.defaults();
        settings.set(SettingCatalogue.MODE, Mode.DOM);
        settings.set(SettingCatalogue.TIME_LIMIT, saved);

        UiRig menu = new UiRig(settings).frames(20).click("Play").click("Mode").click("Mode");
        menu.click("Start").frames(1);

        MatchRules rules = ((Request.Play) menu.lastRequest()).match().rules();
        assertThat(rules.mode().id()).isEqualTo("ctf");
        assertThat(rules.timeLimitTicks()).isEqualTo(played * 60 * Config.TICK_RATE);
    }

    private static MatchRules started(Settings settings, Content content) {
        UiRig menu = new UiRig(settings, content)
                .frames(20)
                .click("Play")
                .click("Start")
                .frames(1);
        return ((Request.Play) menu.lastRequest()).match().rules();
    }

    @Test
    void escapePausesASoloMatchAndResumesIt() {
        UiRig solo = UiRig.inMatch(Status.Kind.SOLO, Mode.TDM)
                .tap(Key.ESCAPE)
                .click("Settings")
                .tap(Key.ESCAPE);
        assertThat(solo.status.paused).isTrue();
        assertThat(solo.tap(Key.ESCAPE).status.paused).isFalse();
        assertThat(solo.tap(Key.ESCAPE).click("Leave").frames(1).shows("Replays"))
                .isTrue();
    }

    @Test
    void hostingTakesTheNamePasswordAndPortAndRefusesABadPort() {
        rig.click("Host")
                .click("Password")
                .type("sesame")
                .tap(Key.WHEEL_DOWN, Key.WHEEL_DOWN, Key.WHEEL_DOWN)
                .frames(20)
                .click("UDP port")
                .type("99999")
                .click("Open the lobby");
        assertThat(rig.shows("sesame")).isFalse();
        assertThat(rig.shows("The port must be a whole number from 1 to 65535")).isTrue();
        rig.click("UDP port").type("4000").click("Open the lobby");
        assertThat(((Request.Host) rig.lastRequest()).hosting())
                .isEqualTo(new Hosting("Player's game", "", 4000, "sesame"));
    }

    @Test
    void aFailedJoinSaysWhyAndComesBackToThePastedAddress() {
        rig.clipboard = "  10.0.0.7:4000\r\nsee you there";
        rig.click("Join").devices(devices -> devices.press(Key.V).paste = true).tap(Key.ENTER);
        assertThat(rig.requests).contains(new Request.Join("10.0.0.7:4000", "", 0, false, rig.settings.profile()));
        assertThat(rig.shows("Connecting")).isTrue();
        rig.status.phase = Status.Phase.IDLE;
        rig.status.ending = new Ending(Ending.Reason.FULL, "The match is full.");
        assertThat(rig.frames(2).shows("The match is full.")).isTrue();
        assertThat(rig.click("OK").shows("10.0.0.7:4000")).isTrue();
        assertThat(rig.lastRequest()).isEqualTo(new Request.Browse(true));
        assertThat(rig.tap(Key.ESCAPE).lastRequest()).isEqualTo(new Request.Browse(false));
    }

    @Test
    void aLockedGameInTheListAsksForItsPassword() {
        rig.click("Join");
        rig.status.games = List.of(
                new LanGame("10.0.0.9:28120", "Friday", "0.1.0", true, true, "Free-for-all", "market", 1, 3, 5, 2));
        rig.frames(1).click("Friday").type("sesame").tap(Key.ENTER);
        assertThat(rig.requests)
                .contains(new Request.Join("10.0.0.9:28120", "sesame", 0, false, rig.settings.profile()));
    }

    @Test
    void theHostSeesAddressesAndPingsAndCanBanAndChangeTheMode() {
        UiRig host = UiRig.inMatch(Status.Kind.HOST, Mode.TDM);
        host.status.addresses = List.of("10.0.0.7:28120");
        host.status.people = List.of(new Participant(0, "Ada", true, true), new Participant(3, "Dmitri", false, true));
        host.status.pings[3] = 47;
        host.tap(Key.ESCAPE)
                .click("Host panel")
                .click("Copy address")
                .click("Ban")
                .click("Team deathmatch");
        assertThat(host.shows("47 ms")).isTrue();
        assertThat(host.clipboard).isEqualTo("10.0.0.7:28120");
        assertThat(host.click("Restart").requests)
                .containsExactly(
                        new Request.Kick(3, true),
                        new Request.ChangeRules(MatchRules.usual(Mode.FFA.in(DataFiles.builtIn()))));
    }

    @Test
    void aGuestCanSwitchTeamsButKickNobody() {
        UiRig guest = UiRig.inMatch(Status.Kind.GUEST, Mode.TDM);
        guest.status.people = List.of(new Participant(1, "Bashir", false, true));
        guest.snapshot.confirmed.player(3).seat.set(Seat.BOT, true);
        assertThat(guest.tap(Key.ESCAPE).click("Players").shows("Kick")).isFalse();
        assertThat(guest.tap(Key.ESCAPE).click("Switch team").requests).containsExactly(new Request.SwitchTeam());
    }

    @Test
    void aLoadoutIsKeptAndSentAndASkillIsNeverCarriedTwice() {
        UiRig match = UiRig.inMatch(Status.Kind.GUEST, Mode.TDM);
        Loadout usual = UiRig.CONTENT.tuning().loadout();
        match.tap(Key.L, Key.RIGHT, Key.ENTER)
                .click("Gun")
                .click(UiRig.CONTENT.weapon(1005).name())
                .click("First skill");
        match.click(UiRig.CONTENT.skill(usual.secondSkill()).name());
        Loadout chosen = new Loadout(1005, usual.secondary(), usual.secondSkill(), usual.firstSkill());
        assertThat(match.lastRequest()).isEqualTo(new Request.Equip(chosen));
        assertThat(UiRig.CONTENT.resolve(match.settings.profile().loadout())).isEqualTo(chosen);
    }

    @Test
    void aSettingAppliesAtOnceAndIsSavedSoonAfter(@TempDir Path home) {
        UiRig saved = new UiRig(Settings.load(home)).frames(2);
        List<Graphics> heard = new ArrayList<>();
        saved.bus.on(Topics.SETTINGS_GRAPHICS, heard::add);
        saved.click("Settings").click("Graphics").click("Motion blur");
        assertThat(heard).singleElement().matches(graphics -> !graphics.has(Graphics.Effect.MOTION_BLUR));
        saved.frames(70);
        assertThat(Settings.load(home).graphics()).isEqualTo(heard.get(0));
    }

    @Test
    void presetsThatAreSteppedPastAreNeverLoaded() {
        List<Preset> loaded = new ArrayList<>();
        rig.bus.on(Topics.SETTINGS_GRAPHICS, graphics -> loaded.add(graphics.preset()));
        rig.click("Settings")
                .click("Graphics")
                .tap(Key.DOWN, Key.LEFT, Key.LEFT)
                .frames(70);
        assertThat(loaded).containsExactly(Preset.LOW);
    }

    @Test
    void aSliderFollowsADragPastItsEnd() {
        Quad row = rig.click("Settings").click("Sound").find("Master volume");
        float y = row.y;
        rig.devices(devices -> {
            devices.pointer.set(500, y);
            devices.press(Key.MOUSE_LEFT);
        });
        assertThat(rig.settings.whole(SettingCatalogue.MASTER_VOLUME)).isBetween(20, 60);
        rig.devices(devices -> devices.pointer.set(0, 0));
        assertThat(rig.settings.volumes().master()).isZero();
    }

    @Test
    void aKeyIsReboundByPlaceTakenFromItsOldActionAndNamedByTheLayout() {
        rig.click("Settings").click("Keys").tap(Key.DOWN, Key.ENTER, Key.R);
        assertThat(rig.settings.get(SettingCatalogue.keys(Action.FORWARD))).containsExactly(Key.R, Key.UP);
        assertThat(rig.settings.get(SettingCatalogue.keys(Action.RELOAD))).containsExactly(Key.PAD_X);
        assertThat(rig.tap(Key.ENTER, Key.SEMICOLON, Key.ENTER, Key.ESCAPE).shows("Move forward M Up"))
                .isTrue();
        rig.click("Defaults");
        assertThat(rig.settings.get(SettingCatalogue.keys(Action.RELOAD))).contains(Key.R);
    }

    @Test
    void theLastKeyIsReachedByWheelAndByArrows() {
        rig.click("Settings").click("Keys");
        assertThat(rig.shows("Screenshot")).isFalse();
        assertThat(rig.tap(Key.UP, Key.UP).shows("Screenshot")).isTrue();
        assertThat(rig.tap(Key.WHEEL_UP).shows("Screenshot")).isFalse();
    }

    @Test
    void theLongestTabsNameFitsASmallWindow() {
        rig.overlay.width = 960;
        rig.overlay.height = 540;

        assertThat(rig.frames(1).click("Settings").frames(1).shows("Crosshair")).isTrue();
    }

    @Test
    void aReplayShowsItsMatchAndThePlayersResultAndCanBeRenamedOrDeleted() {
        Path file = Path.of("replays", "first.replay");
        List<ReplayLabel.Person> people = List.of(
                new ReplayLabel.Person("Player", 1, false, 1250, 12, 9),
                new ReplayLabel.Person("Bo", 0, true, 5, 1, 0));
        ReplayLabel label = new ReplayLabel(
                "market", Mode.DOM, Optional.of(new ReplayLabel.Outcome(true, "", List.of(200, 161), 1, people)));
        rig.status.shelf =
                new ReplayShelf(List.of(new ReplayShelf.Entry(file, 0, 5, 7200, false, Optional.of(label))), 5, 100);

        rig.click("Replays");
        assertThat(List.of("Market", "Lost 161", "1250 points")).allMatch(rig::shows);
        rig.click("Edit").click("New name").type("Close one").click("Rename");
        assertThat(rig.requests).contains(new Request.RenameReplay(file, "Close one"));
        rig.click("Edit").type("By Enter").tap(Key.ENTER);
        assertThat(rig.requests).contains(new Request.RenameReplay(file, "By Enter"));
        rig.click("Edit").click("Delete").click("No");
        assertThat(rig.requests).doesNotContain(new Request.DeleteReplay(file));
        rig.click("Delete").click("Yes, delete");
        assertThat(rig.requests).contains(new Request.DeleteReplay(file));
    }

    @Test
    void theReplayCapChangesOnlyWhenApplied() {
        Path file = Path.of("replays", "first.replay");
        rig.status.shelf = new ReplayShelf(
                List.of(new ReplayShelf.Entry(file, 0, 5_000_000, 7200, false, Optional.empty())),
                5_000_000,
                1_000_000_000);
        rig.requests.clear();
        rig.click("Replays").click("Folder cap").click("Keep").click("Apply").click("first.replay");
        assertThat(rig.requests)
                .containsExactly(
                        new Request.ListReplays(),
                        new Request.KeepReplay(file, true),
                        new Request.CapReplays(2_000_000_000L),
                        new Request.Watch(file, 0));
    }

    @ParameterizedTest
    @CsvSource({"640, 360", "800, 600", "3840, 2160", "3440, 1440", "720, 1280"})
    void everyPageFitsThePictureAndCanBeClicked(int width, int height) {
        rig.overlay.width = width;
        rig.overlay.height = height;
        for (String page : List.of("Play", "Host", "Join", "Replays", "Loadout", "Settings")) {
            rig.frames(1).click(page);
            assertThat(rig.shows("Quit")).as(page).isFalse();
            assertThat(rig.quads())
                    .as(page)
                    .allMatch(quad -> quad.x > 0 && quad.x < width && quad.y > 0 && quad.y < height);
            rig.tap(Key.ESCAPE);
        }
    }

    @Test
    void mashingKeysBreaksNothing() {
        Xoshiro random = new Xoshiro(7);
        List<Key> likely =
                List.of(Key.ENTER, Key.ESCAPE, Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT, Key.TAB, Key.PAGE_DOWN);
        for (int i = 0; i < 6000; i++) {
            int draw = random.nextInt(0, 9999);
            switch (draw % 5) {
                case 0 -> rig.clickAt(random.nextFloat() * 800, random.nextFloat() * 720);
                case 1 -> rig.tap(Key.ALL.get(draw % Key.ALL.size())).type(draw % 2 == 0 ? "é" : "🙂");
                default -> rig.tap(likely.get(draw % likely.size()));
            }
            assertThat(Input.valid(rig.tick())).isTrue();
        }
        assertThat(rig.requests.stream().map(Object::getClass).distinct()).hasSizeGreaterThan(5);
    }
}
