package sirocco.ui.panel;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;

import java.util.List;
import sirocco.core.overlay.Canvas;
import sirocco.core.window.Key;
import sirocco.ui.input.Bindings;
import sirocco.ui.settings.Action;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.settings.Settings;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** The main keys. It shows by itself through the start of a player's first match, and later on request. */
public final class KeysCard {
    private static final float FIRST_SECONDS = 20;
    private static final float COLUMN = 146;
    private static final float PADDING = 14;
    private static final float PITCH = 23;

    /** Its room from the top and from the bottom. In a low picture it covers the kill feed rather than the ammunition. */
    private static final float UNDER_THE_FEED = 168;

    private static final float OVER_THE_GUN = 124;
    private static final List<Action> MOVES = List.of(Action.BACK, Action.LEFT, Action.FORWARD);
    private static final List<Action> LISTED = List.of(
            Action.FIRE,
            Action.AIM,
            Action.PRIMARY,
            Action.SECONDARY,
            Action.RELOAD,
            Action.LOADOUT,
            Action.SPRINT,
            Action.CROUCH,
            Action.JUMP,
            Action.MELEE,
            Action.LEAN_LEFT,
            Action.LEAN_RIGHT,
            Action.GRENADE,
            Action.SMOKE,
            Action.FIRST_SKILL,
            Action.SECOND_SKILL,
            Action.FLASHBANG,
            Action.USE,
            Action.PRONE,
            Action.FIRE_MODE,
            Action.PING,
            Action.ORDER_GO,
            Action.ORDER_FOLLOW,
            Action.ORDER_HOLD,
            Action.SCOREBOARD,
            Action.HELP);

    private final Settings settings;
    private final Bindings bindings;
    private float left = FIRST_SECONDS;
    private boolean asked;
    private boolean waiting;

    public KeysCard(Settings settings, Bindings bindings) {
        this.settings = settings;
        this.bindings = bindings;
    }

    public void toggle() {
        asked = !showing();
        dismiss();
    }

    /** Counts the seconds of play for which it has been in view. Unless it was asked for, it waits while something else is being said. */
    public void update(float dt, boolean somethingElse) {
        waiting = somethingElse;
        if (showingByItself()) {
            left -= dt;
            if (left <= 0) {
                dismiss();
            }
        }
    }

    public void draw(Canvas canvas) {
        if (!showing()) {
            return;
        }
        int rows = (LISTED.size() + 1) / 2 + 1;
        float height = rows * PITCH + 2 * PADDING;
        float x = canvas.width() - 2 * COLUMN - 3 * PADDING - 28;
        float y = Math.min(
                Math.max(UNDER_THE_FEED, canvas.height() / 2 - height / 2), canvas.height() - OVER_THE_GUN - height);
        canvas.opacity(asked ? 1 : left);
        UiElements.panel(canvas, x, y, 2 * COLUMN + 3 * PADDING, height);
        float top = y + PADDING + PITCH / 2;
        move(canvas, x + PADDING, top);
        row(
                canvas,
                "Menu",
                bindings.name(bindings.onGamepad() ? Key.PAD_START : Key.ESCAPE),
                x + 2 * PADDING + COLUMN,
                top);
        for (int i = 0; i < LISTED.size(); i++) {
            Action action = LISTED.get(i);
            int line = i / 2 + 1;
            row(
                    canvas,
                    action.label,
                    bindings.hint(action),
                    x + PADDING + i % 2 * (COLUMN + PADDING),
                    top + line * PITCH);
        }
        canvas.opacity(1);
    }

    private void move(Canvas canvas, float x, float y) {
        float end = x
                + COLUMN
                - row(canvas, "Move", bindings.onGamepad() ? "Left stick" : bindings.hint(Action.RIGHT), x, y);
        for (int i = 0; i < MOVES.size() && !bindings.onGamepad(); i++) {
            end -= UiElements.key(canvas, bindings.hint(MOVES.get(i)), end - 2, y, RIGHT) + 2;
        }
    }

    /** Returns the width of the key. */
    private static float row(Canvas canvas, String does, String key, float x, float y) {
        float width = UiElements.key(canvas, key, x + COLUMN, y, RIGHT);
        canvas.text(does, Fonts.SMALL, x, y, LEFT, UiColours.SOFT, COLUMN - width - 4);
        return width;
    }

    private boolean showing() {
        return asked || showingByItself();
    }

    private boolean showingByItself() {
        return !waiting && settings.get(SettingCatalogue.SHOW_KEYS);
    }

    private void dismiss() {
        settings.set(SettingCatalogue.SHOW_KEYS, false);
        left = FIRST_SECONDS;
    }
}
