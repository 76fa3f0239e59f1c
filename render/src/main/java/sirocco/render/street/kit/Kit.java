package sirocco.render.street.kit;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Vector3f;
import sirocco.core.config.Preset;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.Piece;
import sirocco.render.street.Box;
import sirocco.render.street.Showing;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.GroundPlane;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Opening;
import sirocco.render.street.site.Plot;
import sirocco.render.street.site.WallFace;

/** Says what is drawn for each piece of a level, in jobs that each become one chunk. */
public final class Kit {
    /** Metres by which a brush may stick out of the piece that stands for it. */
    private static final float TOLERANCE = 0.1f;

    /** Metres past the map's edge within which a prop is seen from close by. */
    private static final float BERTH = 6;

    /** Squares of ground that a road or uneven ground is followed for, beyond the map's edge. */
    private static final int ROAD_TILES = 3;

    /** The pieces that get a footing where the ground falls away under them. */
    private static final Set<Piece> FOUNDED = EnumSet.of(Piece.BUILDING, Piece.SHED, Piece.GATE, Piece.STAIRS);

    private final Neighbours town;
    private final ThemeDressing theme;
    private final Map<String, PieceDrawing> pieces = new HashMap<>();

    /** Something to draw with a pen at the map's origin. {@code street} is the height of the ground that it stands on. */
    public record Job(int seed, Role role, float street, Consumer<Pen> subject, Showing showing) {
        Job(int seed, Role role, float street, Consumer<Pen> subject) {
            this(seed, role, street, subject, Showing.ALWAYS);
        }

        Job shown(Showing when) {
            return new Job(seed, role, street, subject, when);
        }
    }

    public enum Role {
        STANDING,
        /** It casts no shadow. */
        GROUND,
        /** Beyond a gate, where only the coarsest grade is ever seen. */
        OUTLYING,
        /** Both of those. */
        SKYLINE,
        /** A prop just past the edge, as a moored ship is. Only the low preset takes it for distant. */
        ALONGSIDE;

        public boolean castsShadow() {
            return this != GROUND && this != SKYLINE;
        }

        public boolean isDistant(Preset preset) {
            return this == OUTLYING || this == SKYLINE || (this == ALONGSIDE && preset == Preset.LOW);
        }
    }

    /** {@code lenders} draw the pieces that neither the theme nor the kit does, such as a minaret in a harbour. */
    public Kit(Level level, ThemeDressing theme, List<ThemeDressing> lenders) {
        this.town = new Neighbours(level, theme.backdrop()::behind);
        this.theme = theme;
        lenders.forEach(lender -> lender.pieces().forEach(pieces::putIfAbsent));
        pieces.putAll(CommonPieces.in(theme.surfacing()));
        pieces.putAll(theme.pieces());
    }

    public List<Job> jobs() {
        List<Job> jobs = new ArrayList<>();
        List<Box> dressed = new ArrayList<>();
        FixtureJobs fixtures = new FixtureJobs(town, theme.joinery(), pieces);
        long groundsLeft = town.plots().stream().filter(Plot::isGround).count();
        for (Plot plot : town.plots()) {
            PieceDrawing drawing = pieces.get(plot.kind());
            if (plot.isBuilding()) {
                building(plot, jobs);
            } else if (plot.isGround()) {
                if (--groundsLeft == 0) {
                    land(jobs);
                }
            } else if (drawing != null) {
                jobs.add(job(plot, 0, map -> drawing.draw(map, town, plot)).shown(fixtures.showingOf(plot)));
            } else if (Opening.Kind.of(plot).isEmpty()) {
                continue;
            }
            if (!town.terrain().isFlat() && FOUNDED.stream().anyMatch(plot::is) && town.standsOnGround(plot)) {
                jobs.add(job(plot, -2, map -> new RetainingWalls(town, theme.surfacing()).under(map, plot)));
            }
            dressed.add(extent(plot).grown(TOLERANCE));
        }
        bareBrushes(dressed, jobs);
        jobs.addAll(fixtures.jobs());
        return jobs;
    }

