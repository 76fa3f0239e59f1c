package sirocco.render.street.kit;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.joml.Vector3fc;
import sirocco.core.level.Fixture;
import sirocco.core.level.FixturePhase;
import sirocco.core.mesh.Material;
import sirocco.render.street.Showing;
import sirocco.render.street.fixture.Boarding;
import sirocco.render.street.fixture.Remains;
import sirocco.render.street.fixture.SwingingLeaves;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Plot;

/**
 * Says what is drawn for each fixture, and in which of its phases. A prop is drawn as any other until it breaks. Panes
 * have a pass of their own, and a lamp is put out by the lighting.
 */
final class FixtureJobs {
    /** An opening whose foot is more than this many metres above the floor has a sill, and nothing falls on that. */
    private static final float THRESHOLD = 0.3f;

    private final Neighbours town;
    private final Joinery joinery;
    private final Map<String, PieceDrawing> pieces;
    private final Map<Plot, Showing> props = new HashMap<>();
    private final List<Kit.Job> jobs = new ArrayList<>();

    FixtureJobs(Neighbours town, Joinery joinery, Map<String, PieceDrawing> pieces) {
        this.town = town;
        this.joinery = joinery;
        this.pieces = pieces;
        List<Fixture> fixtures = town.level().fixtures();
        for (int index = 0; index < fixtures.size(); index++) {
            add(index, fixtures.get(index));
        }
    }

    /** All but those of the props themselves. */
    List<Kit.Job> jobs() {
        return jobs;
    }

    /** When one of the level's placements is drawn. */
    Showing showingOf(Plot plot) {
        return props.getOrDefault(plot, Showing.ALWAYS);
    }

    private void add(int index, Fixture fixture) {
        Plot plot = Plot.of(fixture.piece());
        Showing whole = Showing.untilBroken(index);
        Showing broken = Showing.onceBroken(index);
        if (fixture.brushCount() > 0) {
            props.put(plot, whole);
        }
        switch (fixture.kind()) {
            case DOOR -> door(index, plot);
            case SHUTTERS -> {
                add(plot, whole, map -> boarding(painted(map, plot), plot).shutters());
                add(plot, broken, map -> boarding(painted(map, plot), plot).brokenShutters());
            }
            case PLANKS -> planks(plot, whole, broken);
            case CRATE -> add(plot, broken, map -> Remains.crate(town.terrain().settle(map, plot), plot));
            case POTS -> add(plot, broken, map -> Remains.pots(town.terrain().settle(map, plot), plot));
            case BARREL -> {
                add(plot, whole, map -> Remains.flammableSigns(town.terrain().settle(map, plot), plot));
                add(plot, broken, map -> Remains.drums(town.terrain().settle(map, plot), plot));
            }
            case LAMP -> lamp(plot);
            case PANE, CAR -> {}
        }
    }

    private void door(int index, Plot plot) {
        for (int side : BOTH) {
            Showing leaf = new Showing(index, FixturePhase.UNBROKEN, side * QUARTER);
            add(plot, leaf, map -> SwingingLeaves.hang(plot.enter(painted(map, plot)), joinery.doorLeaf(), plot, side));
        }
        add(
                plot,
                Showing.onceBroken(index),
                map -> Remains.door(plot.enter(painted(map, plot)).worn(0.25f).dirty(0.4f), plot));
    }

    private void planks(Plot plot, Showing whole, Showing broken) {
        add(plot, whole, map -> boarding(map, plot).planks());
        add(plot, broken, map -> {
            boarding(map, plot).brokenPlanks();
            if (plot.foot().y() - town.floorAt(plot.foot()) < THRESHOLD) {
                Remains.fallenBoards(plot.enter(map).paint(Material.PLANKS).dirty(0.4f), plot);
            }
        });
    }

    /** A prop has drawn its own. */
    private void lamp(Plot plot) {
        PieceDrawing drawing = pieces.get(plot.kind());
        if (drawing != null
                && (plot.kind().equals(Fixture.WALL_LAMP) || plot.kind().equals(Fixture.CEILING_LAMP))) {
            add(plot, Showing.ALWAYS, map -> drawing.draw(map, town, plot));
        }
    }

    private static Boarding boarding(Pen map, Plot plot) {
        return new Boarding(plot.enter(map), plot.width(), plot.height());
    }

    private Pen painted(Pen map, Plot plot) {
        Vector3fc foot = plot.foot();
        Vector3fc colour = town.plots().stream()
                .filter(house -> house.isBuilding() && house.bounds().contains(foot.x(), foot.y(), foot.z()))
                .findFirst()
                .map(house -> joinery.colour().apply(town, house))
                .orElse(Palette.BROWN);
        return map.paint(Material.PAINTED_WOOD, colour);
    }

    private void add(Plot plot, Showing showing, Consumer<Pen> subject) {
        jobs.add(new Kit.Job(plot.seed(), Kit.Role.STANDING, town.streetOf(plot), subject, showing));
    }
}
