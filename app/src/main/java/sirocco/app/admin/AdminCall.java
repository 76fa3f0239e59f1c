package sirocco.app.admin;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sirocco.app.cli.Output;
import sirocco.app.system.BackgroundThread;
import sirocco.app.system.Home;
import sirocco.core.io.UserError;
import sirocco.net.admin.AdminCommand;

/** The caller's end of the admin socket. */
public final class AdminCall {
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    /** A little longer than a server waits for a new match to load. */
    private static final Duration PATIENCE_WITH_LOADING = Duration.ofMinutes(3);

    private AdminCall() {}

    /**
     * Gives a command to the server that runs from a home.
     *
     * @param port which of several, or null
     * @throws UserError if there is not exactly one such server, or it does not answer
     */
    public static Answer send(Home home, @Nullable Integer port, AdminCommand command) throws InterruptedException {
        FutureTask<Answer> call = new FutureTask<>(() -> exchange(home, port, command));
        BackgroundThread.factory("admin-call").newThread(call).start();
        boolean loads = List.of(AdminCommand.Verb.MAP, AdminCommand.Verb.MODE).contains(command.verb());
        try {
            return call.get((loads ? PATIENCE_WITH_LOADING : PATIENCE).toSeconds(), TimeUnit.SECONDS);
        } catch (TimeoutException silence) {
            throw new UserError(
                    "The server does not answer. If it was suspended, resume it; it may then carry the command out.",
                    silence);
        } catch (ExecutionException failure) {
            throw failure.getCause() instanceof UserError mistake ? mistake : new IllegalStateException(failure);
        }
    }

    private static Answer exchange(Home home, @Nullable Integer port, AdminCommand command) {
        SocketFolder sockets = new SocketFolder(home.admin());
        try (SocketChannel server = sockets.connect(choose(sockets.living(), home, port))) {
            Channels.newOutputStream(server).write((command.line() + "\n").getBytes(StandardCharsets.UTF_8));
            Answer answer = Output.fromJson(Channels.newInputStream(server).readAllBytes(), Answer.class);
            if (answer.format() != Answer.FORMAT) {
                throw new UserError("The server is of another release. Use its own sirocco.jar for 'admin'.");
            }
            return answer;
        } catch (JsonProcessingException cutShort) {
            throw new UserError("The server hung up before it answered. See its log in " + home.logs(), cutShort);
        } catch (AccessDeniedException denied) {
            throw new UserError(
                    "Only the owner of " + home.admin() + " may use it. Run this as the server's user.", denied);
        } catch (IOException failure) {
            throw UserError.cannot("reach the server through", home.admin(), failure);
        }
    }

    private static Path choose(List<Path> living, Home home, @Nullable Integer port) {
        if (living.isEmpty()) {
            throw new UserError("No server runs from " + home.root().toAbsolutePath()
                    + ". Give the --home that it was started with, or start one.");
        }
        List<Path> meant = living.stream()
                .filter(socket -> port == null || port == SocketFolder.portOf(socket))
                .toList();
        if (meant.size() == 1) {
            return meant.get(0);
        }
        String ports = living.stream()
                .map(socket -> String.valueOf(SocketFolder.portOf(socket)))
                .collect(Collectors.joining(", "));
        throw new UserError("The servers that run from " + home.root().toAbsolutePath() + " have the ports " + ports
                + (port != null && !meant.isEmpty()
                        ? ". Those that share a port need a home each."
                        : ". Choose one with --port."));
    }
}
