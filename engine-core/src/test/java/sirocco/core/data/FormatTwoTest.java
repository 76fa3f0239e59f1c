package sirocco.core.data;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.core.data.SampleData.save;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sirocco.core.content.BuffType;
import sirocco.core.content.Content;
import sirocco.core.content.OnHit;
import sirocco.core.content.Phase;
import sirocco.core.json.Findings;
import sirocco.core.json.Problem;
import sirocco.core.json.Source;
import sirocco.core.math.Fixed;

class FormatTwoTest {
    private static final Content BUILT_IN = DataFiles.builtIn();

    @TempDir
    Path folder;

    private final Content sample =
            DataFiles.parse(Source.resource(getClass(), "format-2.json").text());

    @Test
    void aPatchChangesOnlyWhatItGives() {
        assertThat(sample.weapon(1002).damage().near()).isEqualTo(25);
        assertThat(sample.weapon(1002))
                .usingRecursiveComparison()
                .ignoringFields("damage.near")
                .isEqualTo(BUILT_IN.weapon(1002));
    }

    @Test
    void anEntryBuildsOnOnesOwnInAnyOrderAndSeesItsPatches() {
        assertThat(sample.weapon(1105).damage().near()).isEqualTo(25);
        assertThat(sample.weapon(1105).automatic()).isFalse();
        assertThat(sample.weapon(1105).magazine()).isEqualTo(12);
        assertThat(sample.weapon(1103).name()).isEqualTo("Weapon 1103");
    }

    @Test
    void everyKindHasBasedOnAndDropsWhatNoLongerBelongs() {
        assertThat(sample.skill(50003).cooldown()).isEqualTo(600);
        assertThat(sample.skill(50003).phases()).isEqualTo(BUILT_IN.skill(40101).phases());
        assertThat(sample.buff(3001))
                .isEqualTo(
                        new BuffType(3001, "Buff 3001", BuffType.Kind.SILENCE, 12, 0, 0, BuffType.Stacking.STACK, 3));
    }

    @Test
    void theCanonicalFormStandsAloneAndReadsBackToItself() {
        Content swapped = DataFiles.parse("{'format': 2, 'weapon_id': 1002, 'based_on': 1001}");

        for (Content content : List.of(sample, swapped)) {
            assertThat(DataFiles.fromBytes(DataFiles.toBytes(content))).isEqualTo(content);
            assertThat(DataFiles.parse(content.canonical())).isEqualTo(content);
        }
    }

    @Test
    void healthAndMovementCanBeTunedAndAFormatOneTuningGetsTodays() {
        Content old = DataFiles.parse("{tuning: {life: {respawn: 1000}}}");

        assertThat(sample.tuning().life().health()).isEqualTo(200);
        assertThat(sample.tuning().movement().sprintSpeed()).isEqualTo(Fixed.centimetres(1050));
        assertThat(old.tuning().movement()).isEqualTo(BUILT_IN.tuning().movement());
        assertThat(DataFiles.fromBytes(DataFiles.toBytes(old))).isEqualTo(old);
    }

    @Test
    void aWalkTooSlowToSlideFromIsAWarning() throws IOException {
        assertThat(check("{format: 2, tuning: {movement: {speed: 200}}}").warnings())
                .extracting(Problem::field)
                .containsExactly("tuning.movement.slide.entry");
    }

