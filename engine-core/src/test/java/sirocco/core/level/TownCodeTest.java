package sirocco.core.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sirocco.core.io.UserError;

class TownCodeTest {
    @ParameterizedTest
    @CsvSource({
        "harbour:4711:small, harbour:4711:small",
        "' Village : 007 : LARGE ', village:7:large",
        "medina:0:medium, medina:0",
        "medina:999999999, medina:999999999"
    })
    void aCodeAsPeopleTypeItHasOneName(String typed, String name) {
        assertThat(TownCode.isMeant(typed)).isTrue();
        assertThat(TownCode.parse(typed)).hasToString(name);
    }

    @ParameterizedTest
    @CsvSource({
        "harbor:1, Did you mean harbour?",
        "harbour:1:smal, Did you mean small?",
        "harbour:-1, from 0 to 999999999",
        "harbour:1000000000, from 0 to 999999999",
        "harbour:, from 0 to 999999999",
        "harbour, Write THEME:SEED",
        "harbour:1:small:2, Write THEME:SEED"
    })
    void aWrongCodeIsToldWhichPartIsWrong(String typed, String remedy) {
        assertThat(TownCode.isMeant(typed)).isTrue();
        assertThatThrownBy(() -> TownCode.parse(typed))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(remedy);
    }

    @ParameterizedTest
    @ValueSource(strings = {"market", "C:\\maps\\mine.json", "C:mine.json", "maps/random", "random.json"})
    void otherMapsAreLeftAlone(String map) {
        assertThat(TownCode.isMeant(map)).isFalse();
        assertThat(TownCode.settle(map, 1)).isEqualTo(map);
    }

    @Test
    void randomDrawsOnlyWhatIsLeftOpen() {
        assertThat(drawn("random"))
                .doesNotHaveDuplicates()
                .extracting(TownCode::theme)
                .contains(Theme.values());
        assertThat(drawn("Random:small")).extracting(TownCode::size).containsOnly(TownSize.SMALL);
        assertThat(drawn("village:random:large"))
                .doesNotHaveDuplicates()
                .allMatch(code -> code.theme() == Theme.VILLAGE && code.size() == TownSize.LARGE);
    }

    private static List<TownCode> drawn(String map) {
        return LongStream.range(0, 20)
                .mapToObj(entropy -> TownCode.parse(TownCode.settle(map, entropy)))
                .toList();
    }
}
