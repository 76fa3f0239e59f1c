package sirocco.render.street.kit;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.ramp;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sirocco.core.level.Piece;
import sirocco.core.level.Surface;
import sirocco.core.mesh.Material;
import sirocco.core.noise.Noise;
import sirocco.render.street.Box;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Grid;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;
import sirocco.render.street.pen.SpatialField;
import sirocco.render.street.props.Litter;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Plot;
import sirocco.render.street.site.Skin;
import sirocco.render.street.site.Span;
import sirocco.render.street.site.Weathering;

/** Slabs, pavements and stairs. */
public record Floors(Neighbours town, Plot plot, Surfacing surfacing) {
    /** Metres from one joist to the next. */
    private static final float JOISTS = 0.62f;

    /** A flight whose treads are longer than so many metres is a stepped lane. */
    private static final float LONGEST_SLAB = 0.5f;

    /** A tiled floor or a concrete roof, with a ceiling of joists under it unless it lies on the ground. */
    public void slab(Pen map) {
        slab(map, BareBrush.materialOf(Surface.values()[Math.floorMod(plot.variant(), Surface.values().length)]));
    }

    /** The same, in a material of the theme's choosing. */
    public void slab(Pen map, Material top) {
        Pen pen = plot.enter(map);
        boolean indoors = town.isInRoom(pen.world(0, plot.height() + 1, 0));
        deck(map.paint(top, surfacing.floorTint()).darker(0.85f), indoors ? 0.07f : 0.1f);
        if (indoors || town.isOnNamedRoof(pen.world(0, plot.height() + 1, 0))) {
            pen.at(0, plot.height(), 0).fine(this::sweepings);
        }
        if (!town.standsOnGround(plot)) {
            ceiling(pen.paint(surfacing.ceiling()), plot.width(), plot.depth());
            for (int side = 0; side < 4; side++) {
                plot.outside(map, side).paint(Material.PLANKS).panel(0, 0, plot.length(side), plot.height(), -0.002f);
            }
        }
    }

    /** Flagstones inside a border of kerbstones. */
    public void platform(Pen map) {
        deck(map.paint(surfacing.flagstones()), 0.04f);
        for (int side = 0; side < 4; side++) {
            Pen edge = plot.outside(map, side);
            float length = plot.length(side);
            if (plot.height() > 0.3f) {
                Pen stone = new Weathering(length, plot.height(), 0.2f, List.of(), true, plot.seed()).apply(edge);
                new Skin(List.of())
                        .band(stone.paint(surfacing.retainingWall()).worn(0), 0, -0.1f, length, plot.height());
            }
            if (town.isInBuilding(edge.world(length / 2, 0.1f, 0.2f))) {
                continue;
            }
            Span free = outsideBuildings(edge, length);
            edge.at(free.from(), plot.height(), 0)
                    .apart(own -> kerb(own.paint(surfacing.dressedStone()), free.length()));
        }
    }

    public void stairs(Pen map) {
        Pen pen = plot.enter(map);
        int steps = steps(plot);
        if (steps < 2 || Math.min(plot.width(), plot.depth()) <= 0) {
            return;
        }
        float rise = plot.height() / steps;
        float tread = plot.depth() / steps;
        float half = plot.width() / 2;
        Pen mass = pen.paint(tread > LONGEST_SLAB ? surfacing.retainingWall() : surfacing.stairWall())
                .worn(SpatialField.blotches(1.5f, 0, 0.3f, plot.seed()))
                .dirty((x, y, z) -> 0.6f - 0.4f * y);
        List<Float> outline = new ArrayList<>(List.of(plot.depth() / 2, -0.1f, tread - plot.depth() / 2, -0.1f));
        for (int step = 1; step < steps; step++) {
            float nose = plot.depth() / 2 - step * tread;
            float y = step * rise;
            outline.addAll(List.of(-nose, y - 0.03f, tread - nose, y - 0.03f));
            if (tread > LONGEST_SLAB) {
                pavedTread(pen.at(0, y, nose), half, tread);
                continue;
            }
            pen.paint(surfacing.dressedStone()).at(0, y, nose).near(own -> tread(own, half, tread));
        }
        float[] profile = new float[outline.size()];
        for (int i = 0; i < profile.length; i++) {
            profile[i] = outline.get(i);
        }
        mass.turnY(ShapeCurves.QUARTER).extrude(plot.width(), 0, profile);
    }

    /** The risers of a flight. */
    public static int steps(Plot flight) {
        return (int) Math.ceil(flight.height() * 100 / Piece.RISER_CENTIMETRES - 0.01);
    }

    /** Boards in the pen's paint, on joists which hang below the pen. */
    public static void ceiling(Pen pen, float width, float depth) {
        float x = width / 2;
        float z = depth / 2;
        // Turned, so that the boards cross the joists.
        pen.dirty(0.3f)
                .turnY(ShapeCurves.QUARTER)
                .face(point(-z, 0, -x), point(z, 0, -x), point(z, 0, x), point(-z, 0, x));
        pen.near(own -> {
            // They keep to the map's own spacing, so that they run on from one slab into the next.
            float middle = own.world(0, 0, 0).x * Math.signum(own.world(1, 0, 0).x - own.world(0, 0, 0).x);
            for (float at = JOISTS * (float) Math.ceil((middle - x) / JOISTS) - middle; at < x; at += JOISTS) {
                own.paint(Material.PLANKS).varied(0.2f).block(at - 0.055f, -0.14f, -z, at + 0.055f, 0.01f, z, 0.015f);
            }
        });
    }

