package sirocco.ui.menu;

import static sirocco.core.overlay.Canvas.CENTRE;
import static sirocco.core.overlay.Canvas.LEFT;

import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.content.Weapon;
import sirocco.core.overlay.Canvas;
import sirocco.core.overlay.Stencil;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Vitals;
import sirocco.core.view.Snapshot;
import sirocco.core.window.Key;
import sirocco.core.window.MenuCue;
import sirocco.core.window.Stroke;
import sirocco.ui.loadout.LoadoutEditor;
import sirocco.ui.loadout.WeaponSheet;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;
import sirocco.ui.widget.Aside;
import sirocco.ui.widget.Card;
import sirocco.ui.widget.Form;
import sirocco.ui.widget.Widget;

/** The player's named loadouts. One that is picked in a match is sent at once, and the menus close. */
final class LoadoutListPage extends Page {
    private static final float CARD_HEIGHT = 70;
    private static final float OUTLINE_ROOM = 140;

    private final StringBuilder when = new StringBuilder();
    private Aside picked = Aside.NONE;

    LoadoutListPage(Menus menus) {
        super(menus, "Loadouts");
        menus.turntable.reset();
    }

    @Override
    void build(Form form) {
        for (int index = 0; index < SettingCatalogue.LOADOUTS.size(); index++) {
            add(form, index, new LoadoutEditor(settings, menus.content(), SettingCatalogue.LOADOUTS.get(index)));
        }
        form.foot(backButton());
    }

    @Override
    void shown(boolean onTop) {
        if (onTop) {
            rebuild();
        }
    }

    /** Its digit picks a loadout. */
    @Override
    boolean take(Stroke stroke) {
        int index = stroke.key == null || stroke.repeat ? -1 : stroke.key.ordinal() - Key.DIGIT_1.ordinal();
        boolean digit = index >= 0 && index < SettingCatalogue.LOADOUTS.size();
        if (digit) {
            link.cue(MenuCue.CONFIRM);
            pick(index);
        }
        return digit;
    }

    @Override
    Aside aside() {
        return picked;
    }

    @Override
    void drawBehind(Canvas canvas) {
        super.drawBehind(canvas);
        Snapshot snapshot = link.snapshot();
        int slot = link.status().slot;
        if (link.inSession() && snapshot != null && slot != Config.NOBODY) {
            float x = focus.form().left() + canvas.measure(title(), Fonts.TITLE) + 20;
            canvas.text(when(snapshot, slot), Fonts.LABEL, x, 70, LEFT, UiColours.SUN);
        }
    }

    private CharSequence when(Snapshot snapshot, int slot) {
        MatchState state = snapshot.confirmed;
        PlayerRow player = state.player(slot);
        int left = player.vitals.get(Vitals.SPAWNED_AT)
                + snapshot.setup.content().tuning().life().refitTicks()
                - state.tick();
        if (player.alive() && MatchPhase.of(state) == MatchPhase.COUNTDOWN) {
            return "Applies at once";
        }
        return player.alive() && left > 0
                ? Labels.fresh(when)
                        .append("Applies at once for ")
                        .append(Labels.seconds(left))
                        .append(" s")
                : "For your next life";
    }

    private void add(Form form, int index, LoadoutEditor loadout) {
        Aside sheet = WeaponSheet.of(menus.turntable, loadout.content(), loadout.gun(Weapon.Slot.PRIMARY));
        Widget card = new Card("Loadout " + index, CARD_HEIGHT, face(index, loadout), () -> pick(index)).beside(sheet);
        Card.Face edit = (canvas, left, right, y) ->
                canvas.text("Edit", Fonts.LABEL, (left + right) / 2, y, CENTRE, UiColours.SOFT);
        picked = loadout.picked() ? sheet : picked;
        form.line(
                loadout.picked() ? form.prefer(card) : card,
                new Card("Edit " + index, CARD_HEIGHT, edit, () -> menus.open(new LoadoutPage(menus, loadout)))
                        .wide(68)
                        .beside(sheet));
    }

    private Card.Face face(int index, LoadoutEditor loadout) {
        Content content = loadout.content();
        Weapon primary = content.weapon(loadout.gun(Weapon.Slot.PRIMARY));
        Stencil outline = menus.outlines.of(primary);
        String digit = String.valueOf(index + 1);
        String name = loadout.name();
        String guns = primary.name() + ", "
                + content.weapon(loadout.gun(Weapon.Slot.SECONDARY)).name();
        String skills = content.skill(loadout.skill(true)).name() + ", "
                + content.skill(loadout.skill(false)).name();
        boolean chosen = loadout.picked();
        return (canvas, left, right, y) -> {
            float x = left + 32;
            float room = right - x - OUTLINE_ROOM + 16;
            if (!menus.bindings.onGamepad()) {
                UiElements.key(canvas, digit, left, y, LEFT);
            }
            float width =
                    canvas.text(name, Fonts.NAME, x, y - 18, LEFT, chosen ? UiColours.SUN : UiColours.TEXT, room - 20);
            if (chosen) {
                canvas.icon(Icons.TICK, x + width + 14, y - 18, 13, UiColours.SUN);
            }
            canvas.text(guns, Fonts.SMALL, x, y + 2, LEFT, UiColours.SOFT, room);
            canvas.text(skills, Fonts.SMALL, x, y + 19, LEFT, UiColours.FAINT, room);
            canvas.icon(outline, right - OUTLINE_ROOM / 2 + 12, y, 34, chosen ? UiColours.TEXT : UiColours.SOFT);
        };
    }

    private void pick(int index) {
        settings.set(SettingCatalogue.LOADOUT, index + 1.0);
        if (link.inSession()) {
            menus.sendLoadout();
            menus.closeAll();
        } else {
            if (link.inLobby()) {
                menus.sendLoadout();
            }
            open();
        }
    }
}
