package sirocco.ui.menu;

import java.util.Objects;
import java.util.Set;
import sirocco.core.config.Config;
import sirocco.core.match.MatchRules;
import sirocco.core.session.Lobby;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.Request;
import sirocco.core.session.Vote;
import sirocco.ui.maps.MapChoice;
import sirocco.ui.settings.AllyDifficulty;
import sirocco.ui.settings.MapVotes;
import sirocco.ui.settings.NumberRange;
import sirocco.ui.settings.Setting;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.settings.Settings;
import sirocco.ui.settings.WeatherChoice;
import sirocco.ui.widget.Button;
import sirocco.ui.widget.Form;

/** The host's page in the lobby. Each change goes to the guests as it is made. */
final class RulesPage extends MatchPage {
    private MatchOptions sent;
    private Set<Vote.Kind> allowed;

    RulesPage(Menus menus) {
        super(adopting(menus), "Map and rules");
        sent = match();
        allowed = votes();
    }

    @Override
    void build(Form form) {
        addMatchRows(form);
        form.line(rows.toggle("Vote to kick", SettingCatalogue.KICK_VOTES));
        form.line(rows.choice("Map votes", SettingCatalogue.MAP_VOTES));
        form.foot(new Button("Done", Button.Look.PRIMARY, this::back));
    }

    @Override
    void follow() {
        MatchOptions wish = match();
        if (!wish.equals(sent)) {
            link.request(new Request.SetUp(Objects.equals(wish.map(), sent.map()) ? wish.withMap(null) : wish));
            sent = wish;
        }
        if (!votes().equals(allowed)) {
            allowed = votes();
            link.request(new Request.AllowVotes(allowed));
        }
    }

    @Override
    void back() {
        follow();
        super.back();
    }

    /** The rows stand for settings, and the room may have its match from a command line, a vote or another host. */
    private static Menus adopting(Menus menus) {
        Settings settings = menus.settings;
        Lobby lobby = menus.link.status().lobby;
        MatchRules rules = lobby.next().rules();
        MapChoice map = menus.maps.shared(Objects.toString(lobby.next().map(), ""));
        if (map != null && !(MapChoice.of(settings.get(SettingCatalogue.MAP)) instanceof MapChoice.NewTowns)) {
            settings.set(SettingCatalogue.MAP, map.id());
        }
        if (rules.mode().isIn(menus.content())) {
            MatchRules usual = MatchRules.usual(rules.mode().in(menus.content()));
            double minutes = Math.ceil(rules.timeLimitTicks() / (60.0 * Config.TICK_RATE));
            settings.set(SettingCatalogue.MODE, rules.mode());
            adopt(
                    settings,
                    SettingCatalogue.SCORE_LIMIT,
                    rules.scoreLimit() == usual.scoreLimit() ? -1 : rules.scoreLimit());
            adopt(
                    settings,
                    SettingCatalogue.TIME_LIMIT,
                    rules.timeLimitTicks() == usual.timeLimitTicks() ? -1 : minutes);
        }
        adopt(settings, SettingCatalogue.BOTS, lobby.next().bots());
        adopt(settings, SettingCatalogue.HOUR, rules.minuteOfDay() / 60.0);
        settings.set(SettingCatalogue.DIFFICULTY, rules.difficultyOf(1));
        settings.set(SettingCatalogue.ALLY_DIFFICULTY, AllyDifficulty.of(rules.difficultyOf(0), rules.difficultyOf(1)));
        settings.set(SettingCatalogue.WEATHER, WeatherChoice.of(rules.weather()));
        settings.set(SettingCatalogue.FRIENDLY_FIRE, rules.friendlyFire());
        settings.set(SettingCatalogue.ALLOW_AIM_ASSIST, rules.aimAssist());
        settings.set(SettingCatalogue.KICK_VOTES, lobby.rules().votes().contains(Vote.Kind.KICK));
        settings.set(SettingCatalogue.MAP_VOTES, MapVotes.of(lobby.rules().votes()));
        return menus;
    }

    private static void adopt(Settings settings, Setting<Double> setting, double value) {
        settings.set(setting, ((NumberRange) setting.format()).snap(value));
    }
}
