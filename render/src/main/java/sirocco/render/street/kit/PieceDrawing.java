package sirocco.render.street.kit;

import java.util.function.BiConsumer;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Plot;

/** Draws one piece of a level, with a pen at the map's origin. */
@FunctionalInterface
public interface PieceDrawing {
    void draw(Pen map, Neighbours town, Plot plot);

    /** For a piece that ignores its neighbours: its pen is at the middle of its floor, and leans with a slope. */
    static PieceDrawing standing(BiConsumer<Pen, Plot> subject) {
        return (map, town, plot) -> subject.accept(town.terrain().settle(map, plot), plot);
    }
}
