package sirocco.render.street.kit;

import java.util.List;
import org.joml.Vector3fc;
import sirocco.core.mesh.Surfaces;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Plot;

/** What a theme shows beyond the map, where nobody goes. Its coordinates are metres from the middle of the map. */
public interface Backdrop {
    /**
     * A free spot of the land.
     *
     * @param wedge which of the 16 wedges round the map holds it
     * @param index its number within the wedge, from 0 to 69, by which rare things can be spaced out
     * @param radius metres from the middle of the map
     * @param middle the middle of the map, in the map's own coordinates
     * @param byWater whether it lies on water or on its bank, where only a boat belongs
     */
    record Spot(int wedge, int index, float radius, Vector3fc middle, boolean byWater) {}

    /** Pieces that line the road behind a gate at the map's edge. They are drawn like the level's own. */
    List<Plot> behind(Plot gate);

    /** The height of the land above the map's edges. Near the map and the sea, the kit eases it to the map's ground. */
    float height(float x, float z);

    /** Gives a pen at the middle of the map the land's paint. */
    Pen land(Pen middle);

    /** Draws one wedge of the land, whose u runs across it and whose v runs from the map to the farthest ridge. */
    default void drawLand(Pen middle, Surfaces.Shape wedge) {
        boolean sketch = middle.grade() == Grade.SKETCH;
        land(middle).sheet(sketch ? 22 : 44, sketch ? 66 : 120, wedge);
    }

    /** Puts a distant house, tree or tower on a spot, where the pen stands. */
    void furnish(Pen pen, Spot spot);
}
