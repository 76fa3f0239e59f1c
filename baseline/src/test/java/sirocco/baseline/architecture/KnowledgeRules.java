package sirocco.baseline.architecture;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sirocco.core.content.ModeType;
import sirocco.core.match.Logic;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;

/** Finds code that asks what it is not to know: which mode is being played, or by which logic version. */
final class KnowledgeRules {
    private static final String LEGACY = "sirocco.net.legacy";

    /** They name a version in a header, a handshake and {@code --version}. */
    private static final List<String> NAME_THE_VERSION =
            List.of(LEGACY, "sirocco.net.replay", "sirocco.net.protocol", "sirocco.app.cli");

    private KnowledgeRules() {}

    /** Choosing a mode is allowed anywhere. Reading its kind, or comparing it with a known one, is not. */
    static List<String> askTheMode(JavaClasses classes) {
        return methods(classes, type -> !inPackages(type, List.of("sirocco.rules.mode", "sirocco.core.data")))
                .filter(method -> !method.getOwner().isEquivalentTo(Mode.class))
                .filter(method -> !method.getOwner().getName().startsWith(ModeType.class.getName()))
                .filter(method -> uses(method, ModeType.class, "kind")
                        || uses(method, ModeType.Kind.class, ".*")
                        || (uses(method, Mode.class, "[A-Z_]+") && uses(method, Mode.class, "equals"))
                        || (uses(method, Mode.class, "[A-Z_]+") && uses(method, MatchRules.class, "mode"))
                        || (readsAnId(method) && uses(method, String.class, "equals.*|hashCode|startsWith|contains")))
                .map(JavaCodeUnit::getFullName)
                .toList();
    }

    static List<String> knowOldVersions(JavaClasses classes) {
        Stream<String> askers = methods(classes, type -> !inPackages(type, NAME_THE_VERSION))
                .filter(method -> !method.getOwner().isEquivalentTo(Logic.class))
                .filter(method -> uses(method, Logic.class, "version|equals|kept"))
                .map(JavaCodeUnit::getFullName);
        Stream<String> makers = methods(classes, type -> !inPackages(type, List.of(LEGACY)))
                .filter(method -> !method.getOwner().isEquivalentTo(Logic.class))
                .filter(method -> uses(method, Logic.class, "<init>"))
                .map(JavaCodeUnit::getFullName);
        Stream<String> importers = classes.stream()
                .filter(type -> !inPackages(type, List.of(LEGACY, "sirocco.net.replay")))
                .filter(type -> type.getDirectDependenciesFromSelf().stream()
                        .anyMatch(dependency -> inPackages(dependency.getTargetClass(), List.of(LEGACY))))
                .map(JavaClass::getName);
        return Stream.of(askers, makers, importers).flatMap(found -> found).toList();
    }

    private static boolean readsAnId(JavaCodeUnit method) {
        return uses(method, Mode.class, "id|toString") || uses(method, ModeType.class, "id|name");
    }

    private static Stream<JavaCodeUnit> methods(JavaClasses classes, Predicate<JavaClass> checked) {
        return classes.stream().filter(checked).flatMap(type -> type.getCodeUnits().stream());
    }

    private static boolean uses(JavaCodeUnit method, Class<?> owner, String members) {
        return method.getAccessesFromSelf().stream()
                .map(JavaAccess::getTarget)
                .anyMatch(target -> target.getOwner().isEquivalentTo(owner)
                        && target.getName().matches(members));
    }

    private static boolean inPackages(JavaClass type, List<String> packages) {
        return packages.contains(type.getPackageName());
    }
}
