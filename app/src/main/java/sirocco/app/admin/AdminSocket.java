package sirocco.app.admin;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.app.cli.Output;
import sirocco.app.system.BackgroundThread;
import sirocco.app.system.CallerThreads;
import sirocco.core.io.UserError;
import sirocco.net.admin.CommandLines;

/** The server's end of {@code admin}. A caller sends one line in UTF-8, and gets one {@link Answer}. */
public final class AdminSocket implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(AdminSocket.class);

    /** The rest after a call could not be taken, as when the process is out of files. */
    private static final Duration REST = Duration.ofMillis(100);

    private static final Duration PATIENCE = Duration.ofSeconds(1);

    private final Path path;
    private final ServerSocketChannel channel;
    private final Function<String, Answer> answers;
    private final CallerThreads callers = new CallerThreads("admin");

    /** Shared by the callers who are being answered. */
    private final ReadWriteLock answering = new ReentrantReadWriteLock();

    private AdminSocket(Path path, ServerSocketChannel channel, Function<String, Answer> answers) {
        this.path = path;
        this.channel = channel;
        this.answers = answers;
    }

    /** Starts to listen. Where no socket can be made it warns, and gives null. */
    public static @Nullable AdminSocket open(Path folder, int port, Function<String, Answer> answers) {
        SocketFolder sockets = new SocketFolder(folder);
        Path path = sockets.socketFor(port);
        try {
            AdminSocket socket = new AdminSocket(path, sockets.listen(path), answers);
            BackgroundThread.factory("admin-socket").newThread(socket::accept).start();
            return socket;
        } catch (IOException | UnsupportedOperationException failure) {
            IOException cause = failure instanceof IOException io ? io : new IOException("this system has none");
            LOG.warn(
                    "{} The server runs without 'admin'. Give it another --home, or use --console.",
                    UserError.cannot("make the admin socket in", folder, cause).getMessage());
            return null;
        }
    }

    /** Callers who are being answered, such as the one who said {@code stop}, still get their answers. */
    @Override
    public void close() {
        try (channel) {
            Files.deleteIfExists(path);
            if (answering.writeLock().tryLock(PATIENCE.toMillis(), TimeUnit.MILLISECONDS)) {
                answering.writeLock().unlock();
            }
        } catch (IOException failure) {
            LOG.debug("Cannot remove {}", path, failure);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        callers.close();
    }

    private void accept() {
        while (channel.isOpen()) {
            try {
                SocketChannel caller = channel.accept();
                callers.execute(() -> attend(caller));
            } catch (IOException | RejectedExecutionException failure) {
                LockSupport.parkNanos(REST.toNanos());
            }
        }
    }

    private void answer(String line, SocketChannel caller) throws IOException {
        answering.readLock().lock();
        try {
            String json = Output.toJson(answers.apply(line)) + "\n";
            Channels.newOutputStream(caller).write(json.getBytes(StandardCharsets.UTF_8));
        } finally {
            answering.readLock().unlock();
        }
    }

    private void attend(SocketChannel caller) {
        try (caller) {
            String line = new CommandLines(Channels.newInputStream(caller), StandardCharsets.UTF_8).next();
            if (line != null) {
                answer(line, caller);
            }
        } catch (IOException gone) {
            LOG.debug("An admin's call was cut off", gone);
        }
    }
}
