package sirocco.render.street.village;

import static sirocco.render.street.parts.Ironwork.iron;
import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.village.VillagePaints.dressed;
import static sirocco.render.street.village.VillagePaints.rubble;
import static sirocco.render.street.village.VillagePaints.timber;

import java.util.List;
import sirocco.core.mesh.Material;
import sirocco.render.street.kit.Walls;
import sirocco.render.street.parts.Stonework;
import sirocco.render.street.pen.Paint;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Opening;
import sirocco.render.street.site.Plot;
import sirocco.render.street.site.Skin;
import sirocco.render.street.site.Weathering;

/** Parapets, yard walls, arches and gates. Pens are at the map's origin. */
final class VillageWalls {
    /** A wall that is higher than this many metres is out of reach, and is capped with tiles. */
    private static final float TILED = 3.2f;

    private VillageWalls() {}

    static void freeStanding(Pen map, Neighbours town, Plot plot) {
        Walls walls = new Walls(town, plot);
        boolean indoors = walls.isIndoors();
        Paint paint = indoors
                ? new Paint(Material.STUCCO, VillagePaints.LIMEWASH)
                : HouseStyle.of(town, plot).wall();
        walls.freeStanding(
                map,
                paint,
                pen -> indoors ? timber(pen) : dressed(pen).darker(0.72f).dirty(0.75f),
                (face, length, arches) ->
                        arches.forEach(arch -> face.at(arch.x(), arch.y(), 0).apart(own -> ring(own, arch, 0.3f))),
                (face, length, arches) -> {
                    if (!indoors && !arches.isEmpty() && plot.height() > TILED) {
                        float half = Math.min(plot.width(), plot.depth()) / 2;
                        face.at(length / 2, plot.height(), -half).apart(own -> tiledCap(own, length / 2, half));
                    }
                });
    }

    /** A gatehouse with a barred arch. */
    static void gate(Pen map, Neighbours town, Plot plot) {
        for (int side = 0; side < 4; side++) {
            Pen face = plot.outside(map, side);
            float length = plot.length(side);
            List<Opening> arches = side % 2 == 0 ? town.openingsIn(face, length, 1) : List.of();
            Pen stone = new Weathering(length, plot.height(), 1, arches, true, map.seed())
                    .apply(face)
                    .paint(Material.RUBBLE);
            Skin skin = new Skin(arches);
            skin.band(stone, 0, -0.1f, length, plot.height());
            face.at(0, plot.height(), 0).apart(own -> VillageTowers.battlements(own, length));
            for (Opening arch : arches) {
                face.at(arch.x(), 0, 0).apart(own -> ring(own.scale(1, 1, 2), arch, 0.55f));
                if (side == 0) {
                    skin.reveals(stone);
                    bars(iron(face).at(arch.x(), 0, -plot.depth() / 2), arch);
                    BOTH.forEach(hand -> face.near(own ->
                            VillageSigns.lantern(own.at(arch.x() + hand * (arch.width() / 2 + 1.2f), 3.4f, 0))));
                }
            }
        }
        rubble(plot.enter(map).at(0, plot.height() - 0.2f, 0))
                .block(plot.width() - 0.02f, 0.2f, plot.depth() - 0.02f, 0);
    }

    private static void ring(Pen pen, Opening arch, float thickness) {
        Stonework.voussoirs(dressed(pen), arch, thickness);
        dressed(pen).near(own -> Stonework.jambs(own, arch, 0.75f * thickness));
    }

    /** The pen is at the middle of the wall's top. */
    private static void tiledCap(Pen pen, float half, float reach) {
        for (int side : BOTH) {
            TiledRoof.slope(
                    pen.turnY(side < 0 ? PI : 0).at(0, 0.03f + 0.4f * reach, 0).turnX(0.38f), half, reach + 0.16f);
        }
    }

    private static void bars(Pen iron, Opening arch) {
        float half = arch.width() / 2;
        int bars = iron.grade().segments(20, 8);
        for (int bar = 1; bar < bars; bar++) {
            float x = half * (2f * bar / bars - 1);
            iron.rod(x, 0, 0, x, arch.height(), 0, 0.02f);
        }
        for (float y = 0.4f; y < arch.height(); y += 0.8f) {
            iron.box(-half, y, -0.015f, half, y + 0.05f, 0.015f);
        }
    }
}
