package sirocco.render.street.site;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.level.Area;
import sirocco.core.level.Brush;
import sirocco.core.level.Fixture;
import sirocco.core.level.Level;
import sirocco.core.level.Piece;
import sirocco.core.level.Surface;
import sirocco.core.math.Fixed;
import sirocco.core.view.Units;
import sirocco.render.street.Box;
import sirocco.render.street.pen.Pen;

/** What the pieces ask about their surroundings, so that no window opens on a neighbour's wall. */
public final class Neighbours {
    public static final float STOREY = Piece.STOREY_CENTIMETRES / 100f;
    public static final float WALL = Piece.WALL_CENTIMETRES / 100f;

    private static final Set<Piece> MASONRY = EnumSet.of(
            Piece.BUILDING, Piece.SHED, Piece.PITCHED_ROOF, Piece.WALL, Piece.STAIRS, Piece.PLATFORM, Piece.GATE);

    /** Metres from a gate to the end of its road, and from the middle of that road to its houses. */
    private static final float ROAD_LENGTH = 100;

    private static final float ROAD_REACH = 6;

    /** Metres before and behind an opening that are kept clear. */
    private static final float APPROACH = 0.35f;

    private static final float LEAST_PARAPET = 0.6f;

    private final Level level;
    private final Box bounds;
    private final List<Plot> plots;
    private final List<Plot> openings;
    private final List<Plot> gates;
    private final GroundHeights terrain;
    private final List<Box> solids;
    private final Map<Piece, Box[]> boxesOf = new EnumMap<>(Piece.class);
    private final Box[] masonry;
    private final Box[] buildings;
    private final Box[] platforms;
    private final Box[] rooms;
    private final List<Box> ways;
    private final List<Box> thinWalls;

    /** {@code outskirts} gives the pieces that line the road behind a gate. */
    public Neighbours(Level level, Function<Plot, List<Plot>> outskirts) {
        this.level = level;
        List<Plot> placed = level.placements().stream().map(Plot::of).toList();
        this.bounds = Box.of(level.bounds());
        this.gates = placed.stream()
                .filter(plot -> plot.is(Piece.GATE) && leadsOut(plot, bounds))
                .toList();
        this.plots = Stream.concat(
                        placed.stream(), gates.stream().map(outskirts).flatMap(List::stream))
                .toList();
        this.openings =
                plots.stream().filter(plot -> Opening.Kind.of(plot).isPresent()).toList();

        this.terrain = new GroundHeights(placed);
        List<Box> slopes =
                plots(EnumSet.of(Piece.SLOPE)).stream().map(Plot::bounds).toList();
        this.solids = level.brushes().stream()
                .filter(brush -> brush.blocks() == Brush.SOLID)
                .filter(brush -> !isSlope(brush, slopes))
                .map(Neighbours::footprint)
                .toList();
        for (Piece piece : Piece.values()) {
            boxesOf.put(piece, boxes(EnumSet.of(piece)));
        }
        this.masonry = boxes(MASONRY);
        this.buildings = boxes(EnumSet.of(Piece.BUILDING, Piece.SHED));
        this.platforms = boxes(EnumSet.of(Piece.PLATFORM));
        this.rooms = boxes(EnumSet.of(Piece.ROOM));
        this.ways = openings.stream().map(Neighbours::wayThrough).toList();
        this.thinWalls = plots.stream()
                .filter(plot -> plot.is(Piece.WALL) || (plot.isBuilding() && has(Piece.ROOM, plot.bounds())))
                .map(Plot::bounds)
                .toList();
    }

    public Level level() {
        return level;
    }

    public Box bounds() {
        return bounds;
    }

    public List<Plot> plots() {
        return plots;
    }

    private List<Plot> plots(Set<Piece> pieces) {
        return plots.stream().filter(plot -> pieces.stream().anyMatch(plot::is)).toList();
    }

    /** Whether the level has fixtures. Then its doors and rooms have their lamps already, and a theme adds none. */
    public boolean isFitted() {
        return !level.fixtures().isEmpty();
    }

    /** Whether a fixture of some kind fills the opening whose lower edge a pen stands on, at the wall's face. */
    public boolean fills(Fixture.Kind kind, Pen sill) {
        Vector3f foot = sill.world(0, 0, 0);
        return level.fixtures().stream()
                .anyMatch(fixture -> fixture.kind() == kind
                        && Plot.of(fixture.piece()).foot().distance(foot) < WALL);
    }

    /** Whether a point lies in any masonry, or under the ground. */
    public boolean isBuilt(Vector3fc point) {
        return holds(masonry, point) || point.y() < terrain.at(point) - 0.01f;
    }

    /** Whether a point lies in a piece of one kind. */
    public boolean isIn(Piece piece, Vector3fc point) {
        return holds(Objects.requireNonNull(boxesOf.get(piece)), point);
    }

