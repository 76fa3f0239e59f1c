package sirocco.app.system;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;

/** Readies the way to the native libraries: how their memory is reached, and a folder from which they can be run. */
public final class Natives {
    private static final String EXTRACT_PATH = "org.lwjgl.system.SharedLibraryExtractPath";

    /** From this release on LWJGL can reach native memory without {@code Unsafe}, of which the JDK warns. */
    private static final int FOREIGN_MEMORY_RELEASE = 25;

    private Natives() {}

    /** Must run before any class of LWJGL or JOML loads. */
    static void chooseMemoryAccess() {
        System.getProperties().putIfAbsent("joml.nounsafe", "true");
        if (Runtime.version().feature() >= FOREIGN_MEMORY_RELEASE) {
            System.getProperties().putIfAbsent("org.lwjgl.system.memoryBackend", "ffm");
        }
    }

    /** Leaves the libraries in the temporary folder where that works, and otherwise points them to the first that does. */
    public static void prepare(Home home) {
        if (System.getProperty(EXTRACT_PATH) != null || usable(Path.of(System.getProperty("java.io.tmpdir")))) {
            return;
        }
        Stream.concat(
                        Stream.of(home.cache().resolve("natives")),
                        Stream.of("XDG_RUNTIME_DIR", "ProgramData")
                                .map(System::getenv)
                                .filter(Objects::nonNull)
                                .map(folder -> Path.of(folder, "sirocco-natives")))
                .filter(Natives::usable)
                .findFirst()
                .ifPresent(folder ->
                        System.setProperty(EXTRACT_PATH, folder.toAbsolutePath().toString()));
    }

    private static boolean usable(Path folder) {
        // Windows loads a library by a name in its old code page, which need not hold the letters of a user's name.
        if (OperatingSystem.current() == OperatingSystem.WINDOWS
                && !StandardCharsets.US_ASCII
                        .newEncoder()
                        .canEncode(folder.toAbsolutePath().toString())) {
            return false;
        }
        try {
            Path probe = Files.createTempFile(Files.createDirectories(folder), "sirocco", ".probe");
            try {
                return probe.toFile().setExecutable(true) && Files.isExecutable(probe);
            } finally {
                Files.delete(probe);
            }
        } catch (IOException unwritable) {
            return false;
        }
    }
}
