package sirocco.ui.menu;

import static sirocco.core.overlay.Canvas.CENTRE;
import static sirocco.core.overlay.Canvas.LEFT;

import java.util.List;
import java.util.OptionalLong;
import org.joml.Vector3f;
import sirocco.core.config.Config;
import sirocco.core.content.ModeType;
import sirocco.core.level.Bounds;
import sirocco.core.level.Objective;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.overlay.Canvas;
import sirocco.core.session.MatchOptions;
import sirocco.core.view.Units;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Labels;
import sirocco.ui.style.TownPlan;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;
import sirocco.ui.widget.Aside;
import sirocco.ui.widget.Choice;
import sirocco.ui.widget.Form;

/** A page on which a match is set up, with the town's map beside it. */
abstract class MatchPage extends Page {
    private final Vector3f middle = new Vector3f();
    private final Aside briefing = this::brief;

    MatchPage(Menus menus, String title) {
        super(menus, title);
    }

    final void addMatchRows(Form form) {
        form.line(new Choice<>(
                "Mode",
                menus.content().modes(),
                ModeType::name,
                this::mode,
                chosen -> settings.set(SettingCatalogue.MODE, Mode.of(chosen))));
        form.line(rows.slider("Bots", SettingCatalogue.BOTS, "%.0f"));
        form.line(rows.choice("Difficulty", SettingCatalogue.DIFFICULTY));
        form.line(rows.numbers(
                "Score limit", SettingCatalogue.SCORE_LIMIT, MatchPage::scoreLimit, -1, 10, 25, 50, 100, 150, 300, 0));
        form.line(rows.numbers(
                "Time limit", SettingCatalogue.TIME_LIMIT, MatchPage::timeLimit, -1, 3, 5, 10, 15, 20, 30, 0));
        form.line(rows.slider(
                "Time of day",
                SettingCatalogue.HOUR,
                hour -> Labels.clock(new StringBuilder(), minuteOf(hour)).toString()));
        form.line(rows.choice("Weather", SettingCatalogue.WEATHER));
        form.line(rows.toggle("Friendly fire", SettingCatalogue.FRIENDLY_FIRE));
    }

    final MatchOptions match() {
        ModeType mode = mode();
        int score = settings.whole(SettingCatalogue.SCORE_LIMIT);
        int minutes = settings.whole(SettingCatalogue.TIME_LIMIT);
        MatchRules rules = new MatchRules(
                Mode.of(mode),
                score < 0 ? mode.scoreLimit() : score,
                (minutes < 0 ? mode.timeLimit() : minutes) * 60 * Config.TICK_RATE,
                settings.get(SettingCatalogue.FRIENDLY_FIRE),
                minuteOf(settings.get(SettingCatalogue.HOUR)),
                settings.get(SettingCatalogue.WEATHER).kind());
        return new MatchOptions(
                OptionalLong.empty(),
                rules,
                settings.whole(SettingCatalogue.BOTS),
                settings.get(SettingCatalogue.DIFFICULTY));
    }

    @Override
    final Aside aside() {
        return briefing;
    }

    /** The saved mode may have come from data files that are not in use today. */
    private ModeType mode() {
        Mode saved = settings.get(SettingCatalogue.MODE);
        return (saved.isIn(menus.content()) ? saved : SettingCatalogue.MODE.fallback()).in(menus.content());
    }

    private static int minuteOf(double hour) {
        return (int) Math.round(hour * 60);
    }

    private static String scoreLimit(int score) {
        return score < 0 ? "The mode's usual" : score == 0 ? "None" : String.valueOf(score);
    }

    private static String timeLimit(int minutes) {
        return minutes < 0 ? "The mode's usual" : minutes == 0 ? "None" : minutes + " minutes";
    }

    private void brief(Canvas canvas, float x, float y, float width) {
        ModeType mode = mode();
        canvas.text(mode.name(), Fonts.HEADING, x, y + 12, LEFT, UiColours.TEXT);
        canvas.text(mode.goal(), Fonts.BODY, x, y + 40, LEFT, UiColours.SOFT);
        TownPlan plan = menus.plan();
        if (plan == null) {
            return;
        }
        float side = Math.min(width, canvas.height() - y - 150);
        float perMetre = (side - 20) / plan.span();
        float centreX = x + side / 2;
        float centreY = y + 64 + side / 2;
        Bounds bounds = plan.level().bounds();
        middle.set(
                Units.real(bounds.minX() / 2 + bounds.maxX() / 2),
                0,
                Units.real(bounds.minZ() / 2 + bounds.maxZ() / 2));
        UiElements.panel(canvas, x, y + 64, side, side);
        plan.draw(canvas, centreX, centreY, side, 3, middle, perMetre, 0);
        List<Objective> objectives = plan.level().objectives();
        for (int i = 0; i < Math.min(objectives.size(), mode.objectives()); i++) {
            float atX = centreX + (Units.real(objectives.get(i).x()) - middle.x) * perMetre;
            float atY = centreY + (Units.real(objectives.get(i).z()) - middle.z) * perMetre;
            canvas.disc(atX, atY, 11, UiColours.SUN);
            canvas.text(Labels.objective(i), Fonts.LABEL, atX, atY, CENTRE, UiColours.NIGHT);
        }
    }
}
