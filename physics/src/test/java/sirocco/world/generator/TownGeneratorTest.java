package sirocco.world.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import sirocco.core.config.Config;
import sirocco.core.io.AtomicFile;
import sirocco.core.level.Area;
import sirocco.core.level.Level;
import sirocco.core.level.Marker;
import sirocco.core.level.Placement;
import sirocco.core.level.Theme;
import sirocco.core.level.TownCode;
import sirocco.core.level.TownSize;
import sirocco.world.Maps;
import sirocco.world.check.MapCheck;
import sirocco.world.compiler.PropCatalogue;
import sirocco.world.generator.layout.Clearing;
import sirocco.world.generator.layout.TownLayout;
import sirocco.world.generator.recipe.Dice;
import sirocco.world.generator.recipe.PropGroup;
import sirocco.world.generator.recipe.Recipe;
import sirocco.world.generator.recipe.Sketch;
import sirocco.world.generator.recipe.Sketchbook;
import sirocco.world.generator.recipe.TownStyle;
import sirocco.world.plan.Plan;

class TownGeneratorTest {
    /** One of each theme and of each size. */
    private static final List<Maps.CompiledMap> TOWNS = Stream.of("medina:1:small", "harbour:7", "village:8:large")
            .map(Maps::compile)
            .toList();

    static List<String> names() {
        return TOWNS.stream().map(Maps.CompiledMap::name).toList();
    }

    /** They hold every computer to the same towns. A change to the recipes, the props or the compiler moves them. */
    @Test
    void theTownsHaveTheirPinnedHashes() {
        assertThat(TOWNS)
                .extracting(town -> Long.toHexString(town.level().hash()))
                .containsExactly("d9c0da9addeea4a3", "34d9deb237bc7c52", "fa101f525dc85946");
    }

    @Test
    void aCodeGivesTheSameTownAgainAndTheNextSeedAnother() {
        Level first = town("medina:1:small").level();

        assertThat(Maps.load(" Medina:01:SMALL ").level()).isEqualTo(first);
        assertThat(Maps.load("medina:2:small").level().hash()).isNotEqualTo(first.hash());
    }

    @ParameterizedTest
    @MethodSource("names")
    void aTownPassesTheChecksAndSeatsEveryoneInEveryMode(String name) {
        Level level = town(name).level();
        int side = Config.MAX_PLAYERS / 2;

        assertThat(new MapCheck(level).firstFailure()).isEmpty();
        assertThat(level.theme()).isEqualTo(TownCode.parse(name).theme());
        assertThat(level.objectives()).hasSize(3);
        assertThat(level.markers())
                .extracting(Marker::role)
                .hasSameElementsAs(EnumSet.complementOf(EnumSet.of(Marker.Role.TARGET)));
        assertThat(level.markers(Marker.Role.ATTACKER_SPAWN)).hasSize(side);
        assertThat(level.markers(Marker.Role.DEFENDER_SPAWN)).hasSize(side);
        for (int team : List.of(0, 1)) {
            assertThat(level.spawns()).filteredOn(spawn -> spawn.team() == team).hasSizeGreaterThanOrEqualTo(side);
        }
    }

    @ParameterizedTest
    @MethodSource("names")
    void aTownHasItsTowerHighGroundAndManyNames(String name) {
        Level level = town(name).level();
        String tower = TownStyle.of(level.theme())
                .all(PropGroup.Use.TOWER)
                .get(0)
                .props()
                .get(0)
                .kind();

        assertThat(level.placements())
                .extracting(Placement::kind)
                .anyMatch(tower::equalsIgnoreCase)
                .contains("ROOM", "STAIRS");
        assertThat(level.areas().stream().map(Area::name).distinct()).hasSizeGreaterThan(20);
    }

    @ParameterizedTest
    @MethodSource("names")
    void itsPlanFileGivesTheSameLevel(String name, @TempDir Path folder) throws IOException {
        Path file = folder.resolve("mine.json");
        AtomicFile.write(file, Plan.FILE.write(town(name).plan()));

        assertThat(Maps.load(file.toString()).level()).isEqualTo(town(name).level());
    }

    @ParameterizedTest
    @EnumSource(Theme.class)
    void aStyleNamesOnlyPropsThatItsThemeHas(Theme theme) {
        PropCatalogue catalogue = new PropCatalogue(theme);

        assertThat(TownStyle.of(theme).props().values().stream()
                        .flatMap(List::stream)
                        .flatMap(group -> group.props().stream()))
                .isNotEmpty()
                .allMatch(
                        member -> catalogue.size(member.kind(), member.width()).width() > 0);
    }

    /** A sketch that seldom fits would fail only the seeds that draw it. */
    @ParameterizedTest
    @EnumSource(Theme.class)
    void everySketchFitsAtEverySizeAndSymmetry(Theme theme) {
        TownStyle style = TownStyle.of(theme);
        for (TownSize size : TownSize.values()) {
            for (Sketch sketch : Sketchbook.BUILT_IN.suitedTo(style, size)) {
                for (Plan.Symmetry symmetry :
                        sketch.symmetries().stream().distinct().toList()) {
                    Recipe recipe = new Recipe(
                            theme,
                            style,
                            size,
                            sketch,
                            symmetry,
                            style.weathers().get(0));
                    Dice dice = new Dice(1);

                    assertThat(IntStream.range(0, 200)
                                    .anyMatch(tries ->
                                            TownLayout.draw(recipe, dice).isPresent()))
                            .as("%s, %s, %s", sketch.name(), size, symmetry)
                            .isTrue();
                }
            }
        }
    }

    @Test
    void aVillageClimbsAStoreyOrMoreFromItsValley() {
        for (int seed = 0; seed < 10; seed++) {
            Dice dice = new Dice(seed);
            Recipe recipe = Recipe.draw(Theme.VILLAGE, TownSize.MEDIUM, dice);
            TownLayout layout = Stream.generate(
                            () -> TownLayout.draw(recipe, dice).orElse(null))
                    .filter(drawn -> drawn != null)
                    .findFirst()
                    .orElseThrow();

            assertThat(layout.grid().clearings().stream()
                            .mapToInt(Clearing::highest)
                            .max()
                            .orElseThrow())
                    .isGreaterThanOrEqualTo(recipe.style().land().level() + 340);
        }
    }

    private static Maps.CompiledMap town(String name) {
        return TOWNS.get(names().indexOf(name));
    }
}
