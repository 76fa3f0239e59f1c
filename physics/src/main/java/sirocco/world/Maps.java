package sirocco.world;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import sirocco.core.form.Parsed;
import sirocco.core.io.UserError;
import sirocco.core.json.Wording;
import sirocco.core.level.Level;
import sirocco.core.level.NamedLevel;
import sirocco.core.level.TownCode;
import sirocco.core.match.MatchSetup;
import sirocco.world.compiler.PlanCompiler;
import sirocco.world.generator.TownGenerator;
import sirocco.world.plan.Plan;

/** Turns what a person calls a map, a built-in name, a town's code or a plan file, into its plan and its level. */
public final class Maps {
    /** The map of a match that names none. */
    public static final String DEFAULT = "market";

    /** Each has its plan in {@code maps/NAME.json}, beside this class. */
    private static final List<String> BUILT_IN = List.of(
            DEFAULT, "tannery", "aqueduct", "freighter", "drydock", "terminal", "millstone", "viaduct", "campanile");

    /** The training course is built in too, but is not offered for matches. */
    private static final String COURSE = "course";

    private static final String EXTENSION = ".json";

    /** A map's plan, and the level that it compiles to. */
    public record CompiledMap(String name, Plan plan, Level level) {}

    /** Compiled when first needed, once. */
    private static final class Market {
        static final CompiledMap MAP = builtIn(DEFAULT);
    }

    private Maps() {}

    public static List<String> builtInNames() {
        return BUILT_IN;
    }

    public static Level market() {
        return Market.MAP.level();
    }

    /** @throws UserError if there is no such map, or listing every mistake in its plan */
    public static NamedLevel load(String map) {
        CompiledMap compiled = compile(map);
        return new NamedLevel(compiled.name(), compiled.level());
    }

    /** As {@link #load}, with the plan. A built-in name comes before a file of that name. */
    public static CompiledMap compile(String map) {
        String name = map.strip().toLowerCase(Locale.ROOT);
        if (isBuiltIn(name)) {
            return name.equals(DEFAULT) ? Market.MAP : builtIn(name);
        }
        if (isTown(map)) {
            TownCode code = TownCode.parse(map);
            TownGenerator.GeneratedTown town = TownGenerator.generate(code);
            return new CompiledMap(code.toString(), town.plan(), town.level());
        }
        Path file = planFile(map).orElseThrow(() -> unknown(map));
        return compile(nameOf(file), Plan.FILE.read(file));
    }

    /** Whether a name is meant as a town's code. A plan file of that name comes first. */
    public static boolean isTown(String map) {
        return TownCode.isMeant(map)
                && planFile(map).filter(path -> !Files.isDirectory(path)).isEmpty();
    }

    /** The file that a map is read from, if it is one. It need not exist. */
    public static Optional<Path> planFile(String map) {
        String name = map.strip().toLowerCase(Locale.ROOT);
        return pathOf(map).filter(path -> !isBuiltIn(name) && (name.endsWith(EXTENSION) || Files.exists(path)));
    }

    /** Compiles a plan that has been read, so that its problems include those that only building finds. */
    public static Optional<Level> check(Parsed<Plan> parsed) {
        return parsed.value().flatMap(plan -> PlanCompiler.compile(plan, parsed));
    }

    private static boolean isBuiltIn(String name) {
        return BUILT_IN.contains(name) || name.equals(COURSE);
    }

    private static UserError unknown(String map) {
        return new UserError("There is no map or plan file called " + Wording.quote(map) + ". "
                + Wording.nearest(
                                map,
                                Stream.concat(BUILT_IN.stream(), Stream.of(TownCode.RANDOM))
                                        .toList())
                        .map(near -> "Did you mean " + near + "?")
                        .orElse("Give the path of a plan file, a town's code such as harbour:7, or one of: random, "
                                + String.join(", ", BUILT_IN) + "."));
    }

    private static CompiledMap builtIn(String name) {
        return compile(name, Plan.FILE.resource(Maps.class, "maps/" + name + EXTENSION));
    }

    private static CompiledMap compile(String name, Parsed<Plan> parsed) {
        Optional<Level> level = check(parsed);
        return new CompiledMap(name, parsed.orThrow(), level.orElseThrow());
    }

    private static Optional<Path> pathOf(String map) {
        try {
            return map.isBlank() ? Optional.empty() : Optional.of(Path.of(map));
        } catch (InvalidPathException notAPath) {
            return Optional.empty();
        }
    }

    /**
     * The file's name without its folder, which is nobody else's business. It keeps its extension only where it could
     * pass for a built-in map or a town without.
     */
    private static String nameOf(Path file) {
        String whole = Objects.toString(file.getFileName(), "").replaceAll("[\\p{Cc}\\p{Cf}]", "?");
        String stem = whole.replaceFirst("(?i)(?<=.)\\.json$", "");
        String name = isBuiltIn(stem.strip().toLowerCase(Locale.ROOT)) || stem.contains(":") ? whole : stem;
        int end = Math.min(name.length(), MatchSetup.MAX_MAP_LENGTH);
        boolean splitsALetter = end < name.length() && Character.isLowSurrogate(name.charAt(end));
        return name.substring(0, splitsALetter ? end - 1 : end);
    }
}
