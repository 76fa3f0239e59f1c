package sirocco.fx.soldier;

import sirocco.core.config.Preset;
import sirocco.fx.sculpt.SculptDetail;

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

    SculptDetail finest() {
        return body(0);
    }

    SculptDetail body(float distance) {
        if (distance < medium) {
            return distance < fine ? SculptDetail.FINE : SculptDetail.MEDIUM;
        }
        return distance < coarse ? SculptDetail.COARSE : SculptDetail.FAR;
    }

    /** Below this detail a whole side wears one kit, so that its soldiers share their draw calls. */
    SculptDetail coarsestKit() {
        return medium > 0 ? SculptDetail.MEDIUM : SculptDetail.COARSE;
    }

    /** A gun is small beside its bearer, so it is drawn a step coarser. */
    SculptDetail gun(float distance) {
        if (distance < fine) {
            return SculptDetail.MEDIUM;
        }
        return distance < Math.max(medium, coarse / 2) ? SculptDetail.COARSE : SculptDetail.FAR;
    }
}
