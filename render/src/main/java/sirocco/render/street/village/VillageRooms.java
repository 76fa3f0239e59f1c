package sirocco.render.street.village;

import static sirocco.render.street.parts.Ironwork.iron;
import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.sin;
import static sirocco.render.street.village.VillagePaints.dressed;
import static sirocco.render.street.village.VillagePaints.enamel;
import static sirocco.render.street.village.VillagePaints.timber;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.level.Piece;
import sirocco.core.level.Surface;
import sirocco.core.mesh.Material;
import sirocco.render.street.Box;
import sirocco.render.street.kit.Floors;
import sirocco.render.street.kit.Walls;
import sirocco.render.street.parts.Glazing;
import sirocco.render.street.parts.Stonework;
import sirocco.render.street.pen.Paint;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Opening;
import sirocco.render.street.site.Plot;

/** The lining of a room: limewash in a house and bare stone in a barn, with what hangs on it. */
record VillageRooms(Neighbours town, Plot plot) {
    private static final int ORNAMENTS = 5;
    private static final List<Vector3fc> DADOS = List.of(
            new Vector3f(0.42f, 0.27f, 0.12f),
            new Vector3f(0.23f, 0.3f, 0.24f),
            new Vector3f(0.34f, 0.16f, 0.1f),
            new Vector3f(0.26f, 0.31f, 0.36f));

    /** The pen is at the map's origin. */
    void draw(Pen map) {
        boolean barn = town.has(Piece.SHED, plot.bounds().grown(-0.1f));
        Paint stone = new Paint(Material.RUBBLE, new Vector3f(barn ? 0.72f : 1));
        Paint lower = barn || map.chance(0.35f) ? stone : new Paint(Material.STUCCO, map.pick(DADOS));
        new Walls(town, plot)
                .lining(
                        map,
                        lower,
                        barn ? stone : new Paint(Material.STUCCO, VillagePaints.LIMEWASH),
                        map.range(0, 0.45f),
                        (wall, length, openings) -> hang(wall, length, openings, barn));
        if (!town.isFitted()) {
            BOTH.forEach(side -> lamp(plot.enter(map).at(side * plot.width() / 4.5f, plot.height(), 0), town));
        }
    }

    static void lamp(Pen rose, Neighbours town) {
        if (town.isIn(Piece.FLOOR, rose.world(0, 0.05f, 0))) {
            rose.near(VillageRooms::pendant);
        }
        rose.at(0, -1, 0).light(Palette.blend(Palette.TUNGSTEN, new Vector3f(1), 0.55f), 2.2f, 7, true);
    }

    /** A floor of brick where the level asks for tiles, and of setts where it asks for concrete on the ground. */
    static void floor(Pen map, Neighbours town, Plot plot) {
        Floors floors = new Floors(town, plot, VillageDressing.SURFACING);
        if (plot.variant() == Surface.TILE.ordinal()) {
            floors.slab(map, Material.BRICK);
        } else if (plot.variant() == Surface.CONCRETE.ordinal() && town.standsOnGround(plot)) {
            floors.slab(map, Material.COBBLES);
        } else {
            floors.slab(map);
        }
    }

    /** A post of timber on a block of stone. */
    static void post(Pen pen, Plot plot) {
        dressed(pen).block(plot.width() + 0.04f, 0.3f, plot.depth() + 0.04f, 0.025f);
        timber(pen).block(plot.width(), plot.height(), plot.depth(), 0.03f);
        timber(pen).at(0, plot.height() - 0.3f, 0).block(plot.width() + 0.5f, 0.17f, plot.depth(), 0.03f);
    }

    private void hang(Pen wall, float length, List<Opening> openings, boolean barn) {
        for (Opening hole : openings) {
            if (!hole.arched() && hole.top() + 0.2f < plot.height()) {
                timber(wall)
                        .block(
                                hole.left() - 0.2f,
                                hole.top() - 0.01f,
                                -0.05f,
                                hole.right() + 0.2f,
                                hole.top() + 0.17f,
                                0.025f,
                                0.015f);
            }
        }
        if (barn) {
            wall.fine(new BarnWall(length, plot.height(), openings)::draw);
        }
        int next = wall.count(0, ORNAMENTS - 1);
        for (float x = 0.9f; x < length - 0.8f; x += wall.range(0.3f, 0.9f)) {
            if (isBlank(wall, x, openings)) {
                int kind = next++ % ORNAMENTS;
                wall.at(x, 1.65f, 0.005f).apart(barn ? VillageRooms::tools : own -> ornament(own, kind));
                x += 1.3f;
            }
        }
    }

    private boolean isBlank(Pen wall, float x, List<Opening> openings) {
        Vector3f left = wall.world(x - 0.6f, 1.3f, 0.05f);
        Vector3f right = wall.world(x + 0.6f, 2.3f, 0.4f);
        Box air = Box.between(left.x, left.y, left.z, right.x, right.y, right.z);
        return openings.stream().noneMatch(opening -> opening.contains(x, 1.7f, 1.3f))
                && !town.has(Piece.STAIRS, air)
                && town.solids().stream().noneMatch(air::overlaps);
    }

