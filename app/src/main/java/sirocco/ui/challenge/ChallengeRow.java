package sirocco.ui.challenge;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;
import static sirocco.core.overlay.Canvas.faded;

import sirocco.core.look.Camouflage;
import sirocco.core.overlay.Canvas;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;
import sirocco.ui.widget.Card;

/** A challenge as a row: its camouflage, what it asks, and how far the player has got. */
public final class ChallengeRow implements Card.Face {
    public static final float HEIGHT = 46;

    private static final float SWATCH = 30;
    private static final float BAR = 96;
    private static final int OPAQUE = 0xff000000;

    private final Challenge challenge;
    private final Camouflage reward;
    private final float share;
    private final String note;
    private final boolean chosen;

    /** {@code earned} stands at its right once the challenge is met. */
    public ChallengeRow(Challenge challenge, int reached, String earned, boolean chosen) {
        this.challenge = challenge;
        this.chosen = chosen;
        reward = challenge.reward();
        share = (float) reached / challenge.count();
        note = share < 1 ? reached + " / " + challenge.count() : earned;
    }

    /** A small tile in a camouflage's colours, by its middle. */
    public static void swatch(Canvas canvas, Camouflage camouflage, float x, float y, float side) {
        canvas.box(x - side / 2, y - side / 2, side, side, OPAQUE | camouflage.colour(0));
        canvas.shape(x - side * 0.14f, y, side * 0.28f, side, OPAQUE | camouflage.colour(1))
                .slant(0.4f);
        canvas.shape(x + side * 0.2f, y, side * 0.14f, side, OPAQUE | camouflage.colour(2))
                .slant(0.4f);
        canvas.box(x - side / 2, y - side / 2, side, side, UiColours.RULE).outline(1);
    }

    @Override
    public void draw(Canvas canvas, float left, float right, float y) {
        boolean met = share >= 1;
        float x = left + SWATCH + 14;
        float room = right - x - BAR - 8;
        swatch(canvas, reward, left + SWATCH / 2, y, SWATCH);
        if (!met) {
            canvas.box(left, y - SWATCH / 2, SWATCH, SWATCH, faded(UiColours.NIGHT, 0.45f));
            canvas.icon(Icons.LOCK, left + SWATCH / 2, y, 13, UiColours.TEXT);
        }
        canvas.text(
                reward.name(),
                Fonts.LABEL,
                x,
                y - 8,
                LEFT,
                chosen ? UiColours.SUN : met ? UiColours.TEXT : UiColours.SOFT,
                room);
        canvas.text(challenge.text(), Fonts.SMALL, x, y + 10, LEFT, UiColours.FAINT, room);
        if (met) {
            int colour = chosen ? UiColours.SUN : UiColours.SOFT;
            float width = canvas.text(note, Fonts.CAPTION, right, y, RIGHT, colour);
            canvas.icon(Icons.TICK, right - width - 14, y, 12, colour);
        } else {
            canvas.text(note, Fonts.SMALL, right, y - 7, RIGHT, UiColours.SOFT);
            UiElements.bar(canvas, right - BAR, y + 7, BAR, 3, share, UiColours.SUN);
        }
    }
}
