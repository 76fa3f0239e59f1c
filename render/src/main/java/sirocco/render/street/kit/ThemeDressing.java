package sirocco.render.street.kit;

import java.util.Map;
import sirocco.render.street.Box;
import sirocco.render.street.fixture.SwingingLeaves;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Plot;
import sirocco.render.street.site.WallFace;

/**
 * What makes a town one theme's. The kit decides what is drawn and where, and a theme says how it looks. Every method
 * is called once for each grade, on any thread, so a theme keeps no state.
 */
public interface ThemeDressing {
    /** The paints of the ground, pavements, floors and stairs, which the kit draws. */
    Surfacing surfacing();

    /** One outer side of a building, with everything in its openings. */
    void facade(WallFace face);

    /** The top of a building that has no pitched roof. The pen is at the map's origin. */
    void roof(Pen map, Neighbours town, Plot building);

    /** Adds to one square of the ground what lies on it, such as painted lines. The pen is at the map's origin. */
    default void ground(Pen map, Neighbours town, Box tile) {}

    /**
     * The pieces and props that it draws in its own way, by {@link Plot#kind}. The rest are drawn by the kit, or else by
     * another theme, or else as their bare brushes.
     */
    Map<String, PieceDrawing> pieces();

    /** Its doors and shutters that are fixtures. Its lamps that are fixtures are among its {@link #pieces}. */
    default Joinery joinery() {
        return new Joinery(SwingingLeaves.LEDGED, (town, building) -> Palette.BROWN);
    }

    Backdrop backdrop();
}
