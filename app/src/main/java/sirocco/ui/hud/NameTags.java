package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.CENTRE;
import static sirocco.core.overlay.Canvas.faded;

import org.joml.Vector2f;
import sirocco.core.config.Config;
import sirocco.core.overlay.Canvas;
import sirocco.core.view.PlayerView;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** A mark over each team-mate, with their name when they are near or looked at. A free camera names everyone. */
final class NameTags {
    private static final float METRES_OVER_EYES = 0.42f;
    private static final float NEAR_METRES = 14;

    private final HudState situation;

    NameTags(HudState situation) {
        this.situation = situation;
    }

    void draw(Canvas canvas) {
        boolean seesAll = !situation.following();
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerView player = situation.snapshot.players.get(slot);
            boolean shown = seesAll || (slot != situation.snapshot.viewed && player.row.team() == situation.side());
            if (shown
                    && player.row.standing()
                    && situation.project(canvas, player.eye.x, player.eye.y + METRES_OVER_EYES, player.eye.z)) {
                tag(canvas, player, situation.projected.x, situation.projected.y);
            }
        }
        canvas.opacity(1);
    }

    private void tag(Canvas canvas, PlayerView player, float x, float y) {
        float distance = player.eye.distance(situation.eye);
        int colour = situation.colourOf(player.row.team());
        canvas.opacity(0.55f + 0.45f * UiElements.ramp(50, NEAR_METRES, distance));
        canvas.icon(Icons.TRIANGLE, x, y, 9, (float) Math.PI, colour);
        float lookedAt = UiElements.ramp(70, 40, Vector2f.length(x - canvas.width() / 2, y - canvas.height() / 2));
        float named = Math.max(lookedAt, UiElements.ramp(NEAR_METRES + 6, NEAR_METRES, distance));
        if (named > 0) {
            canvas.opacity(named);
            CharSequence name = situation.name(player.row.slot);
            canvas.shape(x, y - 16, canvas.measure(name, Fonts.SMALL) + 10, 17, faded(UiColours.NIGHT, 0.5f))
                    .round(3);
            canvas.text(name, Fonts.SMALL, x, y - 16, CENTRE, colour);
        }
    }
}