    /** Whether a point lies on a roof that players walk on. */
    public boolean isOnNamedRoof(Vector3fc point) {
        int x = (int) (point.x() * Fixed.ONE);
        int y = (int) (point.y() * Fixed.ONE);
        int z = (int) (point.z() * Fixed.ONE);
        float aboveGround = terrain.at(point) + 1;
        return level.areas().stream()
                .anyMatch(area -> Units.real(area.bounds().minY()) > aboveGround
                        && area.bounds().contains(x, y, z));
    }

    public GroundHeights terrain() {
        return terrain;
    }

    /** Whether a piece rests on the ground, as a bridge, an upper floor or a tower on a roof does not. */
    public boolean standsOnGround(Plot plot) {
        Box box = plot.bounds();
        Vector3f under = new Vector3f(plot.foot()).sub(0, 0.3f, 0);
        if (terrain.within(box.grown(-0.02f)).stream()
                        .anyMatch(plane -> plane.box().maxY() > under.y)
                || terrain.at(under) > under.y) {
            return true;
        }
        // A house may be given a level above all its ground, and then its brush goes down to that.
        float ground = terrain.at(under);
        return plot.isBuilding()
                && solids.stream()
                        .anyMatch(solid ->
                                solid.contains(under.x, ground + 0.05f, under.z) && solid.maxY() > box.minY() + 1);
    }

    /** The height of the street that a piece's own heights count from. */
    public float streetOf(Plot plot) {
        return plot.isBuilding() && standsOnGround(plot) ? plot.foot().y() : terrain.at(plot.foot());
    }

    public boolean hasPitchedRoof(Plot building) {
        return isIn(Piece.PITCHED_ROOF, new Vector3f(building.foot()).add(0, building.height() + 0.02f, 0));
    }

    /** Metres from a building's foot to its flat roof or its eaves. What rises above that is a parapet. */
    public float roofOf(Plot building) {
        return building.is(Piece.SHED) || hasPitchedRoof(building) ? building.height() : storeys(building) * STOREY;
    }

    public int storeys(Plot building) {
        return building.is(Piece.SHED)
                ? 1
                : (int) ((building.height() + (hasPitchedRoof(building) ? 0.1f : -LEAST_PARAPET)) / STOREY);
    }

    /** What bullets meet in a building or a wall, for a theme that draws stone, plaster and metal differently. */
    public Surface surfaceOf(Plot plot) {
        Box box = plot.bounds();
        return level.brushes().stream()
                .filter(brush -> brush.blocks() == Brush.SOLID
                        && Box.of(brush.bounds()).contains(box.minX() + 0.02f, box.maxY() - 0.02f, box.minZ() + 0.02f))
                .map(Brush::surface)
                .findFirst()
                .orElse(Surface.PLASTER);
    }

    /** The boxes of the solid brushes, other than slopes. */
    public List<Box> solids() {
        return solids;
    }

