package sirocco.render.street.kit;

import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.ramp;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import sirocco.core.level.Piece;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.noise.Noise;
import sirocco.render.street.Box;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Grid;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;
import sirocco.render.street.props.Litter;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Plot;
import sirocco.render.street.site.Skin;

/**
 * One square of the ground, in the map's coordinates. It strays a few centimetres from its brushes: it is rutted and
 * holed, and sand drifts against whatever stands on it.
 */
final class GroundTile {
    /** Metres along the side of a square. */
    static final int TILE = 8;

    /** Metres from a wall at which its drift ends. */
    private static final float DRIFT = 1.2f;

    /** Metres from the middle of a road to each of the lines that wheels keep clear. */
    private static final float TRACK = 0.8f;

    private final Neighbours town;
    private final Surfacing surfacing;
    private final Box tile;
    private final List<Plot> zones;
    private final List<Box> zoneBounds;
    private final Box[] obstacles;

    GroundTile(Neighbours town, Surfacing surfacing, Box tile) {
        this.town = town;
        this.surfacing = surfacing;
        this.tile = tile;
        this.zones = town.pavings().stream()
                .filter(zone -> zone.bounds().grown(2).overlaps(tile))
                .toList();
        this.zoneBounds = zones.stream().map(Plot::bounds).toList();
        Box surroundings = tile.grown(2 * DRIFT);
        this.obstacles =
                town.footprints().stream().filter(surroundings::overlaps).toArray(Box[]::new);
    }

    void draw(Pen map) {
        float step = map.grade().choose(1 / 3f, 1, 4);
        float[] xs = lines(
                tile.minX(), tile.maxX(), step, zoneBounds.stream().flatMap(box -> Stream.of(box.minX(), box.maxX())));
        float[] zs = lines(
                tile.minZ(), tile.maxZ(), step, zoneBounds.stream().flatMap(box -> Stream.of(box.minZ(), box.maxZ())));
        boolean level = map.grade() != Grade.FINE;
        Pen pen = map.dirty(this::damp).worn(this::sand).shaded(this::tone);
        for (Piece paving : List.of(Piece.ROAD, Piece.COBBLES, Piece.EARTH)) {
            pen.paint(surfacing.of(paving))
                    .draw(mesh -> Grid.draw(
                            mesh,
                            zs.length,
                            xs.length,
                            (column, row) -> pavingAt((xs[row] + xs[row + 1]) / 2, (zs[column] + zs[column + 1]) / 2)
                                            == paving
                                    && !town.isUnderOneBuilding(xs[row], zs[column], xs[row + 1], zs[column + 1]),
                            (column, row) -> vertex(mesh, xs[row], zs[column], level)));
        }
        map.fine(this::marks);
    }

    /** Stones, litter and weeds, in patches, and most of them where nobody walks. */
    void litter(Pen map) {

        map.fine(pen -> {
            for (int i = 0; i < TILE * TILE * 11; i++) {
                float x = pen.range(tile.minX(), tile.maxX());
                float z = pen.range(tile.minZ(), tile.maxZ());
                float clear = clearance(x, z);
                float patch = ramp(0.05f, 0.35f, Noise.at(x * 0.55f, 0.5f, z * 0.55f, 11));
                float likelihood = (0.06f + 0.45f * patch) * (1 - 0.7f * track(x, z))
                        + (0.15f + 0.6f * patch) * ramp(0.9f, 0.1f, clear);
                Vector3f spot = point(x, 0.5f, z);
                if (pen.chance(likelihood) && !town.isBuilt(spot) && town.isOverStreet(spot)) {
                    float floor = town.floorAt(spot);
                    boolean wild = floor == 0 && patch > 0.5f && pavingAt(x, z) == Piece.EARTH;
                    boolean sheltered = wild || (clear < 0.4f && (floor == 0 || pen.chance(0.2f)));
                    Pen at = pen.at(x, floor > 0 ? floor : height(x, z), z).spun();
                    if (pen.chance(0.3f)
                            && town.has(
                                    Piece.STALL,
                                    Box.between(x, 0.5f, z, x, 0.5f, z).grown(0.9f))) {
                        Litter.spilt(at);
                    } else {
                        Litter.drop(at, sheltered);
                    }
                }
            }
        });
    }

    private void marks(Pen pen) {
        RoadMarks marks = new RoadMarks(pen, (x, y, z) -> height(x, z));
        // Squares take turns to have a manhole, so that two seldom lie side by side.
        int first = Math.floorMod(Math.round((tile.minX() + tile.minZ()) / TILE), 2);
        for (int attempt = first; attempt < 14; attempt++) {
            float x = pen.range(tile.minX(), tile.maxX());
            float z = pen.range(tile.minZ(), tile.maxZ());
            if (isBareRoad(x, z)) {
                switch (attempt) {
                    case 0 -> marks.manhole(x, z);
                    case 1, 2 -> marks.repair(x, z);
                    case 3, 4 -> marks.scar(x, z);
                    default -> marks.crack(x, z);
                }
            }
        }
        for (Plot road : zones) {
            float x = road.foot().x();
            for (float z = tile.minZ() + 2; z < tile.maxZ(); z += TILE / 2f) {
                if (road.depth() > road.width() && x >= tile.minX() && x < tile.maxX() && isBareRoad(x, z)) {
                    marks.dash(x, z);
                }
            }
        }
    }

