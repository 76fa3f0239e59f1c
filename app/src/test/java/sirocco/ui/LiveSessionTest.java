package sirocco.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.core.config.Config;
import sirocco.core.content.Weapon;
import sirocco.core.input.Loadout;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.session.Ending;
import sirocco.core.session.Timeline;
import sirocco.core.state.Arms;
import sirocco.core.state.Vitals;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Key;
import sirocco.ui.Lan.Person;
import sirocco.ui.settings.SettingCatalogue;

/** The menus and the HUD with real sessions behind them. */
class LiveSessionTest {
    private static final MatchRules ENDLESS = MatchRules.unlimited(Mode.TDM);

    private final Lan lan = new Lan();
    private Path home;
    private Person ada;

    @BeforeEach
    void sitDown(@TempDir Path folder) {
        home = folder;
        ada = lan.seat("Ada", home);
    }

    @AfterEach
    void goHome() {
        lan.close();
    }

    @Test
    void twoClicksStartASoloMatchThatEscapeStops() {
        ada.click("Play").click("Start").awaitPlay().tap(Key.ESCAPE).frames(10);
        int tick = ada.snapshot.confirmed.tick();
        assertThat(ada.frames(60).snapshot.confirmed.tick()).isEqualTo(tick);
        assertThat(ada.click("Resume").frames(30).snapshot.confirmed.tick()).isGreaterThan(tick + 50);
        ada.tap(Key.ESCAPE).click("Leave").awaitText("Replays");
    }

    @Test
    void aGuestsLoadoutAppliesAtOnceForAsLongAsThePageSaysSo() {
        ada.host(ENDLESS, 0);
        Person bo = lan.seat("Bo", home).join();
        Loadout quiet = SettingCatalogue.LOADOUTS.get(1).wish(bo.settings);
        int gun = bo.snapshot.setup.content().gun(quiet.primary(), quiet.primaryAttachments());
        assertThat(bo.tap(Key.L).shows("Applies at once")).isTrue();
        assertThat(bo.tap(Key.DIGIT_2).frames(60).self().arms.get(Arms.WEAPON)).isEqualTo(gun);

        bo.tap(Key.L).awaitText("For your next life");
        assertThat(bo.tap(Key.DIGIT_3).frames(60).self().arms.get(Arms.WEAPON)).isEqualTo(gun);
    }

    @Test
    void aBannedGuestIsToldAndKeptOut() {
        ada.host(ENDLESS, 0);
        Person bo = lan.seat("Bo", home).join();
        ada.tap(Key.ESCAPE).click("Host panel").click("Ban");
        bo.awaitText("Removed from the game").click("OK");
        assertThat(ada.frames(10).shows("Kick")).isFalse();
        bo.click("Join").awaitText("Friday").click("Friday").awaitText("Removed from the game");
        assertThat(bo.status.ending.reason()).isEqualTo(Ending.Reason.BANNED);
    }

    @Test
    void theHostChangesTheModeUnderAGuestsOpenMenu() {
        ada.host(ENDLESS, 0);
        Person bo = lan.seat("Bo", home).join().tap(Key.ESCAPE);
        ada.tap(Key.ESCAPE).click("Host panel").click("Team deathmatch").click("Restart");
        bo.await("for the new mode", () -> bo.snapshot.setup.rules().mode().equals(Mode.FFA))
                .frames(10);
        assertThat(bo.shows("Resume")).isTrue();
        assertThat(bo.shows("Switch team")).isFalse();
        assertThat(ada.mouseCaptured).isTrue();
    }

    @Test
    void theHostPicksTheNextMapFromTheMenuAndAGuestFollows() throws IOException {
        Path maps = Files.createDirectories(home.resolve("Ada/maps"));
        Files.copy(Path.of("../docs/examples/maps/yard.json"), maps.resolve("yard.json"));
        ada.host(ENDLESS, 0);
        Person bo = lan.seat("Bo", home).join();
        ada.tap(Key.ESCAPE).click("Map").click("Next map").click("Your plans");
        ada.awaitText("yard.json").tap(Key.DOWN, Key.ENTER).frames(60);
        assertThat(bo.snapshot.setup.map()).isEqualTo("market");

        ada.click("Start the next match now");
        bo.await("for the new map", () -> bo.snapshot.setup.map().equals("yard"));
    }

    @Test
    void aSwitchOfTeamsHappensOrIsExplained() {
        int team = ada.host(ENDLESS, 0).self().team();
        ada.tap(Key.ESCAPE)
                .click("Switch team")
                .await("to switch", () -> ada.self().team() != team);
        ada.awaitText("Back in").await("to respawn", () -> ada.self().alive());
        Person bo = lan.seat("Bo", home).join();
        assertThat(bo.tap(Key.ESCAPE).click("Switch team").shows("teams uneven"))
                .isTrue();
    }

