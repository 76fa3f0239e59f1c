package sirocco.tools.data;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sirocco.core.form.Parsed;
import sirocco.core.json.Findings;
import sirocco.core.json.JsonReader;
import sirocco.core.json.Node;
import sirocco.core.json.Problem;
import sirocco.core.json.Source;
import sirocco.world.Maps;
import sirocco.world.plan.Plan;

/**
 * What a map plan, or a folder of them, came to when it was read and compiled.
 *
 * @param canonical each valid plan, as it was understood
 */
record PlanFiles(List<String> canonical, List<Problem> problems, List<Problem> warnings) {
    /** No entry of a data file has one of these keys. */
    private static final List<String> PLAN_KEYS = List.of("bounds", "parts", "districts");

    /** Nothing, unless every file there that is JSON at all is a plan. */
    static Optional<PlanFiles> check(Path path) {
        Findings unreadable = new Findings();
        List<Source> sources = Source.readAll(path, unreadable);
        List<Node> roots = sources.stream()
                .flatMap(source -> JsonReader.read(source, new Findings()).stream())
                .toList();
        if (roots.isEmpty() || !roots.stream().allMatch(PlanFiles::isPlan)) {
            return Optional.empty();
        }
        List<String> canonical = new ArrayList<>();
        List<Parsed<Plan>> plans = new ArrayList<>();
        for (Source source : sources) {
            Parsed<Plan> parsed = Plan.FILE.parse(source.name(), source.text());
            if (Maps.check(parsed).isPresent()) {
                canonical.add(Plan.FILE.write(parsed.orThrow()));
            }
            plans.add(parsed);
        }
        return Optional.of(new PlanFiles(
                canonical,
                Stream.concat(unreadable.problems().stream(), plans.stream().flatMap(plan -> plan.problems().stream()))
                        .toList(),
                plans.stream().flatMap(plan -> plan.warnings().stream()).toList()));
    }

    private static boolean isPlan(Node root) {
        return root.isObject() && PLAN_KEYS.stream().anyMatch(root::has);
    }
}
