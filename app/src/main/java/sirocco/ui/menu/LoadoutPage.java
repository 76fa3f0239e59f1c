package sirocco.ui.menu;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;

import java.util.List;
import sirocco.core.content.Content;
import sirocco.core.content.Definition;
import sirocco.core.content.Skill;
import sirocco.core.content.Weapon;
import sirocco.core.input.Loadout;
import sirocco.core.overlay.Canvas;
import sirocco.core.overlay.Stencil;
import sirocco.core.session.Request;
import sirocco.ui.settings.Setting;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.GunOutlines;
import sirocco.ui.style.Icons;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.widget.Aside;
import sirocco.ui.widget.Button;
import sirocco.ui.widget.Card;
import sirocco.ui.widget.Form;
import sirocco.ui.widget.Widget;

/** The two guns and two skills of the next life. */
final class LoadoutPage extends Page {
    private static final List<String> TABS = List.of("Primary", "Secondary", "First skill", "Second skill");
    private static final List<Setting<Double>> PLACES = List.of(
            SettingCatalogue.PRIMARY,
            SettingCatalogue.SECONDARY,
            SettingCatalogue.FIRST_SKILL,
            SettingCatalogue.SECOND_SKILL);
    private static final int FIRST_SKILL = 2;

    private final Content content;
    private Aside equipped = Aside.NONE;

    LoadoutPage(Menus menus) {
        super(menus, "Loadout");
        content = menus.content();
    }

    @Override
    void build(Form form) {
        int place = tabs(form, TABS);
        if (place < FIRST_SKILL) {
            for (Weapon weapon : content.weapons(place == 0 ? Weapon.Slot.PRIMARY : Weapon.Slot.SECONDARY)) {
                add(form, place, weapon, GunOutlines.of(weapon.model()), new WeaponSheet(weapon, content.weapons()));
            }
        } else {
            for (Skill skill : content.skills()) {
                String about =
                        skill.description() + "\n\nReady again after " + Labels.seconds(skill.cooldown()) + " seconds.";
                add(form, place, skill, Icons.of(skill.style()), Aside.text(skill.name(), about.strip()));
            }
        }
        form.foot(new Button("Done", Button.Look.PLAIN, this::back));
    }

    @Override
    Aside aside() {
        return equipped;
    }

    @Override
    void drawBehind(Canvas canvas) {
        super.drawBehind(canvas);
        if (link.inSession()) {
            canvas.text("For your next life", Fonts.LABEL, focus.form().left() + 170, 70, LEFT, UiColours.SUN);
        }
    }

    private void add(Form form, int place, Definition item, Stencil icon, Aside about) {
        int[] carried = carried();
        boolean chosen = carried[place] == item.id();
        String note = chosen
                ? "Equipped"
                : place >= FIRST_SKILL && carried[otherSkill(place)] == item.id() ? TABS.get(otherSkill(place)) : "";
        boolean gun = item instanceof Weapon;
        Card.Face face = (canvas, left, right, y) -> {
            canvas.icon(icon, left + (gun ? 66 : 16), y, gun ? 38 : 26, chosen ? UiColours.TEXT : UiColours.SOFT);
            canvas.text(item.name(), Fonts.LABEL, left + (gun ? 156 : 48), y, LEFT, UiColours.TEXT, right - left - 260);
            float width = canvas.text(note, Fonts.CAPTION, right, y, RIGHT, chosen ? UiColours.SUN : UiColours.FAINT);
            if (chosen) {
                canvas.icon(Icons.TICK, right - width - 14, y, 13, UiColours.SUN);
            }
        };
        Widget card = new Card(item.name(), gun ? 68 : 48, face, () -> equip(place, item.id())).beside(about);
        equipped = chosen ? about : equipped;
        form.line(chosen ? form.prefer(card) : card);
    }

    /** A skill that is in the other place changes places with this one's. */
    private void equip(int place, int id) {
        int[] carried = carried();
        if (place >= FIRST_SKILL) {
            int other = otherSkill(place);
            settings.set(PLACES.get(other), (double) carried[carried[other] == id ? place : other]);
        }
        settings.set(PLACES.get(place), (double) id);
        if (link.inSession()) {
            link.request(new Request.Equip(content.resolve(settings.profile().loadout())));
        }
        rebuild();
    }

    private static int otherSkill(int place) {
        return place == FIRST_SKILL ? FIRST_SKILL + 1 : FIRST_SKILL;
    }

    private int[] carried() {
        Loadout loadout = content.resolve(settings.profile().loadout());
        return new int[] {loadout.primary(), loadout.secondary(), loadout.firstSkill(), loadout.secondSkill()};
    }
}
