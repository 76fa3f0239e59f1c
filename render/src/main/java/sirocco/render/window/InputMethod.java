package sirocco.render.window;

import static org.lwjgl.glfw.GLFW.*;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import sirocco.render.display.WindowSystem;

/**
 * Keeps an input method (IME) from swallowing the keys while they steer. On Windows it is closed, and opened again for
 * typing. macOS could only switch the whole system's layout, so there each word that it begins is discarded.
 */
final class InputMethod {
    private final BooleanSupplier isOpen;
    private final Consumer<Boolean> setOpen;
    private final Runnable discardWord;
    private boolean composing;
    private boolean steering;
    private boolean openForTyping;

    InputMethod(BooleanSupplier isOpen, Consumer<Boolean> setOpen, Runnable discardWord) {
        this.discardWord = discardWord;
        this.isOpen = isOpen;
        this.setOpen = setOpen;
    }

    static InputMethod of(long window, WindowSystem system) {
        InputMethod method = new InputMethod(
                () -> system == WindowSystem.WINDOWS && glfwGetInputMode(window, GLFW_IME) == GLFW_TRUE,
                open -> glfwSetInputMode(window, GLFW_IME, open ? GLFW_TRUE : GLFW_FALSE),
                () -> glfwResetPreeditText(window));
        if (system == WindowSystem.MACOS) {
            glfwSetPreeditCallback(window, (w, letters, text, blocks, sizes, focus, caret) -> method.onWord(letters));
        }
        return method;
    }

    /** The word that is being composed now has so many letters. While it has any, GLFW reports no key. */
    void onWord(int letters) {
        composing = letters > 0;
    }

    /** Runs every frame, because Ctrl+Space, a crouch and a jump, also opens an input method. */
    void update(boolean nowSteering) {
        if (nowSteering && composing) {
            composing = false;
            discardWord.run();
        }
        if (nowSteering) {
            boolean open = isOpen.getAsBoolean();
            if (!steering) {
                openForTyping = open;
            }
            if (open) {
                setOpen.accept(false);
            }
        } else if (steering && openForTyping) {
            setOpen.accept(true);
        }
        steering = nowSteering;
    }
}
