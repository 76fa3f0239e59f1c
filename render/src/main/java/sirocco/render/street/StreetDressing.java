package sirocco.render.street;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector3f;
import sirocco.core.config.Preset;
import sirocco.core.level.Brush;
import sirocco.core.level.Fixture;
import sirocco.core.level.Level;
import sirocco.core.level.Surface;
import sirocco.core.level.Theme;
import sirocco.core.mesh.Mesh;
import sirocco.render.street.fixture.Charring;
import sirocco.render.street.harbour.HarbourDressing;
import sirocco.render.street.kit.Kit;
import sirocco.render.street.kit.ThemeDressing;
import sirocco.render.street.medina.MedinaDressing;
import sirocco.render.street.pen.Drawing;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.InstancedModel;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Plot;
import sirocco.render.street.village.VillageDressing;

/** Builds the town's meshes from a level alone, the same every time. */
public final class StreetDressing {
    /** Square metres that a brush's largest side must have for it to be worth testing other things against. */
    private static final float OCCLUDER_AREA = 6;

    /** Metres that recesses and sunken roofs reach into a solid house. */
    private static final float DEEPEST_RECESS = 0.32f;

    private static final float DEEPEST_ROOF = 1.7f;

    /** One subject at every grade, with the instances and lamps that its finest drawing asked for. */
    private record Drawn(
            List<DetailLevel> details, Optional<Box> bounds, List<Drawing.Copy> copies, List<Lamp> lamps) {}

    private record ShownCopy(Drawing.Copy copy, Showing showing) {
        Instance instance(Box model) {
            Box bounds = model.movedBy(copy.transform());
            if (showing.swing() != 0) {
                Vector3f size = bounds.size();
                bounds = bounds.grown(Math.max(size.x, size.z));
            }
            return new Instance(copy.transform(), copy.tint(), bounds, showing);
        }
    }

    private StreetDressing() {}

    public static Street build(Level level, Preset preset) {
        return build(level, preset, of(level.theme()));
    }

    /** A theme that has no package of its own yet is drawn as the medina. */
    private static ThemeDressing of(Theme theme) {
        return switch (theme) {
            case HARBOUR -> new HarbourDressing();
            case MEDINA -> new MedinaDressing();
            case VILLAGE -> new VillageDressing();
        };
    }

    static Street build(Level level, Preset preset, ThemeDressing theme) {
        List<Grade.Reach> reaches = Grade.of(preset);
        List<Grade.Reach> coarsest = List.of(reaches.get(reaches.size() - 1));
        List<Kit.Job> jobs = new Kit(
                        level,
                        theme,
                        Stream.of(Theme.values()).map(StreetDressing::of).toList())
                .jobs();
        List<Drawn> drawn = jobs.parallelStream()
                .map(job -> draw(
                        job.role().isDistant(preset) ? coarsest : reaches, job.seed(), job.street(), job.subject()))
                .toList();
        List<Chunk> chunks = new ArrayList<>();
        List<ShownCopy> copies = new ArrayList<>();
        for (int i = 0; i < jobs.size(); i++) {
            Drawn piece = drawn.get(i);
            boolean castsShadow = jobs.get(i).role().castsShadow();
            Showing showing = jobs.get(i).showing();
            piece.bounds().ifPresent(bounds -> chunks.add(new Chunk(bounds, piece.details(), castsShadow, showing)));
            piece.copies().forEach(copy -> copies.add(new ShownCopy(copy, showing)));
            if (leavesWreck(level, showing)) {
                piece.bounds().ifPresent(bounds -> chunks.add(wreck(bounds, piece.details(), showing.fixture())));
            }
        }
        List<Prop> props = copies.stream()
                .map(shown -> shown.copy().model())
                .distinct()
                .sorted(Comparator.comparingInt(InstancedModel::seed).thenComparing(InstancedModel::name))
                .map(model -> prop(model, reaches, copies))
                .toList();
        List<Lamp> lamps =
                drawn.stream().flatMap(piece -> piece.lamps().stream()).toList();
        return new Street(chunks, props, lamps, occluders(level));
    }

    private static Drawn draw(List<Grade.Reach> reaches, int seed, float street, Consumer<Pen> subject) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The level is no longer wanted");
        }
        List<Drawing> drawings = reaches.stream()
                .map(reach -> Drawing.of(reach.grade(), seed, street, subject))
                .toList();
        List<DetailLevel> details = new ArrayList<>();
        for (int i = 0; i < reaches.size(); i++) {
            Mesh mesh = drawings.get(i).mesh.build();
            if (mesh.triangleCount() > 0) {
                details.add(new DetailLevel(mesh, reaches.get(i).range()));
            }
        }
        Optional<Box> bounds =
                details.stream().map(detail -> Box.around(detail.mesh())).reduce(Box::union);
        return new Drawn(details, bounds, drawings.get(0).copies, drawings.get(0).lamps);
    }

    private static boolean leavesWreck(Level level, Showing showing) {
        return showing.fixture() != Fixture.NONE
                && level.fixtures().get(showing.fixture()).kind() == Fixture.Kind.CAR;
    }

    private static Chunk wreck(Box bounds, List<DetailLevel> whole, int fixture) {
        List<DetailLevel> burnt = whole.stream()
                .map(detail -> new DetailLevel(Charring.of(detail.mesh()), detail.range()))
                .toList();
        return new Chunk(bounds.grown(Charring.BUCKLE), burnt, true, Showing.onceBroken(fixture));
    }

    private static Prop prop(InstancedModel model, List<Grade.Reach> reaches, List<ShownCopy> copies) {
        Drawn drawn = draw(reaches, model.seed(), 0, model.subject());
        Box bounds = drawn.bounds().orElseThrow();
        List<Instance> instances = copies.stream()
                .filter(shown -> shown.copy().model().equals(model))
                .map(shown -> shown.instance(bounds))
                .toList();
        return new Prop(model.name(), drawn.details(), instances);
    }

    private static List<Box> occluders(Level level) {
        List<Box> buildings = level.placements().stream()
                .map(Plot::of)
                .filter(Plot::isBuilding)
                .map(plot -> plot.bounds().grown(0.01f))
                .toList();
        return level.brushes().stream()
                .filter(brush -> brush.blocks() == Brush.SOLID && brush.cuts().isEmpty())
                .filter(brush -> brush.surface() == Surface.PLASTER || isPartOf(buildings, Box.of(brush.bounds())))
                .map(brush -> behindRecesses(Box.of(brush.bounds())))
                .filter(box -> largestSide(box) >= OCCLUDER_AREA)
                .sorted(Comparator.comparingDouble(box -> -largestSide(box)))
                .toList();
    }

    private static boolean isPartOf(List<Box> buildings, Box box) {
        return buildings.stream()
                .anyMatch(building -> building.covers(box.minX(), box.minZ())
                        && building.contains(box.maxX(), box.maxY(), box.maxZ()));
    }

    /** Thin walls have only real holes, which their brushes already leave out. */
    private static Box behindRecesses(Box box) {
        if (Math.min(box.size().x, box.size().z) < 2) {
            return box.grown(-0.03f);
        }
        Box core = box.grown(-DEEPEST_RECESS);
        return new Box(core.minX(), box.minY(), core.minZ(), core.maxX(), box.maxY() - DEEPEST_ROOF, core.maxZ());
    }

    private static float largestSide(Box box) {
        return box.size().y * Math.max(box.size().x, box.size().z);
    }
}
