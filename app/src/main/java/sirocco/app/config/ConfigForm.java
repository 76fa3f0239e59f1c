package sirocco.app.config;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import sirocco.app.cli.MatchFlags;
import sirocco.app.wiring.MapSource;
import sirocco.core.form.DataField;
import sirocco.core.form.ListForm;
import sirocco.core.form.RecordFile;
import sirocco.core.io.UserError;
import sirocco.core.json.Node;
import sirocco.net.wire.PlainText;

/** The keys of a config file: a command's flags, and a rotation of those that describe a match. */
public final class ConfigForm {
    static final String ROTATION = "rotation";

    private static final int FORMAT = 1;
    private static final int MAX_MATCHES = 256;
    private static final int MAX_REASON_LENGTH = 300;
    private static final String MAP = "--map";

    /** These say what to do with the file. */
    private static final Set<String> NOT_KEYS = Set.of("--config", "--check");

    /** Each match's seed follows from the first. */
    private static final String SEED = "--seed";

    private final Supplier<CommandLine> parsers;

    /** @param parsers gives a parser of the command's flags */
    public ConfigForm(Supplier<CommandLine> parsers) {
        this.parsers = parsers;
    }

    public String schema() {
        return fileIn(Path.of("")).schema();
    }

    /** @throws UserError listing every mistake */
    public ServerConfig read(Path file) {
        return new ServerConfig(file, fileIn(file.resolveSibling("")).read(file).orThrow());
    }

    private static String keyOf(String flag) {
        return flag.substring("--".length()).replace('-', '_');
    }

    static String flagOf(String key) {
        return "--" + key.replace('_', '-');
    }

    private RecordFile<Node> fileIn(Path folder) {
        CommandLine parser = parsers.get();
        CommandSpec ofMatch = CommandSpec.forAnnotatedObject(MatchFlags.forPeople());
        List<DataField> keys = new ArrayList<>();
        List<DataField> matchKeys = new ArrayList<>();
        for (OptionSpec flag : parser.getCommandSpec().options()) {
            String name = flag.longestName();
            DataField key = DataField.optional(
                    keyOf(name),
                    new FlagValueForm(flag, text -> typed(parser, flag, text, folder)),
                    String.join(" ", flag.description()).replaceFirst("\\.$", ""));
            if (!NOT_KEYS.contains(name)) {
                keys.add(key);
            }
            if (ofMatch.findOption(name) != null && !name.equals(SEED)) {
                matchKeys.add(key);
            }
        }
        keys.add(DataField.optional(
                ROTATION,
                new ListForm(new FlagsForm("a match of the rotation", matchKeys), 1, MAX_MATCHES),
                "The matches, in turn. What one leaves out comes from the top of the file"));
        return RecordFile.of(Node.class, new FlagsForm("a server's config", keys), "server config", FORMAT);
    }

    private static String typed(CommandLine parser, OptionSpec flag, String text, Path folder) {
        String value = text;
        try {
            if (flag.type() == Path.class) {
                value = placed(text, folder).toString();
            } else if (flag.longestName().equals(MAP)) {
                value = MapSource.inFolder(text, folder);
                MapSource.check(value);
            }
            parser.parseArgs(flag.longestName() + "=" + value);
            return value;
        } catch (InvalidPathException invalid) {
            throw new UserError("is no file name here (" + invalid.getReason() + "); choose another", invalid);
        } catch (ParameterException refusal) {
            String reason =
                    String.valueOf(refusal.getMessage()).replaceFirst("^Invalid value for option '[^']*': ", "");
            throw new UserError(PlainText.clean(reason, MAX_REASON_LENGTH), refusal);
        }
    }

    /** No shell stands between the file and the game to know where {@code ~} is. */
    private static Path placed(String text, Path folder) {
        return text.startsWith("~/")
                ? Path.of(System.getProperty("user.home"), text.substring("~/".length()))
                : folder.resolve(text);
    }
}
