package sirocco.world.compiler;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import sirocco.core.field.Mistakes;
import sirocco.core.level.Level;
import sirocco.core.level.LevelLimits;
import sirocco.core.level.Space;
import sirocco.core.level.Surface;
import sirocco.world.plan.Pavement;
import sirocco.world.plan.Plan;
import sirocco.world.plan.PlanPart;

/**
 * Compiles a plan to a level, the same on every computer. The ground is shaped first, so that every other part can ask
 * how high it stands, wherever it is listed.
 */
public final class PlanCompiler {
    /** The thickness of the invisible walls and lid round the map, in centimetres. */
    private static final int FENCE = 200;

    private static final int FEWEST_SPAWNS = 2;
    private static final int MOST_REPORTS = 50;

    /** A part, and the half that it is to be built in. */
    private record Placed(Half half, PlanPart part) {}

    private final Plan plan;
    private final Mistakes mistakes;
    private final LevelDraft draft;
    private final Half map;
    private final Ground ground;
    private final Props props;
    private final List<Placed> parts = new ArrayList<>();

    /** The parts that have been reported, so that a twin does not repeat the report. */
    private final List<PlanPart> faulty = new ArrayList<>();

    private boolean failed;

    private PlanCompiler(Plan plan, Mistakes mistakes) {
        this.plan = plan;
        this.mistakes = mistakes;
        draft = new LevelDraft(plan);
        map = new Half(draft, Plan.Symmetry.NONE);
        ground = new Ground(draft);
        props = new Props(new PropCatalogue(plan.theme()));
    }

    /**
     * The level, or nothing, with the mistakes reported.
     *
     * @param plan one that {@link Plan#FILE} has read, so that each of its numbers is in range
     */
    public static Optional<Level> compile(Plan plan, Mistakes mistakes) {
        PlanCompiler compiler = new PlanCompiler(plan, mistakes);
        List<Runnable> stages = List.of(
                compiler::listParts,
                compiler::shapeGround,
                () -> compiler.each(PlanPart.class, compiler::build),
                compiler::checkLimits,
                compiler::enclose,
                compiler::checkLimits,
                compiler::mark,
                compiler::fitOut,
                compiler::checkLimits);
        for (Runnable stage : stages) {
            stage.run();
            if (compiler.failed) {
                return Optional.empty();
            }
        }
        return Optional.of(compiler.draft.level());
    }

    /** The order of building numbers the looks of houses and props: the first half, its twin, then what is in neither. */
    private void listParts() {
        listHalf(map, Plan.Halves.FIRST);
        if (plan.symmetry() != Plan.Symmetry.NONE) {
            listHalf(new Half(draft, plan.symmetry()), Plan.Halves.TWIN);
        }
        plan.districts().stream()
                .filter(district -> district.half() == Plan.Halves.NEITHER)
                .forEach(district -> list(map, district.parts()));
    }

    private void listHalf(Half half, Plan.Halves which) {
        list(half, plan.parts());
        plan.districts().stream()
                .filter(district -> district.half() == Plan.Halves.BOTH || district.half() == which)
                .forEach(district -> list(half, district.parts()));
    }

    private void list(Half half, List<PlanPart> listed) {
        listed.forEach(part -> parts.add(new Placed(half, part)));
    }

    private void shapeGround() {
        each(PlanPart.class, this::shape);
        each(
                PlanPart.House.class,
                (half, house) -> HouseBuilder.levelGround(half, house.lot(), house.level(), house.openings()));
        each(
                PlanPart.Shed.class,
                (half, shed) -> HouseBuilder.levelGround(half, shed.lot(), shed.level(), shed.openings()));
        each(PlanPart.Paving.class, (half, paving) -> draft.terrain.pave(half.onMap(paving.lot()), paving.paving()));
        each(PlanPart.Platform.class, (half, platform) -> new Masonry(half).survey(platform));
    }

    private void shape(Half half, PlanPart part) {
        if (part instanceof PlanPart.Terrace terrace) {
            draft.terrain.shape(
                    GroundPatch.Relief.flat(half.onMap(terrace.lot()), terrace.level(), GroundPatch.Finish.SMOOTH),
                    terrace.paving());
        } else if (part instanceof PlanPart.Water water) {
            draft.terrain.shape(
                    GroundPatch.Relief.flat(half.onMap(water.lot()), water.level(), GroundPatch.Finish.WATER),
                    Pavement.EARTH);
        } else if (part instanceof PlanPart.Slope slope) {
            if (slope.to() <= slope.from()) {
                throw new PlanFault("to", "must be above \"from\"; swap them, and name the other side as the \"foot\"");
            }
            Masonry.refuseTooSteep(slope.lot(), slope.foot(), slope.to() - slope.from());
            GroundPatch.Finish finish = slope.steps() ? GroundPatch.Finish.STEPPED : GroundPatch.Finish.SMOOTH;
            draft.terrain.shape(
                    new GroundPatch.Relief(
                            half.onMap(slope.lot()), half.onMap(slope.foot()), slope.from(), slope.to(), finish),
                    slope.paving());
        }
    }

