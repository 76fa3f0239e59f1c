package sirocco.core.config;

/** The four quality levels and their budgets. */
public enum Preset {
    LOW(1024, 3, 2_000, 64),
    MEDIUM(2048, 3, 6_000, 128),
    HIGH(2048, 4, 12_000, 256),
    ULTRA(4096, 4, 24_000, 512);

    /** Pixels along the side of one shadow cascade. */
    public final int shadowSize;

    public final int cascades;
    public final int particles;
    public final int decals;

    Preset(int shadowSize, int cascades, int particles, int decals) {
        this.shadowSize = shadowSize;
        this.cascades = cascades;
        this.particles = particles;
        this.decals = decals;
    }

    public boolean atLeast(Preset other) {
        return compareTo(other) >= 0;
    }
}
