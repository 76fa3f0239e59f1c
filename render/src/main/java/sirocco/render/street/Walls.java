package sirocco.render.street;

import java.util.List;
import org.joml.Vector3fc;
import sirocco.core.level.Piece;
import sirocco.core.mesh.Material;

/** Walls that stand by themselves, and the insides of rooms. */
record Walls(Neighbours town, Plot plot) {
    private static final float WAINSCOT = 0.88f;

    /** The lining runs up past the ceiling, where a stairwell shows it. */
    private static final float SLAB = 0.3f;

    void freeStanding(Pen map) {
        BuildingStyle style = BuildingStyle.of(plot.variant());
        boolean indoors = town.isInRoom(plot.enter(map).world(0, 0.5f, 0));
        int front = plot.width() > plot.depth() ? 0 : 1;
        for (int side = 0; side < 4; side++) {
            Pen face = plot.outside(map, side);
            float length = plot.length(side);
            List<Opening> arches = side % 2 == front ? town.openingsIn(face, length, 1) : List.of();
            Pen wash = new Weathering(length, plot.height(), indoors ? 0 : 0.8f, arches, !indoors, map.seed())
                    .apply(face)
                    .paint(Material.PLASTER, indoors ? Palette.CREAM : style.wash());
            Skin skin = new Skin(arches);
            skin.band(wash, 0, -0.05f, length, plot.height());
            arches.forEach(arch -> new Doors(face.at(arch.x(), arch.y(), 0), style, arch).arch());
            if (side == front) {
                skin.reveals(wash);
                Pen coping = indoors
                        ? face.paint(Material.PLANKS)
                        : style.trimmed(face).dirty(0.5f);
                coping.apart(own -> Mouldings.run(
                        own,
                        new Bays.Span(0, length),
                        plot.height() - 0.03f,
                        0.08f,
                        0.04f,
                        plot.length(front + 1) + 0.04f));
                arches.forEach(arch -> face.near(own -> hangLantern(own.at(arch.x(), arch.top(), -arch.depth() / 2))));
            }
        }
    }

    void room(Pen map) {
        BuildingStyle style = BuildingStyle.of(plot.variant());
        boolean livedIn = town.has(Piece.RUG, plot.bounds());
        Vector3fc wash = Palette.blend(Palette.LIME, style.wash(), 0.4f);
        for (int side = 0; side < 4; side++) {
            Pen wall = plot.inside(map, side, 0);
            float length = plot.length(side);
            List<Opening> openings = town.openingsIn(wall, length, plot.height());
            Pen aged = new Weathering(length, plot.height(), livedIn ? 0.3f : 0.8f, openings, false, map.seed())
                    .apply(wall);
            Skin skin = new Skin(openings);
            skin.band(
                    aged.paint(Material.PLASTER, Palette.blend(style.joinery(), Palette.LIME, 0.22f)),
                    0,
                    0,
                    length,
                    WAINSCOT);
            skin.band(aged.paint(Material.PLASTER, wash), 0, WAINSCOT, length, plot.height() + SLAB);
            wall.near(own -> new Decor(own, town, openings, livedIn).hang(length, WAINSCOT));
        }
        Decor.ceilingLamps(plot.enter(map).at(0, plot.height(), 0), plot.width(), livedIn);
    }

    private static void hangLantern(Pen crown) {
        Ironwork.iron(crown).rod(0, 0, 0, 0, -0.25f, 0, 0.006f);
        Ironwork.lantern(crown.at(0, -0.25f, 0), Palette.TUNGSTEN);
        crown.at(0, -0.85f, 0).light(Palette.TUNGSTEN, 5, 8, false);
    }
}
