package sirocco.render.street.village;

import static sirocco.render.street.parts.Ironwork.iron;
import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.sin;
import static sirocco.render.street.village.VillagePaints.brick;
import static sirocco.render.street.village.VillagePaints.clay;
import static sirocco.render.street.village.VillagePaints.dressed;
import static sirocco.render.street.village.VillagePaints.enamel;
import static sirocco.render.street.village.VillagePaints.rubble;
import static sirocco.render.street.village.VillagePaints.timber;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.render.street.kit.Floors;
import sirocco.render.street.parts.Ironwork;
import sirocco.render.street.parts.Stonework;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Opening;
import sirocco.render.street.site.Plot;
import sirocco.render.street.site.Skin;
import sirocco.render.street.site.Span;
import sirocco.render.street.site.Weathering;

/** The set pieces of the named villages. The pen is at the middle of each one's floor. */
final class Monuments {
    /** The campanile, in metres: half its side, its walls, half its core, and its heights. */
    private static final float TOWER = 3.05f;

    private static final float WALL = 0.45f;
    private static final float CORE = 1.1f;
    private static final float RINGING_FLOOR = 9.6f;
    private static final float SILL = 10.6f;
    private static final float CEILING = 13.4f;
    private static final float EAVES = 17.5f;

    /** The viaduct, in metres: half a span, the radius of its arch, its deck above the piers, and half its track. */
    private static final float HALF_SPAN = 4.5f;

    private static final float ARCH = 3.7f;
    private static final float DECK = 5;
    private static final float GAUGE = 0.72f;
    private static final Vector3fc TRAVERTINE = new Vector3f(0.8f, 0.84f, 0.88f);

    private Monuments() {}

    /** A hollow bell tower. Its stairs and landings, which wind round its core, are the plan's. */
    static void campanile(Pen pen) {
        for (int side = 0; side < 4; side++) {
            Pen turned = pen.turnY(side * QUARTER);
            towerWall(turned.at(-TOWER, 0, TOWER), side % 2 == 0);
            rubble(turned).panel(-CORE, -0.1f, CORE, RINGING_FLOOR, CORE);
            turned.at(0, 15.4f, TOWER).apart(VillageTowers::clock);
        }
        timber(pen).at(0, RINGING_FLOOR - 0.1f, 0).block(2 * CORE, 0.1f, 2 * CORE, 0);
        Floors.ceiling(timber(pen).at(0, CEILING, 0), 2 * (TOWER - WALL), 2 * (TOWER - WALL));
        VillageTowers.bell(pen.at(0, CEILING - 0.15f, 0).scale(0.85f));
        for (int flight = 0; flight < 5; flight += 2) {
            Pen bracket = pen.turnY(flight * QUARTER).at(0, 3.3f + 1.6f * flight, CORE);
            bracket.near(own -> {
                iron(own).box(-0.015f, -0.03f, 0, 0.015f, 0, 0.2f);
                own.paint(Material.GLOW, Palette.TUNGSTEN).at(0, 0.04f, 0.17f).lump(0.08f, 0.1f, 0.08f, 0);
            });
            bracket.at(0, 0, 0.7f).light(Palette.blend(Palette.TUNGSTEN, Palette.FLUORESCENT, 0.4f), 2, 6, true);
        }
        VillageTowers.cornice(pen.at(0, CEILING + 0.2f, 0), TOWER);
        VillageTowers.cornice(pen.at(0, EAVES - 0.2f, 0), TOWER);
        TiledRoof.hipped(pen.at(0, EAVES + 0.1f, 0), TOWER + 0.45f, TOWER);
        VillageTowers.cross(pen.at(0, EAVES + TOWER, 0));
    }

    /** One arch of a railway, which springs from the pen's height. */
    static void viaduct(Pen pen, Plot plot) {
        int wedges = pen.grade().segments(18, 8);
        List<Float> outline =
                new ArrayList<>(List.of(HALF_SPAN, 0f, HALF_SPAN, DECK, -HALF_SPAN, DECK, -HALF_SPAN, 0f));
        for (int i = 0; i <= wedges; i++) {
            outline.addAll(List.of(-ARCH * cos(i * PI / wedges), ARCH * sin(i * PI / wedges)));
        }
        float[] corners = new float[outline.size()];
        IntStream.range(0, corners.length).forEach(i -> corners[i] = outline.get(i));
        ashlar(pen).extrude(plot.depth(), 0, corners);
        dressed(pen).at(0, DECK - 0.25f, 0).block(2 * HALF_SPAN, 0.26f, plot.depth() + 0.3f, 0);
        Opening ring = new Opening(Opening.Kind.ARCH, 0, 0, 2 * ARCH, ARCH, 0, true);
        for (int side : BOTH) {
            Pen face = pen.turnY(side < 0 ? PI : 0).at(0, 0, plot.depth() / 2);
            clay(face).apart(own -> Stonework.voussoirs(own, ring, 0.5f));
            Ironwork.railing(iron(face).at(-HALF_SPAN, DECK, 0.08f), 2 * HALF_SPAN);
            rail(pen).box(-HALF_SPAN, DECK, side * GAUGE - 0.035f, HALF_SPAN, DECK + 0.14f, side * GAUGE + 0.035f);
            for (int tuft = 0; tuft < 3; tuft++) {
                Pen ledge = face.at(pen.range(-HALF_SPAN, HALF_SPAN), DECK - pen.range(0.3f, 0.6f), 0.1f);
                Foliage.clump(ledge.scale(1.2f, pen.range(0.8f, 1.6f), 0.6f), VillagePaints.IVY);
            }
        }
    }

