package sirocco.ui.menu;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.faded;

import java.util.List;
import sirocco.core.overlay.Canvas;
import sirocco.core.window.Stroke;
import sirocco.ui.input.SessionLink;
import sirocco.ui.settings.Settings;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;
import sirocco.ui.widget.Aside;
import sirocco.ui.widget.Button;
import sirocco.ui.widget.Focus;
import sirocco.ui.widget.Form;

/** One screen of the menus. */
abstract class Page {
    protected final Menus menus;
    protected final SessionLink link;
    protected final Settings settings;
    protected final SettingWidgets rows;
    final Focus focus;
    private final String title;
    private int tab;

    Page(Menus menus, String title) {
        this.menus = menus;
        this.title = title;
        link = menus.link;
        settings = menus.settings;
        rows = new SettingWidgets(settings, link);
        focus = new Focus(link::cue);
    }

    abstract void build(Form form);

    /** Runs once a frame while it is on top. */
    void follow() {}

    /** Whether maps are to be listed and loaded while it is on top. */
    boolean showsMaps() {
        return false;
    }

    /** Is offered each stroke before the form, and returns whether it used it. */
    boolean take(Stroke stroke) {
        return false;
    }

    /** It has come to the top of the stack, or left it. */
    void shown(boolean onTop) {}

    /** What stands beside widgets that have nothing of their own to show. */
    Aside aside() {
        return Aside.NONE;
    }

    /** Escape, or the gamepad's B. */
    void back() {
        menus.close();
    }

    /** Darkens the street behind it, and draws all that is not on the form. */
    void drawBehind(Canvas canvas) {
        canvas.box(0, 0, canvas.width(), canvas.height(), faded(UiColours.NIGHT, 0.84f))
                .fadeRight(faded(UiColours.NIGHT, 0.58f));
        canvas.text(title, Fonts.TITLE, focus.form().left(), 64, LEFT, UiColours.TEXT);
    }

    final String title() {
        return title;
    }

    final void open() {
        focus.open(built());
    }

    final void rebuild() {
        focus.refresh(built());
    }

    /** Adds the tabs, and returns the index of the open one. */
    final int tabs(Form form, List<String> names) {
        for (int i = 0; i < names.size(); i++) {
            int index = i;
            form.tab(new Button(names.get(i), i == tab ? Button.Look.OPEN_TAB : Button.Look.TAB, () -> {
                tab = index;
                open();
            }));
        }
        return tab;
    }

    final int tab() {
        return tab;
    }

    /** The tab that is open when the page is next built. */
    final void turnTo(int index) {
        tab = index;
    }

    final Button backButton() {
        return new Button("Back", Button.Look.PLAIN, this::back);
    }

    private Form built() {
        Form form = new Form();
        build(form);
        return form;
    }
}
