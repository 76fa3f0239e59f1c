package sirocco.ui.menu;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;

import java.util.ArrayList;
import java.util.List;
import sirocco.core.content.Attachment;
import sirocco.core.content.Content;
import sirocco.core.content.Skill;
import sirocco.core.content.Weapon;
import sirocco.core.look.Camouflage;
import sirocco.ui.loadout.LoadoutEditor;
import sirocco.ui.loadout.WeaponSheet;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.widget.Aside;
import sirocco.ui.widget.Button;
import sirocco.ui.widget.Caption;
import sirocco.ui.widget.Card;
import sirocco.ui.widget.Form;
import sirocco.ui.widget.PageLink;
import sirocco.ui.widget.Widget;

/** Changes one loadout: its two guns with their attachments, its two skills and its name. */
final class LoadoutPage extends Page {
    private static final List<String> TABS = List.of("Primary", "Secondary", "First skill", "Second skill");
    private static final int FIRST_SKILL = 2;
    private static final int PARTS_TO_A_LINE = 3;
    private static final float PART_HEIGHT = 36;
    private static final float NAME_WIDTH = 320;

    private final LoadoutEditor loadout;
    private final Content content;
    private Aside equipped = Aside.NONE;

    LoadoutPage(Menus menus, LoadoutEditor loadout) {
        super(menus, "Edit loadout");
        this.loadout = loadout;
        content = loadout.content();
    }

    @Override
    void build(Form form) {
        int tab = tabs(form, TABS);
        if (tab < FIRST_SKILL) {
            gun(form, tab == 0 ? Weapon.Slot.PRIMARY : Weapon.Slot.SECONDARY);
        } else {
            content.skills().forEach(skill -> skill(form, tab == FIRST_SKILL, skill));
        }
        form.foot(new Button("Done", Button.Look.PLAIN, this::back));
        Widget name = rows.text(
                "Name",
                loadout.saved().name(),
                SettingCatalogue.MAX_LOADOUT_NAME_LENGTH,
                loadout.saved().name().fallback());
        form.foot(name);
        name.wide(NAME_WIDTH);
    }

    @Override
    void shown(boolean onTop) {
        if (onTop) {
            rebuild();
        }
    }

    @Override
    Aside aside() {
        return equipped;
    }

    private void gun(Form form, Weapon.Slot slot) {
        int gun = loadout.gun(slot);
        Weapon weapon = content.weapon(gun);
        equipped = WeaponSheet.of(menus.turntable, content, gun);
        form.line(new PageLink(
                "Gun", weapon.name(), () -> menus.open(new GunListPage(menus, loadout, slot, this::carry))));
        Camouflage worn = menus.progress.worn().on(weapon.id());
        form.line(new PageLink(
                "Camouflage",
                worn == null ? "As issued" : worn.name(),
                () -> menus.open(new CamouflagePage(menus, content, gun))));
        List<Attachment> offered = content.attachmentsFor(weapon);
        for (Attachment.Socket socket : Attachment.Socket.values()) {
            socket(
                    form,
                    slot,
                    socket,
                    offered.stream().filter(part -> part.socket() == socket).toList());
        }
        if (offered.isEmpty()) {
            form.line(Caption.paragraph(() -> "This gun takes no attachments.", 1));
        }
    }

    /** Each part is compared with the same gun without it, so that it shows what it changes whether it is fitted or not. */
    private void socket(Form form, Weapon.Slot slot, Attachment.Socket socket, List<Attachment> parts) {
        if (parts.isEmpty()) {
            return;
        }
        int without = loadout.gunWith(slot, socket, null);
        boolean builtIn = socket == Attachment.Socket.SIGHT || socket == Attachment.Socket.MAGAZINE;
        List<Widget> cards = new ArrayList<>();
        cards.add(part(socket, builtIn ? "Standard" : "None", without)
                .beside(WeaponSheet.of(menus.turntable, content, without)));
        for (Attachment part : parts) {
            int with = loadout.gunWith(slot, socket, part);
            Aside sheet = new WeaponSheet(menus.turntable, content, with, without, part.description());
            cards.add(part(socket, part.name(), with).beside(sheet));
        }
        while (cards.size() % PARTS_TO_A_LINE != 0) {
            cards.add(Caption.heading(""));
        }
        form.line(Caption.heading(Labels.phrase(socket)));
        for (int from = 0; from < cards.size(); from += PARTS_TO_A_LINE) {
            form.line(cards.subList(from, Math.min(cards.size(), from + PARTS_TO_A_LINE))
                    .toArray(Widget[]::new));
        }
    }

    private Widget part(Attachment.Socket socket, String name, int gun) {
        boolean fitted = gun == loadout.gun(content.weapon(gun).slot());
        Card.Face face = (canvas, left, right, y) -> {
            canvas.text(
                    name,
                    Fonts.NAME,
                    left,
                    y,
                    LEFT,
                    fitted ? UiColours.SUN : UiColours.SOFT,
                    right - left + (fitted ? -4 : 12));
            if (fitted) {
                canvas.icon(Icons.TICK, right + 4, y, 12, UiColours.SUN);
            }
        };
        return new Card(socket + " " + name, PART_HEIGHT, face, () -> carry(gun));
    }

    private void skill(Form form, boolean first, Skill skill) {
        boolean chosen = loadout.skill(first) == skill.id();
        String note = chosen
                ? "Equipped"
                : loadout.skill(!first) == skill.id() ? TABS.get(FIRST_SKILL + (first ? 1 : 0)) : "";
        Card.Face face = (canvas, left, right, y) -> {
            canvas.icon(Icons.of(skill.style()), left + 16, y, 26, chosen ? UiColours.TEXT : UiColours.SOFT);
            canvas.text(skill.name(), Fonts.LABEL, left + 48, y, LEFT, UiColours.TEXT, right - left - 160);
            float width = canvas.text(note, Fonts.CAPTION, right, y, RIGHT, chosen ? UiColours.SUN : UiColours.FAINT);
            if (chosen) {
                canvas.icon(Icons.TICK, right - width - 14, y, 13, UiColours.SUN);
            }
        };
        String about = skill.description() + "\n\nReady again after " + Labels.seconds(skill.cooldown()) + " seconds.";
        Aside aside = Aside.text(skill.name(), about.strip());
        Widget card = new Card(skill.name(), 48, face, () -> carrySkill(first, skill)).beside(aside);
        equipped = chosen ? aside : equipped;
        form.line(chosen ? form.prefer(card) : card);
    }

    private void carry(int gun) {
        loadout.carry(gun);
        changed();
    }

    private void carrySkill(boolean first, Skill skill) {
        loadout.carrySkill(first, skill.id());
        changed();
    }

    private void changed() {
        if ((link.inSession() || link.inLobby()) && loadout.picked()) {
            menus.sendLoadout();
        }
        rebuild();
    }
}
