package sirocco.ui.panel;

import static sirocco.core.overlay.Canvas.LEFT;

import java.util.List;
import sirocco.core.overlay.Canvas;
import sirocco.core.window.Key;
import sirocco.ui.input.Bindings;
import sirocco.ui.settings.Action;
import sirocco.ui.settings.Catalogue;
import sirocco.ui.settings.Settings;
import sirocco.ui.style.Ink;
import sirocco.ui.style.Marks;

/** The main keys. It shows by itself through the start of a player's first match, and later on request. */
public final class KeysCard {
    private static final float FIRST_SECONDS = 20;
    private static final float WIDTH = 356;
    private static final float PITCH = 23;
    private static final List<Action> MOVES = List.of(Action.FORWARD, Action.LEFT, Action.BACK, Action.RIGHT);
    private static final List<Action> LISTED = List.of(
            Action.FIRE,
            Action.AIM,
            Action.RELOAD,
            Action.SWAP,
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
            Action.SCOREBOARD,
            Action.HELP);

    private final Settings settings;
    private final Bindings bindings;
    private float left = FIRST_SECONDS;
    private boolean asked;

    public KeysCard(Settings settings, Bindings bindings) {
        this.settings = settings;
        this.bindings = bindings;
    }

    public void toggle() {
        asked = !showing();
        dismiss();
    }

    /** Counts the seconds of play for which it has been in view. */
    public void update(float dt) {
        if (settings.get(Catalogue.SHOW_KEYS)) {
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
        int rows = (LISTED.size() + 1) / 2;
        float height = (rows + 1) * PITCH + 22;
        float x = canvas.width() - WIDTH - 28;
        float y = Math.max(168, canvas.height() / 2 - height / 2);
        canvas.opacity(asked ? 1 : left);
        canvas.box(x, y, WIDTH, height, Ink.PANEL).round(3);
        move(canvas, x + 14, y + 22);
        Marks.hint(
                canvas,
                bindings.name(bindings.onGamepad() ? Key.PAD_START : Key.ESCAPE),
                "Menu",
                x + 14 + WIDTH * 0.52f,
                y + 22,
                LEFT);
        for (int i = 0; i < LISTED.size(); i++) {
            Action action = LISTED.get(i);
            int row = i / 2 + 1;
            Marks.hint(
                    canvas,
                    bindings.hint(action),
                    action.label,
                    x + 14 + i % 2 * WIDTH * 0.52f,
                    y + 22 + row * PITCH,
                    LEFT);
        }
        canvas.opacity(1);
    }

    private void move(Canvas canvas, float from, float y) {
        float x = from;
        for (int i = 0; i < MOVES.size() - 1 && !bindings.onGamepad(); i++) {
            x += Marks.key(canvas, bindings.hint(MOVES.get(i)), x, y, LEFT) + 2;
        }
        Marks.hint(canvas, bindings.onGamepad() ? "Left stick" : bindings.hint(Action.RIGHT), "Move", x, y, LEFT);
    }

    private boolean showing() {
        return asked || settings.get(Catalogue.SHOW_KEYS);
    }

    private void dismiss() {
        settings.set(Catalogue.SHOW_KEYS, false);
        left = FIRST_SECONDS;
    }
}
