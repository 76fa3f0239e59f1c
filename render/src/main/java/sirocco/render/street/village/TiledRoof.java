package sirocco.render.street.village;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.sin;
import static sirocco.render.street.village.VillagePaints.brick;
import static sirocco.render.street.village.VillagePaints.clay;
import static sirocco.render.street.village.VillagePaints.enamel;
import static sirocco.render.street.village.VillagePaints.gloom;
import static sirocco.render.street.village.VillagePaints.timber;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.noise.Noise;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Grid;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.SpatialField;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Plot;

/** A roof of half-round tiles, with its gables, gutters and chimneys. */
record TiledRoof(Neighbours town, Plot plot) {
    /** Metres by which it overhangs, which is less than a neighbour's wall is thick. */
    private static final float EAVES = 0.34f;

    private static final float VERGE = 0.12f;
    private static final float THICKNESS = 0.07f;

    /** Metres from one column of tiles to the next, as in their material, and how far a cover tile stands up. */
    private static final float COLUMN = 0.24f;

    private static final float COVER = 0.065f;
    private static final int MOST_COLUMNS = 200;

    /** A chimney stops no bullet, so it is too slim to hide behind. */
    private static final float CHIMNEY = 0.34f;

    /** Metres that a chimney keeps from the ends of its share of the roof, since two side by side would hide a body. */
    private static final float CHIMNEY_ROOM = 0.5f;

    /** The pen is at the map's origin. */
    void draw(Pen map) {
        HouseStyle style = HouseStyle.of(town, house());
        float half = plot.depth() / 2;
        float end = plot.width() / 2;
        float pitch = (float) StrictMath.atan2(plot.height(), half);
        float length = Vector2f.length(half, plot.height());
        Vector3fc firing = new Vector3f(map.range(0.88f, 1), map.range(0.85f, 1), map.range(0.8f, 1));
        for (int side = 0; side < 2; side++) {
            Pen turned = plot.enter(map).turnY(side * PI);
            gable(turned.turnY(QUARTER).at(0, 0, end), style);
            Pen slope = turned.at(0, plot.height(), 0)
                    .turnX(pitch)
                    .shaded(SpatialField.blotches(1.6f, 0.62f, 1.02f, plot.seed()));
            Pen wallTop = turned.at(0, 0, half);
            boolean abuts = meetsARoom(wallTop);
            slope(slope, end + VERGE, length + (abuts ? VERGE / 2 : EAVES), firing);
            if (!abuts) {
                wallTop.near(own -> eaves(own, style, pitch));
            }
        }
        Pen top = plot.enter(map).at(0, plot.height() + THICKNESS, 0);
        top.apart(own -> ridge(own, end + VERGE));
        int stacks = plot.width() > 2 && half > 1 ? map.count(1, 2) : 0;
        float share = plot.width() / Math.max(1, stacks);
        for (int stack = 0; stack < stacks; stack++) {
            float across = map.range(-0.75f, 0.75f);
            float along = stack * share - end + map.range(CHIMNEY_ROOM, share - CHIMNEY_ROOM);
            top.at(along, -Math.abs(across) * plot.height(), across * half).apart(own -> chimney(own, style));
        }
    }

    /** Tiles on boards. The pen is at the middle of the upper edge, and its front looks down the slope. */
    static void slope(Pen pen, float half, float length) {
        slope(pen, half, length, new Vector3f(1));
    }

    /** The four faces between two level squares about the pen, each given by half its side and its height. */
    static void frustum(Pen pen, float lowHalf, float low, float highHalf, float high) {
        for (int side = 0; side < 4; side++) {
            List<Vector3fc> corners = Stream.<Vector3fc>of(
                            point(0 - lowHalf, low, lowHalf),
                            point(lowHalf, low, lowHalf),
                            point(highHalf, high, highHalf),
                            point(0 - highHalf, high, highHalf))
                    .distinct()
                    .toList();
            pen.turnY(side * QUARTER).face(corners.toArray(Vector3fc[]::new));
        }
    }

