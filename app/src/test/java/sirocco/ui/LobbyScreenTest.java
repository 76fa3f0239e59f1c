package sirocco.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.core.config.Config;
import sirocco.core.input.Loadout;
import sirocco.core.level.WeatherKind;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.session.Hosting;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.Request;
import sirocco.core.session.RoomRules;
import sirocco.core.session.Status;
import sirocco.core.session.Vote;
import sirocco.core.state.Arms;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Key;
import sirocco.core.window.MenuCue;
import sirocco.ui.Lan.Person;
import sirocco.ui.settings.SettingCatalogue;

/** The lobby and the votes, worked by keys and mouse with real sessions behind them. */
class LobbyScreenTest {
    private final Lan lan = new Lan();
    private Path home;
    private Person ada;

    @BeforeEach
    void sitDown(@TempDir Path folder) {
        home = folder;
        ada = lan.seat("Ada", home);
        ada.settings.set(SettingCatalogue.BOTS, 0.0);
    }

    @AfterEach
    void goHome() {
        lan.close();
    }

    @Test
    void aGuestSeesTheRulesChangeChatsAndGetsReady() {
        Person bo = inLobby();
        ada.click("Map and rules").click("Friendly fire");
        bo.awaitText("Friendly fire On").type("hello there").tap(Key.ENTER);
        ada.click("Done").awaitText("Bo: hello there").awaitText("1 of 2 ready");

        assertThat(ada.click("Start").shows("Not ready yet: Bo")).isTrue();
        ada.tap(Key.ENTER);
        bo.click("Join").click("Ready");
        ada.awaitText("Everyone is ready").click("Start").awaitPlay().awaitText("Warm-up");
        assertThat(bo.awaitPlay().self().team()).isEqualTo(ada.self().team());
        assertThat(bo.snapshot.setup.rules().friendlyFire()).isTrue();
        assertThat(bo.mouseCaptured).isTrue();
    }

    @Test
    void aLoadoutPickedInTheLobbyIsCarriedIntoTheMatch() {
        Person bo = inLobby();
        Loadout quiet = SettingCatalogue.LOADOUTS.get(1).wish(bo.settings);
        bo.click("Loadout").tap(Key.DIGIT_2).frames(10);
        ada.click("Start").click("Start anyway");

        assertThat(bo.awaitPlay().self().arms.get(Arms.WEAPON))
                .isEqualTo(UiRig.CONTENT.gun(quiet.primary(), quiet.primaryAttachments()));
    }

    @Test
    void endingTheGameAsksFirstAndSendsTheLobbyHome() {
        Person bo = inLobby();
        ada.tap(Key.ESCAPE).awaitText("End the game?").tap(Key.ENTER).frames(30);
        assertThat(bo.status.phase).isEqualTo(Status.Phase.LOBBY);

        ada.click("End the game").click("End it for everyone").awaitText("Replays");
        bo.awaitText("The host ended the game").click("OK").awaitText("Replays");
    }

    @Test
    void theRulesPageOpensOnWhatACommandLineChose() {
        MatchRules rules =
                new MatchRules(Mode.FFA, 17, 7 * 60 * Config.TICK_RATE, true, 600).withDifficulty(Difficulty.HARD);
        ada.host(rules, 3).tap(Key.ESCAPE).click("Back to the lobby").click("End the match");
        ada.awaitText("Map and rules").click("Map and rules").click("Weather").frames(10);

        assertThat(ada.status.lobby.next().rules()).isEqualTo(rules.withWeather(Optional.of(WeatherKind.CLEAR)));
        assertThat(ada.status.lobby.next().bots()).isEqualTo(3);
    }

    @Test
    void thePlayersPickARematchAndThenTheHostGoesToTheLobby() {
        Person bo = playing(new MatchRules(Mode.TDM, 0, Config.TICK_RATE, false, MatchRules.DEFAULT_MINUTE));
        bo.awaitText("Vote for the next map").frames(2);
        assertThat(bo.mouseCaptured).isFalse();
        bo.click("Rematch");
        ada.tap(Key.DOWN, Key.DOWN, Key.ENTER).awaitText("Up next");
        assertThat(ada.status.lobby.vote().count(1)).isEqualTo(2);

        ada.await("for the rematch", () -> ada.status.lobby.vote() == null).awaitText("Vote for the next map");
        assertThat(ada.snapshot.setup.map()).isEqualTo("market");
        ada.tap(Key.DIGIT_0);
        bo.awaitText("Ready");
    }

    @Test
    void aVoteIsCalledFromTheMenuAndAnsweredByItsKey() {
        Person bo = playing(MatchRules.unlimited(Mode.TDM));
        Person cy = lan.seat("Cy", home).join();
        bo.tap(Key.ESCAPE).click("Vote").click("Kick a player").click("Cy");
        assertThat(cy.awaitText("Kick Cy?").shows("F7")).isFalse();

        ada.awaitText("F7 Yes 1").tap(Key.F7).awaitText("Vote passed");
        cy.awaitText("The players voted you out");
    }

    @Test
    void soloCountsDownAndRestarts() {
        List<MenuCue> heard = new ArrayList<>();
        ada.bus.on(Topics.MENU_CUE, heard::add);
        ada.click("Play").click("Start").awaitPlay().awaitText("Get ready").frames(4 * 60);
        assertThat(heard).endsWith(MenuCue.CONFIRM, MenuCue.COUNT, MenuCue.COUNT, MenuCue.COUNT, MenuCue.GO);
        assertThat(ada.shows("Get ready")).isFalse();

        ada.tap(Key.ESCAPE).click("Restart").awaitText("Get ready");
        assertThat(ada.status.paused).isFalse();
    }

    private Person inLobby() {
        ada.click("Host").click("Open the lobby").awaitText("Map and rules");
        return lan.seat("Bo", home)
                .click("Join")
                .awaitText("Ada's game")
                .click("Ada's game")
                .awaitText("Ready");
    }

    private Person playing(MatchRules rules) {
        RoomRules room = new RoomRules(
                RoomRules.Opening.AT_ONCE, 0, EnumSet.allOf(Vote.Kind.class), List.of("market", "tannery"));
        MatchOptions match = new MatchOptions(OptionalLong.of(7), rules, 0);
        Hosting hosting = new Hosting("Friday", "", Hosting.DEFAULT_PORT, "");
        ada.bus.emit(Topics.SESSION_REQUEST, new Request.Host(match, ada.settings.profile(), hosting, room));
        ada.awaitPlay();
        return lan.seat("Bo", home).join();
    }
}
