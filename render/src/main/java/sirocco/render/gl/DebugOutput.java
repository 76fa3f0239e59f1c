package sirocco.render.gl;

import static org.lwjgl.opengl.GL41C.*;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLDebugMessageCallback;
import org.lwjgl.opengl.KHRDebug;

/** Collects the driver's complaints: in its own words where it has KHR_debug, and otherwise as error codes. */
public final class DebugOutput implements AutoCloseable {
    private static final int MAX_MESSAGES = 20;

    private final List<String> messages = new ArrayList<>();
    private final @Nullable GLDebugMessageCallback callback;

    /** Listens to the current context. */
    public DebugOutput() {
        if (GL.getCapabilities().GL_KHR_debug) {
            callback = GLDebugMessageCallback.create((source, type, id, severity, length, text, user) -> {
                if (type == KHRDebug.GL_DEBUG_TYPE_ERROR || type == KHRDebug.GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR) {
                    add(GLDebugMessageCallback.getMessage(length, text));
                }
            });
            glEnable(KHRDebug.GL_DEBUG_OUTPUT);
            glEnable(KHRDebug.GL_DEBUG_OUTPUT_SYNCHRONOUS);
            KHRDebug.glDebugMessageCallback(callback, 0);
        } else {
            callback = null;
        }
    }

    /** The errors since the last call. */
    public List<String> drain() {
        int code = glGetError();
        if (code != GL_NO_ERROR && messages.isEmpty()) {
            add("OpenGL error 0x" + Integer.toHexString(code));
        }
        List<String> drained = List.copyOf(messages);
        messages.clear();
        return drained;
    }

    private void add(String message) {
        if (messages.size() < MAX_MESSAGES) {
            messages.add(message);
        }
    }

    @Override
    public void close() {
        if (callback != null) {
            KHRDebug.glDebugMessageCallback(null, 0);
            callback.free();
        }
    }
}
