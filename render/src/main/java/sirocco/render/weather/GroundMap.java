package sirocco.render.weather;

import sirocco.core.level.Bounds;
import sirocco.core.view.Units;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.TexelFormat;
import sirocco.render.gl.UniformBlock;
import sirocco.render.street.site.GroundHeights;
import sirocco.render.street.site.GroundPlane;

/** The ground from above, for {@code common/ground.glsl}: its height, and on water the distance to the bank. */
public final class GroundMap {
    /** Metres round the level that it also covers. */
    private static final float OUTSKIRTS = 16;

    /** Metres along a texel, unless that would make more than so many to a side. */
    private static final float FINEST = 0.25f;

    private static final int MOST_TEXELS = 768;

    /** Metres from a bank at which water is open. */
    static final float OPEN_WATER = 14;

    private final float minX;
    private final float minZ;
    private final float step;
    private final int across;
    private final int deep;
    private final float[] texels;

    private GroundMap(float minX, float minZ, float step, int across, int deep) {
        this.minX = minX;
        this.minZ = minZ;
        this.step = step;
        this.across = across;
        this.deep = deep;
        texels = new float[2 * across * deep];
    }

    public static GroundMap of(GroundHeights ground, Bounds bounds) {
        if (ground.isFlat()) {
            return new GroundMap(0, 0, 1, 1, 1);
        }
        float minX = Units.real(bounds.minX()) - OUTSKIRTS;
        float minZ = Units.real(bounds.minZ()) - OUTSKIRTS;
        float width = Units.real(bounds.maxX()) + OUTSKIRTS - minX;
        float depth = Units.real(bounds.maxZ()) + OUTSKIRTS - minZ;
        float step = Math.max(FINEST, Math.max(width, depth) / MOST_TEXELS);
        GroundMap map = new GroundMap(minX, minZ, step, (int) Math.ceil(width / step), (int) Math.ceil(depth / step));
        map.survey(ground);
        map.spreadFromBanks(1);
        map.spreadFromBanks(-1);
        return map;
    }

    private void survey(GroundHeights ground) {
        for (int row = 0, at = 0; row < deep; row++) {
            for (int column = 0; column < across; column++) {
                float x = minX + (column + 0.5f) * step;
                float z = minZ + (row + 0.5f) * step;
                GroundPlane plane = ground.planeAt(x, z);
                texels[at++] = plane.at(x, z);
                texels[at++] = plane.isWater() ? OPEN_WATER : 0;
            }
        }
    }

    /** One of the two sweeps of a chamfer distance transform: forwards for 1, and backwards for -1. */
    private void spreadFromBanks(int way) {
        float diagonal = step * (float) Math.sqrt(2);
        for (int i = 0; i < across * deep; i++) {
            int texel = way > 0 ? i : across * deep - 1 - i;
            int column = texel % across;
            int row = texel / across;
            float straight = Math.min(toBank(column - way, row), toBank(column, row - way)) + step;
            float slanted = Math.min(toBank(column - 1, row - way), toBank(column + 1, row - way)) + diagonal;
            texels[2 * texel + 1] = Math.min(texels[2 * texel + 1], Math.min(straight, slanted));
        }
    }

    private float toBank(int column, int row) {
        boolean inside = column >= 0 && column < across && row >= 0 && row < deep;
        return inside ? texels[2 * (row * across + column) + 1] : OPEN_WATER;
    }

    /** Gives it to every shader. */
    public void share(Gpu gpu) {
        gpu.share("groundMap", gpu.texture(TexelFormat.RG16F, across, deep).upload(texels));
        new UniformBlock(gpu, "GroundBlock", 1)
                .put(minX, minZ, 1 / (across * step), 1 / (deep * step))
                .send();
    }
}
