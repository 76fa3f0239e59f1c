package sirocco.core.level;

import java.util.List;

/**
 * A convex solid: its bounds, cut by any number of planes. Most brushes are plain boxes and have no cuts.
 *
 * @param blocks what it stops, as a sum of {@link #BODIES}, {@link #BULLETS} and {@link #SIGHT}
 */
public record Brush(Bounds bounds, List<Plane> cuts, Surface surface, int blocks) {
    /** Players, grenades and ragdolls. A brush with this alone is an invisible barrier. */
    public static final int BODIES = 1;

    /** Bullets, blasts and sound. */
    public static final int BULLETS = 2;

    /** Sight and light. */
    public static final int SIGHT = 4;

    public static final int SOLID = BODIES | BULLETS | SIGHT;
}
