package sirocco.ui.menu;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sirocco.ui.career.Career;
import sirocco.ui.progress.CareerText;
import sirocco.ui.progress.Mission;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;
import sirocco.ui.tour.DailyTown;
import sirocco.ui.tour.SetMatch;
import sirocco.ui.widget.Aside;
import sirocco.ui.widget.Button;
import sirocco.ui.widget.Caption;
import sirocco.ui.widget.Card;
import sirocco.ui.widget.Form;
import sirocco.ui.widget.Widget;

/** Today's town, and the best scores of the last week. */
final class DailyPage extends MissionPage {
    private static final int DAYS = 7;
    private static final float DAY_HEIGHT = 31;

    private final DailyTown town;
    private final Aside sheet;

    DailyPage(Menus menus) {
        super(menus, "Daily town");
        town = DailyTown.of(menus.progress.today());
        sheet = sheet(town.match());
    }

    @Override
    void build(Form form) {
        SetMatch terms = town.terms();
        String mode = CareerText.mode(terms.mode(), menus.content());
        String about = "Everyone gets this town today. Score as many points as you can in " + terms.timeLimit()
                + " minutes, as often as you like. Your best is kept.";
        form.line(Caption.paragraph(() -> about, 2));
        form.line(
                fact("Mode", mode),
                fact("Enemies", Labels.phrase(terms.enemies())),
                fact("Weather", Labels.phrase(town.weather()) + ", " + town.hour() + ":00"));
        form.line(Caption.heading("Best scores"));
        Career career = menus.progress.career();
        List<LocalDate> days =
                IntStream.range(0, DAYS).mapToObj(town.day()::minusDays).toList();
        int most = days.stream()
                .mapToInt(day -> career.dailyScore(day).orElse(0))
                .max()
                .orElse(0);
        days.forEach(day -> form.line(day(day, career.dailyScore(day), most)));
        form.foot(form.prefer(new Button("Start", Button.Look.PRIMARY, () -> start(new Mission.Daily(town)))));
        form.foot(backButton());
    }

    @Override
    Aside aside() {
        return sheet;
    }

    private static Widget fact(String label, String value) {
        return Card.shown(56, (canvas, left, right, y) -> {
            canvas.text(label, Fonts.CAPTION, left, y - 11, LEFT, UiColours.FAINT);
            canvas.text(value, Fonts.NAME, left, y + 9, LEFT, UiColours.TEXT, right - left + 12);
        });
    }

    private Widget day(LocalDate day, Optional<Integer> score, int most) {
        boolean today = day.equals(town.day());
        String name = today ? "Today" : CareerText.day(day);
        String points = score.map(CareerText::count).orElse("–");
        float share = (float) score.orElse(0) / Math.max(1, most);
        int colour = today ? UiColours.SUN : UiColours.SOFT;
        return Card.shown(DAY_HEIGHT, (canvas, left, right, y) -> {
            canvas.text(name, Fonts.BODY, left, y, LEFT, colour);
            UiElements.bar(canvas, left + 200, y - 2, right - left - 270, 4, share, colour);
            canvas.text(points, Fonts.NAME, right, y, RIGHT, colour);
        });
    }
}