    /** What is left of an arch that has been blown up: one haunch, and the rails that hang from it. */
    static void viaductStump(Pen pen, Plot plot) {
        ashlar(pen)
                .extrude(
                        plot.depth(),
                        0,
                        -HALF_SPAN,
                        0,
                        -ARCH,
                        0,
                        -3.4f,
                        1.45f,
                        -2.6f,
                        2.62f,
                        -1.9f,
                        3.15f,
                        -2.2f,
                        3.6f,
                        -1.6f,
                        3.9f,
                        -2.1f,
                        4.4f,
                        -1.8f,
                        DECK,
                        -HALF_SPAN,
                        DECK);
        for (int side : BOTH) {
            float droop = pen.range(3, 4.5f);
            rail(pen)
                    .tube(
                            12,
                            0.05f,
                            along -> point(
                                    6.5f * sin(1.3f * along) - HALF_SPAN,
                                    DECK + 0.07f - droop * along * along * along,
                                    side * GAUGE));
        }
    }

    static void viaductPier(Pen pen, Plot plot) {
        ashlar(pen).at(0, -0.5f, 0).block(plot.width(), plot.height() + 0.4f, plot.depth(), 0.04f);
        dressed(pen).at(0, plot.height() - 0.25f, 0).block(plot.width() + 0.2f, 0.25f, plot.depth() + 0.2f, 0.03f);
    }

    /** A diesel railcar in wine and cream, which stands along the pen's X. */
    static void railcar(Pen pen, Plot plot) {
        float end = plot.width() / 2;
        float side = plot.depth() / 2;
        float waist = 1.75f;
        float cantrail = 2.85f;
        enamel(pen, VillagePaints.WINE).darker(1.8f).block(-end, 0.65f, -side, end, waist + 0.05f, side, 0.15f);
        enamel(pen, Palette.CREAM)
                .block(0.04f - end, waist - 0.1f, 0.02f - side, end - 0.04f, cantrail + 0.1f, side - 0.02f, 0.15f);
        enamel(pen, Palette.GREY)
                .at(0, cantrail, 0)
                .scale(1, 0.4f, 1)
                .turnZ(QUARTER)
                .lathe(
                        20,
                        0,
                        -end,
                        0.8f * side,
                        0.2f - end,
                        side,
                        0.8f - end,
                        side,
                        end - 0.8f,
                        0.8f * side,
                        end - 0.2f,
                        0,
                        end);
        iron(pen).box(1 - end, 0.3f, 0.3f - side, end - 1, 0.7f, side - 0.3f);
        for (int hand : BOTH) {
            Pen turned = pen.turnY(hand < 0 ? PI : 0);
            for (float x = 0.7f - end; x < end - 1.3f; x += 1.4f) {
                turned.paint(Material.GLASS).panel(x, waist + 0.2f, x + 1, cantrail - 0.15f, side + 0.01f);
            }
            turned.paint(Material.GLASS)
                    .turnY(QUARTER)
                    .panel(0.3f - side, waist + 0.25f, side - 0.3f, cantrail - 0.15f, end);
            for (float x : new float[] {1.6f - end, 3.4f - end, end - 3.4f, end - 1.6f}) {
                rail(turned)
                        .at(x, 0.45f, GAUGE)
                        .turnX(QUARTER)
                        .lathe(16, 0, -0.07f, 0.45f, -0.07f, 0.45f, 0.07f, 0, 0.07f);
            }
        }
    }

