package sirocco.render.window;

import static org.lwjgl.glfw.GLFW.*;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Closes Windows' input method while the keys steer, since it would swallow them, and opens it again for typing. */
final class InputMethod {
    private final BooleanSupplier isOpen;
    private final Consumer<Boolean> setOpen;
    private boolean steering;
    private boolean openForTyping;

    InputMethod(BooleanSupplier isOpen, Consumer<Boolean> setOpen) {
        this.isOpen = isOpen;
        this.setOpen = setOpen;
    }

    static InputMethod of(long window) {
        return new InputMethod(
                () -> glfwGetInputMode(window, GLFW_IME) == GLFW_TRUE,
                open -> glfwSetInputMode(window, GLFW_IME, open ? GLFW_TRUE : GLFW_FALSE));
    }

    /** Runs every frame, because Ctrl+Space, a crouch and a jump, also opens an input method. */
    void update(boolean nowSteering) {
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
