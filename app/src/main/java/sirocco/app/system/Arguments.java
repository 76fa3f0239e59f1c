package sirocco.app.system;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The command line as it was typed. With no locale set, as in most containers, Java reads it as ASCII and loses every
 * other letter of a name or a password. Linux still has the bytes.
 */
public final class Arguments {
    private static final Path RAW = Path.of("/proc/self/cmdline");
    private static final String LOST = Character.toString(0xfffd);

    private Arguments() {}

    public static List<String> asTyped(String[] decoded) {
        List<String> arguments = List.of(decoded);
        if (arguments.stream().noneMatch(argument -> argument.contains(LOST))) {
            return arguments;
        }
        try {
            return restored(arguments, Files.readAllBytes(RAW));
        } catch (IOException notLinux) {
            return arguments;
        }
    }

    /** The program's arguments are the last of the process's, unless the launcher read them from a file. */
    static List<String> restored(List<String> decoded, byte[] raw) {
        List<String> all = List.of(new String(raw, StandardCharsets.UTF_8).split("\0", -1));
        int end = all.size() - 1;
        List<String> typed = all.subList(Math.max(0, end - decoded.size()), end);
        return asciiOf(typed).equals(asciiOf(decoded)) ? typed : decoded;
    }

    private static List<String> asciiOf(List<String> arguments) {
        return arguments.stream()
                .map(argument -> argument.replaceAll("\\P{ASCII}", ""))
                .toList();
    }
}
