package sirocco.app.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import sirocco.app.cli.MatchFlags;
import sirocco.app.watch.WatchedFiles;
import sirocco.core.match.Mode;

class WatchFlagTest {
    @CommandLine.Command
    private static final class Call {
        @CommandLine.Mixin
        MatchFlags match = MatchFlags.forPeople();

        @CommandLine.Mixin
        WatchFlag watch = new WatchFlag();
    }

    @Test
    void withNoFileBehindTheMatchItIsAWrongCall() {
        for (String line : new String[] {"--watch", "--watch --map market", "--watch --map harbour:7"}) {
            assertThatThrownBy(() -> files(line.split(" ", -1)))
                    .isInstanceOf(CommandLine.ParameterException.class)
                    .hasMessageContainingAll("nothing to watch", "--map", "--data");
        }
    }

    @Test
    void aPlanFileOrDataIsWatchedOnlyOnRequest(@TempDir Path folder) {
        String plan = folder.resolve("mine.json").toString();
        assertThat(files("--watch", "--map", plan)).isPresent();
        assertThat(files("--watch", "--data", folder.toString())).isPresent();
        assertThat(files("--map", plan)).isEmpty();
    }

    private static Optional<WatchedFiles> files(String... arguments) {
        Call call = new Call();
        new CommandLine(call).registerConverter(Mode.class, Mode::new).parseArgs(arguments);
        return call.watch.files(call.match);
    }
}
