package sirocco.ui.menu;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.faded;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.overlay.Canvas;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchState;
import sirocco.core.state.Sides;
import sirocco.core.view.Snapshot;
import sirocco.ui.progress.Mission;
import sirocco.ui.progress.TourCards;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;
import sirocco.ui.widget.Aside;
import sirocco.ui.widget.Form;

/** The menu within a match. It stops a solo match or a replay; a LAN match goes on behind it. */
final class PausePage extends EntryPage {
    private static final float BOTTOM_MARGIN = 24;

    private Aside aside = Aside.NONE;
    private Status.Kind kind = Status.Kind.NONE;
    private final @Nullable Mission mission;
    private boolean teams;

    /** How far a low picture moves the page up, so that every entry is in view. */
    private float raised;

    PausePage(Menus menus) {
        super(menus, menus.link.networked() ? "Menu" : "Paused");
        mission = menus.progress.mission();
    }

    @Override
    void build(Form form) {
        teams = hasTeams();
        kind = link.status().kind;
        aside = mission instanceof Mission.OnTour tour
                ? TourCards.briefing(tour.stop(), Aside.NONE)
                : PlayersPage.invitation(link.status());
        boolean playing = link.status().slot != Config.NOBODY;
        entry(form, "Resume", menus::close);
        if (menus.progress.onCourse()) {
            entry(form, "Skip this step", () -> {
                menus.progress.skipStep();
                menus.close();
            });
        }
        if (playing) {
            entry(form, "Loadout", () -> menus.open(new LoadoutListPage(menus)));
        }
        if (playing && teams && mission == null) {
            entry(form, "Switch team", this::switchTeam);
        }
        if (link.networked()) {
            boolean host = link.status().kind == Status.Kind.HOST;
            entry(form, host ? "Host panel" : "Players", () -> menus.open(new PlayersPage(menus)));
        }
        entry(form, "Map", () -> menus.open(new CurrentMapPage(menus)));
        Status status = link.status();
        if (playing && link.networked() && VotePage.isOffered(status)) {
            entry(form, "Vote", () -> menus.open(new VotePage(menus)));
        }
        if (status.kind == Status.Kind.SOLO) {
            entry(form, "Restart", this::restart);
        } else if (status.kind == Status.Kind.HOST) {
            entry(form, "Back to the lobby", this::goToLobby);
        }
        entry(form, "Settings", () -> menus.open(new SettingsPage(menus)));
        entry(
                form,
                link.status().kind == Status.Kind.HOST ? "End the game" : "Leave",
                () -> Departure.begin(menus, () -> link.request(new Request.Leave())));
        entry(form, "Quit", () -> Departure.begin(menus, menus::quit));
        raised = Math.max(0, TOP + form.listHeight() + BOTTOM_MARGIN - menus.height());
        form.from(TOP - raised);
    }

    private void restart() {
        menus.closeAll();
        link.request(new Request.Restart());
    }

    private void goToLobby() {
        Runnable go = () -> link.request(new Request.OpenLobby());
        menus.open(new QuestionPage(
                menus,
                "Back to the lobby?",
                "This match ends for everyone. In the lobby you can change the teams, the map and every rule.",
                List.of(new QuestionPage.Answer("End the match", go))));
    }

    /** The mode, and who the host is, may change while it is open. */
    @Override
    void follow() {
        if (teams != hasTeams() || kind != link.status().kind) {
            rebuild();
        }
    }

    private boolean hasTeams() {
        Snapshot snapshot = link.snapshot();
        return snapshot != null
                && snapshot.setup.mode().hasTeams()
                && !snapshot.setup.mode().hasWaves();
    }

    private void switchTeam() {
        Snapshot snapshot = link.snapshot();
        int slot = link.status().slot;
        if (snapshot == null || slot == Config.NOBODY) {
            return;
        }
        MatchState state = snapshot.confirmed;
        if (state.match.is(MatchField.OVER_AT)) {
            link.tell(ChatLine.notice("This match is over. Switch teams in the next."));
        } else if (Sides.areFixed(state, snapshot.setup.mode().oneLife())) {
            link.tell(ChatLine.notice("Teams are fixed during a round. Switch between two rounds."));
        } else if (!Sides.maySwitch(state, state.player(slot))) {
            link.tell(ChatLine.notice("That would make the teams uneven. Try again when yours is the larger."));
        } else {
            menus.close();
            link.request(new Request.SwitchTeam());
        }
    }

    @Override
    Aside aside() {
        return aside;
    }

    @Override
    void drawBehind(Canvas canvas) {
        canvas.box(0, 0, canvas.width(), canvas.height(), faded(UiColours.NIGHT, 0.9f))
                .fadeRight(faded(UiColours.NIGHT, 0.4f));
        float left = focus.form().left();
        canvas.text(title(), Fonts.BANNER, left, 136 - raised, LEFT, UiColours.TEXT);
        Snapshot snapshot = link.snapshot();
        if (snapshot != null) {
            String state = link.networked()
                    ? "The match goes on"
                    : mission != null ? mission.title() : snapshot.setup.mode().name();
            float width = canvas.text(state, Fonts.LABEL, left + 2, 180 - raised, LEFT, UiColours.SUN);
            canvas.text(snapshot.setup.map(), Fonts.BODY, left + width + 18, 180 - raised, LEFT, UiColours.SOFT);
        }
    }
}