    private void build(Half half, PlanPart part) {
        Masonry masonry = new Masonry(half);
        if (part instanceof PlanPart.Paving) {
            ground.buildNextPaving(half);
        } else if (part instanceof PlanPart.Block block) {
            masonry.block(block);
        } else if (part instanceof PlanPart.Bridge bridge) {
            masonry.bridge(bridge);
        } else if (part instanceof PlanPart.House house) {
            HouseBuilder.build(half, house);
        } else if (part instanceof PlanPart.Shed shed) {
            HouseBuilder.build(half, shed);
        } else if (part instanceof PlanPart.Wall wall) {
            masonry.wall(wall);
        } else if (part instanceof PlanPart.Arch arch) {
            masonry.arch(arch);
        } else if (part instanceof PlanPart.Gate gate) {
            masonry.gate(gate);
        } else if (part instanceof PlanPart.Platform platform) {
            masonry.platform(platform);
        } else if (part instanceof PlanPart.Deck deck) {
            masonry.deck(deck);
        } else if (part instanceof PlanPart.Stairs stairs) {
            masonry.stairs(stairs);
        } else if (part instanceof PlanPart.Fence fence) {
            masonry.fence(fence);
        } else if (part instanceof PlanPart.Prop prop) {
            props.build(half, prop);
        } else if (part instanceof PlanPart.NamedPlace place) {
            Cuboid box = Cuboid.over(place.lot(), draft.terrain.bedrock(), draft.terrain.sky());
            half.name(half.twinned(place.name(), place.twinName()), place.space(), box);
        }
    }

    /** Adds what no part stands for: closed doors and shops, balconies, the bare ground, and the fence. */
    private void enclose() {
        Cuboid inside = draft.box();
        if (parts.stream().noneMatch(placed -> placed.part() instanceof PlanPart.NamedPlace)) {
            // Doors and windows face places, so a plan that names none is one nameless place.
            map.name("", Space.OPEN, inside);
        }
        new Fronts(draft).fit();
        new Projections(draft).fit();
        ground.buildTheRest();
        inside.inset(-FENCE)
                .between(inside.minY(), inside.maxY() + FENCE)
                .without(List.of(inside))
                .forEach(part -> map.barrier(part, Surface.STONE));
    }

    private void mark() {
        each(PlanPart.Spawn.class, (half, spawn) -> new Marking(half).spawn(spawn));
        each(PlanPart.CapturePoint.class, (half, point) -> new Marking(half).objective(point));
        each(PlanPart.ModeMarker.class, (half, marker) -> new Marking(half).marker(marker));
        if (!failed && draft.spawns.size() < FEWEST_SPAWNS) {
            refuse("a map needs at least " + FEWEST_SPAWNS
                    + " spawns; add parts such as {\"type\": \"spawn\", \"at\": [0, 500]}");
        }
    }

    private void fitOut() {
        FitOut fitOut = new FitOut(draft);
        each(PlanPart.NoFixtures.class, fitOut::leaveOut);
        each(PlanPart.ListedFixture.class, fitOut::add);
        fitOut.applyRule();
    }

    private void checkLimits() {
        LevelLimits.breach(draft.level()).ifPresent(breach -> refuse(breach + "; remove or shrink some parts"));
    }

    private void refuse(String message) {
        failed = true;
        mistakes.error(plan, "", message);
    }

    private <P extends PlanPart> void each(Class<P> type, BiConsumer<Half, P> step) {
        for (Placed placed : parts) {
            PlanPart part = placed.part();
            if (!type.isInstance(part) || draft.isOverfull() || faulty.size() == MOST_REPORTS) {
                continue;
            }
            try {
                step.accept(placed.half(), type.cast(part));
            } catch (PlanFault fault) {
                failed = true;
                if (!faulty.contains(part)) {
                    faulty.add(part);
                    mistakes.error(
                            Objects.requireNonNullElse(fault.inner, (Record) part),
                            fault.key,
                            Objects.requireNonNull(fault.getMessage()));
                }
            }
        }
    }
}
