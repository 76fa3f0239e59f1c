package sirocco.render.effects;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import sirocco.core.config.Preset;
import sirocco.render.cache.BakeCache;
import sirocco.render.frame.Setup;
import sirocco.render.gl.TexelFormat;
import sirocco.render.gl.Texture;
import sirocco.render.paint.Fractal;
import sirocco.render.paint.PaintCurves;
import sirocco.render.paint.Sheet;
import sirocco.render.paint.SurfaceMarks;
import sirocco.render.paint.TilingField;

/** Paints every variant of every picture of a kind, through the cache, into the layers of one texture. */
final class SpriteAtlas {
    /** The pictures of each kind. {@code effects/album.glsl} has the same number. */
    static final int VARIANTS = 4;

    private static final List<Class<?>> CODE = List.of(
            SpriteAtlas.class,
            SpritePainter.class,
            SpriteImage.class,
            Sheet.class,
            SurfaceMarks.class,
            TilingField.class,
            Fractal.class,
            PaintCurves.class);

    private SpriteAtlas() {}

    static <K extends Enum<K>> Texture of(
            Setup setup, K[] kinds, int size, Class<?> code, BiFunction<K, SpritePainter, SpriteImage> painter) {
        String name = code.getSimpleName().toLowerCase(Locale.ROOT) + "-" + size;
        String key = BakeCache.codeOf(code) + BakeCache.codeOf(CODE.toArray(Class<?>[]::new)) + List.of(kinds);
        byte[] texels = setup.cache().fetch(name, key, () -> paint(kinds, size, painter));
        return setup.gpu()
                .textureArray(TexelFormat.RGBA8, size, size, kinds.length * VARIANTS)
                .upload(texels)
                .mipmapped(setup.graphics().preset().atLeast(Preset.MEDIUM));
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
