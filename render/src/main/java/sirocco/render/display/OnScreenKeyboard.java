package sirocco.render.display;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Platform;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps Weston's on-screen keyboard off the game. LWJGL's build of GLFW asks for it at every click, through the first
 * version of Wayland's text input protocol, and has no switch for that. So a copy of the library is loaded that looks
 * for the protocol under a name that no compositor offers. The current version, which other desktops use, is untouched.
 */
final class OnScreenKeyboard {
    private static final Logger LOG = LoggerFactory.getLogger(OnScreenKeyboard.class);

    private static final String PROTOCOL = "zwp_text_input_manager_v1";

    /** Of the same length, so that nothing else in the library moves. */
    private static final String NO_PROTOCOL = "zwp_text_input_manager_v0";

    private OnScreenKeyboard() {}

    /** Must run before anything else calls GLFW. A library that the player named is left as it is. */
    static void keepAway() {
        String architecture = Platform.getArchitecture().name().toLowerCase(Locale.ROOT);
        String resource = "linux/" + architecture + "/org/lwjgl/glfw/libglfw.so";
        try (InputStream bundled = OnScreenKeyboard.class.getClassLoader().getResourceAsStream(resource)) {
            if (bundled != null && Configuration.GLFW_LIBRARY_NAME.get() == null) {
                String library = new String(bundled.readAllBytes(), StandardCharsets.ISO_8859_1);
                load(library.replace(PROTOCOL, NO_PROTOCOL).getBytes(StandardCharsets.ISO_8859_1));
            }
        } catch (IOException failure) {
            LOG.warn("An on-screen keyboard may cover the game: {}", failure.toString());
        }
    }

    private static void load(byte[] library) throws IOException {
        Path folder = Path.of(Configuration.SHARED_LIBRARY_EXTRACT_PATH.get(System.getProperty("java.io.tmpdir")));
        Path copy = Files.createTempFile(Files.createDirectories(folder), "libglfw", ".so");
        try {
            Configuration.GLFW_LIBRARY_NAME.set(
                    Files.write(copy, library).toAbsolutePath().toString());
            LOG.debug("Loaded {}", GLFW.getLibrary().getName());
        } finally {
            Files.delete(copy);
        }
    }
}
