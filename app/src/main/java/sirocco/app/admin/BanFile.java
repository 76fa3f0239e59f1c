package sirocco.app.admin;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.text.Normalizer;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.app.system.BackgroundThread;
import sirocco.core.config.Config;
import sirocco.core.field.Chars;
import sirocco.core.field.Checked;
import sirocco.core.field.Default;
import sirocco.core.field.Doc;
import sirocco.core.field.Items;
import sirocco.core.field.Mistakes;
import sirocco.core.field.Noun;
import sirocco.core.form.RecordFile;
import sirocco.core.io.AtomicFile;
import sirocco.core.io.UserError;
import sirocco.net.admin.Ban;
import sirocco.net.admin.HouseRules;
import sirocco.net.server.ServerControl;
import sirocco.net.wire.PlainText;

/** Keeps a server's bans in step with a file, which other servers in the home and a person's editor may change too. */
public final class BanFile implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(BanFile.class);
    private static final RecordFile<Stored> FORM = RecordFile.of(Stored.class, "ban list", 1);
    private static final long WATCH_SECONDS = 1;

    private final Path file;
    private final ServerControl control;
    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(BackgroundThread.factory("bans"));
    private final Future<?> watching;

    /** The bans that the file held when it was last read or written, and how it looked then. */
    private List<Ban> stored = List.of();

    private List<Long> stamp = List.of();

    @Noun("a ban list")
    record Stored(
            @Doc("Who is kept out") @Items(max = HouseRules.MAX_ENTRIES) @Default("[]")
            List<Listed> bans) {}

    @Noun("a ban")
    record Listed(
            @Doc("An IPv4 or IPv6 address") @Chars(max = 80) String address,

            @Doc("Who was there, for unban and for people to read") @Chars(max = 200) @Default("")
            String name)
            implements Checked {
        @Override
        public void check(Mistakes mistakes) {
            if (Ban.addressIn(address).isEmpty()) {
                mistakes.error(this, "address", "expected an address in numbers, such as 192.168.1.20");
            }
        }
    }

    /**
     * Gives the server the file's bans.
     *
     * @throws UserError if the file is there and cannot be used
     */
    public BanFile(Path file, ServerControl control) {
        this.file = file;
        this.control = control;
        follow(read());
        watching = timer.scheduleWithFixedDelay(this::refresh, WATCH_SECONDS, WATCH_SECONDS, TimeUnit.SECONDS);
    }

    public static String schema() {
        return FORM.schema();
    }

    @Override
    public void close() {
        watching.cancel(false);
        timer.shutdown();
    }

    /** Takes what others have changed. A file with a mistake is reported once, and changes nothing. */
    synchronized void refresh() {
        if (!stamp.equals(stamp())) {
            try {
                follow(read());
            } catch (UserError mistake) {
                LOG.warn("The bans stay as they were. {}", mistake.getMessage());
            }
        }
    }

    /** @throws UserError if they cannot be saved, though they hold */
    synchronized void add(List<Ban> added) {
        control.changeBans(bans -> joined(bans, added));
        save(bans -> joined(bans, added), "The ban holds only until the server ends. ");
    }

    /** @throws UserError if that cannot be saved, though they are lifted */
    synchronized void remove(List<Ban> lifted) {
        control.changeBans(bans -> without(bans, lifted));
        save(bans -> without(bans, lifted), "The ban is lifted only until the server ends. ");
    }

    private void save(UnaryOperator<List<Ban>> change, String otherwise) {
        try {
            Files.createDirectories(file.toAbsolutePath().resolveSibling(""));
            try (FileChannel turn = FileChannel.open(
                            file.resolveSibling(".bans.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                    FileLock held = turn.lock()) {
                List<Ban> changed =
                        HouseRules.OPEN.withBans(change.apply(read())).bans();
                AtomicFile.write(
                        Files.exists(file) ? file.toRealPath() : file,
                        FORM.write(
                                new Stored(changed.stream().map(BanFile::listed).toList())));
                follow(read());
            }
        } catch (IOException failure) {
            throw new UserError(
                    otherwise + UserError.cannot("write", file, failure).getMessage(), failure);
        } catch (UserError mistake) {
            throw new UserError(otherwise + mistake.getMessage(), mistake);
        }
    }

    private List<Ban> read() {
        stamp = stamp();
        return !Files.exists(file)
                ? List.of()
                : FORM.read(file).orThrow().bans().stream()
                        .map(listed -> new Ban(
                                PlainText.clean(listed.name(), Config.MAX_NAME_LENGTH),
                                Ban.addressIn(listed.address()).orElseThrow(),
                                Ban.NO_MARK))
                        .toList();
    }

    /** Only the differences are applied, since the server's own bans know more than the file does. */
    private void follow(List<Ban> fresh) {
        List<Ban> gone = without(stored, fresh);
        List<Ban> come = without(fresh, stored);
        control.changeBans(bans -> joined(without(bans, gone), come));
        stored = fresh;
    }

    private List<Long> stamp() {
        return List.of(file.toFile().lastModified(), file.toFile().length());
    }

    private static List<Ban> joined(List<Ban> bans, List<Ban> more) {
        return Stream.concat(bans.stream(), without(more, bans).stream()).toList();
    }

    private static List<Ban> without(List<Ban> bans, List<Ban> others) {
        Set<Listed> unwanted = others.stream().map(BanFile::listed).collect(Collectors.toSet());
        return bans.stream().filter(ban -> !unwanted.contains(listed(ban))).toList();
    }

    /** As the file's reader would give it back: the address without its interface, and the name composed. */
    private static Listed listed(Ban ban) {
        return new Listed(
                ban.address().getHostAddress().replaceFirst("%.*", ""),
                Normalizer.normalize(ban.name(), Normalizer.Form.NFC));
    }
}
