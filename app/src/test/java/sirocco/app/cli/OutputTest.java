package sirocco.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

class OutputTest {
    private final List<Throwable> failures = new ArrayList<>();

    @Command(mixinStandardHelpOptions = true)
    static final class Echo implements Runnable {
        @Mixin
        Output output = new Output();

        @Override
        public void run() {
            output.print(Map.of("name", "\u001b[2J"), "name\t\u001b[2J");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"--json", "--", "--help"})
    void aResultThatDoesNotArriveIsAFailure(String flag) {
        OutputStream fullDisk = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException("No space left on device");
            }
        };

        assertThat(run(new PrintStream(fullDisk, false, StandardCharsets.UTF_8), flag))
                .isEqualTo(Cli.FAILURE);
        assertThat(failures.get(0)).hasMessageContaining("standard output").hasMessageContaining("free space");
    }

    @Test
    void textIsPrintedAsText() {
        ByteArrayOutputStream terminal = new ByteArrayOutputStream();

        assertThat(run(terminal, "--")).isEqualTo(Cli.SUCCESS);
        assertThat(terminal.toString(StandardCharsets.UTF_8).strip()).isEqualTo("name\t?[2J");
    }

    private int run(OutputStream out, String flag) {
        List<String> arguments = List.of(flag);
        return Cli.run(new CommandLine(new Echo()), arguments, new StandardOutput(out, arguments), failures::add);
    }
}
