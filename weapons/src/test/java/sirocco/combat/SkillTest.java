package sirocco.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sirocco.core.config.Config;
import sirocco.core.input.Input;
import sirocco.core.level.Surface;
import sirocco.core.math.Fixed;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.Buff;
import sirocco.core.state.Vitals;
import sirocco.core.vocabulary.Topics;

class SkillTest {
    private static final int STIM = 40101;
    private static final int INCENDIARY = 40103;
    private static final int JAMMER = 40105;
    private static final int CHARGE = 40107;

    @Test
    void theChargeWindsUpDashesHitsStunsAndSlows() {
        Bout bout = new FiringRange().open();
        Fighter caster = bout.caster(CHARGE);
        Fighter target = bout.enemy(0, 550);
        List<Integer> phaseTicks = new ArrayList<>();
        int start = bout.state.tick() + 1;
        bout.simulation.bus().on(Topics.SKILL_PHASE, phase -> phaseTicks.add(bout.state.tick() - start));
        caster.act(Input.FIRST_SKILL);
        bout.runUntil(() -> caster.activity() == Activity.READY);

        assertThat(phaseTicks).containsExactly(0, 30, 48);
        assertThat(caster.north()).isCloseTo(350, within(1));
        assertThat(target.health()).isBetween(40, 60);
        assertThat(target.buffs()).containsExactlyInAnyOrder(2001, 2006);
        bout.run(1);
        assertThat(bout.runUntil(() -> target.get(Vitals.STUNNED) == 0)).isEqualTo(Config.ticks(500));
        assertThat(target.get(Vitals.SPEED)).isEqualTo(Fixed.ratio(65, 100));
    }

    @ParameterizedTest
    @CsvSource({"595, true", "605, false"})
    void nobodyIsHitBeyondTheRangeThoughTheShapeReachesThem(int north, boolean hit) {
        Bout bout = new FiringRange().open();
        Fighter caster = bout.caster(CHARGE);
        bout.enemy(0, north);
        caster.act(Input.FIRST_SKILL);

        assertThat(!bout.runMillis(600).hurts.isEmpty()).isEqualTo(hit);
    }

