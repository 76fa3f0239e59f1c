package sirocco.ui.loadout;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sirocco.core.content.Attachment;
import sirocco.core.content.Content;
import sirocco.core.content.Weapon;
import sirocco.core.data.DataFiles;

class GunFigureTest {
    static Stream<String> factors() {
        return Stream.of(Attachment.Factors.class.getRecordComponents())
                .map(RecordComponent::getName)
                .map(name -> name.replaceAll("([A-Z])", "_$1").toLowerCase(Locale.ROOT));
    }

    @Test
    void aGunOfOneRoundFiresOnlyAsFastAsItIsLoaded() {
        Content content = DataFiles.parse("""
                { "format": 2, "weapon_id": 7001, "based_on": 1001, "magazine": 1, "handling": { "empty_reload": 3000 } }""");
        assertThat(GunFigure.RATE.of(content.weapon(7001))).isEqualTo(20);
    }

    @ParameterizedTest
    @MethodSource("factors")
    void whateverAnAttachmentChangesIsShown(String factor) {
        Content content = DataFiles.parse("""
                { "format": 2, "attachment_id": 7101, "socket": "grip", "model": "grip", "fits": [1001],
                  "factors": { "%s": 0.5 } }""".formatted(factor));
        Weapon fitted = content.weapon(content.gun(1001, List.of(7101)));
        assertThat(GunFigure.ALL).anyMatch(figure -> figure.of(fitted) < 0.6 * figure.of(content.weapon(1001)));
    }
}
