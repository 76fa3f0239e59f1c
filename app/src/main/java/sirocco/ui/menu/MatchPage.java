package sirocco.ui.menu;

import static sirocco.core.overlay.Canvas.LEFT;

import java.util.OptionalLong;
import java.util.Set;
import sirocco.core.config.Config;
import sirocco.core.content.ModeType;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.overlay.Canvas;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.RoomRules;
import sirocco.core.session.Status;
import sirocco.core.session.Vote;
import sirocco.ui.maps.MapChoice;
import sirocco.ui.maps.MapSheet;
import sirocco.ui.settings.AllyDifficulty;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;
import sirocco.ui.widget.Aside;
import sirocco.ui.widget.Choice;
import sirocco.ui.widget.Form;
import sirocco.ui.widget.PageLink;

/** A page on which a match is set up, with the town's map beside it. */
abstract class MatchPage extends Page {
    private final Aside briefing = this::brief;
    private MapSheet sheet;

    MatchPage(Menus menus, String title) {
        super(menus, title);
        sheet = new MapWidgets(menus).sheet(map());
    }

    final void addMatchRows(Form form) {
        form.line(new PageLink("Map", map().title(), () -> menus.open(new MapPickerPage(menus, map(), this::choose))));
        form.line(new Choice<>("Mode", menus.content().modes(), ModeType::name, this::mode, this::chooseMode));
        form.line(rows.slider("Bots", SettingCatalogue.BOTS, "%.0f"));
        form.line(rows.choice("Difficulty", SettingCatalogue.DIFFICULTY));
        form.line(rows.choice("Your team's bots", SettingCatalogue.ALLY_DIFFICULTY));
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
        form.line(rows.toggle("Gamepad aim assist", SettingCatalogue.ALLOW_AIM_ASSIST));
    }

    final Set<Vote.Kind> votes() {
        return settings.get(SettingCatalogue.MAP_VOTES).with(settings.get(SettingCatalogue.KICK_VOTES));
    }

    /** Its votes choose among the named maps and new towns. */
    final RoomRules room(RoomRules.Opening opening, Set<Vote.Kind> votes) {
        return new RoomRules(
                opening, 0, votes, RoomRules.usualMaps(menus.maps.supply().named()));
    }

    final MatchOptions match() {
        ModeType mode = mode();
        int score = settings.whole(SettingCatalogue.SCORE_LIMIT);
        int minutes = settings.whole(SettingCatalogue.TIME_LIMIT);
        AllyDifficulty allies = mode.hasTeams() ? settings.get(SettingCatalogue.ALLY_DIFFICULTY) : AllyDifficulty.SAME;
        MatchRules rules = new MatchRules(
                Mode.of(mode),
                score < 0 ? mode.scoreLimit() : score,
                (minutes < 0 ? mode.timeLimit() : minutes) * 60 * Config.TICK_RATE,
                settings.get(SettingCatalogue.FRIENDLY_FIRE),
                minuteOf(settings.get(SettingCatalogue.HOUR)),
                settings.get(SettingCatalogue.WEATHER).kind(),
                allies.against(settings.get(SettingCatalogue.DIFFICULTY)),
                settings.get(SettingCatalogue.ALLOW_AIM_ASSIST));
        return new MatchOptions(OptionalLong.empty(), rules, settings.whole(SettingCatalogue.BOTS))
                .withMap(map().argument(menus.maps.supply().folder()));
    }

    @Override
    final void drawBehind(Canvas canvas) {
        super.drawBehind(canvas);
        drawPreparing(canvas, this);
    }

    /** A town takes a moment to build, before there is a loading screen. */
    static void drawPreparing(Canvas canvas, Page page) {
        Status status = page.link.status();
        if (status.phase == Status.Phase.CONNECTING && status.kind != Status.Kind.BACKDROP) {
            float x = page.focus.form().left() + canvas.measure(page.title(), Fonts.TITLE) + 32;
            UiElements.spinner(canvas, x, 64, 12, page.menus.age());
            canvas.text("Preparing the map", Fonts.CAPTION, x + 26, 64, LEFT, UiColours.SOFT);
        }
    }

    @Override
    final boolean showsMaps() {
        return true;
    }

    @Override
    final Aside aside() {
        return briefing;
    }

    private MapChoice map() {
        return MapChoice.of(settings.get(SettingCatalogue.MAP));
    }

    private void choose(MapChoice map) {
        settings.set(SettingCatalogue.MAP, map.id());
        sheet = new MapWidgets(menus).sheet(map);
        rebuild();
    }

    /**
     * A time limit that is only the last mode's usual one gives way to the new mode's. Release 0.1.0 saved its 10 minutes
     * for everyone, which would cut short a match of rounds or waves.
     */
    private void chooseMode(ModeType chosen) {
        int minutes = settings.whole(SettingCatalogue.TIME_LIMIT);
        if (minutes > 0 && minutes == mode().timeLimit() && minutes != chosen.timeLimit()) {
            settings.reset(SettingCatalogue.TIME_LIMIT);
        }
        settings.set(SettingCatalogue.MODE, Mode.of(chosen));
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
        return minutes < 0
                ? "The mode's usual"
                : minutes == 0 ? "None" : minutes + (minutes == 1 ? " minute" : " minutes");
    }

    private void brief(Canvas canvas, float x, float y, float width) {
        ModeType mode = mode();
        canvas.text(mode.name(), Fonts.HEADING, x, y + 12, LEFT, UiColours.TEXT);
        canvas.text(mode.goal(), Fonts.BODY, x, y + 40, LEFT, UiColours.SOFT);
        sheet.draw(canvas, x, y + 76, width, mode.objectives(), settings.whole(SettingCatalogue.BOTS) + 1);
    }
}