    @Test
    void dashAndHitStopAtAThinWall() {
        Bout bout = new FiringRange().wall(Surface.WOOD, 200, 2).open();
        Fighter caster = bout.caster(CHARGE);
        bout.enemy(0, 260);
        caster.act(Input.FIRST_SKILL);

        assertThat(bout.runMillis(600).hurts).isEmpty();
        assertThat(caster.north()).isBetween(160, 170);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 30, 55})
    void aDashEndsAtAPlayerAndHitsThem(int east) {
        Bout bout = new FiringRange().open();
        Fighter caster = bout.caster(CHARGE);
        Fighter target = bout.enemy(east, 150);
        caster.act(Input.FIRST_SKILL);

        assertThat(bout.runMillis(600).victims()).containsExactly(target.slot);
        assertThat(caster.north()).isBetween(80, 125);
    }

    @Test
    void aDashOfOneTickNeitherPassesAPlayerNorLeavesTheRange() {
        FiringRange range =
                new FiringRange().data(skill("direction", 900, "{'type': 'dash', 'distance': 5000, 'duration': 1}"));
        Bout open = range.open();
        Fighter free = open.caster(1).act(Input.FIRST_SKILL);
        Bout crowded = range.open();
        Fighter blocked = crowded.caster(1);
        crowded.enemy(0, 600);
        blocked.act(Input.FIRST_SKILL);
        open.run(1);
        crowded.run(1);

        assertThat(free.north()).isCloseTo(900, within(2));
        assertThat(blocked.north()).isBetween(525, 540);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'shape': 'capsule', 'radius': 50, 'length': 700 | 1 2",
                "'shape': 'sector', 'radius': 500, 'angle': 100 | 1 3",
                "'shape': 'sphere', 'radius': 500 | 1 3 4",
                "'shape': 'box', 'length': 800, 'width': 500 | 1 2 3"
            })
    void eachShapeHitsThoseInsideItInSlotOrder(String shape, String slots) {
        Bout bout = new FiringRange()
                .data(skill("direction", 2000, "{'type': 'hit', 'damage': 10, " + shape + "}"))
                .open();
        Fighter caster = bout.caster(1);
        bout.enemy(0, 400);
        bout.enemy(0, 700);
        bout.enemy(220, 250);
        bout.enemy(0, -300);
        bout.friend(0, 200);
        caster.act(Input.FIRST_SKILL);

        assertThat(bout.victims().stream().map(String::valueOf)).containsExactly(slots.split(" "));
    }

    @Test
    void aPointCastLandsWhereTheCasterLooksAndItsBurnsStack() {
        Bout bout = new FiringRange().open();
        Fighter caster = bout.caster(INCENDIARY);
        Fighter inFlames = bout.enemy(200, 1500);
        bout.enemy(200, 700);
        caster.aimAt(0, 0, -1500).act(Input.FIRST_SKILL);
        bout.runMillis(1400);

        assertThat(bout.victims()).containsOnly(inFlames.slot);
        assertThat(inFlames.row.buffs.get(0).get(Buff.STACKS)).isEqualTo(3);
    }

    @Test
    void aPointCastAtTheHorizonFallsAtTheEndOfItsRange() {
        Bout bout = new FiringRange().open();
        Fighter caster = bout.caster(INCENDIARY);
        Fighter within = bout.enemy(100, 2400);
        bout.enemy(100, 2600);
        caster.act(Input.FIRST_SKILL);

        assertThat(bout.runMillis(700).victims()).containsExactly(within.slot);
        assertThat(-FiringRange.toCm(caster.get(Arms.TARGET_Z))).isCloseTo(2500, within(25));
    }

    @Test
    void aSkillWaitsForItsCooldown() {
        Bout bout = new FiringRange().open();
        Fighter caster = bout.caster(CHARGE).act(Input.FIRST_SKILL);
        bout.run(Config.ticks(9000) - 3);

        assertThat(caster.act(Input.FIRST_SKILL).activity()).isEqualTo(Activity.READY);
        bout.run(1);
        assertThat(caster.act(Input.FIRST_SKILL).activity()).isEqualTo(Activity.CAST);
    }

    @ParameterizedTest
    @CsvSource({"40101, MELEE, 0", "40107, CAST, 1079"})
    void onlyACancelableWindupGivesWayAndThenCostsNothing(int skill, Activity activity, int cooldown) {
        Fighter caster =
                new FiringRange().open().caster(skill).act(Input.FIRST_SKILL).act(Input.MELEE);

        assertThat(caster.activity()).isEqualTo(activity);
        assertThat(caster.get(Arms.FIRST_COOLDOWN)).isEqualTo(cooldown);
    }

    @Test
    void aStunBreaksOffADashAndKeepsTheCooldown() {
        Bout bout = new FiringRange().open();
        Fighter caster = bout.caster(CHARGE);
        Fighter enemy = bout.enemy(0, 550);
        caster.act(Input.FIRST_SKILL);
        bout.run(34).buff(enemy, caster, 2006).runMillis(400);

        assertThat(caster.north()).isBetween(80, 140);
        assertThat(bout.hurts).isEmpty();
        assertThat(caster.get(Arms.FIRST_COOLDOWN)).isPositive();
    }

    @Test
    void theJammerSilencesSkillsButNotGuns() {
        Bout bout = new FiringRange().open();
        Fighter jammer = bout.caster(JAMMER);
        Fighter enemy = bout.enemy(1000, -1500);
        jammer.act(Input.FIRST_SKILL);
        bout.runMillis(400);

        assertThat(enemy.act(Input.FIRST_SKILL).activity()).isEqualTo(Activity.READY);
        enemy.shoot();
        assertThat(bout.shots).hasSize(1);
        assertThat(jammer.buffs()).isEmpty();
    }

    @Test
    void theStimHealsAndQuickens() {
        Bout bout = new FiringRange().open();
        Fighter caster = bout.caster(STIM);
        Fighter plain = bout.friend(300, 0);
        bout.hurt(caster, caster, 70).run(1);
        caster.act(Input.FIRST_SKILL);
        bout.runMillis(800);
        caster.move = Input.FORWARD;
        plain.move = Input.FORWARD;
        bout.runMillis(3000);

        assertThat(caster.health()).isEqualTo(80);
        assertThat(caster.north() / (double) plain.north()).isCloseTo(1.2, within(0.02));
    }

    @Test
    void damageAndCritsAreRolledAcrossTheirWholeRange() {
        Bout bout = new FiringRange()
                .data(
                        skill(
                                "self",
                                500,
                                "{'type': 'hit', 'shape': 'sphere', 'radius': 300, 'damage': [10, 12], 'crit_chance': 25, 'on_hit': ['heal:100']}"))
                .open();
        Fighter caster = bout.caster(1);
        bout.enemy(0, 200);
        for (int cast = 0; cast < 400; cast++) {
            caster.act(Input.FIRST_SKILL).act(Input.NO_ACTION);
        }

        assertThat(bout.hurts)
                .hasSize(400)
                .filteredOn(hurt -> !hurt.critical())
                .extracting(Bout.Hurt::amount)
                .containsOnly(10, 11, 12);
        assertThat(bout.hurts)
                .filteredOn(Bout.Hurt::critical)
                .hasSizeBetween(70, 130)
                .extracting(Bout.Hurt::amount)
                .containsOnly(15, 16, 18);
    }

    @Test
    void theModdingPagesExampleDoesWhatItSays() throws IOException {
        String example = Files.readString(Path.of("../docs/examples/war-cry/war-cry.json"));
        Bout bout = new FiringRange().data(example).open();
        Fighter caster = bout.caster(50001);
        Fighter enemy = bout.enemy(0, 700);
        Fighter friend = bout.friend(0, -400);
        caster.act(Input.FIRST_SKILL);
        bout.runMillis(600);

        assertThat(Files.readString(Path.of("../docs/modding.md"))).contains(example);
        assertThat(List.of(enemy.buffs(), friend.buffs(), caster.buffs()))
                .containsExactly(List.of(3001), List.of(2002), List.of(2002));
    }

    private static String skill(String cast, int range, String phase) {
        return "{'skill_id': 1, 'cast': {'type': '" + cast + "', 'range': " + range + ", 'cd': 0}, 'phases': [" + phase
                + "]}";
    }
}
