package sirocco.world.generator.building;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sirocco.world.generator.recipe.Recipe;
import sirocco.world.plan.Lot;
import sirocco.world.plan.Plan;
import sirocco.world.plan.PlanPart;

/** A plan while it is being written. Its parts are grouped by the place that they belong to, for whoever edits it. */
public final class PlanDraft {
    private final Recipe recipe;
    private final Lot bounds;
    private final List<Plan.District> districts = new ArrayList<>();

    PlanDraft(Recipe recipe, Lot bounds) {
        this.recipe = recipe;
        this.bounds = bounds;
    }

    /** Adds a part, and with it its twin. */
    public void add(String district, PlanPart part) {
        add(district, Plan.Halves.BOTH, part);
    }

    /** Adds a part that has no twin. */
    public void addOnce(String district, PlanPart part) {
        add(district, recipe.symmetry() == Plan.Symmetry.NONE ? Plan.Halves.BOTH : Plan.Halves.NEITHER, part);
    }

    /** Adds a part that has no twin and is built with the first half, so that both halves can be laid over it. */
    void addFirst(String district, PlanPart part) {
        add(district, recipe.symmetry() == Plan.Symmetry.NONE ? Plan.Halves.BOTH : Plan.Halves.FIRST, part);
    }

    public void remove(String district) {
        districts.removeIf(written -> written.name().equals(district));
    }

    /** What a {@code twin_} field should hold: nothing, unless there is a twin and it differs. */
    public <T> Optional<T> forTwin(T first, T twin) {
        return recipe.symmetry() == Plan.Symmetry.NONE || first.equals(twin) ? Optional.empty() : Optional.of(twin);
    }

    public Plan plan() {
        List<Plan.District> fixed = districts.stream()
                .map(district -> new Plan.District(district.name(), district.half(), List.copyOf(district.parts())))
                .toList();
        return new Plan(recipe.theme(), recipe.weather(), bounds, recipe.symmetry(), List.of(), fixed);
    }

    private void add(String name, Plan.Halves half, PlanPart part) {
        for (Plan.District district : districts) {
            if (district.half() == half && district.name().equals(name)) {
                district.parts().add(part);
                return;
            }
        }
        districts.add(new Plan.District(name, half, new ArrayList<>(List.of(part))));
    }
}
