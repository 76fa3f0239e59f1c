package sirocco.ui.menu;

import static sirocco.core.overlay.Canvas.LEFT;

import java.util.function.IntConsumer;
import sirocco.core.content.Content;
import sirocco.core.content.Weapon;
import sirocco.core.overlay.Stencil;
import sirocco.ui.loadout.LoadoutEditor;
import sirocco.ui.loadout.WeaponSheet;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.widget.Aside;
import sirocco.ui.widget.Card;
import sirocco.ui.widget.Form;
import sirocco.ui.widget.Widget;

/** The guns for one slot of a loadout, each compared with the one that is there. */
final class GunListPage extends Page {
    private static final float CARD_HEIGHT = 41;

    private final LoadoutEditor loadout;
    private final Weapon.Slot slot;
    private final IntConsumer picked;
    private final Aside carried;

    GunListPage(Menus menus, LoadoutEditor loadout, Weapon.Slot slot, IntConsumer picked) {
        super(menus, Labels.phrase(slot) + " gun");
        this.loadout = loadout;
        this.slot = slot;
        this.picked = picked;
        carried = WeaponSheet.of(menus.turntable, loadout.content(), loadout.gun(slot));
    }

    @Override
    void build(Form form) {
        loadout.content().weapons(slot).forEach(weapon -> add(form, weapon, loadout.gunWith(weapon)));
        form.foot(backButton());
    }

    @Override
    Aside aside() {
        return carried;
    }

    private void add(Form form, Weapon weapon, int gun) {
        Content content = loadout.content();
        boolean chosen = gun == loadout.gun(slot);
        Stencil outline = menus.outlines.of(weapon);
        Card.Face face = (canvas, left, right, y) -> {
            canvas.icon(outline, left + 62, y, 30, chosen ? UiColours.TEXT : UiColours.SOFT);
            canvas.text(
                    weapon.name(),
                    Fonts.LABEL,
                    left + 148,
                    y,
                    LEFT,
                    chosen ? UiColours.SUN : UiColours.TEXT,
                    right - left - 170);
            if (chosen) {
                canvas.icon(Icons.TICK, right - 7, y, 14, UiColours.SUN);
            }
        };
        Widget card = new Card(weapon.name(), CARD_HEIGHT, face, () -> {
            picked.accept(gun);
            menus.close();
        });
        card.beside(new WeaponSheet(
                menus.turntable, content, gun, loadout.gun(slot), WeaponSheet.attachmentNames(content, gun)));
        form.line(chosen ? form.prefer(card) : card);
    }
}
