package sirocco.tools.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Each of {@code botcheck}'s checks passes at its bar, and fails just past it. */
class BarsTest {

    @Test
    void ofAFight() {
        assertThat(Check.of(fight(0, counts("dash", 1)))).hasSize(10).allMatch(Check::passed);
        assertThat(Check.of(fight(1, counts("dash", 0)))).hasSize(10).noneMatch(Check::passed);
    }

    @Test
    void ofAFightWithoutSkills() {
        assertThat(Check.of(fight(0, new TreeMap<>()))).allMatch(Check::passed);
        assertThat(Check.of(fight(1, new TreeMap<>())))
                .noneMatch(Check::passed)
                .extracting(Check::name)
                .contains("kills by a blow");
    }

    @Test
    void ofABomb() {
        assertThat(bomb(40, 1)).hasSize(2).allMatch(Check::passed);
        assertThat(bomb(60, 1)).allMatch(Check::passed);
        assertThat(bomb(39.9, 0)).noneMatch(Check::passed);
        assertThat(bomb(60.1, 0)).noneMatch(Check::passed);
    }

    @Test
    void ofFlags() {
        assertThat(flags(20)).hasSize(2).allMatch(Check::passed);
        assertThat(flags(19)).noneMatch(Check::passed);
    }

    @Test
    void ofWaves() {
        assertThat(waves(0).checks()).hasSize(7).allMatch(Check::passed);
        assertThat(waves(1).checks()).noneMatch(Check::passed);
    }

    /** With {@code past} at 1, every figure is a step on the wrong side of its bar. */
    private static BotFindings fight(int past, SortedMap<String, Integer> casts) {
        double step = past * 0.02;
        return new BotFindings(
                "tdm",
                20,
                0.49 + step,
                5 + step,
                10,
                past,
                18 - past,
                18 - past,
                60 + step,
                50,
                70,
                2.99 + step,
                80 - step,
                50,
                100,
                5,
                1 - past,
                counts("rifle", 1 - past),
                casts,
                new TreeMap<>(),
                null);
    }

    private static List<Check> bomb(double attackersWinPercent, int timeOuts) {
        SortedMap<String, Integer> endings = new TreeMap<>(Map.of("elimination", 99, "time", timeOuts));
        return Check.of("snd", new ObjectiveFindings(100, attackersWinPercent, endings, new TreeMap<>()), 20);
    }

    private static List<Check> flags(int count) {
        SortedMap<String, Integer> changes = new TreeMap<>(Map.of("captured", count, "returned", count));
        return Check.of("ctf", new ObjectiveFindings(0, 0, new TreeMap<>(), changes), 20);
    }

    private static WaveFindings waves(int past) {
        return new WaveFindings(
                "survival",
                List.of(9, 3 - past),
                past,
                900,
                300 + past,
                5,
                1 - past,
                1 - past,
                0.49 + past * 0.02,
                past,
                new TreeMap<>());
    }

    private static SortedMap<String, Integer> counts(String name, int count) {
        return new TreeMap<>(Map.of(name, count));
    }
}
