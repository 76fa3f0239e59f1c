package sirocco.app.log;

import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.recovery.ResilientFileOutputStream;
import ch.qos.logback.core.rolling.FixedWindowRollingPolicy;
import ch.qos.logback.core.rolling.RollingFileAppender;
import ch.qos.logback.core.rolling.SizeBasedTriggeringPolicy;
import ch.qos.logback.core.util.FileSize;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.app.system.Home;
import sirocco.core.io.UserError;

/** Copies the log, with its stack traces, into a file for each run. */
public final class LogFile {
    private static final Logger LOG = LoggerFactory.getLogger(LogFile.class);
    private static final String PREFIX = "sirocco";
    private static final int FILES_KEPT = 20;
    private static final FileSize LARGEST = FileSize.valueOf("10MB");

    private LogFile() {}

    /** Starts the file and removes the oldest, except those of runs that go on. A folder that cannot be written is a warning. */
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
                    .map(file -> Map.entry(file.toFile().lastModified(), file))
                    .sorted(Map.Entry.<Long, Path>comparingByKey()
                            .thenComparing(Map.Entry.comparingByValue())
                            .reversed())
                    .skip(FILES_KEPT - 1)
                    .map(Map.Entry::getValue)
                    .toList();
            old.forEach(LogFile::removeUnlessInUse);
        }
    }

    /** One that cannot be removed is no reason to go without a log. */
    private static void removeUnlessInUse(Path log) {
        try {
            if (!inUse(log.resolveSibling(log.getFileName().toString().replace(".log.1", ".log")))) {
                Files.deleteIfExists(log);
            }
        } catch (IOException held) {
            LOG.debug("Left {} in place", log, held);
        }
    }

    private static boolean inUse(Path log) {
        try (FileChannel channel = FileChannel.open(log, StandardOpenOption.WRITE)) {
            return lock(channel) == null;
        } catch (OverlappingFileLockException ours) {
            return true;
        } catch (IOException goneOrWithoutLocks) {
            return false;
        }
    }

    /** The lock lies far past the end, because Windows lets nobody read what is locked. */
    private static @Nullable FileLock lock(FileChannel channel) throws IOException {
        return channel.tryLock(Long.MAX_VALUE - 1, 1, false);
    }

    /** Holds a lock on the file that it writes, by which other runs know to leave it. */
    private static final class LockingAppender extends RollingFileAppender<ILoggingEvent> {
        @Override
        public void openFile(String name) throws IOException {
            super.openFile(name);
            try {
                lock(((ResilientFileOutputStream) getOutputStream()).getChannel());
            } catch (IOException withoutLocks) {
                addInfo("Cannot lock " + name, withoutLocks);
            }
        }
    }

    private static RollingFileAppender<ILoggingEvent> appender(LoggerContext context, Path file) {

        RollingFileAppender<ILoggingEvent> appender = new LockingAppender();
        appender.setName("file");
        appender.setContext(context);
        appender.setFile(file.toString());
        appender.setEncoder(PlainLayout.encoder(
                context, "%d{yyyy-MM-dd HH:mm:ss.SSS} %-5level [%thread] %msg%n", StandardCharsets.UTF_8));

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
