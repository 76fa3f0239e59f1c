package sirocco.net.client;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.net.protocol.SecretKey;

/**
 * The secret by which servers know a player again, kept in a file so that it outlasts a crash. The file is locked while
 * in use, so two copies of the game on one computer are two people.
 */
public final class Ticket implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Ticket.class);
    private static final byte VERSION = 1;
    private static final int BYTES = 1 + 2 * Long.BYTES;
    private static final int MAX_COPIES = 64;

    private final @Nullable FileChannel file;
    private final int visit = (int) SecretKey.randomWord();
    private SecretKey secret;

    private Ticket(SecretKey secret, @Nullable FileChannel file) {
        this.secret = secret;
        this.file = file;
    }

    /** The first ticket in this name that is not in use. If none can be stored, it lasts as long as the program. */
    public static Ticket take(@Nullable Path cache, String name) {
        try {
            for (int copy = 1; cache != null && copy <= MAX_COPIES; copy++) {
                String fileName = String.format(Locale.ROOT, "%08x-%d.ticket", name.hashCode(), copy);
                Ticket ticket = tryFile(
                        Files.createDirectories(cache.resolve("tickets")).resolve(fileName));
                if (ticket != null) {
                    return ticket;
                }
            }
        } catch (IOException e) {
            LOG.warn("Cannot store a ticket in {}, so a restart of the game will lose your place in the match", cache);
        }
        return unstored(SecretKey.random());
    }

    static Ticket unstored(SecretKey secret) {
        return new Ticket(secret, null);
    }

    /** Tells this use of the ticket from every other. */
    int visit() {
        return visit;
    }

    /** Becomes another person for good, since the file is a copy of somebody else's. */
    void renew() {
        secret = SecretKey.random();
        try {
            if (file != null) {
                store(secret, file);
            }
        } catch (IOException e) {
            LOG.warn("Cannot store a new ticket, so a restart of the game will lose your place in the match");
        }
    }

    public SecretKey secret() {
        return secret;
    }

    @Override
    public void close() {
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException e) {
            LOG.debug("Cannot close a ticket", e);
        }
    }

    private static @Nullable Ticket tryFile(Path path) throws IOException {
        FileChannel file =
                FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
        Ticket ticket = null;
        try {
            ticket = file.tryLock() == null ? null : new Ticket(secretIn(file), file);
            return ticket;
        } catch (OverlappingFileLockException inUseHere) {
            return null;
        } finally {
            if (ticket == null) {
                file.close();
            }
        }
    }

    private static SecretKey secretIn(FileChannel file) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(BYTES);
        if (file.read(bytes, 0) == BYTES && bytes.get(0) == VERSION) {
            return new SecretKey(bytes.getLong(1), bytes.getLong(1 + Long.BYTES));
        }
        SecretKey fresh = SecretKey.random();
        store(fresh, file);
        return fresh;
    }

    private static void store(SecretKey secret, FileChannel file) throws IOException {
        ByteBuffer bytes =
                ByteBuffer.allocate(BYTES).put(VERSION).putLong(secret.low()).putLong(secret.high());
        file.write(bytes.flip(), 0);
    }
}
