package sirocco.render.street.harbour;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.mix;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.sin;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.level.Piece;
import sirocco.core.level.Surface;
import sirocco.core.mesh.Material;
import sirocco.render.street.harbour.steel.HarbourLamps;
import sirocco.render.street.harbour.steel.HarbourPaints;
import sirocco.render.street.harbour.steel.HarbourSigns;
import sirocco.render.street.harbour.steel.Steelwork;
import sirocco.render.street.harbour.yard.Cargo;
import sirocco.render.street.harbour.yard.YardMarks;
import sirocco.render.street.kit.Walls;
import sirocco.render.street.pen.Paint;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.SpatialField;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Opening;
import sirocco.render.street.site.Plot;
import sirocco.render.street.site.Skin;
import sirocco.render.street.site.Weathering;

/** The insides of buildings, their floors, and walls that stand by themselves. Pens are at the map's origin. */
final class WarehouseRooms {
    /** A room that is higher than so many metres is a shed's. */
    private static final float HIGHEST_OFFICE = 4;

    /** About the metres from one of a shed's frames to the next. */
    private static final float FRAMES = 4;

    private static final float TRUSS = 0.75f;
    private static final List<Vector3fc> WAINSCOTS = List.of(
            new Vector3f(0.1f, 0.2f, 0.17f), new Vector3f(0.11f, 0.19f, 0.28f), new Vector3f(0.2f, 0.21f, 0.22f));

    private WarehouseRooms() {}

    static void room(Pen map, Neighbours town, Plot room) {
        WarehouseStyle style = WarehouseStyle.around(town, room);
        boolean hall = room.height() > HIGHEST_OFFICE;
        Paint upper = switch (style.build()) {
            case BRICK -> new Paint(Material.FIRED_BRICK);
            case FRAMED -> new Paint(Material.PLASTER, HarbourPaints.WHITE);
            case CLAD -> new Paint(Material.CLADDING, new Vector3f(0.17f, 0.19f, 0.2f));
        };
        Paint lower = new Paint(Material.PLASTER, HarbourPaints.numbered(WAINSCOTS, room.variant()));
        Pen steel = HarbourPaints.steel(
                map,
                hall
                        ? HarbourPaints.numbered(
                                List.of(HarbourPaints.OXIDE, HarbourPaints.BLUE, HarbourPaints.GREEN), room.variant())
                        : HarbourPaints.SLATE);
        for (int side = 0; side < 4; side++) {
            Pen wall = room.inside(map, side, 0);
            float length = room.length(side);
            List<Opening> openings = town.openingsIn(wall, length, room.height());
            Pen aged = new Weathering(length, room.height(), 0.3f, openings, false, map.seed())
                    .apply(wall)
                    .worn(0);
            Skin skin = new Skin(openings);
            skin.band(aged.paint(lower), 0, 0, length, Walls.WAINSCOT);
            skin.band(aged.paint(upper), 0, Walls.WAINSCOT, length, room.height() + 0.29f);
            if (hall) {
                framing(room.inside(steel, side, 0), length, room.height(), openings);
            }
            wall.near(own -> hang(own, town, length, openings));
        }
        Pen ceiling = room.enter(steel).at(0, room.height(), 0).turnY(room.width() > room.depth() ? QUARTER : 0);
        float span = Math.min(room.width(), room.depth());
        float length = Math.max(room.width(), room.depth());
        if (hall && span > 2) {
            roofSteel(ceiling, span, length, room.height(), !town.isFitted());
        } else if (!town.isFitted()) {
            int lamps = Math.max(1, Math.round(length / 4.5f));
            for (int i = 0; i < lamps; i++) {
                HarbourLamps.tubes(ceiling.at(0, 0, length * ((i + 0.5f) / lamps - 0.5f)));
            }
        }
    }

    /** A lamp that is a fixture. */
    static void lamp(Pen map, Neighbours town, Plot lamp) {
        if (town.isIn(Piece.SHED, lamp.foot())) {
            HarbourLamps.highBay(lamp.enter(map), TRUSS);
        } else {
            HarbourLamps.tubes(lamp.enter(map));
        }
    }

