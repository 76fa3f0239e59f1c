package sirocco.render.street.kit;

import java.util.List;
import java.util.function.UnaryOperator;
import org.joml.Vector3f;
import sirocco.render.street.parts.Stonework;
import sirocco.render.street.pen.Paint;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Opening;
import sirocco.render.street.site.Plot;
import sirocco.render.street.site.Skin;
import sirocco.render.street.site.Span;
import sirocco.render.street.site.Weathering;

/** The faces of a wall that stands by itself, and the lining of a room. Pens are at the map's origin. */
public record Walls(Neighbours town, Plot plot) {
    /** Metres from a room's floor to the top of its lower paint. */
    public static final float WAINSCOT = 0.88f;

    /** The lining runs up past the ceiling, where a stairwell shows it. */
    private static final float SLAB = 0.3f;

    /** What a theme adds to one face of a wall. The pen stands at the face's lower left. */
    @FunctionalInterface
    public interface Trim {
        void draw(Pen wall, float length, List<Opening> openings);
    }

    public boolean isIndoors() {
        return town.isInRoom(new Vector3f(plot.foot()).add(0, 0.5f, 0));
    }

    /**
     * A wall under a coping.
     *
     * @param everyFace is added to each of the four faces
     * @param once is added to one of the two long faces
     */
    public void freeStanding(Pen map, Paint paint, UnaryOperator<Pen> coping, Trim everyFace, Trim once) {
        boolean indoors = isIndoors();
        int front = plot.width() > plot.depth() ? 0 : 1;
        for (int side = 0; side < 4; side++) {
            Pen face = plot.outside(map, side);
            float length = plot.length(side);
            List<Opening> arches = side % 2 == front ? town.openingsIn(face, length, 1) : List.of();
            Pen wash = new Weathering(length, plot.height(), indoors ? 0 : 0.8f, arches, !indoors, map.seed())
                    .apply(face)
                    .paint(paint);
            Skin skin = new Skin(arches);
            skin.band(wash, 0, -0.05f, length, plot.height());
            everyFace.draw(face, length, arches);
            if (side == front) {
                skin.reveals(wash);
                float back = plot.length(front + 1) + 0.04f;
                coping.apply(face)
                        .apart(own ->
                                Stonework.ledge(own, new Span(0, length), plot.height() - 0.03f, 0.08f, 0.04f, back));
                once.draw(face, length, arches);
            }
        }
    }

    /**
     * The four walls of a room, in two paints.
     *
     * @param age from 0 to 1
     * @param trim is added to each wall, except in a sketch
     */
    public void lining(Pen map, Paint lower, Paint upper, float age, Trim trim) {
        for (int side = 0; side < 4; side++) {
            Pen wall = plot.inside(map, side, 0);
            float length = plot.length(side);
            List<Opening> openings = town.openingsIn(wall, length, plot.height());
            Pen aged = new Weathering(length, plot.height(), age, openings, false, map.seed()).apply(wall);
            Skin skin = new Skin(openings);
            skin.band(aged.paint(lower), 0, 0, length, WAINSCOT);
            skin.band(aged.paint(upper), 0, WAINSCOT, length, plot.height() + SLAB);
            wall.near(own -> trim.draw(own, length, openings));
        }
    }
}
