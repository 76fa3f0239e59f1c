package sirocco.core.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sirocco.core.content.Content;
import sirocco.core.content.Weapon;
import sirocco.core.io.UserError;
import sirocco.core.look.GunLook;
import sirocco.core.look.GunShape;

class GunLooksTest {
    @Test
    void everyModelHasATimbreAndPartsOfItsOwn() {
        List<GunLook> looks = Stream.of(Weapon.Model.values()).map(GunLooks::of).toList();

        assertThat(looks).extracting(GunLook::timbre).doesNotHaveDuplicates();
        assertThat(looks).extracting(GunLook::parts).doesNotHaveDuplicates();
    }

    @Test
    void builtInPartsNameOnlyPartsThatExist() {
        assertThat(GunLooks.parts().values().stream()
                        .flatMap(List::stream)
                        .filter(shape -> shape.type() == GunShape.Kind.PART)
                        .map(GunShape::name))
                .isNotEmpty()
                .isSubsetOf(GunLooks.parts().keySet());
    }

    @Test
    void lookChangesOnlyWhatItNamesAndSurvivesTheTripToAJoiner() {
        Content content = parse("model: 'SMG', look: {timbre: {barrel: 300}, parts: {stock: []}}");
        GunLook look = GunLooks.of(content.weapon(1101));
        GunLook smg = GunLooks.of(Weapon.Model.SMG);

        assertThat(look.timbre().barrel()).isEqualTo(300);
        assertThat(look.timbre().bark()).isEqualTo(smg.timbre().bark());
        assertThat(look.hands()).isEqualTo(smg.hands());
        assertThat(look.parts())
                .containsEntry("stock", List.of())
                .containsEntry("barrel", smg.parts().get("barrel"));
        assertThat(DataFiles.fromBytes(DataFiles.toBytes(content))).isEqualTo(content);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{type: 'part', name: 'marksman.stok'} | there is no part \"marksman.stok\"; did you mean \"marksman.stock\"?",
                "{type: 'part', name: 'sniper.stock'} | before the dot, write kit or one of rifle, smg",
                "{type: 'tube', outline: '0, 0 10, 0'} | with no space after a comma",
                "{type: 'tube', outline: '0,0 9,0', width: 3} | \"width\" belongs only where",
                "{type: 'rail', from: 10, to: 0} | \"from\" (10) is above \"to\" (0)",
                "{type: 'part', name: 'machine_gun.belt', count: 48, side: 'both'} | the limit is 2000; lower some counts"
            })
    void mistakeInAShapeIsNamedWithItsRemedy(String shape, String message) {
        assertThatThrownBy(() -> parse("look: {parts: {extra: [" + shape + "]}}"))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(message);
    }

    @Test
    void looksThatComeToMoreThanAJoinerTakesAreRefusedOnce() {
        String part = "[" + "{type: 'screw', radius: 2},".repeat(60) + "]";
        String first = "{format: 2, weapon_id: 1100, based_on: 1001, look: {parts: {a: %1$s, b: %1$s, c: %1$s}}}";
        String heirs = IntStream.range(1101, 1200)
                .mapToObj(id -> ", {format: 2, weapon_id: " + id + ", based_on: 1100}")
                .collect(Collectors.joining());

        assertThatThrownBy(() -> DataFiles.parse("[" + first.formatted(part) + heirs + "]"))
                .isInstanceOf(UserError.class)
                .message()
                .containsOnlyOnce("passes the limit of 4 MiB; remove some entries");
    }

    @Test
    void lookNeedsFormatTwo() {
        assertThatThrownBy(() -> DataFiles.parse("{weapon_id: 1101, based_on: 1001, look: {furniture: 'olive'}}"))
                .hasMessageContaining("\"look\" is new in format 2");
    }

    private static Content parse(String fields) {
        return DataFiles.parse("{format: 2, weapon_id: 1101, based_on: 1001, " + fields + "}");
    }
}
