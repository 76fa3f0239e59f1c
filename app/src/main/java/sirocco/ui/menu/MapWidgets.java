package sirocco.ui.menu;

import static sirocco.core.overlay.Canvas.LEFT;

import java.util.function.Supplier;
import sirocco.core.session.ChatLine;
import sirocco.ui.maps.MapChoice;
import sirocco.ui.maps.MapFacts;
import sirocco.ui.maps.MapSheet;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.UiColours;
import sirocco.ui.widget.Button;
import sirocco.ui.widget.Card;
import sirocco.ui.widget.Widget;

/** Makes the widgets that stand for maps. */
final class MapWidgets {
    private static final float CARD_HEIGHT = 46;

    private final Menus menus;

    MapWidgets(Menus menus) {
        this.menus = menus;
    }

    MapSheet sheet(MapChoice map) {
        return new MapSheet(menus.maps, map, menus::age);
    }

    /** A map in a list, with its facts or its first mistake. */
    Widget card(MapChoice map, boolean chosen, Runnable deed) {
        String title = map.title();
        Card.Face face = (canvas, left, right, y) -> {
            MapFacts facts = menus.maps.facts(map);
            float room = right - left - 24;
            canvas.text(title, Fonts.NAME, left, y - 8, LEFT, chosen ? UiColours.SUN : UiColours.TEXT, room);
            if (facts != null) {
                int colour = facts.broken() ? UiColours.ALARM : UiColours.FAINT;
                canvas.text(facts.line(), Fonts.SMALL, left, y + 10, LEFT, colour, room);
            }
            if (chosen) {
                canvas.icon(Icons.TICK, right - 7, y, 14, UiColours.SUN);
            }
        };
        return new Card(map.id(), CARD_HEIGHT, face, deed);
    }

    /** Adds a map to the favourites, or takes it out. */
    Widget star(String label, Supplier<MapChoice> map) {
        Card.Face face = (canvas, left, right, y) -> {
            boolean kept = menus.favourites.has(map.get());
            canvas.icon(Icons.STAR, left + 7, y - 1, 15, kept ? UiColours.SUN : UiColours.RULE);
            canvas.text(
                    kept ? "Kept" : "Keep", Fonts.CAPTION, left + 24, y, LEFT, kept ? UiColours.SUN : UiColours.SOFT);
        };
        return new Card(label, CARD_HEIGHT, face, () -> menus.favourites.toggle(map.get())).wide(96);
    }

    Widget copy(Supplier<MapChoice> town) {
        return new Button("Copy code", Button.Look.PLAIN, () -> {
            menus.link.copy(town.get().id());
            menus.link.tell(ChatLine.notice(town.get().id() + " is on the clipboard."));
        });
    }
}
