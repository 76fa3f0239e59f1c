package sirocco.ui.menu;

import static sirocco.core.overlay.Canvas.LEFT;

import java.util.List;
import sirocco.core.overlay.Canvas;
import sirocco.core.session.Request;
import sirocco.ui.course.Course;
import sirocco.ui.progress.CareerText;
import sirocco.ui.progress.MenuTile;
import sirocco.ui.progress.Mission;
import sirocco.ui.progress.Progress;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;
import sirocco.ui.widget.Form;

/** The time of a run over the course, and what to do next. */
final class CourseResultPage extends EntryPage {
    private final String time;
    private final String verdict;
    private final String next;
    private final int stars;

    CourseResultPage(Menus menus, Progress.CourseResult result) {
        super(menus, "Course complete");
        int run = result.milliseconds();
        time = CareerText.stopwatch(run);
        stars = result.whole() ? Course.BUILT_IN.starsFor(run) : 0;
        verdict = !result.whole()
                ? "A step was skipped, so the time is not kept"
                : result.best()
                        .map(best -> (run < best ? "A new best. The last was " : "Your best is ")
                                + CareerText.stopwatch(best))
                        .orElse("Your first time. It earns a camouflage for every gun");
        List<Integer> limits = Course.BUILT_IN.stars();
        next = result.whole() && stars < limits.size()
                ? "Next star at " + CareerText.stopwatch(1000 * limits.get(stars))
                : "";
    }

    @Override
    void build(Form form) {
        entry(form, "Main menu", () -> link.request(new Request.Leave()));
        entry(form, "Run it again", this::again);
        entry(form, "Stay on the range", menus::close);
    }

    @Override
    void drawBehind(Canvas canvas) {
        UiElements.veil(canvas, 0.8f);
        float left = focus.form().left();
        canvas.text(title(), Fonts.BANNER, left, 136, LEFT, UiColours.TEXT);
        float x = left + 420;
        float width = canvas.text(time, Fonts.LOGO, x, 250, LEFT, UiColours.SUN);
        MenuTile.drawStars(canvas, stars, x + width + 130, 250, 30);
        canvas.text(verdict, Fonts.BODY, x + 2, 304, LEFT, UiColours.TEXT);
        canvas.text(next, Fonts.BODY, x + 2, 330, LEFT, UiColours.FAINT);
    }

    private void again() {
        menus.closeAll();
        menus.progress.start(new Mission.Training(), settings.profile());
    }
}
