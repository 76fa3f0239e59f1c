package sirocco.ui.menu;

import static sirocco.core.overlay.Canvas.LEFT;

import org.jspecify.annotations.Nullable;
import sirocco.core.match.MatchSetup;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.view.Snapshot;
import sirocco.ui.maps.MapChoice;
import sirocco.ui.maps.MapFacts;
import sirocco.ui.maps.MapSheet;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.TownPlan;
import sirocco.ui.style.UiColours;
import sirocco.ui.widget.Aside;
import sirocco.ui.widget.Button;
import sirocco.ui.widget.Caption;
import sirocco.ui.widget.Card;
import sirocco.ui.widget.Form;
import sirocco.ui.widget.PageLink;
import sirocco.ui.widget.Widget;

/** The map of the match on show, to keep or to share. Whoever runs the match also chooses the next one's. */
final class CurrentMapPage extends Page {
    private final MapWidgets widgets;
    private @Nullable MatchSetup shown;
    private Aside sheet = Aside.NONE;

    CurrentMapPage(Menus menus) {
        super(menus, "Map");
        widgets = new MapWidgets(menus);
    }

    @Override
    void build(Form form) {
        MatchSetup setup = setup();
        TownPlan plan = menus.plan();
        shown = setup;
        if (setup != null && plan != null) {
            MapChoice map = played(setup.map());
            boolean known = map instanceof MapChoice.GeneratedTown
                    || menus.maps.builtIn().contains(map);
            MapFacts facts = map instanceof MapChoice.GeneratedTown ? menus.maps.facts(map) : null;
            sheet = new MapSheet(
                    known ? map.title() : setup.map(), facts == null ? MapFacts.of(setup.level()) : facts, plan);
            thisMatch(form, setup.map(), map, known);
            Status.Kind kind = link.status().kind;
            if ((kind == Status.Kind.SOLO && menus.progress.mission() == null) || kind == Status.Kind.HOST) {
                nextMatch(form, setup);
            }
        }
        form.foot(backButton());
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Each match has a setup of its own, and comparing levels is slow.
    void follow() {
        if (setup() != shown) {
            rebuild();
        }
    }

    @Override
    void shown(boolean onTop) {
        if (onTop) {
            rebuild();
        }
    }

    @Override
    boolean showsMaps() {
        return true;
    }

    @Override
    Aside aside() {
        return sheet;
    }

    /** A town's name is its code to the letter. One that only reads like a code, such as harbour7, is a plan file's. */
    private static MapChoice played(String name) {
        MapChoice map = MapChoice.of(name);
        return map.id().equals(name) ? map : new MapChoice.OwnPlan(name);
    }

    /** Somebody else's plan file cannot be kept or shared by its name. */
    private void thisMatch(Form form, String name, MapChoice map, boolean known) {
        Card.Face face =
                (canvas, left, right, y) -> canvas.text(name, Fonts.NAME, left, y, LEFT, UiColours.TEXT, right - left);
        Widget card = new Card(name, 38, face, () -> {});
        form.line(Caption.heading("This match"));
        if (map instanceof MapChoice.GeneratedTown) {
            form.line(card, widgets.copy(() -> map).wide(132), widgets.star("Keep", () -> map));
        } else if (known) {
            form.line(card, widgets.star("Keep", () -> map));
        } else {
            form.line(card);
        }
    }

    private void nextMatch(Form form, MatchSetup setup) {
        MapChoice next = menus.nextMap;
        MapChoice start = next == null ? MapChoice.of(settings.get(SettingCatalogue.MAP)) : next;
        Aside nextSheet = next == null ? sheet : widgets.sheet(next);
        form.line(Caption.heading("From the next match on"));
        form.line(form.prefer(new PageLink(
                        "Next map",
                        next == null ? "No change" : next.title(),
                        () -> menus.open(new MapPickerPage(menus, start, this::choose)))
                .beside(nextSheet)));
        form.line(new Button("Start the next match now", Button.Look.PLAIN, () -> {
                    link.request(new Request.ChangeRules(setup.rules()));
                    link.tell(ChatLine.notice("The next match starts as soon as its map is ready."));
                    menus.closeAll();
                })
                .beside(nextSheet));
    }

    private void choose(MapChoice map) {
        menus.nextMap = map;
        settings.set(SettingCatalogue.MAP, map.id());
        link.request(new Request.ChooseMap(map.argument(menus.maps.supply().folder())));
    }

    private @Nullable MatchSetup setup() {
        Snapshot snapshot = link.snapshot();
        return snapshot == null ? null : snapshot.setup;
    }
}
