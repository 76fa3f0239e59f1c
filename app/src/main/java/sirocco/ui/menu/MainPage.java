package sirocco.ui.menu;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.faded;

import sirocco.core.config.Config;
import sirocco.core.overlay.Canvas;
import sirocco.ui.career.Career;
import sirocco.ui.progress.MenuTile;
import sirocco.ui.progress.Mission;
import sirocco.ui.progress.Progress;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;
import sirocco.ui.tour.DailyTown;
import sirocco.ui.widget.Form;

/** The first page. */
final class MainPage extends EntryPage {
    MainPage(Menus menus) {
        super(menus, "Sirocco");
    }

    @Override
    void build(Form form) {
        entry(form, "Play", () -> menus.open(new PlayPage(menus)));
        entry(form, "Host", () -> menus.open(new HostPage(menus)));
        entry(form, "Join", () -> menus.open(new JoinPage(menus)));
        entry(form, "Replays", () -> menus.open(new ReplaysPage(menus)));
        entry(form, "Loadout", () -> menus.open(new LoadoutListPage(menus)));
        entry(form, "Settings", () -> menus.open(new SettingsPage(menus)));
        entry(form, "Quit", menus::quit);
        addTiles(form);
    }

    /** Whoever comes back from a match of the tour or a daily town finds its page. */
    @Override
    void follow() {
        Mission left = menus.progress.takeLeft();
        if (left instanceof Mission.OnTour) {
            menus.open(new TourPage(menus));
        } else if (left instanceof Mission.Daily) {
            menus.open(new DailyPage(menus));
        }
    }

    @Override
    void shown(boolean onTop) {
        if (onTop) {
            rebuild();
        }
    }

    private void addTiles(Form form) {
        Progress progress = menus.progress;
        boolean offered = progress.offerCourse();
        Career career = progress.career();
        Runnable train = () -> progress.start(new Mission.Training(), settings.profile());
        if (offered) {
            form.tile(MenuTile.courseOffer(train));
        }
        form.tile(MenuTile.tour(career, menus.content(), () -> menus.open(new TourPage(menus))));
        form.tile(MenuTile.daily(
                career, DailyTown.of(progress.today()), menus.content(), () -> menus.open(new DailyPage(menus))));
        if (!offered) {
            form.tile(MenuTile.course(career, train));
        }
        form.tile(MenuTile.career(career, () -> menus.open(new CareerPage(menus))));
    }

    @Override
    void back() {}

    @Override
    void drawBehind(Canvas canvas) {
        float left = focus.form().left();
        canvas.shape(0, canvas.height() / 2, 2 * (left + 360), 4 * canvas.height(), faded(UiColours.NIGHT, 0.84f))
                .blur(720);
        float width = canvas.text(title(), Fonts.LOGO, left, 130, LEFT, UiColours.TEXT);
        for (int streak = 0; streak < 3; streak++) {
            canvas.box(left + 3, 168 + 6 * streak, width * (1 - 0.3f * streak), 2, UiColours.SUN)
                    .fadeRight(faded(UiColours.SUN, 0));
        }
        float y = canvas.height() - 30;
        float name = canvas.text(settings.get(SettingCatalogue.NAME), Fonts.NAME, left + 2, y, LEFT, UiColours.SOFT);
        canvas.text(Config.RELEASE, Fonts.SMALL, left + name + 18, y, LEFT, UiColours.FAINT);
    }
}
