package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.CENTRE;
import static sirocco.core.overlay.Canvas.faded;

import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.config.Config;
import sirocco.core.overlay.Canvas;
import sirocco.core.query.BotPlans;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;

/** For those who tune the bots: each one's choice over its head, its path on the ground, and a line to its target. */
final class BotOverlay {
    private static final float METRES_OVER_EYES = 0.7f;

    /** Lines are drawn in pieces, so that one which passes behind the camera still shows its visible part. */
    private static final int PIECES = 4;

    private final HudState situation;
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();
    private final Vector3f along = new Vector3f();

    BotOverlay(HudState situation) {
        this.situation = situation;
    }

    void draw(Canvas canvas, BotPlans plans) {
        int thinking = 0;
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            BotPlans.Plan plan = plans.plans.get(slot);
            PlayerView bot = situation.snapshot.players.get(slot);
            if (!plan.choice.isEmpty() && bot.row.alive()) {
                draw(canvas, bot, plan);
                thinking++;
            }
        }
        CharSequence state = thinking == 0
                ? "Bot overlay: no bots think on this computer"
                : situation.text().append("Bot overlay: ").append(thinking).append(" bots");
        canvas.text(state, Fonts.CAPTION, canvas.width() / 2, situation.floor(canvas) - 90, CENTRE, UiColours.SUN);
    }

    private void draw(Canvas canvas, PlayerView bot, BotPlans.Plan plan) {
        int colour = situation.colourOf(bot.row.team());
        from.set(bot.position);
        for (int corner = 0; corner < plan.corners; corner++) {
            line(canvas, Units.real(plan.path.get(corner), to), faded(colour, 0.7f), 2);
        }
        StringBuilder label = situation.text().append(plan.choice);
        if (plan.target != Config.NOBODY) {
            from.set(bot.eye);
            line(canvas, Units.real(plan.believedAt, to), UiColours.SUN, 1);
            label.append(" › ").append(situation.name(plan.target));
        }
        if (bot.row.slot == situation.snapshot.viewed && situation.snapshot.viewpoint == Snapshot.Viewpoint.EYES) {
            canvas.text(label, Fonts.LABEL, canvas.width() / 2, situation.floor(canvas) - 110, CENTRE, UiColours.TEXT);
        } else if (situation.project(canvas, bot.eye.x, bot.eye.y + METRES_OVER_EYES, bot.eye.z)) {
            canvas.text(label, Fonts.SMALL, situation.projected.x, situation.projected.y - 26, CENTRE, colour);
        }
    }

    /** Draws from the last point to this one. */
    private void line(Canvas canvas, Vector3fc end, int colour, float thickness) {
        Vector2f at = situation.projected;
        boolean seen = situation.project(canvas, from.x, from.y, from.z);
        for (int piece = 1; piece <= PIECES; piece++) {
            float x = at.x;
            float y = at.y;
            boolean lastSeen = seen;
            from.lerp(end, (float) piece / PIECES, along);
            seen = situation.project(canvas, along.x, along.y, along.z);
            if (seen && lastSeen) {
                canvas.line(x, y, at.x, at.y, thickness, colour);
            }
        }
        if (seen) {
            canvas.disc(at.x, at.y, thickness + 1.5f, colour);
        }
        from.set(end);
    }
}
