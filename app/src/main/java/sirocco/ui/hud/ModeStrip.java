package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.faded;

import sirocco.core.overlay.Canvas;
import sirocco.core.overlay.Stencil;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.ObjectiveState;
import sirocco.core.state.Row;
import sirocco.core.state.Score;
import sirocco.core.state.Sides;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;

/** Under the scores, how the mode stands: who holds each zone, where the flags are, who is alive, or the ladder of guns. */
final class ModeStrip {
    private static final float LEFT_EDGE = ScoreBar.LEFT_EDGE;
    private static final float RIGHT_EDGE = LEFT_EDGE + ScoreBar.WIDTH;
    private static final float MIDDLE = LEFT_EDGE + ScoreBar.WIDTH / 2;
    private static final float Y = ScoreBar.BELOW;
    private static final float HEIGHT = 26;
    private static final float PADDING = 6;
    private static final float ZONE_PITCH = 36;
    private static final float FIGURE_PITCH = 11;

    private final HudState situation;
    private final ObjectiveBadges badges;

    ModeStrip(HudState situation) {
        this.situation = situation;
        badges = new ObjectiveBadges(situation);
    }

    void draw(Canvas canvas) {
        if (situation.mode.oneLife()) {
            ground(canvas, HEIGHT);
            living(canvas, situation.side(), LEFT_EDGE + PADDING, 1);
            living(canvas, 1 - situation.side(), RIGHT_EDGE - PADDING, -1);
        } else if (situation.mode.issuesGuns() && situation.following()) {
            ladder(
                    canvas,
                    situation.state().player(situation.snapshot.viewed).score.get(Score.LADDER));
        }
        for (int i = 0; i < situation.objectives(); i++) {
            int kind = situation.objective(i).get(ObjectiveField.KIND);
            if (kind == ObjectiveField.ZONE) {
                badges.draw(canvas, i, MIDDLE + (i - (situation.objectives() - 1) / 2f) * ZONE_PITCH, Y, 11);
            } else if (kind == ObjectiveField.FLAG) {
                flag(canvas, situation.objective(i));
            }
        }
    }

    private static void ground(Canvas canvas, float height) {
        canvas.box(LEFT_EDGE, Y - HEIGHT / 2, ScoreBar.WIDTH, height, UiColours.PANEL);
    }

    /** A figure for each of a team, from one edge inward: the living, and then faintly the dead. */
    private void living(Canvas canvas, int team, float edge, int inward) {
        int size = Sides.size(situation.state(), team);
        int alive = Sides.alive(situation.state(), team);
        float pitch = Math.min(FIGURE_PITCH, (ScoreBar.WIDTH / 2 - 2 * PADDING) / Math.max(1, size));
        for (int i = 0; i < size; i++) {
            int colour = i < alive ? situation.colourOf(team) : UiColours.RULE;
            canvas.icon(Icons.SOLDIER, edge + inward * pitch * (i + 0.5f), Y, 15, colour);
        }
    }

    private void flag(Canvas canvas, Row<ObjectiveField> flag) {
        int owner = flag.get(ObjectiveField.OWNER);
        float width = ScoreBar.WIDTH / 2 - 1;
        float left = owner == situation.side() ? LEFT_EDGE : RIGHT_EDGE - width;
        ObjectiveState state = ObjectiveState.of(flag);
        StringBuilder words = situation.text();
        switch (state) {
            case CARRIED -> words.append("Taken");
            case DROPPED ->
                words.append("Down ")
                        .append(Labels.seconds(flag.get(ObjectiveField.TIMER)
                                - situation.state().tick()));
            default -> words.append("Home");
        }
        canvas.box(left, Y - HEIGHT / 2, width, HEIGHT, UiColours.PANEL);
        canvas.icon(Icons.FLAG, left + 13, Y, 14, situation.colourOf(owner));
        canvas.text(
                words,
                Fonts.CAPTION,
                left + 24,
                Y,
                LEFT,
                state == ObjectiveState.HOME ? UiColours.SOFT : UiColours.SUN);
    }

    /** A pip for each gun, and the one that the next kill earns. */
    private void ladder(Canvas canvas, int steps) {
        int limit = situation.rules.scoreLimit();
        int guns = Math.min(situation.mode.ladder().size(), limit == 0 ? Integer.MAX_VALUE : limit);
        float pitch = (ScoreBar.WIDTH - 2 * PADDING + 1) / guns;
        ground(canvas, 2 * HEIGHT);
        for (int gun = 0; gun < guns; gun++) {
            int colour = gun == steps % guns ? UiColours.SUN : faded(UiColours.FRIEND, gun < steps % guns ? 1 : 0.25f);
            canvas.box(LEFT_EDGE + PADDING + gun * pitch, Y - 7, pitch * 0.8f, 5, colour);
        }
        float y = Y + HEIGHT - 7;
        if (steps + 1 == limit) {
            canvas.text("One kill to win", Fonts.CAPTION, LEFT_EDGE + PADDING, y, LEFT, UiColours.SUN);
        } else {
            Stencil next = situation.outlines.of(situation.content.weapon(situation.mode.gunAt(steps + 1)));
            canvas.text("Next", Fonts.CAPTION, LEFT_EDGE + PADDING, y, LEFT, UiColours.SOFT);
            canvas.icon(next, RIGHT_EDGE - PADDING - Canvas.iconWidth(next, 30) / 2, y, 30, UiColours.TEXT);
        }
    }
}
