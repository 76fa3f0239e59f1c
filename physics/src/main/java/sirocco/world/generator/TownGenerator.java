package sirocco.world.generator;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sirocco.core.field.Mistakes;
import sirocco.core.io.UserError;
import sirocco.core.level.Level;
import sirocco.core.level.TownCode;
import sirocco.core.random.Xoshiro;
import sirocco.world.check.CheckResult;
import sirocco.world.check.LevelSurvey;
import sirocco.world.check.MapCheck;
import sirocco.world.compiler.PlanCompiler;
import sirocco.world.compiler.PropCatalogue;
import sirocco.world.generator.building.Goals;
import sirocco.world.generator.building.TownDraft;
import sirocco.world.generator.furnishing.Furnisher;
import sirocco.world.generator.layout.TownLayout;
import sirocco.world.generator.marking.GoalFitter;
import sirocco.world.generator.marking.SpawnPlanner;
import sirocco.world.generator.recipe.Dice;
import sirocco.world.generator.recipe.Recipe;
import sirocco.world.plan.Plan;
import sirocco.world.plan.Spot;

/** Makes the town that a code names. It draws, measures, and mends or draws again, until a town passes every check. */
public final class TownGenerator {
    /** Far more than any town has needed. */
    private static final int MOST_DRAWINGS = 60;

    /** A layout takes about a millisecond, and most that fail do so sooner. */
    private static final int MOST_LAYOUTS = 2000;

    private static final int MOST_MENDINGS = 3;

    private final TownCode code;
    private final Dice dice;
    private final Recipe recipe;
    private final PropCatalogue catalogue;
    private final List<String> setbacks = new ArrayList<>();

    /**
     * @param layout the name of its sketch
     * @param setbacks why each earlier drawing was mended or given up
     */
    public record GeneratedTown(Plan plan, Level level, String layout, List<String> setbacks) {}

    /** Notes what the compiler refuses. */
    private final class Refusals implements Mistakes {
        @Override
        public void error(Object part, String key, String message) {
            setbacks.add("not built: " + key + " " + message);
        }

        @Override
        public void warning(Object part, String key, String message) {
            error(part, key, message);
        }
    }

    private TownGenerator(TownCode code) {
        this.code = code;
        dice = new Dice(Xoshiro.mix(code.seed())
                + Xoshiro.mix(code.theme().ordinal() << 8 | code.size().ordinal()));
        recipe = Recipe.draw(code.theme(), code.size(), dice);
        catalogue = new PropCatalogue(code.theme());
    }

    /** @throws UserError if no drawing passes */
    public static GeneratedTown generate(TownCode code) {
        TownGenerator generator = new TownGenerator(code);
        for (int drawing = 0; drawing < MOST_DRAWINGS; drawing++) {
            Optional<GeneratedTown> town = generator.draw();
            if (town.isPresent()) {
                return town.get();
            }
        }
        throw generator.failure();
    }

    private Optional<GeneratedTown> draw() {
        TownDraft town = TownDraft.build(recipe, layOut(), catalogue, dice);
        Furnisher furnisher = new Furnisher(town);
        furnisher.furnish();
        return surveyAndCover(town, furnisher)
                .filter(survey -> mark(town, survey))
                .flatMap(survey -> compile(town))
                .filter(this::passes)
                .map(level -> new GeneratedTown(
                        town.plan.plan(), level, recipe.sketch().name(), List.copyOf(setbacks)));
    }

    private TownLayout layOut() {
        for (int tries = 0; tries < MOST_LAYOUTS; tries++) {
            Optional<TownLayout> layout = TownLayout.draw(recipe, dice);
            if (layout.isPresent()) {
                return layout.get();
            }
        }
        setbacks.add("the sketch " + recipe.sketch().name() + " has no room");
        throw failure();
    }

    /** Measures the town before it has spawns, and adds cover until no run is without. */
    private Optional<LevelSurvey> surveyAndCover(TownDraft town, Furnisher furnisher) {
        SpawnPlanner.prepare(town);
        for (int mending = 0; mending <= MOST_MENDINGS; mending++) {
            Optional<LevelSurvey> survey = compile(town)
                    .map(level -> new LevelSurvey(level, town.goals.middle().point()));
            List<CheckResult.Fault> runs = survey.map(LevelSurvey::openRuns).orElse(List.of());
            if (runs.isEmpty()) {
                return survey;
            }
            setbacks.add("a run of " + runs.get(0).what());
            boolean mended = true;
            for (CheckResult.Fault run : runs) {
                mended &= furnisher.cover(
                        new Spot(run.at().x(), run.at().z()),
                        new Spot(run.other().x(), run.other().z()));
            }
            if (!mended) {
                break;
            }
        }
        return Optional.empty();
    }

    private boolean mark(TownDraft town, LevelSurvey survey) {
        Optional<Goals> goals = new GoalFitter(town, survey).fit();
        Optional<String> lack = goals.isEmpty()
                ? Optional.of("one spot covers every way to a goal")
                : new SpawnPlanner(town, goals.get(), survey).mark().map(what -> "too few hidden spots: " + what);
        lack.ifPresent(setbacks::add);
        return lack.isEmpty();
    }

    private boolean passes(Level level) {
        Optional<CheckResult> failure = new MapCheck(level).firstFailure();
        failure.ifPresent(check ->
                setbacks.add(check.name() + ": " + check.faults().get(0).what()));
        return failure.isEmpty();
    }

    private Optional<Level> compile(TownDraft town) {
        return PlanCompiler.compile(town.plan.plan(), new Refusals());
    }

    private UserError failure() {
        return new UserError("No town fit to play came of " + code + " (" + setbacks.get(setbacks.size() - 1)
                + "). Try another seed, and please report this one.");
    }
}
