package sirocco.ui.progress;

import static sirocco.core.overlay.Canvas.LEFT;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sirocco.core.content.Content;
import sirocco.core.content.Weapon;
import sirocco.core.look.Camouflage;
import sirocco.core.overlay.Canvas;
import sirocco.core.session.MatchReport;
import sirocco.ui.career.Career;
import sirocco.ui.career.PersonalBest;
import sirocco.ui.challenge.Challenge;
import sirocco.ui.challenge.ChallengeRow;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;
import sirocco.ui.tour.TourGoal;
import sirocco.ui.tour.TourStop;

/** What a match has done for the career: its stars or daily score, new records and camouflages, and the nearest challenge. */
final class Debrief {
    private static final float LEFT_EDGE = 28;
    private static final float TOP = 110;
    private static final float BOTTOM_MARGIN = 190;
    private static final float WIDTH = 250;
    private static final float PADDING = 14;
    private static final float HEAD = 38;
    private static final float PITCH = 42;

    /** {@code share} is how far a challenge has got, and is 1 for whatever has been reached. */
    private record Line(
            String title,
            String detail,
            float share,
            @Nullable Camouflage swatch) {}

    private final Career before;
    private final List<Line> lines = new ArrayList<>();
    private String heading = "Career";

    Debrief(Career before) {
        this.before = before;
    }

    void addTour(TourStop stop, MatchReport report, int rounds) {
        boolean passed = stop.stars(report, rounds) > 0;
        heading = passed ? "Tour: passed" : "Tour: not passed";
        for (TourGoal goal : stop.goals()) {
            boolean met = goal.isMet(report, rounds);
            String detail = !met ? "Missed" : passed ? "Star won" : "No star without the first";
            lines.add(new Line(goal.text(), detail, met && passed ? 1 : 0, null));
        }
    }

    void addDaily(LocalDate day, int points) {
        heading = "Daily town";
        int best = before.dailyScore(day).orElse(-1);
        String detail = points > best ? "Your best today" : "Your best today is " + CareerText.count(best);
        lines.add(new Line(CareerText.count(points) + " points", detail, points > best ? 1 : 0, null));
    }

    void addGains(Career after, Content content) {
        List<Line> unmet = new ArrayList<>();
        for (Challenge challenge : Challenge.ALL) {
            for (Weapon gun :
                    challenge.isPerGun() ? content.weapons() : content.weapons().subList(0, 1)) {
                int reached = challenge.reached(after, gun.id());
                if (reached > challenge.reached(before, gun.id())) {
                    (reached == challenge.count() ? lines : unmet).add(lineFor(challenge, gun, reached));
                }
            }
        }
        for (PersonalBest best : after.service().records()) {
            // A first match sets every record, which is no news.
            if (before.service()
                    .best(best.kind())
                    .filter(old -> best.value() > old.value())
                    .isPresent()) {
                lines.add(new Line("New record: " + CareerText.value(best), CareerText.title(best.kind()), 1, null));
            }
        }
        unmet.stream()
                .sorted(Comparator.comparingDouble(line -> -line.share()))
                .limit(2)
                .forEach(lines::add);
    }

    void drawOnEndScreen(Canvas canvas) {
        canvas.begin(1, false);
        int shown = Math.min(lines.size(), (int) ((canvas.height() - BOTTOM_MARGIN - TOP - HEAD) / PITCH));
        if (shown <= 0) {
            return;
        }
        UiElements.panel(canvas, LEFT_EDGE, TOP, WIDTH, HEAD + shown * PITCH + 6);
        canvas.box(LEFT_EDGE, TOP, WIDTH, 2, UiColours.SUN);
        canvas.text(heading, Fonts.LABEL, LEFT_EDGE + PADDING, TOP + 21, LEFT, UiColours.TEXT);
        for (int i = 0; i < shown; i++) {
            draw(canvas, lines.get(i), LEFT_EDGE + PADDING, TOP + HEAD + (i + 0.5f) * PITCH);
        }
    }

    private static Line lineFor(Challenge challenge, Weapon gun, int reached) {
        Camouflage reward = challenge.reward();
        boolean met = reached == challenge.count();
        return new Line(
                reward.name() + (met ? " earned" : "  " + reached + " / " + challenge.count()),
                challenge.isPerGun() ? gun.name() : met ? "For every gun" : challenge.text(),
                (float) reached / challenge.count(),
                reward);
    }

    private static void draw(Canvas canvas, Line line, float left, float y) {
        boolean reached = line.share() >= 1;
        float x = left + 36;
        float room = WIDTH - 2 * PADDING - 36;
        if (line.swatch() != null) {
            ChallengeRow.swatch(canvas, line.swatch(), left + 12, y, 24);
        } else {
            canvas.icon(Icons.STAR, left + 12, y, 20, reached ? UiColours.SUN : UiColours.RULE);
        }
        canvas.text(line.title(), Fonts.NAME, x, y - 8, LEFT, reached ? UiColours.SUN : UiColours.TEXT, room);
        canvas.text(line.detail(), Fonts.SMALL, x, y + 8, LEFT, UiColours.FAINT, room);
        if (!reached && line.share() > 0) {
            UiElements.bar(canvas, x, y + 17, room, 2, line.share(), UiColours.SUN);
        }
    }
}
