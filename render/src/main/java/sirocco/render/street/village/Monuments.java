package sirocco.render.street.village;

import static sirocco.render.street.parts.Ironwork.iron;
import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.mix;
import static sirocco.render.street.pen.ShapeCurves.sin;
import static sirocco.render.street.village.VillagePaints.brick;
import static sirocco.render.street.village.VillagePaints.dressed;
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

    /** The aqueduct, in metres above its piers: the crown of the great arch, and the foot and crown of the small ones. */
    private static final float CROWN = 4;

    private static final float ARCADE = 5;
    private static final float ARCADE_CROWN = 6.95f;

    /** The shares of a span that its great arch clears, and each of its three small ones. */
    private static final float CLEAR = 0.82f;

    private static final float SMALL_CLEAR = 0.255f;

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

    /** One great arch under three small ones, which carry the channel. It springs from the pen's height. */
    static void aqueduct(Pen pen, Plot plot) {
        float half = Math.max(1, plot.width() / 2);
        Pen stone = pen.paint(Material.STONE, TRAVERTINE).dirty(0.5f);
        arch(stone, half, CLEAR * half, 0, CROWN, ARCADE, plot.depth());
        for (int i = -1; i <= 1; i++) {
            float clear = SMALL_CLEAR * half;
            float rise = ARCADE_CROWN - ARCADE;
            Pen bay = stone.at(2 * i * half / 3, ARCADE, 0);
            arch(
                    bay,
                    half / 3,
                    clear,
                    Math.max(0, rise - clear),
                    rise,
                    Math.max(rise + 0.1f, plot.height() - ARCADE),
                    plot.depth() - 0.1f);
        }
        for (float y : new float[] {ARCADE - 0.15f, plot.height() - 0.1f}) {
            dressed(pen).at(0, y, 0).block(plot.width(), 0.2f, plot.depth() + 0.24f, 0);
        }
        for (int side : BOTH) {
            for (int tuft = 0; tuft < 4; tuft++) {
                Pen ledge = pen.at(pen.range(-half, half), ARCADE - pen.range(0, 0.4f), side * plot.depth() / 2);
                Foliage.clump(ledge.scale(1.2f, pen.range(0.8f, 1.8f), 0.6f), VillagePaints.IVY);
            }
        }
    }

    static void aqueductPier(Pen pen, Plot plot) {
        pen.paint(Material.STONE, TRAVERTINE)
                .dirty(0.5f)
                .at(0, -0.5f, 0)
                .block(plot.width(), plot.height() + 0.4f, plot.depth(), 0.04f);
        dressed(pen).at(0, plot.height() - 0.25f, 0).block(plot.width() + 0.2f, 0.25f, plot.depth() + 0.2f, 0.03f);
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
        skin.band(aged.paint(Material.RUBBLE), 0, -0.3f, length, RINGING_FLOOR);
        skin.band(aged.paint(Material.BRICK).worn(0), 0, RINGING_FLOOR, length, EAVES);
        skin.reveals(dressed(outer));
        new Skin(fromWithin).band(rubble(outer).at(length, 0, -WALL).turnY(PI), WALL, -0.1f, length - WALL, CEILING);
        dressed(outer).apart(own -> Stonework.ledge(own, new Span(0, length), RINGING_FLOOR - 0.1f, 0.2f, 0.1f, 0.02f));
        outer.near(own -> VillageTowers.quoins(own, RINGING_FLOOR, 0.42f));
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

    /** A wall about the pen, with an arch through it whose curve runs from one height to another. */
    private static void arch(Pen stone, float half, float clear, float spring, float crown, float top, float depth) {
        int wedges = stone.grade().segments(17, 7);
        List<Float> outline = new ArrayList<>(List.of(half, 0f, half, top, -half, top, -half, 0f));
        if (spring > 0) {
            outline.addAll(List.of(-clear, 0f));
        }
        for (int i = 0; i <= wedges; i++) {
            outline.addAll(List.of(-clear * cos(i * PI / wedges), mix(spring, crown, sin(i * PI / wedges))));
        }
        if (spring > 0) {
            outline.addAll(List.of(clear, 0f));
        }
        float[] corners = new float[outline.size()];
        IntStream.range(0, corners.length).forEach(i -> corners[i] = outline.get(i));
        stone.extrude(depth, 0, corners);
        Opening ring = new Opening(Opening.Kind.ARCH, 0, 0, 2 * clear, clear, 0, true);
        for (int side : BOTH) {
            dressed(stone)
                    .turnY(side < 0 ? PI : 0)
                    .at(0, spring, depth / 2)
                    .scale(1, (crown - spring) / clear, 1)
                    .near(own -> Stonework.voussoirs(own, ring, 0.1f + 0.13f * clear));
        }
    }
}
