package sirocco.ui.maps;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sirocco.world.Maps;

class MapFactsTest {

    static List<String> names() {
        return Maps.builtInNames();
    }

    @ParameterizedTest
    @MethodSource("names")
    void thePickerGivesANamedMapTheThemeAndSizeThatTheManualDoes(String name) throws IOException {
        String[] words = MapFacts.of(Maps.load(name).level())
                .line()
                .toLowerCase(Locale.ROOT)
                .split("\\W+", -1);

        assertThat(Files.readAllLines(Path.of("../docs/maps.md")))
                .filteredOn(row -> row.startsWith("| `" + name + "` |"))
                .singleElement()
                .asString()
                .contains("| " + words[0] + " | " + words[1] + " |");
    }
}
