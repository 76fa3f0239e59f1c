package sirocco.render.cache;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32C;

/** Text for a cache's key that changes with the code that makes something, and with no other code. */
public final class CodeChecksum {
    private static final String PACKAGE = "sirocco/";

    /** How a class file names another of the game's classes. */
    private static final Pattern CLASS_NAME = Pattern.compile(PACKAGE + "[\\w/$]+");

    private static final Map<Class<?>, String> KNOWN = new ConcurrentHashMap<>();

    private CodeChecksum() {}

    /** Covers these classes and every class of the game that they use, however indirectly. It covers no data files. */
    public static String of(Class<?>... generators) {
        return Stream.of(generators)
                .map(generator -> KNOWN.computeIfAbsent(
                        generator, root -> BakeCache.digest(usedBy(root).toString())))
                .collect(Collectors.joining(" "));
    }

    /** The checksum of each class that a class uses, by its name in a class file. */
    static SortedMap<String, Long> usedBy(Class<?> root) {
        SortedMap<String, Long> checksums = new TreeMap<>();
        visit(root.getName().replace('.', '/'), checksums);
        return checksums;
    }

    private static void visit(String name, Map<String, Long> checksums) {
        if (checksums.containsKey(name)) {
            return;
        }
        byte[] code = read(name);
        CRC32C checksum = new CRC32C();
        checksum.update(code);
        checksums.put(name, checksum.getValue());
        String text = new String(code, StandardCharsets.ISO_8859_1);
        Matcher used = CLASS_NAME.matcher(text);
        for (int at = text.indexOf(PACKAGE); at >= 0 && used.find(at); at = text.indexOf(PACKAGE, used.end())) {
            visit(used.group(), checksums);
        }
    }

    /** A name that is no class, such as a resource's, has no code. */
    private static byte[] read(String name) {
        try (InputStream code = CodeChecksum.class.getResourceAsStream("/" + name + ".class")) {
            return code == null ? new byte[0] : code.readAllBytes();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
