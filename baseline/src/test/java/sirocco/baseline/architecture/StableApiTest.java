package sirocco.baseline.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Six packages of engine-core keep every public name and signature of the release. They may gain more. */
class StableApiTest {
    /** What {@link Signatures} lists in the release's jar. */
    private static final Path RELEASED = Path.of("api", "engine-core-0.1.0.txt");

    private final List<String> today = Signatures.of(
            "sirocco.core.loop",
            "sirocco.core.registry",
            "sirocco.core.bus",
            "sirocco.core.vocabulary",
            "sirocco.core.math",
            "sirocco.core.random");

    @Test
    void nothingThatWasReleasedIsGoneOrChanged() throws IOException {
        List<String> gone = new ArrayList<>(Files.readAllLines(RELEASED));
        assertThat(gone).isNotEmpty();

        gone.removeAll(today);

        assertThat(gone).as("Released signatures that are gone").isEmpty();
    }

    @Test
    void whoeverImplementsAReleasedInterfaceHasNothingToAdd() throws IOException {
        List<String> released = Files.readAllLines(RELEASED);
        List<String> interfaces = released.stream()
                .filter(line -> line.contains(" interface "))
                .map(line -> line.replaceAll(".* interface |<.*", ""))
                .toList();

        assertThat(today)
                .filteredOn(line -> line.contains(" abstract ")
                        && interfaces.stream().anyMatch(name -> line.contains(" " + name + ".")))
                .isNotEmpty()
                .isSubsetOf(released);
    }
}
