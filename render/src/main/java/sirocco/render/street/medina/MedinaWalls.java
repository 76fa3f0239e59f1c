package sirocco.render.street.medina;

import static sirocco.render.street.pen.ShapeCurves.BOTH;

import org.joml.Vector3fc;
import sirocco.core.level.Piece;
import sirocco.core.mesh.Material;
import sirocco.render.street.kit.Walls;
import sirocco.render.street.parts.Ironwork;
import sirocco.render.street.pen.Paint;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Plot;

/** The medina's yard walls and rooms: limewash, with lanterns in the arches. */
final class MedinaWalls {
    private MedinaWalls() {}

    static void freeStanding(Pen map, Neighbours town, Plot plot) {
        MedinaStyle style = MedinaStyle.of(plot.variant());
        Walls walls = new Walls(town, plot);
        boolean indoors = walls.isIndoors();
        walls.freeStanding(
                map,
                new Paint(Material.PLASTER, indoors ? Palette.CREAM : style.wash()),
                pen -> indoors ? pen.paint(Material.PLANKS) : style.trimmed(pen).dirty(0.5f),
                (face, length, arches) ->
                        arches.forEach(arch -> new MedinaDoors(face.at(arch.x(), arch.y(), 0), style, arch).arch()),
                (face, length, arches) -> arches.forEach(arch ->
                        face.near(own -> hangLantern(own.at(arch.x(), arch.top(), -arch.depth() / 2)))));
    }

    static void room(Pen map, Neighbours town, Plot plot) {
        MedinaStyle style = MedinaStyle.of(plot.variant());
        boolean livedIn = town.has(Piece.RUG, plot.bounds());
        new Walls(town, plot)
                .lining(
                        map,
                        new Paint(Material.PLASTER, Palette.blend(style.joinery(), Palette.LIME, 0.22f)),
                        new Paint(Material.PLASTER, Palette.blend(Palette.LIME, style.wash(), 0.4f)),
                        livedIn ? 0.3f : 0.8f,
                        (wall, length, openings) ->
                                new MedinaDecor(wall, town, openings, livedIn).hang(length, Walls.WAINSCOT));
        Pen ceiling = plot.enter(map).at(0, plot.height(), 0);
        if (!town.isFitted()) {
            BOTH.forEach(side -> MedinaDecor.ceilingLamp(ceiling.at(side * plot.width() / 4.5f, 0, 0), livedIn));
        }
        ceiling.fine(own -> MedinaDecor.fan(own.spun()));
    }

    static void ceilingLamp(Pen map, Neighbours town, Plot lamp) {
        Vector3fc rose = lamp.foot();
        boolean livedIn = town.plots().stream()
                .filter(room -> room.is(Piece.ROOM) && room.bounds().contains(rose.x(), rose.y() - 1, rose.z()))
                .anyMatch(room -> town.has(Piece.RUG, room.bounds()));
        MedinaDecor.ceilingLamp(lamp.enter(map), livedIn);
    }

    private static void hangLantern(Pen crown) {
        Ironwork.iron(crown).rod(0, 0, 0, 0, -0.25f, 0, 0.006f);
        Ironwork.lantern(crown.at(0, -0.25f, 0), Palette.TUNGSTEN);
        crown.at(0, -0.85f, 0).light(Palette.TUNGSTEN, 5, 8, false);
    }
}
