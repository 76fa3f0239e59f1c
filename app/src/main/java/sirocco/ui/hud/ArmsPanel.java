package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.CENTRE;
import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;
import static sirocco.core.overlay.Canvas.faded;

import sirocco.core.content.Skill;
import sirocco.core.content.Weapon;
import sirocco.core.overlay.Canvas;
import sirocco.core.overlay.Stencil;
import sirocco.core.state.Arms;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Vitals;
import sirocco.ui.settings.Action;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** The bottom right corner: the gun and its rounds, the grenades, and both skills with their cooldowns. */
final class ArmsPanel {
    private static final float GUN_WIDTH = 208;
    private static final float SKILL_RADIUS = 19;
    private static final float SLOT_PITCH = 47;
    private static final float GRENADE_PITCH = 42;

    /** The gamepad's buttons have longer names. */
    private static final float PAD_GRENADE_PITCH = 66;

    /** A magazine of more rounds than this is shown as one bar. */
    private static final int MOST_PIPS = 40;

    private final HudState situation;

    ArmsPanel(HudState situation) {
        this.situation = situation;
    }

    void draw(Canvas canvas) {
        PlayerRow player = situation.viewed().row;
        Row<Arms> arms = player.arms;
        float right = canvas.width() - HudState.MARGIN;
        float bottom = situation.floor(canvas);
        canvas.shape(canvas.width(), bottom + 40, 900, 250, faded(UiColours.NIGHT, 0.42f))
                .round(125)
                .blur(130);
        gun(canvas, arms, right, bottom);
        if (situation.mode.issuesGuns()) {
            return;
        }
        float pitch = situation.bindings.onGamepad() ? PAD_GRENADE_PITCH : GRENADE_PITCH;
        float x = right - GUN_WIDTH - 15 - pitch / 2;
        boolean silenced = player.vitals.is(Vitals.SILENCED);
        if (situation.content.tuning().flashbang().count() > 0) {
            grenade(canvas, Icons.FLASHBANG, arms.get(Arms.FLASHBANGS), Action.FLASHBANG, x, bottom);
            x -= pitch;
        }
        grenade(canvas, Icons.SMOKE, arms.get(Arms.SMOKES), Action.SMOKE, x, bottom);
        x -= pitch;
        grenade(canvas, Icons.FRAG, arms.get(Arms.FRAGS), Action.GRENADE, x, bottom);
        skill(
                canvas,
                arms.get(Arms.SECOND_SKILL),
                arms.get(Arms.SECOND_COOLDOWN),
                silenced,
                Action.SECOND_SKILL,
                x - 50,
                bottom);
        skill(
                canvas,
                arms.get(Arms.FIRST_SKILL),
                arms.get(Arms.FIRST_COOLDOWN),
                silenced,
                Action.FIRST_SKILL,
                x - 50 - SLOT_PITCH,
                bottom);
    }

    private void gun(Canvas canvas, Row<Arms> arms, float right, float bottom) {
        Weapon weapon = situation.content.weapon(arms.get(Arms.WEAPON));
        int rounds = arms.get(Arms.MAGAZINE);
        int colour = rounds == 0
                ? situation.alarm()
                : rounds <= weapon.magazine() * Crosshair.LOW_MAGAZINE ? UiColours.SUN : UiColours.TEXT;
        float left = right - GUN_WIDTH;
        Stencil shape = situation.outlines.of(weapon);
        canvas.icon(shape, left + Canvas.iconWidth(shape, 32) / 2, bottom - 30, 32, UiColours.TEXT);
        float modeWidth = fireMode(canvas, weapon, arms.get(Arms.SELECTOR), right, bottom - 60);
        canvas.text(weapon.name(), Fonts.CAPTION, left, bottom - 60, LEFT, UiColours.SOFT, GUN_WIDTH - modeWidth - 6);
        canvas.text(situation.text().append(rounds), Fonts.COUNTER, right - 38, bottom - 30, RIGHT, colour);
        canvas.text(
                situation.text().append(arms.get(Arms.RESERVE)),
                Fonts.FIGURE,
                right,
                bottom - 21,
                RIGHT,
                UiColours.SOFT);
        int pips = weapon.magazine();
        if (pips > MOST_PIPS || GUN_WIDTH * canvas.scale() < 4 * pips) {
            UiElements.bar(canvas, left, bottom - 5, GUN_WIDTH, 5, (float) rounds / pips, colour);
            return;
        }
        float pitch = (GUN_WIDTH + 2) / pips;
        for (int i = 0; i < pips; i++) {
            canvas.shape(
                            right - (i + 0.5f) * pitch + 1,
                            bottom - 3,
                            pitch - 2.2f,
                            6,
                            i < rounds ? colour : UiColours.RULE)
                    .slant(0.3f);
        }
    }

    /** A mode that can be changed is brighter, and has its key over it. Returns the width of its name. */
    private float fireMode(Canvas canvas, Weapon weapon, int selector, float right, float y) {
        boolean selectable = !weapon.selector().isEmpty();
        if (selectable && situation.playing()) {
            UiElements.key(canvas, situation.bindings.hint(Action.FIRE_MODE), right, y - 19, RIGHT);
        }
        String name = Labels.fireMode(weapon, weapon.mode(selector));
        return canvas.text(name, Fonts.CAPTION, right, y, RIGHT, selectable ? UiColours.TEXT : UiColours.SOFT);
    }

    private void grenade(Canvas canvas, Stencil icon, int count, Action action, float x, float bottom) {
        int colour = count > 0 ? UiColours.TEXT : faded(UiColours.TEXT, 0.3f);
        canvas.icon(icon, x - 4, bottom - 41, 24, colour);
        canvas.text(situation.text().append(count), Fonts.NAME, x + 9, bottom - 34, LEFT, colour);
        key(canvas, action, x, bottom);
    }

    private void skill(Canvas canvas, int id, int cooldown, boolean silenced, Action action, float x, float bottom) {
        if (!situation.content.hasSkill(id)) {
            return;
        }
        Skill skill = situation.content.skill(id);
        float y = bottom - 42;
        boolean ready = cooldown == 0 && !silenced;
        canvas.disc(x, y, SKILL_RADIUS, UiColours.PANEL);
        UiElements.dial(
                canvas,
                x,
                y,
                SKILL_RADIUS,
                2,
                1,
                ready ? UiColours.SUN : silenced ? situation.alarm() : UiColours.RULE);
        canvas.icon(Icons.of(skill.style()), x, y, 20, ready ? UiColours.TEXT : faded(UiColours.TEXT, 0.2f));
        if (cooldown > 0) {
            UiElements.dial(
                    canvas,
                    x,
                    y,
                    SKILL_RADIUS,
                    2,
                    1 - (float) cooldown / Math.max(1, skill.cooldown()),
                    UiColours.TEXT);
            canvas.text(situation.text().append(Labels.seconds(cooldown)), Fonts.FIGURE, x, y, CENTRE, UiColours.TEXT);
        }
        key(canvas, action, x, bottom);
    }

    private void key(Canvas canvas, Action action, float x, float bottom) {
        if (situation.playing()) {
            UiElements.key(canvas, situation.bindings.hint(action), x, bottom - 9, CENTRE);
        }
    }
}
