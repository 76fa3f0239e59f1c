package sirocco.render.street.site;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sirocco.render.street.pen.Pen;

/** One outer side of a building. The pen stands at its lower left, and looks out of the wall. */
public record WallFace(Pen pen, Neighbours town, Plot building, float length) {
    /** Metres between the points at which a wall is tested for neighbours. */
    private static final float PROBE = 0.25f;

    /** Sides are counted from the front. The pen is at the map's origin. */
    public static WallFace of(Pen map, Neighbours town, Plot building, int side) {
        return new WallFace(building.outside(map, side), town, building, building.length(side));
    }

    public float height() {
        return building.height();
    }

    /** The doors, windows and shops that the level has placed in it. */
    public List<Opening> openings() {
        return town.openingsIn(pen, length, height());
    }

    /** The stretches that nothing stands against at a height. */
    public List<Span> clearAt(float y) {
        List<Span> spans = new ArrayList<>();
        int probes = Math.round(length / PROBE);
        int start = 0;
        for (int probe = 0; probe <= probes; probe++) {
            if (probe == probes || town.isBuilt(pen.world((probe + 0.5f) * length / probes, y, 0.3f))) {
                if (probe > start) {
                    spans.add(new Span(start * length / probes, probe * length / probes));
                }
                start = probe + 1;
            }
        }
        return spans;
    }

    /** Those of the clear stretches that have a street before them. */
    public List<Span> streetSpans(float y) {
        return clearAt(y).stream()
                .filter(span -> town.isOverStreet(pen.world((span.from() + span.to()) / 2, 0, 1)))
                .toList();
    }

    /** Whether it faces away from the map, so that a plain panel will do. */
    public boolean looksOutOfTown() {
        return Stream.of(0.1f, 0.5f, 0.9f)
                .map(share -> pen.world(share * length, 1, 1))
                .noneMatch(front -> town.isInBuilding(front) || town.isOverStreet(front));
    }

    /** Whether no neighbour touches a corner, on this side or round it. */
    public boolean isFreeCorner(float x, int outward) {
        return !town.isInBuilding(pen.world(x - outward * 0.03f, 0.5f, 0.03f))
                && !town.isInBuilding(pen.world(x + outward * 0.03f, 0.5f, -0.03f));
    }
}
