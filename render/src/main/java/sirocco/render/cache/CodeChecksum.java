package sirocco.render.cache;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.ZipFile;
import sirocco.core.io.UserError;

/** Text for a cache's key that changes with any of the game's code in some modules, for what many classes make together. */
public final class CodeChecksum {
    private static final String ROOT = "sirocco";

    private CodeChecksum() {}

    /** Takes a class of each module. */
    public static String ofModules(Class<?>... members) {
        return Stream.of(members)
                .map(CodeChecksum::home)
                .distinct()
                .map(CodeChecksum::checksum)
                .collect(Collectors.joining(" "));
    }

    private static Path home(Class<?> member) {
        try {
            return Path.of(
                    member.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static String checksum(Path home) {
        CRC32C sum = new CRC32C();
        try {
            if (Files.isDirectory(home)) {
                addFolder(home.resolve(ROOT), sum);
            } else {
                addJar(home, sum);
            }
        } catch (IOException failure) {
            throw UserError.cannot("read", home, failure);
        }
        return Long.toHexString(sum.getValue());
    }

    private static void addFolder(Path folder, CRC32C sum) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(path -> path.toString().endsWith(".class"))
                    .sorted()
                    .toList()) {
                sum.update(Files.readAllBytes(file));
            }
        }
    }

    /** A jar already lists a checksum for each file, so nothing needs to be unpacked. */
    private static void addJar(Path jar, CRC32C sum) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            zip.stream()
                    .filter(entry -> entry.getName().startsWith(ROOT + "/"))
                    .forEach(entry -> sum.update(ByteBuffer.allocate(Long.BYTES).putLong(0, entry.getCrc())));
        }
    }
}