    @Test
    void inFormatOneBasedOnNamesTheUntouchedBuiltIn() {
        Content content = DataFiles.parse(
                "[{'weapon_id': 1001, 'based_on': 1001, 'magazine': 5}, {'weapon_id': 7, 'based_on': 1001}]");

        assertThat(content.weapon(1001).magazine()).isEqualTo(5);
        assertThat(content.weapon(7).magazine()).isEqualTo(BUILT_IN.weapon(1001).magazine());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {weapon_id: 1002, damage: {near: 25}}                          | 15 fields are missing. In format 1 this entry replaces the whole built-in weapon. To change only the fields that you give, add "format": 2 or "based_on": 1002
            [{weapon_id: 5, based_on: 6}, {weapon_id: 6, based_on: 1001}]  | To build on a weapon of your own, add "format": 2
            {tuning: {life: {health: 200}}}                                | "health" is new in format 2; add "format": 2
            {tuning: {movement: {speed: 700}}}                             | "movement" is new in format 2; add "format": 2
            {skill_id: 5, based_on: 40101}                                 | only a weapon can be based on another; add "format": 2
            {format: 2, buff_id: 5, based_on: 6}                           | expected the id of a buff (5, 2001,
            {format: 2, buff_id: 5, based_on: 5}                           | cycle: 5 -> 5
            [{format: 2, buff_id: 4, based_on: 5}, {format: 2, buff_id: 5, based_on: 6}, {format: 2, buff_id: 6, based_on: 5}] | cycle: 5 -> 6 -> 5
            [{format: 2, buff_id: 4, based_on: 5}, {buff_id: 5, type: 'stun', duration: -1}] | [1].duration: -1 is negative
            {format: 2, weapon_id: 1002, damage: {naer: 25}}               | did you mean "near"?
            {format: 2, weapon_id: 1002, damage: {far_range: 1}}           | mod.json:1: damage.far_range: "near_range"
            {format: 2, buff_id: 2004, type: 'slow', period: 5}            | belongs only where "type" is damage_over_time
            """)
    void oneMistakeGivesOneMessage(String text, String message) throws IOException {
        assertThat(check(text).problems()).singleElement().asString().contains(message);
    }

    @Test
    void damageThatRisesWithRangeIsAWarning() throws IOException {
        DataFiles.Report report = check("{weapon_id: 1108, based_on: 1001,\ndamage: {near: 10}}");

        assertThat(report.problems()).isEmpty();
        assertThat(report.warnings()).singleElement().asString().contains(":2: damage.near: damage rises with range");
        assertThat(check(BUILT_IN.canonical()).warnings()).isEmpty();
    }

    @Test
    void theRealRateIsNotedWhereItDiffers() throws IOException {
        assertThat(check("{weapon_id: 9, based_on: 1001, interval: 67}").notes())
                .extracting(Problem::message)
                .containsExactly(
                        "67 rounds up to 9 ticks, the same as 75, so it fires 800 shots a minute; 66 would give 900");
        assertThat(check("{weapon_id: 9, based_on: 1001, interval: 75}").notes())
                .isEmpty();
    }

    @Test
    void builtInEntriesDoNotCountAgainstTheLimit() throws IOException {
        Content full = DataFiles.parse(buffs(128));

        assertThat(full.buffs()).hasSize(128 + BUILT_IN.buffs().size());
        assertThat(DataFiles.fromBytes(DataFiles.toBytes(full))).isEqualTo(full);
        assertThat(check(buffs(129)).problems()).singleElement().asString().contains("limit of 128 buffs");
    }

    @Test
    void aLongChainIsRefusedAtTheLimit() throws IOException {
        String chain = IntStream.range(10_000, 20_000)
                .mapToObj(id -> "{format: 2, buff_id: " + id + ", based_on: " + (id + 1) + "}")
                .collect(Collectors.joining(",", "[", "]"));

        assertThat(check(chain).problems()).singleElement().asString().contains("limit of 128 buffs");
    }

    @Test
    void aLaterBuiltInMovesOutOfAnOldModsWayAndItsReferencesFollow() {
        String later = """
                [{format: 2, buff_id: 2900, name: 'Later', type: 'silence', duration: 100},
                 {format: 2, skill_id: 40900, cast: {type: 'self', cd: 1},
                  phases: [{type: 'hit', target: 'self', on_hit: ['apply_buff:2900']}]}]""";
        Library builtIn = DataFiles.standalone(
                List.of(new Source("now", BUILT_IN.canonical()), new Source("later", later)), List.of(), "");
        String mod = "[{buff_id: 2900, type: 'stun', duration: 1}, {buff_id: 2901, type: 'stun', duration: 1}]";
        Findings findings = new Findings();
        Content content = DataFiles.readMod(List.of(new Source("mod", mod)), builtIn, findings)
                .all()
                .content();

        assertThat(findings.problems()).isEmpty();
        assertThat(content.buff(2900).kind()).isEqualTo(BuffType.Kind.STUN);
        assertThat(content.buff(2902).name()).isEqualTo("Later");
        assertThat(((Phase.Hit) content.skill(40900).phases().get(0)).onHit())
                .containsExactly(new OnHit(OnHit.Kind.APPLY_BUFF, 2902));
    }

    /** Otherwise a copy of the built-in data would be taken for an old mod, and would double them. */
    @Test
    void everyLaterBuiltInIsWrittenInALaterFormat() {
        List<Draft> drafts = Draft.readAll(List.of(new Source("now", BUILT_IN.canonical())), new Findings());
        Library builtIn = DataFiles.standalone(List.of(new Source("now", BUILT_IN.canonical())), List.of(), "");

        assertThat(BuiltInIds.makeRoom(builtIn, drafts)).isSameAs(builtIn);
    }

    private static String buffs(int count) {
        return Stream.iterate(1, id -> id + 1)
                .limit(count)
                .map(id -> "{buff_id: " + id + ", type: 'stun', duration: 1}")
                .collect(Collectors.joining(",", "[", "]"));
    }

    private DataFiles.Report check(String text) throws IOException {
        return DataFiles.check(save(folder, "mod.json", text));
    }
}
