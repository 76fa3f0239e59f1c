package sirocco.app.admin;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.app.system.BackgroundThread;
import sirocco.app.system.ConsoleCharset;
import sirocco.net.admin.CommandLines;

/** {@code --console}: commands from standard input, a line each. The server goes on when the input ends. */
public final class ServerConsole {
    private static final Logger LOG = LoggerFactory.getLogger(ServerConsole.class);

    private ServerConsole() {}

    public static void start(InputStream in, Function<String, Answer> answers, Consumer<String> printer) {
        LOG.info("Type a command, or 'help'");
        BackgroundThread.factory("console")
                .newThread(() -> read(new CommandLines(in, ConsoleCharset.get()), answers, printer))
                .start();
    }

    private static void read(CommandLines lines, Function<String, Answer> answers, Consumer<String> printer) {
        try {
            for (String line = lines.next(); line != null; line = lines.next()) {
                Answer answer = answers.apply(line);
                if (answer.error() == null) {
                    printer.accept(answer.text());
                } else {
                    LOG.warn("{}", answer.error());
                }
            }
            LOG.info("The console's input has ended, and the server goes on");
        } catch (IOException failure) {
            LOG.warn("The console cannot be read ({}), and the server goes on", failure.getMessage());
        }
    }
}
