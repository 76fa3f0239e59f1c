package sirocco.baseline.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Six packages of engine-core keep every public name and signature of each release. They may gain more. */
class StableApiTest {
    private final List<String> today = Signatures.of(
            "sirocco.core.loop",
            "sirocco.core.registry",
            "sirocco.core.bus",
            "sirocco.core.vocabulary",
            "sirocco.core.math",
            "sirocco.core.random");

    /** What {@link Signatures} lists in each release's jar. */
    static List<Path> listings() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("api"))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("listings")
    void nothingThatWasReleasedIsGoneOrChanged(Path listing) throws IOException {
        List<String> gone = new ArrayList<>(Files.readAllLines(listing));
        assertThat(gone).isNotEmpty();

        gone.removeAll(today);

        assertThat(gone).as("Released signatures that are gone").isEmpty();
    }

    @ParameterizedTest
    @MethodSource("listings")
    void whoeverImplementsAReleasedInterfaceHasNothingToAdd(Path listing) throws IOException {
        List<String> released = Files.readAllLines(listing);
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
