package sirocco.app.log;

import ch.qos.logback.classic.AsyncAppender;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.Appender;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.LoggerFactory;

/** Gives each of the log's outputs a queue and a thread, so that a stopped terminal or disk holds up nothing else. */
public final class LogQueues {
    /** An output that is this many lines behind loses the newer ones. */
    private static final int LINES = 4096;

    private LogQueues() {}

    /** Puts a queue in front of every output that the log has now. */
    public static void open() {
        if (LoggerFactory.getILoggerFactory() instanceof LoggerContext context) {
            open(context);
        }
    }

    /** Writes what is waiting, as far as each output takes it in that time. Later lines are lost. */
    public static void close(Duration patience) {
        if (LoggerFactory.getILoggerFactory() instanceof LoggerContext context) {
            close(context, patience);
        }
    }

    static void open(LoggerContext context) {
        Logger root = context.getLogger(Logger.ROOT_LOGGER_NAME);
        for (Appender<ILoggingEvent> output : outputsOf(root)) {
            AsyncAppender queue = new AsyncAppender();
            queue.setContext(context);
            queue.setName(output.getName());
            queue.setQueueSize(LINES);
            queue.setDiscardingThreshold(0);
            queue.setNeverBlock(true);
            queue.addAppender(output);
            queue.start();
            root.addAppender(queue);
            root.detachAppender(output);
        }
    }

    static void close(LoggerContext context, Duration patience) {
        for (Appender<ILoggingEvent> output : outputsOf(context.getLogger(Logger.ROOT_LOGGER_NAME))) {
            if (output instanceof AsyncAppender queue) {
                queue.setMaxFlushTime((int) patience.toMillis());
                queue.stop();
            }
        }
    }

    private static List<Appender<ILoggingEvent>> outputsOf(Logger root) {
        List<Appender<ILoggingEvent>> outputs = new ArrayList<>();
        root.iteratorForAppenders().forEachRemaining(outputs::add);
        return outputs;
    }
}