    private static void ornament(Pen spot, int kind) {
        switch (kind) {
            case 0 -> picture(spot.turnZ(spot.range(-0.03f, 0.03f)));
            case 1 -> pans(spot);
            case 2 -> strings(spot);
            case 3 -> {
                for (int plate = -1; plate <= 1; plate++) {
                    Larder.plate(
                            spot.at(plate * 0.36f, plate == 0 ? 0.35f : 0.15f, 0)
                                    .turnX(QUARTER),
                            0.15f);
                }
            }
            default -> {
                timber(spot).block(-0.55f, -0.035f, 0, 0.55f, 0, 0.2f, 0.006f);
                BOTH.forEach(side ->
                        Stonework.corbel(timber(spot).at(side * 0.4f, -0.03f, 0).scale(0.45f), 0.38f, 0.08f));
                Larder.row(spot.at(0, 0, 0.1f), 1);
            }
        }
    }

    /** Copper, on a rail. */
    private static void pans(Pen spot) {
        timber(spot).batten(-0.55f, 0.42f, 0.55f, 0.5f, 0.03f);
        for (int pan = -1; pan <= 1; pan++) {
            float radius = spot.range(0.09f, 0.15f);
            Pen hung = spot.at(pan * 0.35f, 0.2f - radius, 0);
            hung.paint(Material.BARE_METAL, new Vector3f(1, 0.5f, 0.3f))
                    .dirty(0.4f)
                    .turnX(QUARTER)
                    .lathe(14, radius, 0, radius * 0.9f, 0.07f, 0, 0.07f);
            iron(hung).box(-0.012f, radius, 0.02f, 0.012f, radius + 0.27f, 0.04f);
        }
    }

    /** Garlic and peppers, hung up to dry. */
    private static void strings(Pen spot) {
        timber(spot).batten(-0.45f, 0.5f, 0.45f, 0.57f, 0.03f);
        for (int string = -1; string <= 1; string++) {
            Pen dried = spot.paint(Material.PLAIN, spot.chance(0.5f) ? Palette.LINEN : Palette.RED);
            for (float y = spot.range(-0.1f, 0.15f); y < 0.5f; y += spot.grade().choose(0.04f, 0.08f, 1)) {
                dried.varied(0.35f)
                        .at(string * 0.3f + spot.range(-0.03f, 0.03f), y, 0.045f)
                        .lump(0.07f, 0.08f, 0.07f, 0.2f);
            }
        }
    }

    /** Rakes and forks, on pegs. */
    private static void tools(Pen spot) {
        timber(spot).batten(-0.55f, 0.2f, 0.55f, 0.3f, 0.03f);
        for (int tool = -1; tool <= 1; tool++) {
            Pen hung = spot.at(tool * 0.38f, 0, 0.05f).turnZ(spot.range(-0.06f, 0.06f));
            hung.paint(Material.PLANKS).rod(0, -1, 0, 0, 0.42f, 0, 0.015f);
            int tines = spot.count(2, 6);
            iron(hung).rod(-0.025f * tines, 0.42f, 0, 0.025f * tines, 0.42f, 0, 0.009f);
            for (int tine = 0; tine <= tines; tine++) {
                float x = 0.05f * tine - 0.025f * tines;
                iron(hung).rod(x, 0.42f, 0, x, 0.48f + 0.5f / tines, 0.02f, 0.006f);
            }
        }
    }

    /** Hills and a cypress, in a frame. */
    private static void picture(Pen pen) {
        float width = pen.range(0.55f, 0.8f);
        float height = 0.5f;
        Glazing.frame(timber(pen).scale(1, 1, 0.6f), width, height, 0.045f);
        List<Vector3fc> layers =
                List.of(Palette.blend(Palette.SKY, Palette.LIME, 0.4f), VillagePaints.OLIVE, VillagePaints.HAY);
        for (int layer = 0; layer < layers.size(); layer++) {
            int near = layer;
            pen.paint(Material.CLOTH, layers.get(layer))
                    .sheet(
                            8,
                            1,
                            (u, v) -> point(
                                    (u - 0.5f) * width,
                                    v * height * (near == 0 ? 1 : 0.75f - 0.2f * near + 0.08f * sin(5 * u + 2 * near)),
                                    0.008f + 0.003f * near));
        }
        pen.paint(Material.CLOTH, VillagePaints.CYPRESS)
                .face(point(0.08f, 0.14f, 0.018f), point(0.15f, 0.14f, 0.018f), point(0.115f, 0.42f, 0.018f));
    }

    /** A bulb under a green enamel shade. */
    private static void pendant(Pen rose) {
        iron(rose).rod(0, 0, 0, 0, -0.4f, 0, 0.012f);
        enamel(rose, VillagePaints.BRONZE).lathe(14, 0, -0.47f, 0.2f, -0.56f, 0.15f, -0.45f, 0.04f, -0.39f, 0, -0.3f);
        rose.paint(Material.GLOW, Palette.TUNGSTEN).at(0, -0.56f, 0).lump(0.07f, 0.09f, 0.07f, 0);
    }
}