    /** The slabs of one step, which are dirty toward the flight's sides and toward the riser. The pen is at its nose. */
    private static void tread(Pen nose, float half, float depth) {
        boolean fine = nose.grade() == Grade.FINE;
        Pen stone = nose.worn((x, y, z) -> 0.12f + 0.3f * ramp(0, -depth, z))
                .dirty((x, y, z) -> 0.2f + 0.25f * ramp(0, -depth, z) + 0.25f * ramp(half - 1, half, Math.abs(x)));
        float joint = half * nose.range(-0.6f, 0.6f);
        float[] ends = fine && half > 0.8f
                ? new float[] {-half - 0.02f, joint, half + 0.02f}
                : new float[] {-half - 0.02f, half + 0.02f};
        for (int slab = 1; slab < ends.length; slab++) {
            stone.varied(0.35f)
                    .block(
                            ends[slab - 1],
                            -0.055f,
                            -depth,
                            ends[slab],
                            nose.range(-0.008f, 0.008f),
                            nose.range(0.02f, 0.04f),
                            0.018f);
        }
        if (fine && nose.chance(0.5f)) {
            Litter.debris(nose.at(nose.pick(BOTH) * Math.max(0, half - nose.range(0.25f, 0.4f)), 0, -0.7f * depth)
                    .spun()
                    .scale(0.7f));
        }
    }

    /** A tread of a stepped lane, behind a kerb. The pen is at the middle of its nose. */
    private void pavedTread(Pen nose, float half, float tread) {
        Piece paving = town.terrain().planeAt(plot.foot().x(), plot.foot().z()).paving();
        int seed = nose.seed();
        nose.paint(surfacing.of(paving))
                .worn((x, y, z) ->
                        surfacing.sand() * (0.15f + 0.4f * ramp(0.4f * tread, tread, -z) + 0.3f * Noise.at(x, seed)))
                .dirty((x, y, z) -> 0.2f + 0.3f * ramp(half - 0.8f, half, Math.abs(x)))
                .darker(0.88f)
                .sheet(6, 3, (u, v) -> point((2 * u - 1) * half, -0.015f, -v * tread));
        nose.at(-half - 0.02f, 0, 0.01f).near(own -> kerb(own.paint(surfacing.dressedStone()), 2 * half + 0.04f));
    }

    /** An edge without its ends that lie in a building, where a kerb would come up through the floor. */
    private Span outsideBuildings(Pen edge, float length) {
        float probe = 0.1f;
        float from = 0;
        float to = length;
        while (from + probe < length / 2 && town.isInBuilding(edge.world(from + probe, 0.1f, -probe))) {
            from += probe;
        }
        while (to - probe > length / 2 && town.isInBuilding(edge.world(to - probe, 0.1f, -probe))) {
            to -= probe;
        }
        return new Span(from, to);
    }

    /** Grit and paper, which gather along the edges. */
    private void sweepings(Pen top) {
        for (int i = 0; i < plot.width() * plot.depth() * 9; i++) {
            float x = top.range(-0.49f, 0.49f) * plot.width();
            float z = top.range(-0.49f, 0.49f) * plot.depth();
            float fromEdge = Math.min(plot.width() / 2 - Math.abs(x), plot.depth() / 2 - Math.abs(z));
            if (top.chance(0.04f + 0.5f * ShapeCurves.ramp(0.8f, 0.1f, fromEdge))) {
                Litter.drop(top.at(x, 0, z).spun().scale(0.75f), false);
            }
        }
    }

    /** The top, on which dust gathers toward the edges. */
    private void deck(Pen map, float sand) {
        Box box = plot.bounds();
        float step = map.grade().choose(0.5f, 2, 20);
        float[] xs = Skin.lines(box.minX(), box.maxX(), step, Stream.empty());
        float[] zs = Skin.lines(box.minZ(), box.maxZ(), step, Stream.empty());
        SpatialField edge = (x, y, z) -> ShapeCurves.ramp(
                0.8f, 0, Math.min(Math.min(x - box.minX(), box.maxX() - x), Math.min(z - box.minZ(), box.maxZ() - z)));
        map.worn((x, y, z) -> surfacing.sand()
                        * (sand + 0.22f * edge.at(x, y, z) + 0.3f * Noise.at(x * 0.5f, y, z * 0.5f, 3)))
                .dirty((x, y, z) -> 0.2f + 0.3f * edge.at(x, y, z) + 0.3f * Noise.at(x * 0.7f, y, z * 0.7f, 4))
                .draw(mesh -> Grid.draw(
                        mesh,
                        zs.length,
                        xs.length,
                        (column, row) -> true,
                        (column, row) -> mesh.vertex(
                                point(xs[row], box.maxY(), zs[column]), point(0, 1, 0), xs[row], -zs[column])));
    }

    /** Stones in the pen's paint, along an edge that runs from the pen along X. */
    static void kerb(Pen pen, float length) {
        Pen stone = pen.worn(0.2f).dirty((x, y, z) -> 0.2f - 2.5f * y);
        if (pen.grade() != Grade.FINE) {
            stone.box(0, -0.24f, -0.2f, length, 0.008f, 0.01f);
            return;
        }
        int stones = Math.max(1, Math.round(length / 0.8f));
        for (int i = 0; i < stones; i++) {
            stone.varied(0.3f)
                    .at((i + 0.5f) * length / stones, -0.24f + pen.range(0.004f, 0.018f), -0.09f + pen.range(0, 0.015f))
                    .askew(0.014f)
                    .block(length / stones - 0.012f, 0.24f, 0.22f, 0.025f);
        }
    }
}
