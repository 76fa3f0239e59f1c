package sirocco.ui.progress;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;

import java.util.List;
import java.util.Locale;
import sirocco.core.content.Content;
import sirocco.core.match.Difficulty;
import sirocco.ui.career.Career;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;
import sirocco.ui.tour.TourGoal;
import sirocco.ui.tour.TourStop;
import sirocco.ui.widget.Aside;
import sirocco.ui.widget.Card;
import sirocco.ui.widget.Widget;

/** The rows of the tour's page, and the briefing beside each. */
public record TourCards(Career career, Content content) {
    private static final float HEIGHT = 50;
    private static final float GOAL_PITCH = 24;

    /** The town is drawn only where it gets at least so much height. */
    private static final float LEAST_MAP_ROOM = 230;

    public Widget card(TourStop stop, Aside map, Runnable deed) {
        boolean open = stop.isOpen(career);
        String number = String.format(Locale.ROOT, "%02d", TourStop.ALL.indexOf(stop) + 1);
        String where = CareerText.mode(stop.terms().mode(), content) + ", " + CareerText.map(stop.map());
        Difficulty enemies = stop.terms().enemies();
        String level = Labels.phrase(enemies);
        int stars = career.stars(stop.id());
        Card.Face face = (canvas, left, right, y) -> {
            canvas.text(number, Fonts.FIGURE, left, y, LEFT, stars > 0 ? UiColours.SUN : UiColours.FAINT);
            canvas.text(stop.name(), Fonts.LABEL, left + 40, y - 9, LEFT, open ? UiColours.TEXT : UiColours.FAINT);
            canvas.text(where, Fonts.SMALL, left + 40, y + 10, LEFT, open ? UiColours.SOFT : UiColours.FAINT);
            canvas.text(level, Fonts.CAPTION, right - 106, y, RIGHT, UiColours.FAINT);
            for (int i = 0; i <= enemies.ordinal(); i++) {
                canvas.icon(Icons.CHEVRON, right - 90, y + 2.5f * enemies.ordinal() - 5 * i, 11, UiColours.SOFT);
            }
            if (open) {
                MenuTile.drawStars(canvas, stars, right, y, 16);
            } else {
                canvas.icon(Icons.LOCK, right - 28, y, 15, UiColours.FAINT);
            }
        };
        return new Card(stop.id(), HEIGHT, face, deed).beside(briefing(stop, map));
    }

    public static Aside briefing(TourStop stop, Aside map) {
        List<String> goals = stop.goals().stream().map(TourGoal::text).toList();
        return (canvas, x, top, width) -> {
            canvas.text(stop.name(), Fonts.HEADING, x, top + 12, LEFT, UiColours.TEXT, width);
            float y = top + 42;
            y += UiElements.paragraph(canvas, stop.briefing(), Fonts.BODY, x, y, width, UiColours.SOFT) + 8;
            for (int i = 0; i < goals.size(); i++, y += GOAL_PITCH) {
                canvas.icon(Icons.STAR, x + 8, y - 1, 14, i == 0 ? UiColours.SUN : UiColours.FAINT);
                canvas.text(goals.get(i), Fonts.NAME, x + 26, y, LEFT, UiColours.TEXT);
                canvas.text(i == 0 ? "To pass" : "Bonus", Fonts.CAPTION, x + width, y, RIGHT, UiColours.FAINT);
            }
            if (canvas.height() - y >= LEAST_MAP_ROOM) {
                map.draw(canvas, x, y + 4, width);
            }
        };
    }
}
