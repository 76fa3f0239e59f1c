package sirocco.fx.soldier;

import sirocco.core.config.Preset;
import sirocco.fx.sculpt.Detail;

/**
 * How near a soldier must be, in metres through an unmagnified view, to be drawn at each detail.
 *
 * @param fine zero where the preset never goes to that detail
 */
record Distances(float fine, float medium, float coarse) {
    static Distances of(Preset preset) {
        return switch (preset) {
            case LOW -> new Distances(0, 0, 11);
            case MEDIUM -> new Distances(0, 9, 32);
            case HIGH -> new Distances(7, 20, 55);
            case ULTRA -> new Distances(12, 34, 90);
        };
    }

    Detail finest() {
        return body(0);
    }

    Detail body(float distance) {
        if (distance < medium) {
            return distance < fine ? Detail.FINE : Detail.MEDIUM;
        }
        return distance < coarse ? Detail.COARSE : Detail.FAR;
    }

    /** A gun is small beside its bearer, so it is drawn a step coarser. */
    Detail gun(float distance) {
        if (distance < fine) {
            return Detail.MEDIUM;
        }
        return distance < Math.max(medium, coarse / 2) ? Detail.COARSE : Detail.FAR;
    }
}
