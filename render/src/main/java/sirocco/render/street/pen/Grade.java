package sirocco.render.street.pen;

import java.util.List;
import sirocco.core.config.Preset;

/** How finely a piece is drawn. Every piece is drawn once for each grade that a preset shows. */
public enum Grade {
    /** Bevels, louvres, lettering and litter. */
    FINE(1),
    /** Every recess and ledge, with sharp edges and without the small things. */
    COARSE(0.45f),
    /** Outlines and flat panels. */
    SKETCH(0.18f);

    private final float share;

    /** A grade, and the metres out to which it is shown. */
    public record Reach(Grade grade, float range) {}

    Grade(float share) {
        this.share = share;
    }

    /** Finest first. */
    public static List<Reach> of(Preset preset) {
        float always = Float.POSITIVE_INFINITY;
        return switch (preset) {
            case LOW -> List.of(new Reach(COARSE, 8), new Reach(SKETCH, always));
            case MEDIUM -> List.of(new Reach(FINE, 16), new Reach(COARSE, always));
            case HIGH -> List.of(new Reach(FINE, 40), new Reach(COARSE, always));
            case ULTRA -> List.of(new Reach(FINE, 75), new Reach(COARSE, always));
        };
    }

    /** The segments of a curve that has {@code finest} of them at the fine grade. */
    public int segments(int finest, int least) {
        return Math.max(Math.min(least, finest), Math.round(finest * share));
    }

    public float choose(float fine, float coarse, float sketch) {
        return switch (this) {
            case FINE -> fine;
            case COARSE -> coarse;
            case SKETCH -> sketch;
        };
    }
}