    /** Two millstones on edge, which roll round a post in a basin of olives, under a roof on four piers. */
    static void oliveMill(Pen pen, Plot plot) {
        float basin = 1.66f;
        float rim = 0.92f;
        float stone = 0.72f;
        float plate = 3;
        float half = plot.width() / 2;
        rubble(pen).lathe(40, basin - 0.04f, -0.2f, basin - 0.04f, rim - 0.2f);
        dressed(pen)
                .lathe(
                        40,
                        basin - 0.05f,
                        rim - 0.22f,
                        basin + 0.03f,
                        rim - 0.2f,
                        basin + 0.03f,
                        rim,
                        basin - 0.18f,
                        rim,
                        basin - 0.35f,
                        rim - 0.13f);
        pen.paint(Material.LEAVES, Palette.OLIVE).lathe(40, basin - 0.3f, rim - 0.11f, 0, rim - 0.08f);
        Pen axle = pen.at(0, rim - 0.1f + stone, 0).turnZ(QUARTER);
        for (int side : BOTH) {
            dressed(axle, VillagePaints.GREYSTONE)
                    .at(0, side * 0.4f, 0)
                    .lathe(
                            36,
                            0,
                            -0.22f,
                            stone - 0.03f,
                            -0.22f,
                            stone,
                            -0.19f,
                            stone,
                            0.19f,
                            stone - 0.03f,
                            0.22f,
                            0,
                            0.22f);
        }
        timber(axle).lathe(10, 0, -1.55f, 0.06f, -1.55f, 0.1f, 0, 0.1f, 0.75f, 0, 0.75f);
        timber(pen).at(0, rim - 0.1f, 0).block(0.3f, plate - rim + 0.2f, 0.3f, 0.03f);
        timber(pen).at(0, plate - 0.05f, 0).block(2 * half - 0.4f, 0.25f, 0.3f, 0.02f);
        for (int side = 0; side < 4; side++) {
            Pen turned = pen.turnY(side * QUARTER);
            brick(turned).at(half - 0.35f, -0.3f, half - 0.35f).block(0.5f, plate + 0.3f, 0.5f, 0.02f);
            timber(turned).block(0.1f - half, plate, half - 0.5f, half - 0.5f, plate + 0.24f, half - 0.1f, 0.02f);
            turned.at(half - 0.35f, 2.2f, half - 0.1f).near(Flowers::wallPot);
        }
        TiledRoof.hipped(pen.at(0, plate + 0.3f, 0), half + 0.1f, plot.height() - plate - 0.3f);
        Ironwork.lantern(pen.at(1.9f, plate - 0.05f, 0), Palette.TUNGSTEN);
        pen.at(1.9f, plate - 0.7f, 0).light(Palette.TUNGSTEN, 5, 8, false);
    }

    /** Both faces of one side of the campanile. The pen is at its lower left. */
    private static void towerWall(Pen outer, boolean hasDoor) {
        float length = 2 * TOWER;
        List<Opening> holes = new ArrayList<>();
        BOTH.forEach(
                hand -> holes.add(new Opening(Opening.Kind.ARCH, TOWER + hand * 1.15f, SILL, 1.7f, 2.6f, WALL, true)));
        if (hasDoor) {
            holes.add(new Opening(
                    Opening.Kind.OPEN_DOOR, (TOWER + WALL - CORE) / 2, 0, TOWER - WALL - CORE, 2.4f, WALL, false));
        }
        List<Opening> fromWithin = holes.stream()
                .map(hole -> new Opening(
                        hole.kind(), length - hole.x(), hole.y(), hole.width(), hole.height(), WALL, hole.arched()))
                .toList();
        Pen aged = new Weathering(length, EAVES, 0.8f, holes, true, outer.seed()).apply(outer);
        Skin skin = new Skin(holes);
        OldWall old = new OldWall(length, RINGING_FLOOR, holes, point -> false, outer.seed());
        skin.band(aged.paint(VillageTowers.TOWER_STONE).shaded(old::tone), 0, -0.3f, length, RINGING_FLOOR);
        outer.fine(own -> VillageTowers.age(own, old));
        skin.band(aged.paint(Material.BRICK).worn(0), 0, RINGING_FLOOR, length, EAVES);
        skin.reveals(dressed(outer));
        new Skin(fromWithin).band(rubble(outer).at(length, 0, -WALL).turnY(PI), WALL, -0.1f, length - WALL, CEILING);
        dressed(outer).apart(own -> Stonework.ledge(own, new Span(0, length), RINGING_FLOOR - 0.1f, 0.2f, 0.1f, 0.02f));
        outer.near(own -> VillageTowers.quoins(own, RINGING_FLOOR, 0.38f));
        for (Opening hole : holes) {
            Pen foot = outer.at(hole.x(), hole.y(), 0);
            if (hole.arched()) {
                dressed(foot).near(own -> Stonework.voussoirs(own, hole, 0.24f));
                for (float x = -0.51f; x < 0.6f; x += 0.34f) {
                    iron(foot).rod(x, 0, -0.1f, x, hole.height(), -0.1f, 0.011f);
                }
            } else {
                dressed(foot).block(-0.95f, hole.height() - 0.02f, -0.1f, 0.95f, hole.height() + 0.35f, 0.06f, 0.02f);
            }
        }
        outer.at(TOWER, 5.5f, 0).apart(own -> VillageTowers.blindWindow(own, 0.3f, 1.2f));
    }

    private static Pen ashlar(Pen pen) {
        return pen.paint(Material.STONE, TRAVERTINE).dirty(0.5f);
    }

    private static Pen rail(Pen pen) {
        return pen.paint(Material.RUSTED_METAL);
    }
}
