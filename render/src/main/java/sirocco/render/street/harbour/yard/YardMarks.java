package sirocco.render.street.harbour.yard;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.level.Piece;
import sirocco.core.mesh.Material;
import sirocco.render.street.Box;
import sirocco.render.street.harbour.steel.HarbourPaints;
import sirocco.render.street.harbour.steel.HarbourSigns;
import sirocco.render.street.harbour.steel.Steelwork;
import sirocco.render.street.pen.Lettering;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.SpatialField;
import sirocco.render.street.site.GroundPlane;
import sirocco.render.street.site.Neighbours;

/** What the harbour adds to one square of its ground: banks, painted lines and drains. The pen is at the map's origin. */
public record YardMarks(Pen map, Neighbours town, Box tile) {
    /** Metres in which an edge of the ground is followed. */
    private static final float LENGTH = 2;

    private static final float LINE = 0.13f;

    /** Metres above the ground, which is more than it strays from its brushes. */
    private static final float LIFT = 0.014f;

    /** Metres by which a mark may lie off the middle of its quarter of the square. */
    private static final float STRAY = 0.45f;

    private static final List<String> WORDS = List.of("SLOW", "KEEP CLEAR", "STOP", "NO PARKING");

    /** A length of one side of a piece of ground. Its pen is at its middle, on that ground, and looks inward. */
    private record Edge(Pen pen, float length, int number) {}

    public void draw() {
        for (GroundPlane plane : town.terrain().within(tile.grown(0.1f))) {
            if (plane.isWater()) {
                edges(plane).forEach(this::bank);
            } else if (plane.paving() == Piece.ROAD && !plane.slopes()) {
                edges(plane).forEach(this::kerbLine);
            }
        }
        // Each quarter of the square may have one mark, so that no two overlap.
        int painted = map.count(0, 3);
        for (int quarter = 0; quarter < 4; quarter++) {
            Vector3f spot = point(tile.size().x / 4, 0, tile.size().z / 4)
                    .rotateY(quarter * QUARTER)
                    .add(tile.middle())
                    .add(map.range(-STRAY, STRAY), 0, map.range(-STRAY, STRAY));
            spot.y = town.terrain().at(spot);
            if ((quarter == painted || map.chance(0.6f)) && isOpenYard(spot)) {
                map.at(spot)
                        .turnY(map.count(0, 3) * QUARTER)
                        .apart(quarter == painted ? YardMarks::feature : Spills::any);
            }
            map.at(spot).fine(own -> {
                if (isLevel(spot) && !town.isBuilt(spot) && isClearOfSolids(spot)) {
                    Spills.leavings(own);
                }
            });
        }
    }

    /** A painted bay, hatched across. The pen is at its middle. */
    public static void bay(Pen pen, float width, float depth) {
        outline(pen, width, depth);
        Pen paint = paint(pen, HarbourPaints.YELLOW).at(0, 0, -0.002f);
        for (float x = -width / 2 - depth + 0.5f; x < width / 2 - 0.3f; x += 1) {
            float from = Math.max(0, -width / 2 - x);
            float to = Math.min(depth, width / 2 - x);
            if (to > from + 0.2f) {
                Lettering.stroke(
                        paint,
                        x + from + 0.05f,
                        from + 0.05f - depth / 2,
                        x + to - 0.05f,
                        to - 0.05f - depth / 2,
                        0.75f * LINE);
            }
        }
    }

    /** A yellow line round a rectangle about the pen. */
    public static void outline(Pen pen, float width, float depth) {
        Steelwork.eachSide(
                pen,
                width,
                depth,
                (side, length) -> Steelwork.plate(
                        paint(side, HarbourPaints.YELLOW),
                        -length / 2 - LINE / 2,
                        -LINE / 2,
                        length / 2 - LINE / 2,
                        LINE / 2,
                        0));
    }

    /** A pen whose front looks up from the ground, with paint that wheels have chipped. */
    private static Pen paint(Pen pen, Vector3fc colour) {
        return pen.paint(Material.PAINTED_METAL, colour)
                .darker(0.8f)
                .worn(SpatialField.blotches(1.1f, 0.05f, 0.3f, 9))
                .dirty(0.45f)
                .at(0, LIFT, 0)
                .turnX(-QUARTER);
    }