    /** A floor of concrete, boards or steel plate, on steel joists. */
    static void floor(Pen map, Neighbours town, Plot slab) {
        Surface surface = Surface.values()[Math.floorMod(slab.variant(), Surface.values().length)];
        Pen pen = slab.enter(map);
        float x = slab.width() / 2;
        float z = slab.depth() / 2;
        int seed = slab.seed();
        Pen top = switch (surface) {
            case WOOD -> pen.paint(Material.PLANKS);
            case METAL -> pen.paint(Material.PAINTED_METAL, HarbourPaints.SLATE).worn(0.2f);
            default -> pen.paint(Material.CONCRETE, HarbourPaints.COLD).darker(0.8f);
        };
        if (x > 0 && z > 0) {
            top.dirty(SpatialField.blotches(1.6f, 0.15f, 0.6f, seed))
                    .shaded(SpatialField.blotches(2.4f, 0.72f, 1, seed + 1))
                    .sheet(
                            Math.min(40, 1 + (int) (3 * x)),
                            Math.min(40, 1 + (int) (3 * z)),
                            (u, v) -> point(mix(-x, x, u), slab.height(), mix(z, -z, v)));
        }
        if (town.standsOnGround(slab)) {
            if (town.isIn(Piece.SHED, pen.world(0, 1, 0)) && Math.min(x, z) > 3) {
                YardMarks.outline(pen.at(0, slab.height(), 0), slab.width() - 3, slab.depth() - 3);
            }
            return;
        }
        pen.paint(Material.CLADDING, HarbourPaints.ZINC)
                .darker(0.7f)
                .dirty(0.25f)
                .face(point(-x, 0, -z), point(x, 0, -z), point(x, 0, z), point(-x, 0, z));
        Steelwork.eachSide(
                pen,
                slab.width(),
                slab.depth(),
                (side, length) -> HarbourPaints.steel(side, HarbourPaints.YELLOW)
                        .panel(-length / 2, 0, length / 2, slab.height(), -0.002f));
        HarbourPaints.steel(pen, HarbourPaints.SLATE).near(own -> {
            for (float at = 0.8f - x; at < x - 0.3f; at += 1.6f) {
                own.box(at - 0.04f, -0.12f, 0.01f - z, at + 0.04f, 0.01f, z - 0.01f);
            }
        });
    }

    /** A yard's wall, of brick or concrete, with barbed wire along a high one. */
    static void wall(Pen map, Neighbours town, Plot plot) {
        if (plot.height() == 0) {
            return;
        }
        Walls walls = new Walls(town, plot);
        Surface surface = town.surfaceOf(plot);
        Paint paint = surface == Surface.BRICK
                ? new Paint(Material.FIRED_BRICK)
                : surface == Surface.METAL
                        ? new Paint(Material.CLADDING, HarbourPaints.MIST)
                        : new Paint(Material.CONCRETE, HarbourPaints.COLD);
        boolean outdoors = !walls.isIndoors();
        walls.freeStanding(
                map,
                paint,
                HarbourPaints::concrete,
                (face, length, arches) -> {
                    if (outdoors && arches.isEmpty() && length > 1.5f) {
                        face.apart(own -> posts(own, length, plot.height()));
                    }
                },
                (face, length, arches) -> {
                    if (outdoors && plot.height() > 2.2f && length > 1) {
                        face.at(0, plot.height(), -Math.min(plot.width(), plot.depth()) / 2)
                                .near(own -> wire(own, length));
                    }
                });
    }

    private static void posts(Pen face, float length, float height) {
        if (height < 1.4f) {
            Steelwork.hazard(face, 0, height - 0.3f, length, height - 0.06f, HarbourSigns.lift(face));
            return;
        }
        for (float x : Skin.lines(0.15f, length - 0.15f, 2.5f, Stream.empty())) {
            HarbourPaints.concrete(face).darker(0.8f).batten(x - 0.14f, -0.1f, x + 0.14f, height - 0.03f, 0.06f);
        }
        if (length > 4 && face.chance(0.5f)) {
            face.at(1.4f, 1, 0).near(HarbourSigns::notice);
        }
    }

    private static void wire(Pen top, float length) {
        Pen zinc = HarbourPaints.steel(top, HarbourPaints.ZINC);
        for (float x : Skin.lines(0.1f, length - 0.1f, 2.5f, Stream.empty())) {
            zinc.rod(x, 0, 0, x, 0.6f, 0, 0.018f);
        }
        zinc.rod(0.1f, 0.55f, 0, length - 0.1f, 0.55f, 0, 0.006f);
        int coils = Math.min(120, Math.round(length * 3));
        zinc.fine(own -> own.tube(
                9 * coils,
                0.006f,
                along -> point(
                        along * length, 0.3f + 0.24f * cos(along * coils * TURN), 0.24f * sin(along * coils * TURN))));
    }