    /** Whether one building hides a rectangle of ground at a height. */
    public boolean isUnderOneBuilding(float x0, float z0, float x1, float z1, float y) {
        for (Box building : buildings) {
            if (building.contains(x0 + 0.01f, y + 0.1f, z0 + 0.01f) && building.covers(x1 - 0.01f, z1 - 0.01f)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a building stands on the ground under or over a point. */
    public boolean isBuiltOn(Vector3fc point) {
        return isInBuilding(new Vector3f(point.x(), terrain.at(point) + 1, point.z()));
    }

    /** Whether a point lies on the road out of the town behind a gate. */
    public boolean isByRoad(Vector3fc point) {
        return isBehindGate(point, ROAD_REACH);
    }

    /** Whether a point lies behind a gate, at most {@code margin} from the middle of its road. */
    public boolean isBehindGate(Vector3fc point, float margin) {
        return gates.stream().anyMatch(gate -> {
            Vector3f offset = point.sub(gate.foot(), new Vector3f()).rotateY(-gate.turn());
            return offset.z < 0 && offset.z > -ROAD_LENGTH && Math.abs(offset.x) < margin;
        });
    }

    public boolean isInBuilding(Vector3fc point) {
        return holds(buildings, point);
    }

    public boolean isInRoom(Vector3fc point) {
        return holds(rooms, point);
    }

    /** Whether a point lies over ground that people walk on, inside the town or on a road out of it. */
    public boolean isOverStreet(Vector3fc point) {
        return !isBuiltOn(point) && (bounds.covers(point.x(), point.z()) || isByRoad(point));
    }

    /** What players call a point at street level; empty where nothing is named. */
    public String nameAt(Vector3fc point) {
        return area(point).map(Area::name).orElse("");
    }

    /** Whether a piece of some kind stands in a box. */
    public boolean has(Piece piece, Box box) {
        return Arrays.stream(Objects.requireNonNull(boxesOf.get(piece))).anyMatch(box::overlaps);
    }

    /** The height of the pavement or the ground under a point. */
    public float floorAt(Vector3fc point) {
        float floor = terrain.at(point);
        for (Box platform : platforms) {
            if (platform.contains(point.x(), platform.maxY(), point.z())) {
                floor = Math.max(floor, platform.maxY());
            }
        }
        return floor;
    }

    /** Whether a box stands in or just before a door, a window or an arch. It is meant for {@link Pen#avoiding}. */
    public boolean blocksOpening(Box box) {
        return ways.stream().anyMatch(box::overlaps);
    }

    /** Metres to the nearest wall that is seen from both sides, so that nothing may grow through it. */
    public float toThinWall(Vector3fc point) {
        return thinWalls.stream()
                .map(wall -> wall.distance(point.x(), point.y(), point.z()))
                .reduce(Float.MAX_VALUE, Math::min);
    }

    /** The openings that the level has placed in the wall whose lower left corner a pen stands on. */
    public List<Opening> openingsIn(Pen wall, float length, float height) {
        List<Opening> found = new ArrayList<>();
        Matrix4fc toWall = wall.fromWorld();
        for (Plot plot : openings) {
            Vector3f foot = toWall.transformPosition(plot.foot(), new Vector3f());
            boolean inWall = Math.abs(foot.z + (plot.projects() ? -plot.depth() : plot.depth()) / 2) < 0.05f
                    && foot.x > 0
                    && foot.x < length;
            if (inWall && foot.y > -0.05f && foot.y < height) {
                found.add(Opening.of(plot, foot.x, foot.y));
            }
        }
        return found;
    }

    /** The balcony or oriel that the level has placed before a pen, which stands on its wall. */
    public Optional<Plot> projectionAt(Pen wall) {
        Vector3f inside = wall.world(0, 0.1f, 0.1f);
        return openings.stream()
                .filter(plot -> plot.projects() && plot.bounds().contains(inside.x, inside.y, inside.z))
                .findFirst();
    }

    private Optional<Area> area(Vector3fc point) {
        int x = (int) (point.x() * Fixed.ONE);
        int z = (int) (point.z() * Fixed.ONE);
        int y = (int) ((terrain.at(point) + 1) * Fixed.ONE);
        return level.areas().stream()
                .filter(area -> area.bounds().contains(x, y, z))
                .findFirst();
    }

    private Box[] boxes(Set<Piece> pieces) {
        return plots(pieces).stream().map(this::boundsWithFooting).toArray(Box[]::new);
    }

    private Box boundsWithFooting(Plot plot) {
        Box box = plot.bounds();
        if (terrain.isFlat() || !plot.isBuilding() || !standsOnGround(plot)) {
            return box;
        }
        float lowest = terrain.lowestNear(plot.foot().x(), plot.foot().z(), Math.max(plot.width(), plot.depth()));
        return new Box(box.minX(), Math.min(lowest, box.minY()), box.minZ(), box.maxX(), box.maxY(), box.maxZ());
    }

    private static boolean isSlope(Brush brush, List<Box> slopes) {
        Box box = Box.of(brush.bounds());
        return !brush.cuts().isEmpty()
                && slopes.stream()
                        .anyMatch(slope -> slope.grown(0.02f).contains(box.minX(), box.maxY(), box.minZ())
                                && box.minY() < slope.minY() - 1);
    }

    /** A turned brush fills only the middle of its bounds. */
    private static Box footprint(Brush brush) {
        Box box = Box.of(brush.bounds());
        float slack = brush.cuts().isEmpty() ? 0 : 0.2f * Math.min(box.size().x, box.size().z);
        return new Box(
                box.minX() + slack, box.minY(), box.minZ() + slack, box.maxX() - slack, box.maxY(), box.maxZ() - slack);
    }

    private static boolean holds(Box[] boxes, Vector3fc point) {
        for (Box box : boxes) {
            if (box.contains(point.x(), point.y(), point.z())) {
                return true;
            }
        }
        return false;
    }

    /** A gate inside the town has no outskirts. */
    private static boolean leadsOut(Plot gate, Box map) {
        Vector3f behind =
                new Vector3f(0, 0, -gate.depth() / 2 - 4).rotateY(gate.turn()).add(gate.foot());
        return !map.covers(behind.x, behind.z);
    }

    private static Box wayThrough(Plot opening) {
        float reach = opening.depth() / 2 + APPROACH;
        return new Box(-opening.width() / 2, 0, -reach, opening.width() / 2, opening.height(), reach)
                .movedBy(new Matrix4f().translate(opening.foot()).rotateY(opening.turn()));
    }
}
