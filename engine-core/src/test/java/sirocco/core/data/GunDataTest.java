package sirocco.core.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sirocco.core.config.Config;
import sirocco.core.content.Attachment;
import sirocco.core.content.Content;
import sirocco.core.content.Weapon;
import sirocco.core.input.Loadout;
import sirocco.core.io.UserError;
import sirocco.core.math.Fixed;

/** Attachments, the fields of newer guns, and what old mods keep. */
class GunDataTest {
    private static final Content BUILT_IN = DataFiles.builtIn();

    @Test
    void everyGunWithEveryChoiceOfAttachmentsHasANumberOfItsOwn() {
        List<Integer> guns = new ArrayList<>();
        for (Weapon weapon : BUILT_IN.weapons()) {
            for (List<Attachment> choice : choices(weapon)) {
                int gun = BUILT_IN.gun(
                        weapon.id(), choice.stream().map(Attachment::id).toList());
                guns.add(gun);
                assertThat(BUILT_IN.attachmentsOn(gun)).isEqualTo(choice);
                assertThat(BUILT_IN.weapon(gun).id()).isEqualTo(weapon.id());
            }
        }
        assertThat(guns).hasSizeGreaterThan(300).doesNotHaveDuplicates();
    }

    @Test
    void factorsMultiplyAndASightReplacesTheZoom() {
        Weapon bare = BUILT_IN.weapon(1001);
        Weapon fitted = BUILT_IN.weapon(BUILT_IN.gun(1001, List.of(104, 202, 301, 401)));

        assertThat(fitted.handling().zoom()).isEqualTo(Fixed.of(4));
        assertThat(fitted.magazine()).isEqualTo(45);
        assertThat(100 * fitted.recoil().kick(0).pitch() / bare.recoil().kick(0).pitch())
                .isBetween(68, 70);
        assertThat(fitted.damage()).isEqualTo(bare.damage());
    }

    @Test
    void everyAttachmentHasAGainAndAPriceOnEveryGunThatTakesIt() {
        for (Weapon bare : BUILT_IN.weapons()) {
            for (Attachment part : BUILT_IN.attachmentsFor(bare)) {
                List<Integer> before = merits(bare);
                List<Integer> after = merits(BUILT_IN.weapon(BUILT_IN.gun(bare.id(), List.of(part.id()))));
                assertThat(IntStream.range(0, before.size())
                                .map(i -> after.get(i).compareTo(before.get(i))))
                        .as("%s on %s", part.name(), bare.name())
                        .contains(1, -1);
            }
        }
        assertThat(BUILT_IN.attachments())
                .allMatch(part -> BUILT_IN.weapons().stream().anyMatch(part::fits))
                .extracting(Attachment::model)
                .containsExactlyInAnyOrder(Attachment.Model.values());
    }

    @Test
    void aLoadoutKeepsOnlyWhatFitsAndOneForEachSocket() {
        Loadout wish = new Loadout(1001, 7, 0, 0, List.of(202, 105, 201, 104), List.of(201));

        assertThat(BUILT_IN.resolve(wish).primaryAttachments()).containsExactly(104, 202);
        assertThat(BUILT_IN.resolve(wish).secondaryAttachments()).isEmpty();
        assertThat(BUILT_IN.resolve(new Loadout(BUILT_IN.gun(1002, List.of(201)), 0, 0, 0))
                        .primary())
                .isEqualTo(1001);
    }

    @Test
    void aModsAttachmentNamesTheGunsThatItFitsAndLeavesThemPlayable() {
        Content content = DataFiles.parse("""
                {format: 2, attachment_id: 9, based_on: 401, fits: [1012], factors: {magazine: 0, aim: 0, mobility: 4}}""");
        Weapon fitted = content.weapon(content.gun(1012, List.of(9)));

        assertThat(content.gun(1001, List.of(9))).isEqualTo(1001);
        assertThat(List.of(
                        fitted.magazine(),
                        fitted.handling().aimTicks(),
                        fitted.handling().mobility()))
                .containsExactly(1, 1, Fixed.ONE);
    }

    @Test
    void anOldModKeepsItsIdsAndTheNumbersThatItWasBasedOn() {
        Content content = DataFiles.parse("[{weapon_id: 1006, based_on: 1004}, {tuning: {loadout: {primary: 1006}}}]");
        Weapon own = content.weapon(content.tuning().loadout().primary());

        assertThat(own.id()).isEqualTo(1006);
        assertThat(own.damage().near()).isEqualTo(14);
        assertThat(own.reloadTicks(6, false)).isEqualTo(Config.ticks(2300));
        assertThat(own.attachments()).isEmpty();
        assertThat(content.weapon(1013).name()).isEqualTo(BUILT_IN.weapon(1006).name());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {weapon_id: 9, based_on: 1001, automatic: false, burst: 3}     | "burst" is new in format 2; add "format": 2
            {weapon_id: 9, based_on: 1005, bullet: {splash: 400}}          | "splash" is new in format 2; add "format": 2
            {weapon_id: 9, based_on: 1012}                                 | add "format": 2, as for a newer built-in one
            {format: 2, weapon_id: 1001, selector: ['burst']}              | "burst" is 1; give it 2 shots or more
            {format: 2, weapon_id: 1001, attachments: [7]}                 | there is no attachment 7
            {format: 2, weapon_id: 1001, on_hit: ['apply_buff:7']}         | there is no buff 7
            {format: 2, attachment_id: 101, fits: [7]}                     | there is no weapon 7
            {format: 2, attachment_id: 101, model: 'grip'}                 | goes in the socket "grip"
            """)
    void aMistakeNamesItsRemedy(String text, String message) {
        assertThatThrownBy(() -> DataFiles.parse(text))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(message);
    }

    @Test
    void aBurstThatCanNeverBeFiredIsAWarning(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("mod.json"), "{format: 2, weapon_id: 1001, burst: 3}");

        assertThat(DataFiles.check(file).warnings()).singleElement().asString().contains("fires no bursts");
    }

    /** More of each is better. */
    private static List<Integer> merits(Weapon weapon) {
        Weapon.Handling handling = weapon.handling();
        return List.of(
                weapon.magazine(),
                weapon.damage().nearRange(),
                handling.mobility(),
                -handling.aimTicks(),
                -handling.drawTicks(),
                -weapon.reloadTicks(1, true),
                -weapon.spread().hip(),
                -weapon.spread().aimed(),
                -Math.abs(weapon.recoil().kick(0).pitch()),
                -weapon.noise(),
                handling.zoom());
    }

    private static List<List<Attachment>> choices(Weapon weapon) {
        List<List<Attachment>> choices = new ArrayList<>(List.of(List.of()));
        for (Attachment.Socket socket : Attachment.Socket.values()) {
            for (List<Attachment> before : List.copyOf(choices)) {
                BUILT_IN.attachmentsFor(weapon).stream()
                        .filter(part -> part.socket() == socket)
                        .forEach(part -> choices.add(
                                Stream.concat(before.stream(), Stream.of(part)).toList()));
            }
        }
        return choices;
    }
}
