package sirocco.core.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static sirocco.core.data.SampleData.CHARGE;
import static sirocco.core.data.SampleData.save;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import sirocco.core.content.Content;
import sirocco.core.content.OnHit;
import sirocco.core.content.Phase;
import sirocco.core.content.Skill;
import sirocco.core.content.Weapon;
import sirocco.core.field.Interval;
import sirocco.core.io.UserError;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.query.Overlap;
import sirocco.core.random.Xoshiro;

class DataFilesTest {
    @TempDir
    Path folder;

    @Test
    void theChargeLoadsAsItStands() {
        Skill charge = DataFiles.parse(CHARGE).skill(40107);

        assertThat(List.of(charge.range(), charge.cooldown())).containsExactly(Fixed.of(6), 1080);
        assertThat(charge.phases())
                .containsExactly(
                        new Phase.Windup(30, false),
                        new Phase.Dash(18, Fixed.centimetres(350)),
                        new Phase.Hit(
                                0,
                                Phase.Target.ENEMIES,
                                Overlap.Shape.CAPSULE,
                                Fixed.centimetres(90),
                                Fixed.of(2),
                                0,
                                0,
                                0,
                                new Interval(40, 60),
                                0,
                                List.of(new OnHit(OnHit.Kind.STUN, 60), new OnHit(OnHit.Kind.APPLY_BUFF, 2001))))
                .isEqualTo(DataFiles.builtIn().skill(40107).phases());
    }

    static Stream<String> spellings() {
        return Stream.of(
                "[" + CHARGE + ",]",
                CHARGE.replace("\n", "\r\n"),
                CHARGE.replace("\n", "\r"),
                "/* A charge. */ # by Ada\n" + CHARGE.replace("\n", " // é\n"),
                CHARGE.replace(" }", ", }").replace("\"]", "\",]"),
                CHARGE.replaceAll("(?<=[ \\[])(\\d+)", "$1.0").replace(":500", ": 500.00"),
                CHARGE.replace("9000", "9e3").replace("350", "350.00000000000006"),
                CHARGE.replace("capsule", "Capsule")
                        .replace("windup", "WINDUP")
                        .replace("direction", "DiReCtIoN")
                        .replace("stun", "STUN"),
                CHARGE.replace("\"skill_id\": 40107,", "").replace("} ] }", "} ], \"skill_id\": 40107 }"),
                CHARGE.replace(
                        "{ \"skill_id\"", "{ \"$schema\": \"../skill.schema.json\", \"format\": 1, \"skill_id\""),
                CHARGE.replaceAll("\"(\\w+)\":", "$1:").replace('"', '\''),
                CHARGE + "\u001a");
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void anotherSpellingGivesTheSameContent(String text) throws IOException {
        assertThat(text).isNotEqualTo(CHARGE);
        assertThat(DataFiles.load(save(folder, "charge.json", text))).isEqualTo(DataFiles.parse(CHARGE));
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, true",
        "UTF-16LE, true",
        "UTF-16LE, false",
        "UTF-16BE, true",
        "UTF-16BE, false",
        "UTF-32LE, true",
        "UTF-32BE, false",
        "windows-1252, false"
    })
    void anotherEncodingGivesTheSameContent(String charset, boolean marked) throws IOException {
        String text = CHARGE.replace("40107,", "40107, \"name\": \"Bélier – léger\",");
        Path file = Files.write(
                folder.resolve("charge.json"), ((marked ? "\uFEFF" : "") + text).getBytes(Charset.forName(charset)));

        assertThat(DataFiles.load(file)).isEqualTo(DataFiles.parse(text));
    }

    @Test
    void decimalsReachFixedPointExactlyAndTimesRoundUp() {
        Weapon weapon = DataFiles.parse("""
                        {"weapon_id": 7, "based_on": 1001, "interval": 83.34,
                         "bullet": {"speed": 199999.99}, "damage": {"head": 1.1}, "spread": {"hip": 22.5}}""").weapon(7);

        assertThat(weapon.bullet().speed()).as("more digits than a float holds").isEqualTo(131_071_993);
        assertThat(weapon.damage().head()).isEqualTo(72_089);
        assertThat(weapon.spread().hip()).isEqualTo(Angle.TURN / 16);
        assertThat(weapon.interval()).isEqualTo(11);
        assertThat(weapon.name()).isEqualTo("Weapon 7");
        assertThat(weapon.recoil()).isEqualTo(DataFiles.builtIn().weapon(1001).recoil());
    }