    private static void feature(Pen pen) {
        float roll = pen.range(0, 1);
        Pen white = paint(pen, HarbourPaints.WHITE);
        if (roll < 0.25f) {
            bay(pen, 3.2f, 2.2f);
        } else if (roll < 0.45f) {
            HarbourSigns.write(white.scale(1, 1.5f, 1).at(0, -0.3f, 0), pen.pick(WORDS), 3.2f, 0.6f);
        } else if (roll < 0.6f) {
            HarbourSigns.write(
                    white.at(0, -0.6f, 0),
                    (char) ('A' + pen.count(0, 5)) + Integer.toString(pen.count(1, 19)),
                    2.6f,
                    1.2f);
        } else if (roll < 0.75f) {
            white.panel(-0.1f, -1.3f, 0.1f, 0.3f, 0);
            white.face(point(-0.42f, 0.3f, 0), point(0.42f, 0.3f, 0), point(0, 1.4f, 0));
        } else {
            drain(pen);
        }
    }

    private static void drain(Pen pen) {
        float half = 1.5f;
        Steelwork.flat(HarbourPaints.hollow(pen), -half, -0.16f, half, 0.16f, LIFT);
        Pen iron = pen.paint(Material.RUSTED_METAL);
        iron.near(own -> {
            for (int side : BOTH) {
                own.box(-half, 0, side * 0.14f, half, 0.028f, side * 0.19f);
            }
            for (float x = -half; x < half; x += own.grade().choose(0.06f, 0.15f, 1)) {
                Steelwork.flat(own, x, -0.15f, x + own.grade().choose(0.03f, 0.07f, 1), 0.15f, 0.024f);
            }
        });
    }

    private void bank(Edge edge) {
        Vector3f behind = edge.pen().world(0, 0, -0.1f);
        GroundPlane land = town.terrain().planeAt(behind.x, behind.z);
        float height = land.at(behind.x, behind.z) - behind.y;
        if (!land.isWater() && !land.slopes() && height > 0.3f) {
            boolean bare = !town.isBuilt(behind.add(0, height + 0.1f, 0));
            edge.pen().apart(own -> Quayside.bank(own, edge.length(), height, edge.number(), bare));
        }
    }

    private void kerbLine(Edge edge) {
        Vector3f inside = edge.pen().world(0, 0.1f, 0.3f);
        Vector3f outside = edge.pen().world(0, 0, -0.1f);
        GroundPlane under = town.terrain().planeAt(inside.x, inside.z);
        if (under.paving() == Piece.ROAD
                && Math.abs(under.at(inside.x, inside.z) - outside.y) < 0.01f
                && town.terrain().planeAt(outside.x, outside.z).paving() != Piece.ROAD
                && !town.isBuilt(inside)) {
            Steelwork.plate(
                    paint(edge.pen().at(0, 0, 0.35f), HarbourPaints.YELLOW),
                    -edge.length() / 2,
                    -LINE / 2,
                    edge.length() / 2,
                    LINE / 2,
                    0);
        }
    }

    /** The lengths whose middles lie in this square. */
    private List<Edge> edges(GroundPlane plane) {
        List<Edge> edges = new ArrayList<>();
        Box box = plane.box();
        Steelwork.eachSide(map.at(plane.middle()), box.size().x, box.size().z, (side, span) -> {
            int count = Math.max(1, Math.round(span / LENGTH));
            for (int i = 0; i < count && span > 0.2f; i++) {
                float x = span * ((i + 0.5f) / count - 0.5f);
                Vector3f middle = side.world(x, 0, -0.05f);
                if (middle.x >= tile.minX()
                        && middle.x < tile.maxX()
                        && middle.z >= tile.minZ()
                        && middle.z < tile.maxZ()) {
                    edges.add(new Edge(side.at(x, 0, 0).turnY(PI), span / count, i));
                }
            }
        });
        return edges;
    }

    /** Whether a spot is on level ground in the open, with nothing on it or near. */
    private boolean isOpenYard(Vector3fc spot) {
        Box about = about(spot);
        return isLevel(spot)
                && town.plots().stream()
                        .noneMatch(plot -> !plot.isGround() && plot.bounds().overlaps(about));
    }

    /** Unlike {@link #isOpenYard}, this holds under a crane. */
    private boolean isClearOfSolids(Vector3fc spot) {
        Box about = about(spot).grown(-0.05f);
        return town.solids().stream().noneMatch(solid -> solid.overlaps(about));
    }

    private boolean isLevel(Vector3fc spot) {
        return town.bounds().covers(spot.x(), spot.z())
                && town.terrain().within(about(spot)).stream()
                        .allMatch(plane -> !plane.slopes()
                                && !plane.isWater()
                                && plane.paving() != Piece.COBBLES
                                && Math.abs(plane.middle().y() - spot.y()) < 0.01f);
    }

    private static Box about(Vector3fc spot) {
        float reach = 1.6f;
        return Box.between(
                spot.x() - reach,
                spot.y() + 0.005f,
                spot.z() - reach,
                spot.x() + reach,
                spot.y() + 1,
                spot.z() + reach);
    }
}
