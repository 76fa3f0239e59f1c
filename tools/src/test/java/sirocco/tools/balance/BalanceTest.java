package sirocco.tools.balance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import sirocco.app.wiring.Simulations;
import sirocco.core.content.Content;
import sirocco.core.content.Weapon;
import sirocco.core.data.DataFiles;

class BalanceTest {
    private static final Content BUILT_IN = DataFiles.builtIn();
    private static final List<Weapon> GUNS =
            Stream.of(1001, 1002, 1003, 1005, 1012).map(BUILT_IN::weapon).toList();

    @Test
    void aGunThatWinsEverywhereAndThoseThatItBeatsAreNamedButNoLauncherOrSidearm() {
        DuelTable table = new DuelTable(GUNS, (range, first, second) -> first.id() == 1001 ? 51 : 50);

        assertThat(table.unbeaten()).containsExactly("Simoom rifle");
        assertThat(table.outclassed()).containsExactly("Gibli SMG by Simoom rifle", "Khamsin marksman by Simoom rifle");
    }

    @Test
    void oneRangeLostIsEnoughAndSoIsTwiceTheShareOfKills() {
        DuelTable table = new DuelTable(GUNS, (range, first, second) -> range == 3 ? 49 : 90);

        assertThat(BalanceReport.of(table, 1, Map.of(1001, 40, 1002, 30, 1005, 30), 1, "")
                        .passed())
                .isTrue();
        assertThat(BalanceReport.of(table, 1, Map.of(1001, 41, 1002, 30, 1005, 29), 1, "")
                        .checks())
                .filteredOn(check -> !check.passed())
                .flatExtracting(BalanceReport.Verdict::offenders)
                .containsExactly("Simoom rifle");
    }

    @Test
    void duelsTellAStrongerGunFromAWeakerAndKeepTheirRange() {
        Content content = DataFiles.parse("{format: 2, weapon_id: 9, based_on: 1001, damage: {near: 5, far: 5}}");
        DuelGround ground = new DuelGround(new Simulations(), content, 30);

        assertThat(ground.fight(content.weapon(1001), content.weapon(9), 30)).isGreaterThan(85);
        assertThat(ground.fight(content.weapon(9), content.weapon(1001), 30)).isLessThan(15);
        assertThat(ground.fight(content.weapon(1004), content.weapon(1005), 30)).isLessThan(15);
    }

    @Tag("soak")
    @Test
    void theBuiltInGunsAreBalanced(@TempDir Path folder) {
        Path chart = folder.resolve("chart.png");

        assertThat(new CommandLine(new BalanceCommand()).execute("--chart", chart.toString()))
                .isZero();
        assertThat(chart).isNotEmptyFile();
    }
}
