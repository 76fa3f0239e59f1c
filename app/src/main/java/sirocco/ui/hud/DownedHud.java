package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.CENTRE;
import static sirocco.core.overlay.Canvas.faded;

import sirocco.core.config.Config;
import sirocco.core.content.SurvivalNumbers;
import sirocco.core.overlay.Canvas;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Vitals;
import sirocco.core.view.PlayerView;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** Those who are down: a card for the viewed player, and a mark on each other. Both show the bleeding or the revive. */
final class DownedHud {
    private static final float WIDTH = 340;
    private static final float HEIGHT = 62;

    /** How far down the picture the card stands. */
    private static final float HEIGHT_SHARE = 0.62f;

    private static final float MARK_RADIUS = 12;
    private static final float METRES_OVER_EYES = 0.6f;

    private final HudState situation;
    private final SurvivalNumbers.Down numbers;
    private final EdgeMark edge;

    DownedHud(HudState situation, SurvivalNumbers.Down numbers) {
        this.situation = situation;
        this.numbers = numbers;
        edge = new EdgeMark(situation);
    }

    void draw(Canvas canvas) {
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow player = situation.state().player(slot);
            if (player.downed() && situation.following() && slot == situation.snapshot.viewed) {
                card(canvas, player);
            } else if (player.downed()) {
                mark(canvas, player);
            }
        }
    }

    private void card(Canvas canvas, PlayerRow player) {
        StringBuilder detail = situation.text();
        if (isTended(player)) {
            detail.append(situation.name(player.vitals.get(Vitals.REVIVER) - 1)).append(" has stopped the bleeding");
        } else {
            detail.append(situation.playing() ? "Crawl to a team-mate. You bleed out in " : "Bleeding out in ")
                    .append(Labels.seconds(ticksLeft(player)));
        }
        String heading = isTended(player) ? "Being revived" : situation.playing() ? "You are down" : "Down";
        float x = canvas.width() / 2;
        float y = canvas.height() * HEIGHT_SHARE;
        UiElements.panel(canvas, x - WIDTH / 2, y, WIDTH, HEIGHT);
        canvas.text(heading, Fonts.HEADING, x, y + 19, CENTRE, colour(player));
        canvas.text(detail, Fonts.SMALL, x, y + 42, CENTRE, UiColours.TEXT, WIDTH - 20);
        UiElements.bar(canvas, x - WIDTH / 2, y + HEIGHT - 5, WIDTH, 5, share(player), colour(player));
    }

    private void mark(Canvas canvas, PlayerRow player) {
        PlayerView view = situation.snapshot.players.get(player.slot);
        edge.place(canvas, view.eye.x, view.eye.y + METRES_OVER_EYES, view.eye.z);
        canvas.disc(edge.at.x, edge.at.y, MARK_RADIUS, faded(UiColours.NIGHT, 0.7f));
        UiElements.dial(canvas, edge.at.x, edge.at.y, MARK_RADIUS + 3, 3, share(player), colour(player));
        canvas.icon(Icons.CROSS, edge.at.x, edge.at.y, MARK_RADIUS, colour(player));
        edge.caption(canvas, view.eye.distance(situation.eye));
        edge.title(canvas, isTended(player) ? "" : "Revive");
    }

    /** How far the revive has come, or else the share of their time that the player has left. */
    private float share(PlayerRow player) {
        return isTended(player)
                ? (float) player.vitals.get(Vitals.REVIVE_TICKS) / numbers.reviveTicks()
                : (float) ticksLeft(player) / numbers.bleedOutTicks();
    }

    private int colour(PlayerRow player) {
        return isTended(player) ? UiColours.FRIEND : situation.alarm();
    }

    private int ticksLeft(PlayerRow player) {
        return player.vitals.get(Vitals.BLEEDS_OUT_AT) - situation.state().tick();
    }

    private static boolean isTended(PlayerRow player) {
        return player.vitals.is(Vitals.REVIVER);
    }
}
