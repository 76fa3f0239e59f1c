package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.CENTRE;

import sirocco.core.config.Config;
import sirocco.core.content.SurvivalNumbers;
import sirocco.core.overlay.Canvas;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Vitals;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** Under the sights: that the player is down and how long they have, and how far a revive has come, for both who take part. */
final class RevivePanel {
    private static final float WIDTH = 320;
    private static final float HEIGHT = 62;
    /** How far down the picture it stands. */
    private static final float HEIGHT_SHARE = 0.66f;

    private final HudState situation;
    private final SurvivalNumbers.Down numbers;

    RevivePanel(HudState situation, SurvivalNumbers.Down numbers) {
        this.situation = situation;
        this.numbers = numbers;
    }

    void draw(Canvas canvas) {
        MatchState state = situation.state();
        PlayerRow viewed = state.player(situation.viewed().row.slot);
        int reviver = viewed.vitals.get(Vitals.REVIVER) - 1;
        if (reviver != Config.NOBODY) {
            card(
                    canvas,
                    "Hold still",
                    situation.text().append(situation.name(reviver)).append(" is reviving you"),
                    progress(viewed),
                    UiColours.FRIEND);
        } else if (viewed.downed()) {
            int ticks = viewed.vitals.get(Vitals.BLEEDS_OUT_AT) - state.tick();
            card(
                    canvas,
                    "You are down",
                    situation
                            .text()
                            .append("Crawl to a team-mate. You bleed out in ")
                            .append(Labels.seconds(ticks)),
                    (float) ticks / numbers.bleedOutTicks(),
                    situation.alarm());
        }
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            if (state.player(slot).vitals.get(Vitals.REVIVER) == viewed.slot + 1) {
                card(canvas, "Reviving", situation.name(slot), progress(state.player(slot)), UiColours.FRIEND);
            }
        }
    }

    private float progress(PlayerRow patient) {
        return (float) patient.vitals.get(Vitals.REVIVE_TICKS) / numbers.reviveTicks();
    }

    private static void card(Canvas canvas, String heading, CharSequence detail, float share, int colour) {
        float x = canvas.width() / 2;
        float y = canvas.height() * HEIGHT_SHARE;
        UiElements.panel(canvas, x - WIDTH / 2, y, WIDTH, HEIGHT);
        canvas.text(heading, Fonts.HEADING, x, y + 19, CENTRE, colour);
        canvas.text(detail, Fonts.SMALL, x, y + 42, CENTRE, UiColours.TEXT, WIDTH - 20);
        UiElements.bar(canvas, x - WIDTH / 2, y + HEIGHT - 5, WIDTH, 5, share, colour);
    }
}
