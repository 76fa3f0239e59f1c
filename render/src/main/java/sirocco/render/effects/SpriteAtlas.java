package sirocco.render.effects;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import sirocco.core.config.Preset;
import sirocco.render.cache.BakeCache;
import sirocco.render.cache.CodeChecksum;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.MipChain;
import sirocco.render.gl.Texture;

/** Paints every variant of every picture of a kind, through the cache, into the layers of one texture. */
final class SpriteAtlas {
    /** The pictures of each kind. {@code effects/album.glsl} has the same number. */
    static final int VARIANTS = 4;

    private final int size;
    private final boolean blendLevels;
    private final BakeCache cache;

    SpriteAtlas(Preset preset, BakeCache cache) {
        size = preset.atLeast(Preset.HIGH) ? 256 : 128;
        blendLevels = preset.atLeast(Preset.MEDIUM);
        this.cache = cache;
    }

    /** All the layers. {@code code} is the painter's class. */
    <K extends Enum<K>> List<MipChain> fetch(
            K[] kinds, Class<?> code, BiFunction<K, SpritePainter, SpriteImage> painter) {
        String name = code.getSimpleName().toLowerCase(Locale.ROOT) + "-" + size;
        byte[] texels = cache.fetch(
                name,
                CodeChecksum.of(code, SpriteAtlas.class),
                size * SpriteImage.CHANNELS,
                () -> paint(kinds, size, painter));
        return MipChain.ofEach(texels, size);
    }

    Texture upload(Gpu gpu, List<MipChain> layers) {
        Texture atlas = gpu.mippedArray(size, layers.size(), blendLevels);
        for (int layer = 0; layer < layers.size(); layer++) {
            atlas.upload(layer, layers.get(layer));
        }
        return atlas;
    }

    static <K extends Enum<K>> byte[] paint(K[] kinds, int size, BiFunction<K, SpritePainter, SpriteImage> painter) {
        ByteBuffer texels = ByteBuffer.allocate(kinds.length * VARIANTS * size * size * SpriteImage.CHANNELS);
        for (K kind : kinds) {
            for (int variant = 0; variant < VARIANTS; variant++) {
                painter.apply(kind, new SpritePainter(size, kind.name().hashCode() + variant))
                        .write(texels);
            }
        }
        return texels.array();
    }
}