    private boolean isBareRoad(float x, float z) {
        return pavingAt(x, z) == Piece.ROAD && clearance(x, z) > 0.8f && hollow(x, z) == 0 && sand(x, 0, z) < 0.3f;
    }

    /** Lines on the map's own grid, so that neighbouring squares meet. */
    private static float[] lines(float from, float to, float step, Stream<Float> edges) {
        Stream<Float> regular =
                IntStream.range(1, Math.round((to - from) / step)).mapToObj(i -> from + i * step);
        return Skin.lines(from, to, TILE, Stream.concat(regular, edges));
    }

    private int vertex(MeshBuilder mesh, float x, float z, boolean level) {
        if (level) {
            return mesh.vertex(point(x, 0, z), point(0, 1, 0), x, -z);
        }
        float y = height(x, z);
        float probe = 0.15f;
        Vector3f normal = point(y - height(x + probe, z), probe, y - height(x, z + probe));
        return mesh.vertex(point(x, y, z), normal, x, -z);
    }

    private int zoneAt(float x, float z) {
        for (int zone = 0; zone < zones.size(); zone++) {
            if (zoneBounds.get(zone).contains(x, -0.1f, z)) {
                return zone;
            }
        }
        return -1;
    }

    private Piece pavingAt(float x, float z) {
        int zone = zoneAt(x, z);
        return zone < 0 ? Piece.EARTH : zones.get(zone).piece();
    }

    /** From 0 to 1 on the two lines of a road where wheels run. */
    private float track(float x, float z) {
        int zone = zoneAt(x, z);
        if (zone < 0 || zones.get(zone).piece() != Piece.ROAD) {
            return 0;
        }
        Plot road = zones.get(zone);
        boolean alongZ = road.depth() > road.width();
        float across =
                (alongZ ? x - road.foot().x() : z - road.foot().z()) + 0.9f * Noise.at((alongZ ? z : x) * 0.07f, 4);
        return ramp(0.55f, 0.1f, Math.abs(Math.abs(across) - TRACK)) * ramp(-0.3f, 0.5f, 2 - Math.abs(across));
    }

    /** Metres to the nearest thing that stands on the ground. */
    private float clearance(float x, float z) {
        float nearest = 2 * DRIFT;
        for (Box obstacle : obstacles) {
            nearest = Math.min(nearest, obstacle.distance(x, 0.07f, z));
        }
        return nearest;
    }

    private float drift(float x, float z) {
        float supply = ramp(-0.3f, 0.3f, Noise.at(x * 0.4f, 0.5f, z * 0.4f, 3));
        return surfacing.sand() * (0.25f + 0.75f * supply) * ramp(DRIFT * (0.35f + 0.65f * supply), 0, clearance(x, z));
    }

    /** From 0 to 1 in the few hollows that hold water. */
    private static float hollow(float x, float z) {
        return ramp(
                0.3f, 0.5f, Noise.at(x * 0.27f, 0.5f, z * 0.22f, 19) + 0.12f * Noise.at(x * 1.4f, 0.5f, z * 1.4f, 6));
    }

    private float height(float x, float z) {
        float bumps = 0.07f * Noise.at(x * 0.5f, 0.5f, z * 0.5f, 1) + 0.04f * Noise.at(x * 1.4f, 0.5f, z * 1.4f, 2);
        return ShapeCurves.mix(bumps, -0.04f, hollow(x, z)) + 0.1f * drift(x, z) - 0.02f * track(x, z);
    }

    /** Sand lies in drifts, in tongues that the wind has drawn, and over every change of paving. */
    private float sand(float x, float y, float z) {
        float tongues =
                Noise.at(x * 0.4f + z * 0.1f, 0.5f, z * 0.17f, 8) + 0.3f * Noise.at(x * 1.2f, 0.5f, z * 0.7f, 9);
        float loose = (0.19f + 0.2f * tongues + 0.55f * ramp(0.1f, 0.42f, tongues)) * (1 - 0.65f * track(x, z));
        return (surfacing.sand() * loose + 0.9f * drift(x, z) + surfacing.sand() * seam(x, z)) * (1 - hollow(x, z));
    }

    private float seam(float x, float z) {
        float wander = 1 + Noise.at(x * 0.7f, 0.5f, z * 0.7f, 10);
        Piece here = pavingAt(x, z);
        float cover = 0;
        for (int side : ShapeCurves.BOTH) {
            for (float reach = 0.2f; reach < wander; reach += 0.3f) {
                boolean changes = differs(here, x + side * reach, z) || differs(here, x, z + side * reach);
                cover = Math.max(cover, changes ? 0.85f * (1 - reach / wander) + 0.1f : 0);
            }
        }
        return cover;
    }

    private boolean differs(Piece here, float x, float z) {
        return pavingAt(x, z) != here && clearance(x, z) > 0;
    }

    private float damp(float x, float y, float z) {
        float stains = 0.14f + 0.4f * Noise.at(x * 0.6f, 0.5f, z * 0.35f, 12) + 0.2f * track(x, z);
        return ShapeCurves.mix(stains, pavingAt(x, z) == Piece.EARTH ? 0.62f : 1, hollow(x, z) * (1 - drift(x, z)));
    }

    private float tone(float x, float y, float z) {
        return 0.88f
                + 0.3f * Noise.at(x * 0.22f, 0.5f, z * 0.22f, 7)
                + 0.15f * Noise.at(x * 0.9f, 0.5f, z * 0.9f, 13)
                - 0.12f * track(x, z);
    }
}
