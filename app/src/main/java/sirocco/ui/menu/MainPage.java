package sirocco.ui.menu;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.faded;

import sirocco.core.config.Config;
import sirocco.core.overlay.Canvas;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;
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
