package sirocco.render.material;

import org.jspecify.annotations.Nullable;
import sirocco.core.look.Camouflage;

/** Packs a camouflage as {@code material/camouflage.glsl} reads it: four whole numbers, each of which a float holds exactly. */
public final class Paintwork {
    private static final int COLOURS = 3;
    private static final int PATTERN_BITS = 3;

    private Paintwork() {}

    public static void pack(@Nullable Camouflage camouflage, float[] into, int at) {
        for (int i = 0; i < COLOURS; i++) {
            into[at + i] = camouflage == null ? 0 : camouflage.colour(i);
        }
        into[at + COLOURS] = camouflage == null
                ? 0
                : (camouflage.size() << PATTERN_BITS) | camouflage.pattern().ordinal();
    }
}
