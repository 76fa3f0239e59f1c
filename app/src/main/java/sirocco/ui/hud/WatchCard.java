package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.CENTRE;

import sirocco.core.overlay.Canvas;
import sirocco.core.state.Sides;
import sirocco.core.state.Vitals;
import sirocco.ui.settings.Action;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** For a player who is out of the round: whose eyes they look through, and how to choose another team-mate. */
final class WatchCard {
    private static final float WIDTH = 300;
    private static final float HEIGHT = 74;

    private final HudState situation;

    WatchCard(HudState situation) {
        this.situation = situation;
    }

    void draw(Canvas canvas) {
        if (Sides.alive(situation.state(), situation.side()) == 0) {
            return;
        }
        float x = canvas.width() / 2;
        float top = situation.floor(canvas) - HEIGHT - 70;
        UiElements.panel(canvas, x - WIDTH / 2, top, WIDTH, HEIGHT);
        int wait = situation.state().player(situation.self()).vitals.get(Vitals.RESPAWN_AT)
                - situation.state().tick();
        canvas.text(
                situation.comeback(wait).append("  ·  Watching"), Fonts.CAPTION, x, top + 14, CENTRE, UiColours.FAINT);
        canvas.text(
                situation.name(situation.snapshot.viewed),
                Fonts.LARGE,
                x,
                top + 35,
                CENTRE,
                UiColours.FRIEND,
                WIDTH - 20);
        UiElements.hint(canvas, situation.bindings.hint(Action.FIRE), "Next team-mate", x, top + 59, CENTRE);
    }
}
