package sirocco.render.street.kit;

import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.List;
import org.joml.Vector3f;
import sirocco.core.mesh.Material;
import sirocco.render.street.pen.Paint;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Opening;
import sirocco.render.street.site.Plot;
import sirocco.render.street.site.Skin;
import sirocco.render.street.site.Span;
import sirocco.render.street.site.Weathering;

/** The deck of a flat roof and the inside and top of its parapet, and the underside of a building that spans a passage. */
public record FlatRoof(Neighbours town, Plot building, Surfacing surfacing) {
    private static final float UNDER_COPING = 0.002f;

    /** Metres from the building's foot. */
    public float deck() {
        return town.roofOf(building);
    }

    /** Whether players can stand on it, so that nothing may be put there. */
    public boolean isWalked() {
        return town.isOnNamedRoof(over(1));
    }

    /** With a deck of concrete. */
    public void draw(Pen map, Paint wall) {
        draw(map, wall, new Paint(Material.CONCRETE, surfacing.floorTint()));
    }

    public void draw(Pen map, Paint wall, Paint paving) {
        float deck = deck();
        Pen middle = building.enter(map);
        float x = building.width() / 2;
        float z = building.depth() / 2;
        if (!town.isInRoom(over(-1))) {
            middle.paint(paving)
                    .worn(0.4f * surfacing.sand())
                    .face(point(-x, deck, z), point(x, deck, z), point(x, deck, -z), point(-x, deck, -z));
        }
        underside(map);
        for (int side = 0; side < 4; side++) {
            parapet(
                    building.inside(map, side, Neighbours.WALL).at(0, deck, 0).paint(wall),
                    building.length(side) - 2 * Neighbours.WALL);
        }
    }

    /** The ceiling of the passage that a building spans, if it spans one. */
    void underside(Pen map) {
        if (!town.standsOnGround(building)) {
            Floors.ceiling(building.enter(map).paint(surfacing.ceiling()), building.width(), building.depth());
        }
    }

    private Vector3f over(float metres) {
        return new Vector3f(building.foot()).add(0, deck() + metres, 0);
    }

    private void parapet(Pen inside, float length) {
        float height = building.height() - deck();
        int seed = inside.seed();
        List<Opening> gaps = town.openingsIn(inside, length, height);
        top(inside.at(0, height - UNDER_COPING, 0), new Span(-Neighbours.WALL, length).without(gaps));
        if (isWalked()) {
            new Skin(gaps)
                    .band(new Weathering(length, height, 0.5f, gaps, true, seed).apply(inside), 0, 0, length, height);
        } else {
            inside.dirty(0.3f).panel(0, 0, length, height, 0);
        }
    }

    /** A coping lies on it only where the facade is free and near, so the wall needs a top of its own. */
    private static void top(Pen wall, List<Span> spans) {
        for (Span span : spans) {
            wall.worn(0.1f)
                    .dirty(0.45f)
                    .face(
                            point(span.from(), 0, 0),
                            point(span.to(), 0, 0),
                            point(span.to(), 0, -Neighbours.WALL),
                            point(span.from(), 0, -Neighbours.WALL));
        }
    }
}