    /** A pyramid of tiles that stands on the pen. */
    static void hipped(Pen pen, float half, float rise) {
        timber(pen).box(-half, -0.06f, -half, half, 0, half);
        frustum(pen.paint(Material.ROOF_TILES).dirty(0.3f), half + 0.03f, 0, 0, rise);
        for (int corner = 0; corner < 4; corner++) {
            clay(pen)
                    .darker(0.8f)
                    .turnY(corner * QUARTER)
                    .near(own -> own.tube(
                            8,
                            along -> along == 0 ? 0.02f : 0.08f,
                            along -> point(half * (1 - along), rise * along, half * (1 - along))));
        }
    }

    private static void slope(Pen pen, float half, float length, Vector3fc firing) {
        timber(pen).box(-half, 0, 0, half, THICKNESS - 0.01f, length - 0.02f);
        Pen tiles = pen.paint(Material.ROOF_TILES, firing).worn(0).dirty(0.3f);
        int columns = Math.max(1, Math.min(MOST_COLUMNS, Math.round(2 * half / COLUMN)));
        // The section across the slope: flat in a sketch, and a channel and a cover to each column otherwise.
        float[] across = switch (pen.grade()) {
            case FINE -> new float[] {0, 0.14f, 0.3f, 0.5f, 0.7f, 0.86f};
            case COARSE -> new float[] {0, 0.5f};
            case SKETCH -> new float[] {};
        };
        int stops = Math.max(1, columns * across.length);
        int rows = Math.min(6, 2 + (int) (length / pen.grade().choose(1.5f, 4, 99)));
        int first = pen.count(0, 40);
        Vector3f[] edge = new Vector3f[stops + 1];
        tiles.draw(mesh -> Grid.draw(mesh, stops + 1, rows, (column, row) -> true, (column, row) -> {
            float within = across.length == 0 ? 0 : across[column % across.length];
            float tile = across.length == 0 ? column * columns : Math.floorDiv(column, across.length) + within;
            float bulge = within == 0 ? 0 : Math.max(0, sin(PI * (within - 0.14f) / 0.72f));
            float slip = bulge * 0.025f * Noise.hash((int) tile, first);
            float up = length * row / (rows - 1);
            Vector3f point = point(
                    half * (2 * tile / columns - 1), THICKNESS + COVER * bulge, length - up + (row == 0 ? slip : 0));
            if (row == 0) {
                edge[column] = point;
            }
            return mesh.vertex(point, point(bulge > 0 ? 2 * within - 1 : 0, 1, 0), (first + tile) * COLUMN, up);
        }));
        clay(pen)
                .darker(0.75f)
                .draw(mesh -> Grid.draw(mesh, stops + 1, 2, (column, row) -> true, (column, row) -> {
                    Vector3f top = edge[column];
                    Vector3f point = row == 1 ? top : point(top.x, 0.3f * (top.y - THICKNESS) + 0.01f, length - 0.02f);
                    return mesh.vertex(point, point(0, -0.2f, 1), point.x, point.y);
                }));
        for (int side : BOTH) {
            clay(pen)
                    .darker(0.8f)
                    .near(own -> own.block(
                            side * (half - 0.1f), 0.02f, 0, side * (half + 0.015f), THICKNESS + 0.05f, length, 0.025f));
        }
    }

    /** Whether the eaves over a wall would run into one that is seen from its other side too. */
    private boolean meetsARoom(Pen wallTop) {
        return alongEaves(wallTop, 0.05f, EAVES).anyMatch(point -> town.toThinWall(point) == 0);
    }

    /** Points from one end of a wall's top to the other, closer together than a wall is thick. */
    private Stream<Vector3f> alongEaves(Pen wallTop, float up, float out) {
        int probes = Math.min(MOST_COLUMNS, 2 + (int) (plot.width() / Neighbours.WALL));
        return IntStream.rangeClosed(0, probes)
                .mapToObj(probe -> wallTop.world((plot.width() - 0.02f) * ((float) probe / probes - 0.5f), up, out));
    }

    /** The building that it stands on, or the roof itself if there is none. */
    private Plot house() {
        Vector3f under = new Vector3f(plot.foot()).sub(0, 0.1f, 0);
        return town.plots().stream()
                .filter(other -> other.isBuilding() && other.variant() == plot.variant())
                .filter(other -> other.bounds().contains(under.x, under.y, under.z))
                .findFirst()
                .orElse(plot);
    }

