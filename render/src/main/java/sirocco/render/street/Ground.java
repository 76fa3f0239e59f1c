package sirocco.render.street;

import static sirocco.render.street.Curves.point;
import static sirocco.render.street.Curves.ramp;

import java.util.EnumSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import sirocco.core.level.Brush;
import sirocco.core.level.Piece;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.noise.Noise;

/**
 * One square of the ground, in the map's coordinates. It strays a few centimetres from its brushes: it is rutted and
 * holed, and sand drifts against whatever stands on it.
 */
final class Ground {
    /** Metres along the side of a square. */
    static final int TILE = 8;

    /** Metres from a wall at which its drift ends. */
    private static final float DRIFT = 1.1f;

    private final Town town;
    private final Box tile;
    private final List<Plot> zones;
    private final List<Box> zoneBounds;
    private final Box[] obstacles;

    Ground(Town town, Box tile) {
        this.town = town;
        this.tile = tile;
        this.zones = town.plots(EnumSet.of(Piece.ROAD, Piece.COBBLES)).stream()
                .filter(zone -> zone.bounds().grown(2).overlaps(tile))
                .toList();
        this.zoneBounds = zones.stream().map(Plot::bounds).toList();
        this.obstacles = town.level().brushes().stream()
                .filter(brush -> brush.blocks() == Brush.SOLID)
                .map(brush -> footprint(brush))
                .filter(box -> box.minY() < 0.05f
                        && box.maxY() > 0.1f
                        && box.grown(DRIFT + 1).overlaps(tile))
                .toArray(Box[]::new);
    }

    void draw(Pen map) {
        float step = map.grade().choose(1 / 3f, 1, 4);
        float[] xs = lines(
                tile.minX(), tile.maxX(), step, zoneBounds.stream().flatMap(box -> Stream.of(box.minX(), box.maxX())));
        float[] zs = lines(
                tile.minZ(), tile.maxZ(), step, zoneBounds.stream().flatMap(box -> Stream.of(box.minZ(), box.maxZ())));
        boolean level = map.grade() != Grade.FINE;
        Pen pen = map.dirty(this::damp).shaded((x, y, z) -> 0.92f + 0.2f * Noise.at(x * 0.2f, 0.5f, z * 0.2f, 7));
        for (Material material : List.of(Material.ASPHALT, Material.COBBLES, Material.DIRT)) {
            pen.paint(material)
                    .worn(this::sand)
                    .draw(mesh -> Grid.draw(
                            mesh,
                            zs.length,
                            xs.length,
                            (column, row) -> materialAt((xs[row] + xs[row + 1]) / 2, (zs[column] + zs[column + 1]) / 2)
                                            == material
                                    && !isCovered(xs[row], zs[column], xs[row + 1], zs[column + 1]),
                            (column, row) -> vertex(mesh, xs[row], zs[column], level)));
        }
    }

    /** Stones, litter and weeds, most of them where nobody walks. */
    void litter(Pen map) {
        map.fine(pen -> {
            for (int i = 0; i < TILE * TILE * 9; i++) {
                float x = pen.range(tile.minX(), tile.maxX());
                float z = pen.range(tile.minZ(), tile.maxZ());
                float clear = clearance(x, z);
                float heap = ramp(-0.1f, 0.3f, Noise.at(x * 0.45f, 0.5f, z * 0.45f, 11));
                float likelihood = 0.03f + 0.12f * heap + (0.25f + 0.6f * heap) * ramp(0.9f, 0.1f, clear);
                Vector3f spot = point(x, 0.5f, z);
                if (pen.chance(likelihood) && !town.isBuilt(spot) && town.isOverStreet(spot)) {
                    float floor = town.floorAt(spot);
                    Litter.drop(
                            pen.at(x, floor > 0 ? floor : height(x, z), z).spun(),
                            clear < 0.35f && (floor == 0 || pen.chance(0.15f)));
                }
            }
        });
    }

    /** A turned brush fills only the middle of its bounds. */
    private static Box footprint(Brush brush) {
        Box box = Box.of(brush.bounds());
        float slack = brush.cuts().isEmpty() ? 0 : 0.25f * Math.min(box.size().x, box.size().z);
        return new Box(
                box.minX() + slack, box.minY(), box.minZ() + slack, box.maxX() - slack, box.maxY(), box.maxZ() - slack);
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

    private boolean isCovered(float x0, float z0, float x1, float z1) {
        return Stream.of(
                        point(x0, 0.1f, z0),
                        point(x1, 0.1f, z0),
                        point(x0, 0.1f, z1),
                        point(x1, 0.1f, z1),
                        point((x0 + x1) / 2, 0.1f, (z0 + z1) / 2))
                .allMatch(town::isInBuilding);
    }

    private Material materialAt(float x, float z) {
        for (int i = 0; i < zones.size(); i++) {
            if (zoneBounds.get(i).contains(x, -0.1f, z)) {
                return zones.get(i).piece() == Piece.ROAD ? Material.ASPHALT : Material.COBBLES;
            }
        }
        return Material.DIRT;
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
        float supply = ramp(-0.35f, 0.3f, Noise.at(x * 0.4f, 0.5f, z * 0.4f, 3));
        return (0.3f + 0.7f * supply) * ramp(DRIFT * (0.4f + 0.6f * supply), 0, clearance(x, z));
    }

    /** From 0 to 1 in the few hollows that hold water. */
    private static float hollow(float x, float z) {
        return ramp(
                0.3f, 0.5f, Noise.at(x * 0.27f, 0.5f, z * 0.22f, 19) + 0.12f * Noise.at(x * 1.4f, 0.5f, z * 1.4f, 6));
    }

    private float height(float x, float z) {
        float hollow = hollow(x, z);
        float bumps = 0.045f * Noise.at(x * 0.5f, 0.5f, z * 0.5f, 1) + 0.025f * Noise.at(x * 1.5f, 0.5f, z * 1.5f, 2);
        return Curves.mix(bumps, -0.04f, hollow) + 0.09f * drift(x, z);
    }

    /** Sand lies in drifts, in tongues that the wind has drawn, and over every change of paving. */
    private float sand(float x, float y, float z) {
        float tongues =
                Noise.at(x * 0.45f + z * 0.12f, 0.5f, z * 0.16f, 8) + 0.4f * Noise.at(x * 1.2f, 0.5f, z * 0.7f, 9);
        float wander = 0.9f + 0.8f * Noise.at(x * 0.8f, 0.5f, z * 0.8f, 10);
        Material here = materialAt(x, z);
        int changes = 0;
        for (int side : Curves.BOTH) {
            changes += materialAt(x + side * wander, z) == here ? 0 : 1;
            changes += materialAt(x, z + side * wander) == here ? 0 : 1;
        }
        float seam = changes > 0 && town.floorAt(point(x + 1.5f, 0, z)) + town.floorAt(point(x - 1.5f, 0, z)) == 0
                ? 0.55f
                : 0;
        return (0.27f + 0.6f * tongues + 0.85f * drift(x, z) + seam) * (1 - hollow(x, z));
    }

    private float damp(float x, float y, float z) {
        float stains = 0.15f + 0.35f * Noise.at(x * 0.6f, 0.5f, z * 0.35f, 12) + 0.2f * ramp(0.3f, 0, clearance(x, z));
        return Curves.mix(stains, materialAt(x, z) == Material.DIRT ? 0.6f : 1, hollow(x, z) * (1 - drift(x, z)));
    }
}
