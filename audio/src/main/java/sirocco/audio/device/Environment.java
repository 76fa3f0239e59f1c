package sirocco.audio.device;

import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Configures OpenAL Soft before its first use. It reads the process's environment, which Java cannot write by itself.
 * A variable that the user has set is left alone.
 */
final class Environment {
    private static final Logger LOG = LoggerFactory.getLogger(Environment.class);
    private static final String LOG_LEVEL = "ALSOFT_LOGLEVEL";
    private static final String C_LIBRARY = "libc.so.6";

    private Environment() {}

    /** Stops OpenAL, and ALSA under it, from writing to standard error each time that they find no device. */
    static void silenceLogs() {
        set(LOG_LEVEL, "0");
        if (Platform.get() == Platform.LINUX && System.getenv(LOG_LEVEL) == null) {
            // ALSA's handler takes variable arguments, which no Java callback can. getpid ignores them all.
            call(() -> JNI.invokePI(
                    function(C_LIBRARY, "getpid"), function("libasound.so.2", "snd_lib_error_set_handler")));
        }
    }

    /** Keeps OpenAL from looking for a sound server, in a process that only mixes in memory. */
    static void forgoDrivers() {
        set("ALSOFT_DRIVERS", "null");
    }

    private static void set(String name, String value) {
        if (System.getenv(name) == null) {
            call(() -> {
                try (MemoryStack stack = MemoryStack.stackPush()) {
                    // The last argument tells setenv not to overwrite, and Windows does not look at it.
                    JNI.invokePPI(
                            MemoryUtil.memAddress(stack.ASCII(name)),
                            MemoryUtil.memAddress(stack.ASCII(value)),
                            0,
                            setter());
                }
            });
        }
    }

    private static long setter() {
        return switch (Platform.get()) {
            case WINDOWS -> function("kernel32", "SetEnvironmentVariableA");
            case MACOSX -> function("/usr/lib/libSystem.dylib", "setenv");
            default -> function(C_LIBRARY, "setenv");
        };
    }

    private static void call(Runnable nativeCall) {
        try {
            nativeCall.run();
        } catch (UnsatisfiedLinkError | IllegalStateException absent) {
            LOG.debug("Left OpenAL's environment as it is: {}", absent.getMessage());
        }
    }

    private static long function(String library, String name) {
        long address = APIUtil.apiCreateLibrary(library).getFunctionAddress(name);
        if (address == MemoryUtil.NULL) {
            throw new UnsatisfiedLinkError(library + " has no " + name);
        }
        return address;
    }
}