    @Test
    void aFolderAddsAndReplacesByIdInAnyOrderOfFiles() throws IOException {
        save(folder, "a/skill.JSON", CHARGE.replace("40107", "5").replace("2001", "9"));
        save(
                folder,
                "z.jsonc",
                "[{'buff_id': 9, 'type': 'silence', 'duration': 1}, {'buff_id': 2001, 'type': 'slow', 'duration': 1, 'amount': 1}]");
        save(folder, "tuning.json", "{'tuning': {'frag': {'count': 5}}}");
        for (String ignored : List.of("notes.txt", "._z.json", ".git/x.json", "skill.schema.json")) {
            save(folder, ignored, "not data");
        }
        Content content = DataFiles.load(folder);

        assertThat(content.skills()).hasSize(DataFiles.builtIn().skills().size() + 1);
        assertThat(content.skill(5).name()).isEqualTo("Skill 5");
        assertThat(content.buff(2001).amount()).isOne();
        assertThat(content.tuning().frag().count()).isEqualTo(5);
        assertThat(content.tuning().frag().damage())
                .isEqualTo(DataFiles.builtIn().tuning().frag().damage());
    }

    @Test
    void theCanonicalFormReadsBackToItselfAndBytesToTheSameContent() {
        Content content = DataFiles.parse(CHARGE.replace("40107,", "77, 'name': 'A \"b\" \\\\ ü',"));

        assertThat(DataFiles.parse(content.canonical())).isEqualTo(content);
        assertThat(DataFiles.fromBytes(DataFiles.toBytes(content))).isEqualTo(content);
    }

    @Test
    void theSampleOfFormatOneStillLoadsOverTheNumbersThatItLacks() throws IOException {
        try (InputStream sample = getClass().getResourceAsStream("format-1.json")) {
            String then = DataFiles.parse("{format: 2, tuning: {life: {health: 77, respawn: 1}}}")
                    .canonical();
            int tuning = then.lastIndexOf('{', then.lastIndexOf("\"tuning\""));
            int modes = then.lastIndexOf('{', then.indexOf("\"mode_id\""));
            String underlay = "[" + then.substring(tuning, then.lastIndexOf(',', modes)) + "]";
            Content content = DataFiles.fromBytes(sample.readAllBytes(), underlay);

            assertThat(content.weapons()).extracting(Weapon::id).containsExactly(1001, 1003);
            assertThat(content.weapon(1001).interval()).isEqualTo(11);
            assertThat(content.skill(40107).phases())
                    .isEqualTo(DataFiles.parse(CHARGE).skill(40107).phases());
            assertThat(content.tuning().life().respawnTicks()).isEqualTo(600);
            assertThat(content.tuning().life().health()).isEqualTo(77);
        }
    }

    @Test
    void damagedBytesAreRefusedOrReadButNeverCrash() {
        byte[] sound = DataFiles.toBytes(DataFiles.builtIn());
        byte[] likely = "{}[],:\"-.0e9 n".getBytes(StandardCharsets.US_ASCII);
        Xoshiro random = new Xoshiro(4);
        int refused = 0;
        for (int trial = 0; trial < 400; trial++) {
            byte[] bytes = Arrays.copyOf(sound, trial % 10 == 0 ? random.nextInt(1, sound.length) : sound.length);
            bytes[random.nextInt(0, bytes.length - 1)] =
                    trial % 4 == 0 ? (byte) random.nextU32() : likely[random.nextInt(0, likely.length - 1)];
            Throwable failure = catchThrowable(() -> DataFiles.fromBytes(bytes));
            if (failure != null) {
                assertThat(failure).isInstanceOf(UserError.class);
                refused++;
            }
        }

        assertThat(refused).isGreaterThan(300);
        assertThatThrownBy(() -> DataFiles.fromBytes("[]".getBytes(StandardCharsets.UTF_8)))
                .hasMessageContaining("incomplete");
    }

    @Test
    void thePublishedSchemasAreThoseOfTheLoader() {
        assertThat(DataFiles.schemas())
                .hasSize(EntryKind.values().length)
                .allSatisfy((name, schema) -> assertThat(Path.of("../docs/schemas", name))
                        .as("refresh it with: sirocco-tools schemas --out docs/schemas")
                        .content(StandardCharsets.UTF_8)
                        .isEqualTo(schema));
    }
}