    @Test
    void aNewLoadoutComesWithTheNextLife() {
        Weapon marksman = UiRig.CONTENT.weapon(1005);
        ada.host(ENDLESS, 3).tap(Key.L).awaitText("For your next life");
        ada.tap(Key.RIGHT, Key.ENTER)
                .click("Gun")
                .click(marksman.name())
                .click("Done")
                .click("Back")
                .frames(10);
        assertThat(ada.self().arms.get(Arms.WEAPON)).isNotEqualTo(marksman.id());
        ada.await("for the gun", () -> ada.self().arms.get(Arms.WEAPON) == marksman.id());
        assertThat(ada.self().vitals.get(Vitals.SPAWNS)).isEqualTo(2);
    }

    @Test
    void anOutageShowsANoteUntilTheLinkIsBack() {
        ada.host(ENDLESS, 0);
        Person bo = lan.seat("Bo", home).join();
        bo.computer.plug(false);
        bo.awaitText("your place is held for 55 s");
        ada.tap(Key.ESCAPE).click("Host panel").awaitText("Away");
        bo.computer.plug(true);
        assertThat(bo.frames(120).shows("Reconnecting")).isFalse();
        assertThat(ada.shows("Away")).isFalse();
    }

    @Test
    void theEndScreenCountsDownToAMatchThatIsPlayedFromItsSpawn() {
        ada.host(new MatchRules(Mode.TDM, 0, 2 * Config.TICK_RATE, false, MatchRules.DEFAULT_MINUTE), 0);
        ada.devices(devices -> devices.mouseX = 2000).awaitText("Draw").awaitText("Next match in 1");
        ada.await("for the next match", () -> ada.snapshot.confirmed.tick() < Config.TICK_RATE)
                .frames(20);
        assertThat(ada.shows("Next match")).isFalse();
        Vector3f start = new Vector3f(ada.snapshot.players.get(0).position);
        Vector3f end = ada.hold(Key.W, 40).snapshot.players.get(0).position;
        assertThat(end.x).isCloseTo(start.x, within(0.01f));
        assertThat(Math.abs(end.z)).isLessThan(Math.abs(start.z) - 1);
    }

    @Test
    void theKillFeedRunsOnThroughAKillCam() {
        List<String> victims = new ArrayList<>();
        ada.bus.on(Topics.PLAYER_KILLED, kill -> {
            if (ada.shows("Kill cam") && kill.victim != ada.status.slot) {
                victims.add(ada.snapshot.confirmed.player(kill.victim).name());
            }
        });
        ada.host(MatchRules.unlimited(Mode.FFA), 9).await("for a kill during a kill cam", () -> !victims.isEmpty());
        assertThat(ada.shows("Kill cam")).isTrue();
        assertThat(ada.tap(Key.SPACE).frames(2).shows("Kill cam")).isFalse();
        assertThat(ada.find(victims.get(0)).x).isGreaterThan(ada.overlay.width * 2f / 3);
    }

    @Test
    void aMatchJustPlayedIsWoundThroughAndFlownOver() {
        ada.host(ENDLESS, 5)
                .frames(20 * 60)
                .tap(Key.ESCAPE)
                .click("End the game")
                .click("End it for everyone");
        ada.awaitText("Replays")
                .click("Replays")
                .awaitText("Keep")
                .click(".replay")
                .awaitPlay();
        Timeline timeline = ada.tap(Key.SPACE).status.timeline;
        ada.await("for the index", () -> timeline.indexedTick == timeline.lastTick);

        assertThat(ada.clickAt(669, 672).frames(1).snapshot.confirmed.tick())
                .isCloseTo(timeline.lastTick / 2, within(10));
        assertThat(ada.tap(Key.HOME).frames(1).snapshot.confirmed.tick()).isLessThan(5);
        ada.tap(Key.END, Key.B).frames(1);
        assertThat(ada.snapshot.viewed)
                .isEqualTo(timeline.kills.get(timeline.kills.size() - 1).killer());

        ada.tap(Key.V).frames(1).tap(Key.V).awaitText("Free camera");
        Vector3f start = new Vector3f(ada.snapshot.freePosition);
        assertThat(ada.hold(Key.W, 30).snapshot.freePosition.distance(start)).isGreaterThan(3);
        assertThat(ada.mouseCaptured).isTrue();
        assertThat(ada.status.paused).isTrue();
    }

    @Test
    void aSpectatorsFreeCameraFliesAndTheHostsEndIsExplained() {
        ada.host(ENDLESS, 0);
        Person bo = lan.seat("Bo", home)
                .click("Join")
                .click("Join as")
                .awaitText("Friday")
                .click("Friday");
        bo.awaitPlay().awaitText("Watching Ada").tap(Key.V).frames(1).tap(Key.V).frames(1);
        float height = bo.snapshot.freePosition.y;
        assertThat(bo.hold(Key.SPACE, 30).snapshot.freePosition.y).isGreaterThan(height + 3);
        ada.tap(Key.ESCAPE).click("End the game").click("End it for everyone");
        bo.awaitText("The host ended the game").click("OK").awaitText("Replays");
    }
}
