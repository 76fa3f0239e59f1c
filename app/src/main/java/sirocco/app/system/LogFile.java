package sirocco.app.system;

import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.encoder.PatternLayoutEncoder;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.rolling.FixedWindowRollingPolicy;
import ch.qos.logback.core.rolling.RollingFileAppender;
import ch.qos.logback.core.rolling.SizeBasedTriggeringPolicy;
import ch.qos.logback.core.util.FileSize;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.core.io.UserError;

/** Copies the log, with its stack traces, into a file for each run. */
public final class LogFile {
    private static final Logger LOG = LoggerFactory.getLogger(LogFile.class);
    private static final String PREFIX = "sirocco";
    private static final int FILES_KEPT = 20;
    private static final FileSize LARGEST = FileSize.valueOf("10MB");

    private LogFile() {}

    /** Starts the file and removes the oldest. A folder that cannot be written is a warning. */
    public static void open(Home home) {
        Path file = home.logs().resolve(Home.stamped(PREFIX, "log"));
        try {
            Files.createDirectories(home.logs());
            removeOldest(home.logs());
            Files.write(file, new byte[0]);
        } catch (IOException failure) {
            LOG.warn(
                    "{} Playing on without a log file.",
                    UserError.cannot("write", home.logs(), failure).getMessage());
            return;
        }
        if (LoggerFactory.getILoggerFactory() instanceof LoggerContext context) {
            context.getLogger(Logger.ROOT_LOGGER_NAME).addAppender(appender(context, file));
        }
    }

    private static void removeOldest(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            List<Path> old = files.filter(
                            file -> file.getFileName().toString().matches(PREFIX + "-[-_0-9]+\\.log(\\.1)?"))
                    .sorted(Comparator.reverseOrder())
                    .skip(FILES_KEPT - 1)
                    .toList();
            for (Path file : old) {
                remove(file);
            }
        }
    }

    /** Windows refuses while a running game has the file open, and that is no reason to go without a log. */
    private static void remove(Path log) {
        try {
            Files.deleteIfExists(log);
        } catch (IOException held) {
            LOG.debug("Left {} in place", log, held);
        }
    }

    private static RollingFileAppender<ILoggingEvent> appender(LoggerContext context, Path file) {
        PatternLayoutEncoder encoder = new PatternLayoutEncoder();
        encoder.setContext(context);
        encoder.setCharset(StandardCharsets.UTF_8);
        encoder.setPattern("%d{yyyy-MM-dd HH:mm:ss.SSS} %-5level [%thread] %msg%n");
        encoder.start();

        RollingFileAppender<ILoggingEvent> appender = new RollingFileAppender<>();
        appender.setContext(context);
        appender.setFile(file.toString());
        appender.setEncoder(encoder);

        FixedWindowRollingPolicy rolling = new FixedWindowRollingPolicy();
        rolling.setContext(context);
        rolling.setParent(appender);
        rolling.setFileNamePattern(file.toString().replace("%", "\\%") + ".%i");
        rolling.setMaxIndex(1);
        rolling.start();
        appender.setRollingPolicy(rolling);

        SizeBasedTriggeringPolicy<ILoggingEvent> trigger = new SizeBasedTriggeringPolicy<>();
        trigger.setContext(context);
        trigger.setMaxFileSize(LARGEST);
        trigger.start();
        appender.setTriggeringPolicy(trigger);

        appender.start();
        return appender;
    }
}
