package sirocco.ui.maps;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TownCodesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "harbour:4711:small",
                "  HARBOUR:4711:Small\r\n",
                "\"harbour:4711:small\"",
                "‘harbour:4711:small’",
                "`harbour:4711:small`",
                "**harbour:4711:small**",
                "Harbour : 4711 : small.",
                "harbour 4711 small",
                "harbor:04711:small",
                "harbour：4711：small",
                "\u200eharbour:\u200b4711\u00a0:small",
                "java -jar sirocco.jar play --map harbour:4711:small --bots 3",
                "Ada 21:04\ntry harbour:4711:small, it is good"
            })
    void aCodeIsFoundAsPeopleSendIt(String text) {
        assertThat(TownCodes.find(text).orElseThrow()).hasToString("harbour:4711:small");
    }

    @ParameterizedTest
    @ValueSource(strings = {"village:7", "village:7:", "Village 7", "try village:7 tonight", "(village:7)."})
    void withNoSizeItIsMedium(String text) {
        assertThat(TownCodes.find(text).orElseThrow()).hasToString("village:7");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "market",
                "village",
                "village:",
                "village:-7",
                "village:7:smal",
                "village:7:smallest",
                "village:47x1:small",
                "village:4,711",
                "village:1000000000",
                "village:99999999999999999999",
                "castle:7"
            })
    void aMistypedCodeIsNeverAnotherTown(String text) {
        assertThat(TownCodes.find(text)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"market", "maps/village 7.json", "medina:0:large", "random:small", "village:random:large"})
    void eachKindOfChoiceReadsBackFromItsId(String id) {
        assertThat(MapChoice.of(id).id()).isEqualTo(id);
    }
}
