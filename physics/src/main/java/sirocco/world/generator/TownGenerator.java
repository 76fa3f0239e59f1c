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
import sirocco.world.check.MapCheck;
import sirocco.world.compiler.PlanCompiler;
import sirocco.world.compiler.PropCatalogue;
import sirocco.world.generator.building.TownDraft;
import sirocco.world.generator.furnishing.Furnisher;
import sirocco.world.generator.layout.TownLayout;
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
        for (int mending = 0; mending <= MOST_MENDINGS; mending++) {
            Optional<Level> level = markAndCompile(town);
            if (level.isEmpty()) {
                break;
            }
            Optional<CheckResult> failure = new MapCheck(level.get()).firstFailure();
            if (failure.isEmpty()) {
                return Optional.of(new GeneratedTown(
                        town.plan.plan(), level.get(), recipe.sketch().name(), List.copyOf(setbacks)));
            }
            setbacks.add(
                    failure.get().name() + ": " + failure.get().faults().get(0).what());
            if (!mend(failure.get(), furnisher)) {
                break;
            }
        }
        return Optional.empty();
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

    private Optional<Level> markAndCompile(TownDraft town) {
        SpawnPlanner.prepare(town);
        Optional<Level> unmarked = compile(town);
        if (unmarked.isPresent() && !new SpawnPlanner(town, unmarked.get()).mark()) {
            setbacks.add("too few hidden spawns");
            return Optional.empty();
        }
        return unmarked.flatMap(surveyed -> compile(town));
    }

    private Optional<Level> compile(TownDraft town) {
        return PlanCompiler.compile(town.plan.plan(), new Refusals());
    }

    /** Tells whether it changed anything. */
    private static boolean mend(CheckResult failure, Furnisher furnisher) {
        boolean mended = false;
        for (CheckResult.Fault fault :
                failure.name().equals(MapCheck.OPEN_RUNS) ? failure.faults() : List.<CheckResult.Fault>of()) {
            mended |= furnisher.cover(
                    new Spot(fault.at().x(), fault.at().z()),
                    new Spot(fault.other().x(), fault.other().z()));
        }
        return mended;
    }

    private UserError failure() {
        return new UserError("No town fit to play came of " + code + " (" + setbacks.get(setbacks.size() - 1)
                + "). Try another seed, and please report this one.");
    }
}
