package sirocco.app.command;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import sirocco.core.io.TextDecoder;
import sirocco.core.io.UserError;

/** A game's password: from a flag, from a file, or else from the environment. */
final class PasswordFlags {
    static final String VARIABLE = "SIROCCO_PASSWORD";
    static final Set<String> NAMES = Set.of("--password", "--password-file");

    private static final int MAX_FILE_BYTES = 4096;

    @Option(
            names = "--password",
            paramLabel = "TEXT",
            description = "The game's password. Default: " + VARIABLE + ", or none.")
    private @Nullable String text;

    @Option(
            names = "--password-file",
            paramLabel = "FILE",
            description = "Holds the password, which other users of this computer then cannot see.")
    private @Nullable Path file;

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec spec;

    /** Empty for none. The file may be a pipe, so ask once. */
    String read(Map<String, String> environment) {
        if (text != null && file != null) {
            throw new ParameterException(
                    Objects.requireNonNull(spec).commandLine(), "Give --password or --password-file, and not both.");
        }
        return file != null ? lineIn(file) : Objects.requireNonNullElse(text, environment.getOrDefault(VARIABLE, ""));
    }

    /** An empty file is refused, since it would open a server that was meant to be locked. */
    private static String lineIn(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_FILE_BYTES + 1);
            List<String> lines = TextDecoder.decode(bytes).strip().lines().toList();
            if (bytes.length > MAX_FILE_BYTES || lines.size() != 1) {
                throw new UserError(file + (lines.isEmpty() ? " is empty" : " holds more than a password")
                        + ". Write the password alone in it, on one line.");
            }
            return lines.get(0);
        } catch (IOException failure) {
            throw UserError.cannot("read the password in", file, failure);
        }
    }
}