    /** Whatever no piece stands for is drawn as it is. */
    private void bareBrushes(List<Box> dressed, List<Job> jobs) {
        for (Brush brush : town.level().brushes()) {
            Vector3f middle = Box.of(brush.bounds()).middle();
            float ground = town.terrain().at(middle);
            if (brush.blocks() != Brush.BODIES
                    && dressed.stream().noneMatch(box -> box.contains(middle.x, middle.y, middle.z))) {
                jobs.add(new Job(
                        0,
                        Box.of(brush.bounds()).maxY() > ground ? Role.STANDING : Role.GROUND,
                        ground,
                        map -> BareBrush.draw(map, brush)));
            }
        }
    }

    /** The box that holds a piece's brushes. Those of a slope and of a house on a hillside go down below its foot. */
    private Box extent(Plot plot) {
        Box box = plot.bounds();
        boolean founded = plot.is(Piece.SLOPE) || (plot.isBuilding() && town.standsOnGround(plot));
        return founded
                ? new Box(box.minX(), town.bounds().minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ())
                : box;
    }

    private Job job(Plot plot, int part, Consumer<Pen> subject) {
        return new Job(plot.seed() + part, role(plot), town.streetOf(plot), subject);
    }

    private Role role(Plot plot) {
        if (town.bounds().overlaps(plot.bounds().grown(TOLERANCE))) {
            return Role.STANDING;
        }
        return !plot.isBuilding() && town.bounds().overlaps(plot.bounds().grown(BERTH))
                ? Role.ALONGSIDE
                : Role.OUTLYING;
    }

    private void building(Plot plot, List<Job> jobs) {
        for (int side = 0; side < 4; side++) {
            int facing = side;
            jobs.add(job(plot, side, map -> theme.facade(WallFace.of(map, town, plot, facing))));
        }
        jobs.add(job(
                plot,
                -1,
                town.hasPitchedRoof(plot)
                        ? new FlatRoof(town, plot, theme.surfacing())::underside
                        : map -> theme.roof(map, town, plot)));
    }

    private void land(List<Job> jobs) {
        Box map = town.bounds();
        int size = GroundTile.TILE;
        Box reach = map.grown(ROAD_TILES * size);
        for (int x = size * (int) Math.floor(reach.minX() / size); x < reach.maxX(); x += size) {
            for (int z = size * (int) Math.floor(reach.minZ() / size); z < reach.maxZ(); z += size) {
                Box tile = new Box(x, map.minY(), z, x + size, map.maxY(), z + size);
                float street = town.terrain().at(tile.middle());
                if (tile.overlaps(map) || town.isByRoad(tile.middle())) {
                    GroundTile ground = new GroundTile(town, theme.surfacing(), tile);
                    jobs.add(new Job(z * 1000 + x, Role.GROUND, street, pen -> {
                        ground.draw(pen);
                        theme.ground(pen, town, tile);
                    }));
                    jobs.add(new Job(x * 1000 + z, Role.STANDING, street, ground::litter));
                } else if (!town.terrain().isFlat()) {
                    jobs.add(new Job(
                            z * 1000 + x, Role.SKYLINE, street, new GroundTile(town, theme.surfacing(), tile)::draw));
                }
            }
        }
        for (GroundPlane plane : town.terrain().planes()) {
            float top = plane.box().maxY();
            jobs.add(new Job(
                    plane.plot().seed(),
                    Role.STANDING,
                    top,
                    pen -> new RetainingWalls(town, theme.surfacing()).round(pen, plane)));
            if (plane.isWater()) {
                jobs.add(new Job(
                        0,
                        Role.GROUND,
                        top,
                        new WaterSurface(
                                town.terrain(), plane, theme.surfacing().water())::draw));
            }
        }
        for (int wedge = 0; wedge < Horizon.WEDGES; wedge++) {
            Horizon horizon = new Horizon(town, theme.backdrop(), wedge);
            jobs.add(new Job(wedge, Role.SKYLINE, 0, horizon::land));
            jobs.add(new Job(wedge, Role.SKYLINE, 0, horizon::furnish));
        }
    }
}
