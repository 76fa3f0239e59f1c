package sirocco.core.window;

import java.util.Arrays;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;
import sirocco.core.scene.Pool;

/** The keyboard, mouse and gamepad in one frame. The window adds what happened, and the caller clears it after use. */
public final class Devices {
    /** Set by the caller: whether the mouse should turn the view rather than move a pointer. */
    public boolean captureMouse;

    /** Presses and letters in the order in which they came, however short. */
    public final Pool<Stroke> strokes = new Pool<>(Stroke::new);

    /** Raw counts that the captured mouse moved, right and down. */
    public float mouseX;

    public float mouseY;

    /** The pointer, in pixels of the picture from its top left. */
    public final Vector2f pointer = new Vector2f();

    /** The sticks, right and down, from -1 to 1, with no dead zone taken out. */
    public final Vector2f leftStick = new Vector2f();

    public final Vector2f rightStick = new Vector2f();

    public boolean focused = true;

    /** Whether the player asked the window to close. */
    public boolean closing;

    private final boolean[] held = new boolean[Key.ALL.size()];

    public boolean held(Key key) {
        return held[key.ordinal()];
    }

    /** Holds a key down, and returns the stroke for the caller to add to. */
    public Stroke press(Key key) {
        held[key.ordinal()] = true;
        return strike(key, 0);
    }

    public void release(Key key) {
        held[key.ordinal()] = false;
    }

    public void releaseAll() {
        Arrays.fill(held, false);
    }

    public void type(int letter) {
        strike(null, letter);
    }

    /** Forgets what happened in the frame, and keeps what is held. */
    public void endFrame() {
        strokes.clear();
        mouseX = 0;
        mouseY = 0;
    }

    private Stroke strike(@Nullable Key key, int letter) {
        Stroke stroke = strokes.add();
        stroke.key = key;
        stroke.letter = letter;
        stroke.repeat = false;
        stroke.shift = false;
        stroke.paste = false;
        stroke.copy = false;
        stroke.fullScreen = false;
        stroke.x = pointer.x;
        stroke.y = pointer.y;
        return stroke;
    }
}
