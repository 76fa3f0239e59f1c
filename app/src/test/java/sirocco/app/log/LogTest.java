package sirocco.app.log;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.util.LogbackMDCAdapter;
import ch.qos.logback.core.Appender;
import ch.qos.logback.core.AppenderBase;
import ch.qos.logback.core.FileAppender;
import ch.qos.logback.core.read.ListAppender;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.LoggerFactory;
import sirocco.app.system.Home;
import sirocco.core.io.AtomicFile;

class LogTest {
    private final Logger root = (Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);

    @TempDir
    Path folder;

    @AfterEach
    void closeFiles() {
        List<Appender<ILoggingEvent>> outputs = new ArrayList<>();
        root.iteratorForAppenders().forEachRemaining(outputs::add);
        outputs.stream().filter(FileAppender.class::isInstance).forEach(file -> {
            root.detachAppender(file);
            file.stop();
        });
    }

    @Test
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aStoppedOutputHoldsUpNeitherTheCallerNorAnotherOutput() {
        LoggerContext context = new LoggerContext();
        context.setMDCAdapter(new LogbackMDCAdapter());
        CompletableFuture<Void> resumed = new CompletableFuture<>();
        ListAppender<ILoggingEvent> file = new ListAppender<>();
        Appender<ILoggingEvent> terminal = new AppenderBase<>() {
            @Override
            protected void append(ILoggingEvent line) {
                resumed.join();
            }
        };
        Logger log = context.getLogger(Logger.ROOT_LOGGER_NAME);
        for (Appender<ILoggingEvent> output : List.of(terminal, file)) {
            output.start();
            log.addAppender(output);
        }

        LogQueues.open(context);
        IntStream.range(0, 10_000).forEach(line -> log.info("Line {}", line));
        resumed.complete(null);
        LogQueues.close(context, Duration.ofMinutes(1));

        assertThat(file.list).hasSizeGreaterThanOrEqualTo(4096);
        assertThat(file.list.get(4095).getFormattedMessage()).isEqualTo("Line 4095");
    }

    @Test
    void nothingThatATerminalObeysReachesTheFile() throws IOException {
        LogFile.open(new Home(folder));

        root.warn("Key {}\nnext", "\u001b[2J\u009b\r\u202ecafé", new IOException("\u001b]0;title\u0007"));

        assertThat(Files.readString(logs().get(0))).contains("Key ?[2J???café\nnext", "?]0;title?");
    }

    @Test
    void theLogOfARunThatGoesOnOutlastsAnyNumberOfNewerOnes() throws IOException {
        Home home = new Home(folder.resolve("first"));
        LogFile.open(home);
        Path running;
        try (Stream<Path> files = Files.list(home.logs())) {
            running = files.findFirst().orElseThrow();
        }
        Path logs = Files.createDirectories(folder.resolve("logs"));
        Path moved = Files.createLink(logs.resolve("sirocco-2000-01-01_00-00-00-1.log"), running);
        Path rolled = Files.writeString(logs.resolve("sirocco-2000-01-01_00-00-00-1.log.1"), "");
        Path ended = Files.writeString(logs.resolve("sirocco-2000-01-01_00-00-00-2.log"), "");
        for (Path old : List.of(moved, rolled, ended)) {
            Files.setLastModifiedTime(old, FileTime.fromMillis(0));
        }
        for (int run = 10; run < 40; run++) {
            AtomicFile.write(logs.resolve("sirocco-2001-01-01_00-00-" + run + "-1.log"), "");
        }

        LogFile.open(new Home(folder));

        assertThat(logs()).contains(moved, rolled).doesNotContain(ended).hasSize(22);
    }

    private List<Path> logs() throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve("logs"))) {
            return files.toList();
        }
    }
}
