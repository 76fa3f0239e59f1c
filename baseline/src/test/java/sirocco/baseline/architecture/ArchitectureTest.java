package sirocco.baseline.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

/** The hard rules hold for the product, and each one catches a fixture that breaks it. */
class ArchitectureTest {
    private static final List<String> LOGIC = List.of("world", "physics", "player", "weapons", "rules", "ai");
    static final List<String> SUBSYSTEMS = Stream.concat(
                    LOGIC.stream(), Stream.of("net", "render", "fx", "audio", "ui"))
            .toList();

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/sirocco/baseline/"))
            .importPackages("sirocco");

    private static final ArchRule NO_UNSEEDED_RANDOM = noClasses()
            .should()
            .callMethod(Math.class, "random")
            .orShould()
            .callMethod(StrictMath.class, "random")
            .orShould()
            .dependOnClassesThat()
            .haveNameMatching("java\\.util\\.(.*Random|random\\..*)");

    private static final ArchRule NO_AWT = noClasses()
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage("java.awt..", "javax.swing..", "javax.imageio..");

    private static final ArchRule ONLY_RENDER_DRAWS = noClasses()
            .that()
            .resideOutsideOfPackage("sirocco.render..")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage("org.lwjgl.opengl..", "org.lwjgl.glfw..", "org.lwjgl.egl..");

    @ParameterizedTest
    @FieldSource("SUBSYSTEMS")
    void aSubsystemKnowsOnlyItselfAndTheCore(String subsystem) {
        keepsToItself("sirocco." + subsystem).check(PRODUCT);
    }

    @Test
    void logicIsDeterministic() {
        List<JavaClass> logic = PRODUCT.stream()
                .filter(type -> LOGIC.contains(type.getPackageName().split("\\.")[1])
                        || type.getPackageName().matches("sirocco\\.core\\.(match|state)"))
                .toList();
        assertThat(logic).hasSizeGreaterThan(50);
        assertThat(LogicRules.check(logic.stream().map(JavaClass::reflect))).isEmpty();
    }

    @Test
    void randomNumbersComeFromOurGenerators() {
        NO_UNSEEDED_RANDOM.check(PRODUCT);
    }

    @Test
    void graphicsCallsStayInTheRenderer() {
        NO_AWT.check(PRODUCT);
        ONLY_RENDER_DRAWS.check(PRODUCT);
    }

    @Test
    void nothingOutsideRulesAsksWhichModeItIs() {
        assertThat(KnowledgeRules.askTheMode(PRODUCT)).isEmpty();
        assertThat(List.of(
                        RuleBreakers.ReadsAModesKind.class,
                        RuleBreakers.ComparesAMode.class,
                        RuleBreakers.SwitchesOnAModesId.class))
                .allMatch(fixture -> !KnowledgeRules.askTheMode(new ClassFileImporter().importClasses(fixture))
                        .isEmpty());
    }

    @Test
    void onlyOnePackageKnowsOldVersions() {
        assertThat(KnowledgeRules.knowOldVersions(PRODUCT)).isEmpty();
        assertThat(List.of(
                        RuleBreakers.AsksForTheVersion.class,
                        RuleBreakers.MakesAVersion.class,
                        RuleBreakers.ReadsAnOldHeader.class))
                .allMatch(fixture -> !KnowledgeRules.knowOldVersions(new ClassFileImporter().importClasses(fixture))
                        .isEmpty());
    }

    @Test
    void everyPackageSaysWhatItIsFor() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(".."))) {
            assertThat(files.filter(file -> file.toString().endsWith(".java"))
                            .filter(file -> file.toString().replace('\\', '/').contains("/src/main/java/"))
                            .map(file -> file.resolveSibling("package-info.java"))
                            .distinct())
                    .isNotEmpty()
                    .allMatch(Files::exists);
        }
    }

    @Test
    void noTwoTopLevelClassesShareAName() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(".."))) {
            List<Path> sources = files.filter(
                            file -> file.toString().replace('\\', '/').matches(".*/src/(main|test)/java/.*\\.java"))
                    .toList();

            assertThat(sources).hasSizeGreaterThan(500);
            assertThat(sharingAName(sources)).isEmpty();
        }
    }

    @Test
    void theNameRuleCatchesAPair() {
        List<Path> pair = List.of(Path.of("fx", "Part.java"), Path.of("world", "Part.java"));
        List<Path> others = List.of(
                Path.of("fx", "Gun.java"), Path.of("fx", "package-info.java"), Path.of("world", "package-info.java"));

        assertThat(sharingAName(Stream.concat(pair.stream(), others.stream()).toList()))
                .containsExactly(pair);
    }

    @Test
    void eachImportRuleCatchesItsFixture() {
        assertBroken(keepsToItself(getClass().getPackageName()), RuleBreakers.ImportsASubsystem.class);
        assertBroken(NO_UNSEEDED_RANDOM, RuleBreakers.CallsMathRandom.class);
        assertBroken(NO_UNSEEDED_RANDOM, RuleBreakers.MakesARandom.class);
        assertBroken(NO_AWT, RuleBreakers.UsesAwt.class);
        assertBroken(ONLY_RENDER_DRAWS, RuleBreakers.CallsOpenGl.class);
    }

    @ParameterizedTest
    @CsvSource({
        "Multiplies, floating point",
        "CallsAFloatHelper, floating point",
        "ReadsTheClock, clock",
        "StartsAThread, thread",
        "MakesAHashMap, unordered container",
        "CallsSetOf, unordered container",
        "CountsInAStatic, mutable static",
        "SharesAVector, mutable static"
    })
    void eachLogicRuleCatchesItsFixture(String fixture, String fault) throws ClassNotFoundException {
        assertThat(LogicRules.check(Stream.of(Class.forName(RuleBreakers.class.getName() + "$" + fixture))))
                .isNotEmpty()
                .allMatch(found -> found.endsWith(": " + fault));
    }

    private static List<List<Path>> sharingAName(List<Path> sources) {
        return sources.stream()
                .filter(file -> !file.endsWith("package-info.java"))
                .collect(Collectors.groupingBy(Path::getFileName))
                .values()
                .stream()
                .filter(files -> files.size() > 1)
                .toList();
    }

    private static ArchRule keepsToItself(String own) {
        return noClasses()
                .that()
                .resideInAPackage(own + "..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("(?!" + Pattern.quote(own) + "\\.)sirocco\\.(?!core\\.).*");
    }

    private static void assertBroken(ArchRule rule, Class<?> fixture) {
        assertThat(rule.evaluate(new ClassFileImporter().importClasses(fixture)).hasViolation())
                .as(rule.getDescription())
                .isTrue();
    }
}
