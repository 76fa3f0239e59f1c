package sirocco.core.scene;

import java.util.ArrayList;
import java.util.List;

/**
 * The particles, clouds, decals and bent air of a frame. Each is given by its age, not by a state that was stepped, so the
 * renderer remembers nothing and a frame that is run but not drawn loses nothing. Whoever adds one keeps it.
 */
public final class Effects {
    public final List<Burst> bursts = new ArrayList<>();
    public final List<Cloud> clouds = new ArrayList<>();

    /** From the oldest, which is drawn first, to the newest. */
    public final List<Decal> decals = new ArrayList<>();

    public final Pool<Shimmer> shimmers = new Pool<>(Shimmer::new);

    /** How much of the picture's colour has gone with the viewer's health, from 0 to 1. */
    public float drain;

    void clear() {
        shimmers.clear();
        drain = 0;
        bursts.clear();
        clouds.clear();
        decals.clear();
    }
}
