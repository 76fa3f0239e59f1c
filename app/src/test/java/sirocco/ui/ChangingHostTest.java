package sirocco.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.session.Status;
import sirocco.core.window.Key;
import sirocco.ui.Lan.Person;

/** What people see and choose when a host goes. */
class ChangingHostTest {
    @TempDir
    Path home;

    private final Lan lan = new Lan();
    private Person ada;
    private Person bo;

    @BeforeEach
    void play() {
        ada = lan.seat("Ada", home).host(MatchRules.unlimited(Mode.TDM), 0);
        bo = lan.seat("Bo", home).join();
    }

    @AfterEach
    void goHome() {
        lan.close();
    }

    @Test
    void aHostHandsOverToTheFirstGuestWhoHasNotDeclined() {
        Person cy = lan.seat("Cy", home).join();
        bo.tap(Key.ESCAPE).click("Settings").click("Take over as host").tap(Key.ESCAPE, Key.ESCAPE);
        cy.tap(Key.ESCAPE).frames(60);

        ada.tap(Key.ESCAPE).click("End the game").awaitText("Cy as the host").click("Hand it over");

        bo.awaitText("Cy is the host now");
        cy.awaitText("You are the host now").awaitText("Host panel").awaitText("Friends join at");
        ada.awaitText("Replays");
    }

    @Test
    void aLoneGuestIsAskedAgainUntilTheyGoOnAlone() {
        ada.computer.plug(false);
        bo.awaitText("Reconnecting").awaitText("Go on alone").tap(Key.ENTER).frames(600);
        assertThat(bo.shows("Go on alone")).isFalse();
        assertThat(bo.status.kind).isEqualTo(Status.Kind.GUEST);

        bo.awaitText("Go on alone").click("Go on alone").awaitText("You are the host now");
        assertThat(bo.mouseCaptured).isTrue();
    }

    @Test
    void theQuestionGoesAwayWhenTheHostIsBack() {
        bo.computer.plug(false);
        bo.awaitText("Go on alone").computer.plug(true);
        assertThat(bo.awaitPlay().shows("Go on alone")).isFalse();
    }
}
