package sirocco.render.street.kit;

import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.ramp;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import sirocco.core.level.Piece;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.noise.Noise;
import sirocco.render.street.Box;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Grid;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;
import sirocco.render.street.props.Litter;
import sirocco.render.street.site.GroundHeights;
import sirocco.render.street.site.GroundPlane;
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

    /** Metres from a wall or a prop within which the ground is dark with dirt. */
    private static final float UNSWEPT = 0.9f;

    /** Metres from the middle of a road to each of the lines that wheels keep clear. */
    private static final float TRACK = 0.8f;

    /** Metres by which a road's crown stands above its gutters. */
    private static final float CAMBER = 0.025f;

    /** The share of its bumps and ruts that is left to ground which was laid level. */
    private static final float PAVED_ROUGHNESS = 0.12f;

    /** Ground that can share its vertices: one paving, on one slope or at one height. */
    private record Expanse(Piece paving, float height, Optional<GroundPlane> slope) {}

    private final Neighbours town;
    private final Surfacing surfacing;
    private final Box tile;
    private final GroundHeights terrain;
    private final List<GroundPlane> planes;
    private final Box[] obstacles;

    GroundTile(Neighbours town, Surfacing surfacing, Box tile) {
        this.town = town;
        this.surfacing = surfacing;
        this.tile = tile;
        this.terrain = town.terrain();
        this.planes = terrain.within(tile.grown(2));
        Box surroundings = tile.grown(2 * DRIFT);
        this.obstacles = town.solids().stream()
                .filter(surroundings::overlapsFromAbove)
                .filter(this::nearsGround)
                .toArray(Box[]::new);
    }

    void draw(Pen map) {
        float step = map.grade().choose(1 / 3f, 1, 4);
        float[] xs = lines(
                tile.minX(),
                tile.maxX(),
                step,
                planes.stream().map(GroundPlane::box).flatMap(box -> Stream.of(box.minX(), box.maxX())));
        float[] zs = lines(
                tile.minZ(),
                tile.maxZ(),
                step,
                planes.stream().map(GroundPlane::box).flatMap(box -> Stream.of(box.minZ(), box.maxZ())));
        Expanse[][] cells = new Expanse[xs.length - 1][zs.length - 1];
        Map<Expanse, GroundPlane> layers = new LinkedHashMap<>();
        for (int row = 0; row < xs.length - 1; row++) {
            for (int column = 0; column < zs.length - 1; column++) {
                GroundPlane plane = terrain.planeAt((xs[row] + xs[row + 1]) / 2, (zs[column] + zs[column + 1]) / 2);
                cells[row][column] = new Expanse(
                        plane.paving(), plane.middle().y(), plane.slopes() ? Optional.of(plane) : Optional.empty());
                layers.putIfAbsent(cells[row][column], plane);
            }
        }
        Pen pen = map.dirty(this::damp).worn(this::sand).shaded((x, y, z) -> tone(x, z, map.grade() == Grade.FINE));
        for (Piece paving : List.of(Piece.ROAD, Piece.COBBLES, Piece.EARTH)) {
            layers.forEach((layer, plane) -> {
                if (layer.paving() == paving) {
                    pen.paint(surfacing.of(paving))
                            .draw(mesh -> Grid.draw(
                                    mesh,
                                    zs.length,
                                    xs.length,
                                    (column, row) -> cells[row][column].equals(layer)
                                            && !town.isUnderOneBuilding(
                                                    xs[row],
                                                    zs[column],
                                                    xs[row + 1],
                                                    zs[column + 1],
                                                    plane.box().maxY()),
                                    (column, row) ->
                                            vertex(mesh, plane, xs[row], zs[column], map.grade() == Grade.FINE)));
                }
            });
        }
        if (surfacing.road().material() == Material.ASPHALT) {
            map.fine(this::marks);
        }
    }

    /** Stones, litter and weeds, in patches, and most of them where nobody walks. */
    void litter(Pen map) {

        map.fine(pen -> {
            WallFeet feet = new WallFeet(town, tile, (x, y, z) -> height(x, z));
            for (Box obstacle : obstacles) {
                feet.strew(pen, obstacle);
            }
            for (int i = 0; i < TILE * TILE * 7; i++) {
                float x = pen.range(tile.minX(), tile.maxX());
                float z = pen.range(tile.minZ(), tile.maxZ());
                float clear = clearance(x, z);
                float patch = ramp(0.05f, 0.35f, Noise.at(x * 0.55f, 0.5f, z * 0.55f, 11));
                float likelihood =
                        (surfacing.isPaved() ? 0.04f + 0.15f * patch : 0.1f + 0.75f * patch) * (1 - 0.7f * track(x, z))
                                + 0.3f * ramp(1.2f, 0.1f, clear);
                float ground = terrain.at(x, z);
                Vector3f spot = point(x, ground + 0.5f, z);
                if (pen.chance(likelihood) && !terrain.isWet(spot) && !town.isBuilt(spot) && town.isOverStreet(spot)) {
                    float floor = town.floorAt(spot);
                    boolean wild = floor == ground && patch > 0.25f && isSoil(x, z);
                    boolean sheltered = wild || (clear < 0.4f && (floor == ground || pen.chance(0.2f)));
                    Pen at = pen.at(x, floor > ground ? floor : height(x, z), z).spun();
                    if (pen.chance(0.3f)
                            && town.has(
                                    Piece.STALL,
                                    Box.between(x, spot.y, z, x, spot.y, z).grown(0.9f))) {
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
        for (GroundPlane plane : planes) {
            Plot road = plane.plot();
            float x = road.foot().x();
            for (float z = tile.minZ() + 2; z < tile.maxZ(); z += TILE / 2f) {
                if (road.is(Piece.ROAD)
                        && runsAlongZ(plane)
                        && x >= tile.minX()
                        && x < tile.maxX()
                        && isBareRoad(x, z)) {
                    marks.dash(x, z);
                }
            }
        }
    }

    private boolean isBareRoad(float x, float z) {
        return pavingAt(x, z) == Piece.ROAD
                && clearance(x, z) > 0.8f
                && toStep(x, z) > 1.8f
                && hollow(x, z) == 0
                && sand(x, 0, z) < 0.3f;
    }

    /** Lines on the map's own grid, so that neighbouring squares meet. */
    private static float[] lines(float from, float to, float step, Stream<Float> edges) {
        Stream<Float> regular =
                IntStream.range(1, Math.round((to - from) / step)).mapToObj(i -> from + i * step);
        return Skin.lines(from, to, TILE, Stream.concat(regular, edges));
    }

    private int vertex(MeshBuilder mesh, GroundPlane plane, float x, float z, boolean rough) {
        if (!rough) {
            return mesh.vertex(point(x, plane.at(x, z), z), point(0 - plane.alongX(), 1, 0 - plane.alongZ()), x, -z);
        }
        float y = roughness(x, z);
        float probe = 0.15f;
        Vector3f normal = point(
                y - roughness(x + probe, z) - probe * plane.alongX(),
                probe,
                y - roughness(x, z + probe) - probe * plane.alongZ());
        return mesh.vertex(point(x, plane.at(x, z) + y, z), normal, x, -z);
    }

    private Piece pavingAt(float x, float z) {
        return terrain.planeAt(x, z).paving();
    }

    private boolean isSoil(float x, float z) {
        return pavingAt(x, z) == Piece.EARTH && !surfacing.isPaved();
    }

    private static boolean runsAlongZ(GroundPlane road) {
        return road.box().size().z > road.box().size().x;
    }

    private boolean nearsGround(Box solid) {
        return planes.stream()
                .anyMatch(plane -> solid.minY() < plane.box().maxY() + 0.05f
                        && solid.maxY() > plane.box().minY());
    }

    /** Metres to the nearest line along which the ground may step or bend. */
    private float toStep(float x, float z) {
        float nearest = 2;
        for (GroundPlane plane : terrain.isFlat() ? List.<GroundPlane>of() : planes) {
            nearest = Math.min(nearest, plane.toEdge(x, z));
        }
        return nearest;
    }

    /** From 0 to 1 on the two lines of a road where wheels run. */
    private float track(float x, float z) {
        GroundPlane plane = terrain.planeAt(x, z);
        if (plane.paving() != Piece.ROAD) {
            return 0;
        }
        Plot road = plane.plot();
        boolean alongZ = runsAlongZ(plane);
        float across =
                (alongZ ? x - road.foot().x() : z - road.foot().z()) + 0.9f * Noise.at((alongZ ? z : x) * 0.07f, 4);
        return ramp(0.55f, 0.1f, Math.abs(Math.abs(across) - TRACK)) * ramp(-0.3f, 0.5f, 2 - Math.abs(across));
    }

    /** Metres to the nearest thing that stands on the ground. */
    private float clearance(float x, float z) {
        float nearest = 2 * DRIFT;
        float ground = terrain.at(x, z);
        for (Box obstacle : obstacles) {
            if (obstacle.minY() < ground + 0.05f && obstacle.maxY() > ground + 0.1f) {
                nearest = Math.min(nearest, obstacle.distance(x, ground + 0.07f, z));
            }
        }
        return nearest;
    }

    private float drift(float x, float z) {
        float supply = ramp(-0.3f, 0.3f, Noise.at(x * 0.4f, 0.5f, z * 0.4f, 3));
        return surfacing.sand() * (0.25f + 0.75f * supply) * ramp(DRIFT * (0.35f + 0.65f * supply), 0, clearance(x, z));
    }

    /** From 0 to 1 in the few hollows that hold water, which a slope has none of. */
    private float hollow(float x, float z) {
        return !terrain.isFlat() && terrain.planeAt(x, z).slopes()
                ? 0
                : ramp(
                        0.3f,
                        0.5f,
                        Noise.at(x * 0.27f, 0.5f, z * 0.22f, 19) + 0.12f * Noise.at(x * 1.4f, 0.5f, z * 1.4f, 6));
    }

    private float height(float x, float z) {
        return terrain.at(x, z) + roughness(x, z);
    }

    /** It dies away toward a step, so that the ground meets its coping. */
    private float roughness(float x, float z) {
        float bumps = 0.07f * Noise.at(x * 0.5f, 0.5f, z * 0.5f, 1) + 0.04f * Noise.at(x * 1.4f, 0.5f, z * 1.4f, 2);
        return (surfacing.isPaved() ? PAVED_ROUGHNESS : 1)
                * ramp(0.25f, 1, toStep(x, z))
                * (ShapeCurves.mix(bumps, -0.04f, hollow(x, z))
                        + 0.1f * drift(x, z)
                        - 0.02f * track(x, z)
                        + camber(x, z));
    }

    /** A road falls from its middle to its gutters. */
    private float camber(float x, float z) {
        GroundPlane plane = terrain.planeAt(x, z);
        return plane.paving() == Piece.ROAD ? CAMBER * ramp(0, 2.5f, plane.toEdge(x, z)) : 0;
    }

    /** From 0 to 1 where something has burnt. */
    private float scorch(float x, float z) {
        float rays = 0.14f * Noise.at(x * 1.9f, 0.5f, z * 1.9f, 22);
        return ramp(0.46f, 0.66f, Noise.at(x * 0.31f, 0.5f, z * 0.31f, 21) + rays);
    }

    /** Sand lies in drifts, in tongues that the wind has drawn, and over every change of paving. */
    private float sand(float x, float y, float z) {
        float tongues =
                Noise.at(x * 0.4f + z * 0.1f, 0.5f, z * 0.17f, 8) + 0.3f * Noise.at(x * 1.2f, 0.5f, z * 0.7f, 9);
        float loose = (0.19f + 0.2f * tongues + 0.55f * ramp(0.1f, 0.42f, tongues)) * (1 - 0.65f * track(x, z));
        return (surfacing.sand() * loose + 0.9f * drift(x, z) + surfacing.sand() * seam(x, z))
                * (1 - hollow(x, z))
                * (1 - scorch(x, z));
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
        return ShapeCurves.mix(stains, isSoil(x, z) ? 0.62f : 1, hollow(x, z) * (1 - drift(x, z)));
    }

    /** A coarser grade has too few vertices for the dirt along walls. */
    private float tone(float x, float z, boolean fine) {
        float mottled =
                0.92f + 0.34f * Noise.at(x * 0.22f, 0.5f, z * 0.22f, 7) + 0.3f * Noise.at(x * 0.9f, 0.5f, z * 0.9f, 13);
        float unswept = fine ? ramp(UNSWEPT * (1 + Noise.at(x * 0.8f, 0.5f, z * 0.8f, 14)), 0, clearance(x, z)) : 0;
        return (mottled - 0.16f * track(x, z)) * (1 - 0.7f * scorch(x, z)) * (1 - 0.42f * unswept);
    }
}
