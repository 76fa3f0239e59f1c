package sirocco.ui.progress;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.faded;

import java.util.List;
import java.util.Optional;
import sirocco.core.content.Content;
import sirocco.core.overlay.Canvas;
import sirocco.ui.career.Career;
import sirocco.ui.career.Figures;
import sirocco.ui.course.Course;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.UiColours;
import sirocco.ui.tour.DailyTown;
import sirocco.ui.tour.TourStop;
import sirocco.ui.widget.Widget;

/** A tile of the main menu: where the player stands in the tour, the daily town, the course or their career. */
public final class MenuTile extends Widget {
    private static final float HEIGHT = 80;
    private static final int NO_STARS = -1;

    private final String headline;
    private final String detail;
    private final Runnable deed;
    private int stars = NO_STARS;
    private List<Boolean> passed = List.of();
    private boolean offered;

    private MenuTile(String label, String headline, String detail, Runnable deed) {
        super(label);
        this.headline = headline;
        this.detail = detail;
        this.deed = deed;
        height = HEIGHT;
    }

    public static MenuTile tour(Career career, Content content, Runnable deed) {
        TourStop next = TourStop.next(career);
        int stars =
                TourStop.ALL.stream().mapToInt(stop -> career.stars(stop.id())).sum();
        MenuTile tile = career.stars(next.id()) > 0
                ? new MenuTile(
                        "Tour", "Completed", stars + " of " + TourStop.ALL.size() * TourStop.STARS + " stars", deed)
                : new MenuTile(
                        "Tour",
                        next.name(),
                        CareerText.mode(next.terms().mode(), content) + ", " + CareerText.map(next.map()),
                        deed);
        tile.passed =
                TourStop.ALL.stream().map(stop -> career.stars(stop.id()) > 0).toList();
        return tile;
    }

    public static MenuTile daily(Career career, DailyTown town, Content content, Runnable deed) {
        String score = career.dailyScore(town.day())
                .map(points -> "best " + CareerText.count(points))
                .orElse("no score yet");
        return new MenuTile(
                "Daily town",
                CareerText.day(town.day()),
                CareerText.mode(town.terms().mode(), content) + ", " + score,
                deed);
    }

    public static MenuTile course(Career career, Runnable deed) {
        Optional<Integer> best = career.courseTime();
        String detail =
                best.map(time -> "Best time " + CareerText.stopwatch(time)).orElse("Every move, and a firing range");
        MenuTile tile = new MenuTile("Training", "The course", detail, deed);
        tile.stars = best.map(Course.BUILT_IN::starsFor).orElse(0);
        return tile;
    }

    public static MenuTile courseOffer(Runnable deed) {
        MenuTile tile = new MenuTile("New here?", "Take the course", "Learn every move in five minutes", deed);
        tile.offered = true;
        return tile;
    }

    public static MenuTile career(Career career, Runnable deed) {
        Figures all = career.service().totals();
        return all.seconds() == 0
                ? new MenuTile("Career", "No matches yet", "Figures, records and challenges", deed)
                : new MenuTile(
                        "Career",
                        CareerText.count(all.kills()) + (all.kills() == 1 ? " kill" : " kills"),
                        "Won " + CareerText.count(all.wins()) + " of " + CareerText.count(all.matches()) + ", K/D "
                                + CareerText.ratio(all),
                        deed);
    }

    /** A row of three, of which so many are lit, ending at {@code right}. */
    public static void drawStars(Canvas canvas, int lit, float right, float y, float size) {
        for (int i = 0; i < TourStop.STARS; i++) {
            float x = right - size / 2 - (TourStop.STARS - 1 - i) * size * 1.25f;
            canvas.icon(Icons.STAR, x, y, size, i < lit ? UiColours.SUN : UiColours.RULE);
        }
    }

    @Override
    protected void activate() {
        deed.run();
    }

    @Override
    protected void draw(Canvas canvas, boolean focused) {
        if (offered) {
            canvas.box(x, y, width, height, UiColours.SUN);
        } else {
            canvas.box(x, y, width, height, faded(UiColours.NIGHT, 0.62f));
            drawGround(canvas, focused);
        }
        if (focused) {
            canvas.box(x - 3, y - 3, width + 6, height + 6, UiColours.TEXT)
                    .round(2)
                    .outline(1.5f);
        }
        float left = x + PADDING;
        float room = width - 2 * PADDING;
        canvas.text(label, Fonts.CAPTION, left, y + 18, LEFT, offered ? UiColours.NIGHT : UiColours.SUN);
        canvas.text(headline, Fonts.LARGE, left, y + 41, LEFT, offered ? UiColours.NIGHT : UiColours.TEXT, room);
        canvas.text(detail, Fonts.SMALL, left, y + 63, LEFT, offered ? UiColours.NIGHT : UiColours.SOFT, room);
        if (stars != NO_STARS) {
            drawStars(canvas, stars, valueRight(), y + 18, 13);
        }
        for (int i = 0; i < passed.size(); i++) {
            canvas.box(
                    valueRight() - (passed.size() - i) * 9 + 3,
                    y + 14,
                    6,
                    8,
                    passed.get(i) ? UiColours.SUN : UiColours.RULE);
        }
    }
}
