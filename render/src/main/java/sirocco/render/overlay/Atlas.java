package sirocco.render.overlay;

import java.nio.ByteBuffer;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import sirocco.core.overlay.Glyph;
import sirocco.core.overlay.Mask;
import sirocco.core.overlay.Stencil;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.TexelFormat;
import sirocco.render.gl.Texture;

/** One texture that holds every mask in use, on shelves. A mask is added when it is first drawn. */
final class Atlas {
    private static final int SIZE = 2048;

    /** Where a mask's top left texel lies. */
    record Spot(int x, int y) {}

    final FontFile regular = new FontFile(false);
    final FontFile bold = new FontFile(true);

    private final Texture texture;
    private final ByteBuffer texels = BufferUtils.createByteBuffer(SIZE * SIZE);
    private final IdentityHashMap<Mask, Spot> spots = new IdentityHashMap<>();
    private int shelfTop;
    private int shelfHeight;
    private int shelfUsed;

    /** The rows that the texture lacks. */
    private int firstStale;

    private int endOfStale = SIZE;

    Atlas(Gpu gpu) {
        texture = gpu.texture(TexelFormat.R8, SIZE, SIZE);
    }

    /** The mask's place, or null if there is no room for it. */
    @Nullable
    Spot find(Mask mask) {
        Spot spot = spots.get(mask);
        return spot != null ? spot : add(mask);
    }

    void clear() {
        spots.clear();
        shelfTop = 0;
        shelfHeight = 0;
        shelfUsed = 0;
    }

    /** The texture, with all that was added. */
    Texture texture() {
        if (firstStale < endOfStale) {
            texture.uploadRows(firstStale, endOfStale - firstStale, texels.position(firstStale * SIZE));
            firstStale = SIZE;
            endOfStale = 0;
        }
        return texture;
    }

    private @Nullable Spot add(Mask mask) {
        if (shelfUsed + mask.width() > SIZE) {
            shelfTop += shelfHeight;
            shelfHeight = 0;
            shelfUsed = 0;
        }
        if (mask.width() > SIZE || shelfTop + mask.height() > SIZE) {
            return null;
        }
        Spot spot = new Spot(shelfUsed, shelfTop);
        byte[] field = fieldOf(mask);
        for (int row = 0; row < mask.height(); row++) {
            texels.put((spot.y() + row) * SIZE + spot.x(), field, row * mask.width(), mask.width());
        }
        shelfUsed += mask.width();
        shelfHeight = Math.max(shelfHeight, mask.height());
        spots.put(mask, spot);
        firstStale = Math.min(firstStale, spot.y());
        endOfStale = Math.max(endOfStale, spot.y() + mask.height());
        return spot;
    }

    private byte[] fieldOf(Mask mask) {
        return mask instanceof Glyph glyph ? (glyph.bold() ? bold : regular).field(glyph) : ((Stencil) mask).field();
    }
}