    /** The pen is on the wall's face, at the middle of the gable's foot. */
    private void gable(Pen pen, HouseStyle style) {
        float half = plot.depth() / 2;
        pen.paint(style.wall())
                .worn(0.1f * style.decay())
                .dirty(0.42f)
                .darker(style.isBare() ? 0.75f : 0.95f)
                .face(point(-half, 0, 0), point(half, 0, 0), point(0, plot.height(), 0));
        if (plot.height() > 1.1f && pen.chance(0.7f)) {
            Pen eye = pen.at(0, 0.36f * plot.height(), 0).turnX(QUARTER);
            gloom(eye).lathe(12, 0.19f, 0.03f, 0, 0.03f);
            style.arched(eye).near(own -> own.lathe(12, 0.3f, 0, 0.3f, 0.045f, 0.18f, 0.045f, 0.18f, 0.02f));
        }
    }

    /** Rafters or courses of brick under the tiles, and a gutter. The pen is on the wall's face, at its top. */
    private void eaves(Pen pen, HouseStyle style, float pitch) {
        float end = plot.width() / 2;
        if (alongEaves(pen, -0.3f, 0.2f).anyMatch(town::isInBuilding)) {
            return;
        }
        if (style.order() == HouseStyle.Order.FARM) {
            for (float x = 0.15f - end; x < end; x += Math.max(0.5f, end / MOST_COLUMNS)) {
                timber(pen)
                        .varied(0.3f)
                        .at(x, 0, 0)
                        .turnX(pitch)
                        .box(-0.045f, -0.11f, -0.1f, 0.045f, 0.01f, EAVES - 0.05f);
            }
        } else {
            Pen band = style.order() == HouseStyle.Order.TOWN ? style.trimmed(pen) : clay(pen);
            band.box(-end, -0.17f, 0, end, -0.08f, 0.2f);
            band.darker(0.85f).box(-end, -0.33f, 0, end, -0.27f, 0.06f);
            band.fine(own -> {
                for (float x = 0.1f - end; x < end - 0.1f; x += Math.max(0.28f, end / MOST_COLUMNS)) {
                    own.varied(0.3f).box(x - 0.05f, -0.27f, 0, x + 0.05f, -0.17f, 0.14f);
                }
            });
        }
        if (style.order() == HouseStyle.Order.TOWN) {
            enamel(pen, VillagePaints.COPPER)
                    .at(0, -EAVES * sin(pitch) - 0.02f, EAVES * cos(pitch) + 0.02f)
                    .turnZ(QUARTER)
                    .lathe(6, 0, -end, 0.05f, -end, 0.05f, end, 0, end);
        }
    }

    /** Each tile laps over the last. */
    private static void ridge(Pen pen, float half) {
        int tiles = pen.grade() == Grade.FINE ? Math.max(1, Math.min(MOST_COLUMNS, Math.round(half / 0.22f))) : 1;
        float length = 2 * half / tiles;
        for (int tile = 0; tile < tiles; tile++) {
            clay(pen)
                    .darker(0.85f)
                    .varied(tiles > 1 ? 0.4f : 0.1f)
                    .at(half - tile * length, 0, 0)
                    .turnZ(QUARTER)
                    .lathe(7, 0, 0, 0.135f, 0, tiles > 1 ? 0.11f : 0.135f, length, 0, length);
        }
    }

    /** A stack with a little roof of two tiles. */
    private static void chimney(Pen pen, HouseStyle style) {
        float height = pen.range(0.8f, 1.35f);
        float half = CHIMNEY / 2;
        Pen stack = style.isBare() ? brick(pen) : pen.paint(style.wall()).worn(0.2f);
        stack.dirty((x, y, z) -> 0.3f + 0.4f * y).block(-half, -0.3f, -half, half, height, half, 0.012f);
        Pen cap = clay(pen).at(0, height, 0).dirty(0.6f);
        cap.near(own -> {
            own.block(CHIMNEY + 0.1f, 0.04f, CHIMNEY + 0.1f, 0.008f);
            gloom(own).block(CHIMNEY - 0.08f, 0.2f, CHIMNEY - 0.08f, 0);
        });
        cap.at(0, pen.grade() == Grade.SKETCH ? 0 : 0.15f, 0)
                .extrude(CHIMNEY + 0.08f, 0, -half - 0.07f, 0, half + 0.07f, 0, 0, 0.17f);
    }
}
