package sirocco.render.street;

import java.util.List;

/**
 * Merged geometry in world space.
 *
 * @param bounds holds every level of detail, however the wind moves it
 * @param castsShadow false for the ground and for the land beyond the town
 */
public record Chunk(Box bounds, List<DetailLevel> details, boolean castsShadow, Showing showing) {
    /** One that is always there. */
    public Chunk(Box bounds, List<DetailLevel> details, boolean castsShadow) {
        this(bounds, details, castsShadow, Showing.ALWAYS);
    }
}
