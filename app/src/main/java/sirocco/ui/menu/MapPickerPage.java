package sirocco.ui.menu;

import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import sirocco.core.session.ChatLine;
import sirocco.core.window.MenuCue;
import sirocco.core.window.Stroke;
import sirocco.ui.maps.MapChoice;
import sirocco.ui.maps.MapFacts;
import sirocco.ui.maps.PlanFolder;
import sirocco.ui.widget.Aside;
import sirocco.ui.widget.Button;
import sirocco.ui.widget.Caption;
import sirocco.ui.widget.Form;
import sirocco.ui.widget.Widget;

/** Picks a named map, one of the player's plans, a generated town or a favourite. */
final class MapPickerPage extends Page {
    private static final List<String> TABS = List.of("Named maps", "Towns", "Your plans", "Favourites");
    private static final int NAMED = 0;
    private static final int TOWNS = 1;
    private static final int PLANS = 2;

    private final MapWidgets widgets;
    private final MapChoice present;
    private final Consumer<MapChoice> picked;
    private final TownForm towns;
    private PlanFolder folder;
    private Aside usual = Aside.NONE;

    MapPickerPage(Menus menus, MapChoice present, Consumer<MapChoice> picked) {
        super(menus, "Choose a map");
        this.present = present;
        this.picked = picked;
        widgets = new MapWidgets(menus);
        towns = new TownForm(menus, present);
        folder = menus.maps.folder();
        turnTo(present instanceof MapChoice.BuiltIn ? NAMED : present instanceof MapChoice.OwnPlan ? PLANS : TOWNS);
    }

    @Override
    void build(Form form) {
        usual = widgets.sheet(present);
        switch (tabs(form, TABS)) {
            case NAMED -> list(form, menus.maps.builtIn());
            case TOWNS -> town(form);
            case PLANS -> plans(form);
            default -> favourites(form);
        }
        form.foot(backButton());
    }

    @Override
    void follow() {
        if (!menus.maps.folder().equals(folder)) {
            folder = menus.maps.folder();
            if (tab() == PLANS) {
                rebuild();
            }
        }
    }

    /** A code can be pasted anywhere on the page. */
    @Override
    boolean take(Stroke stroke) {
        if (stroke.paste && towns.paste() && tab() != TOWNS) {
            turnTo(TOWNS);
            open();
        }
        return stroke.paste;
    }

    @Override
    boolean showsMaps() {
        return true;
    }

    @Override
    Aside aside() {
        return tab() == TOWNS ? towns.sheet() : usual;
    }

    private void town(Form form) {
        towns.build(form);
        form.foot(new Button("Choose", Button.Look.PRIMARY, () -> towns.choice().ifPresent(this::pick)));
    }

    private void plans(Form form) {
        if (!folder.problem().isEmpty()) {
            form.line(Caption.paragraph(folder::problem, 2));
        }
        list(form, folder.plans().keySet());
        String place = menus.maps.supply().folder().toAbsolutePath().toString();
        String help = "Plan files in this folder are listed here, as soon as they are saved:\n" + place;
        form.line(Caption.paragraph(() -> help, 3));
        form.foot(new Button("Copy folder", Button.Look.PLAIN, () -> {
            link.copy(place);
            link.tell(ChatLine.notice("The folder's path is on the clipboard."));
        }));
    }

    /** One that loses its star stays until the tab is turned, so that a slip can be undone. */
    private void favourites(Form form) {
        list(form, menus.favourites.all());
        if (menus.favourites.all().isEmpty()) {
            form.line(Caption.paragraph(
                    () -> "There are none yet. Choose Keep beside any map, here or under Map in a match's menu.", 2));
        }
    }

    private void list(Form form, Collection<MapChoice> maps) {
        if (!maps.isEmpty() && !maps.contains(present)) {
            usual = widgets.sheet(maps.iterator().next());
        }
        for (MapChoice map : maps) {
            Aside sheet = widgets.sheet(map);
            Widget card =
                    widgets.card(map, map.equals(present), () -> pick(map)).beside(sheet);
            form.line(
                    map.equals(present) ? form.prefer(card) : card,
                    widgets.star("Keep " + map.id(), () -> map).beside(sheet));
        }
    }

    private void pick(MapChoice map) {
        MapFacts facts = menus.maps.facts(map);
        if (facts != null && facts.broken()) {
            link.cue(MenuCue.ERROR);
            link.tell(ChatLine.warning(map.title() + " cannot be played. " + facts.line()));
        } else {
            picked.accept(map);
            menus.close();
        }
    }
}
