package sirocco.ai.ground;

import sirocco.core.math.Fixed;
import sirocco.core.random.Xoshiro;

/** Tolls on a random choice of districts, so that one traveller takes other lanes than the next. */
public final class Dislikes implements PathFinder.Tolls {
    /** A district is 16 m across, and disliked by up to the per cent given. */
    private static final int DISTRICT_SHIFT = Fixed.SHIFT + 4;

    private static final int MOST = 127;

    /** It decides which are disliked. */
    public int salt;

    private final Patches patches;

    public Dislikes(Patches patches) {
        this.patches = patches;
    }

    @Override
    public int on(int patch) {
        Lattice lattice = patches.lattice;
        int centre = patches.centre(patch);
        int district = ((lattice.x(centre) + salt % (1 << DISTRICT_SHIFT)) >> DISTRICT_SHIFT << Short.SIZE)
                + (lattice.z(centre) >> DISTRICT_SHIFT);
        return Xoshiro.mix(district ^ salt) & MOST;
    }
}
