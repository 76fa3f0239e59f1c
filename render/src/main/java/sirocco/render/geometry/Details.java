package sirocco.render.geometry;

import java.util.Iterator;
import java.util.List;
import sirocco.render.street.DetailLevel;

/** The levels of detail of one chunk or prop, finest first. */
final class Details {
    static final int NONE = -1;

    private final float[] ranges;
    private final MeshRange[] models;

    /** Takes a model for each level from those that a buffer stored. */
    Details(List<DetailLevel> details, Iterator<MeshRange> stored) {
        ranges = new float[details.size()];
        models = new MeshRange[details.size()];
        for (int level = 0; level < ranges.length; level++) {
            ranges[level] = details.get(level).range();
            models[level] = stored.next();
        }
    }

    int count() {
        return ranges.length;
    }

    /** The distance from which nothing is drawn. */
    float range() {
        float range = 0;
        for (int level = 0; level < ranges.length; level++) {
            range = models[level].indices() == 0 ? range : Math.max(range, ranges[level]);
        }
        return range;
    }

    int levelAt(float distance) {
        for (int level = 0; level < ranges.length; level++) {
            if (distance < ranges[level]) {
                return models[level].indices() == 0 ? NONE : level;
            }
        }
        return NONE;
    }

    MeshRange model(int level) {
        return models[level];
    }
}