    /** A shed's columns, rails and cross bracing, and the inside of its high windows. */
    private static void framing(Pen steel, float length, float height, List<Opening> openings) {
        float[] xs = Skin.lines(0.12f, length - 0.12f, FRAMES, Stream.empty());
        for (int i = 0; i < xs.length; i++) {
            float x = xs[i];
            if (isBare(openings, x, 0.25f, 0)) {
                steel.batten(x - 0.1f, 0, x + 0.1f, height, 0.16f);
                steel.at(x, 0, 0.165f).near(own -> Steelwork.hazardUp(own, 0.2f, 1.2f));
            }
            float from = xs[Math.max(0, i - 1)];
            float half = (x - from) / 2;
            if (half > 0.6f && isBare(openings, x - half, half, height - 2.4f)) {
                Pen window = steel.at(x - half, height - 2.1f, 0);
                window.clean()
                        .paint(Material.PLAIN, new Vector3f(0.62f, 0.74f, 0.8f))
                        .panel(0.3f - half, 0, half - 0.3f, 1.05f, 0.02f);
                for (float bar : Skin.lines(0.3f - half, half - 0.3f, 0.55f, Stream.empty())) {
                    window.panel(bar - 0.025f, 0, bar + 0.025f, 1.05f, 0.05f);
                }
                window.box(-half, -0.1f, 0, half, 0, 0.1f);
            }
            if (i % 3 == 1 && half > 0.6f && isBare(openings, x - half, half, 0)) {
                steel.near(own -> {
                    own.rod(from, 1, 0.05f, x, height - 2.3f, 0.05f, 0.02f);
                    own.rod(x, 1, 0.08f, from, height - 2.3f, 0.08f, 0.02f);
                });
            }
        }
    }

    /** Trusses, lamps and a travelling crane. The pen is at the middle of the ceiling, and the span is along X. */
    private static void roofSteel(Pen steel, float span, float length, float height, boolean ownLamps) {
        float[] zs = Skin.lines(0.12f - length / 2, length / 2 - 0.12f, FRAMES, Stream.empty());
        for (int i = 1; i < zs.length; i++) {
            if (i < zs.length - 1) {
                Steelwork.truss(steel.at(0, 0, zs[i]), span, TRUSS);
            }
            if (ownLamps) {
                HarbourLamps.highBay(steel.at((i % 2 - 0.5f) * span / 2.5f, 0, (zs[i] + zs[i - 1]) / 2), TRUSS);
            }
        }
        if (height > 5.8f) {
            Pen rails = steel.at(0, -TRUSS - 0.3f, 0);
            for (int side : BOTH) {
                rails.box(side * span / 2, 0, -length / 2, side * (span / 2 - 0.3f), 0.28f, length / 2);
            }
            Pen bridge = HarbourPaints.steel(rails.at(0, 0, steel.range(-0.3f, 0.3f) * length), HarbourPaints.YELLOW);
            bridge.block(0.1f - span / 2, -0.2f, -0.2f, span / 2 - 0.1f, 0.26f, 0.2f, 0.02f);
            Pen hoist = bridge.at(steel.range(-0.2f, 0.2f) * span, -0.55f, 0);
            HarbourPaints.steel(hoist, HarbourPaints.SLATE).block(0.6f, 0.38f, 0.45f, 0.04f);
            Steelwork.hook(hoist, 0.6f, 0.35f);
            for (int turn = 0; turn < 2; turn++) {
                HarbourPaints.ink(bridge, HarbourPaints.BLACK)
                        .turnY(turn * PI)
                        .at(0, -0.09f, 0.21f)
                        .near(own -> HarbourSigns.write(own, "SWL 5 T", 2, 0.24f));
            }
        }
    }

    /** What hangs on a room's wall. */
    private static void hang(Pen wall, Neighbours town, float length, List<Opening> openings) {
        for (float x = wall.range(0.9f, 1.8f); x < length - 0.9f; x += wall.range(1.7f, 2.8f)) {
            float roll = wall.range(0, 1);
            if (!isBare(openings, x, 0.8f, 0)
                    || town.isIn(Piece.STAIRS, wall.world(x, 0.2f, 0.4f))
                    || town.isIn(Piece.STAIRS, wall.world(x, -0.5f, 0.4f))) {
                continue;
            }
            Pen at = wall.at(x, 1.25f, 0);
            if (roll < 0.2f) {
                at.apart(HarbourSigns::notice);
            } else if (roll < 0.36f) {
                at.apart(WallFixtures::switchgear);
            } else if (roll < 0.62f) {
                at.apart(OfficeFurniture::noticeBoard);
            } else if (roll < 0.76f) {
                at.apart(OfficeFurniture::extinguisher);
            } else if (roll < 0.9f) {
                wall.at(x, 0, 0).apart(Cargo::leftByWall);
            }
        }
    }

    /** Whether no opening reaches above a height, within so many metres of a place along its wall. */
    private static boolean isBare(List<Opening> openings, float x, float half, float above) {
        return openings.stream()
                .noneMatch(hole -> Math.abs(hole.x() - x) < half + hole.width() / 2 && hole.top() > above);
    }
}
