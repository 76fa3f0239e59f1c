package sirocco.render.effects;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import sirocco.core.config.Preset;
import sirocco.render.cache.BakeCache;
import sirocco.render.frame.Setup;
import sirocco.render.gl.Format;
import sirocco.render.gl.Texture;
import sirocco.render.paint.Curves;
import sirocco.render.paint.Field;
import sirocco.render.paint.Fractal;
import sirocco.render.paint.Marks;
import sirocco.render.paint.Sheet;

/** Paints every variant of every picture of a kind, through the cache, into the layers of one texture. */
final class Album {
    /** The pictures of each kind. {@code effects/album.glsl} has the same number. */
    static final int VARIANTS = 4;

    private static final List<Class<?>> CODE = List.of(
            Album.class,
            Easel.class,
            Picture.class,
            Sheet.class,
            Marks.class,
            Field.class,
            Fractal.class,
            Curves.class);

    private Album() {}

    static <K extends Enum<K>> Texture of(
            Setup setup, K[] kinds, int size, Class<?> code, BiFunction<K, Easel, Picture> painter) {
        String name = code.getSimpleName().toLowerCase(Locale.ROOT) + "-" + size;
        String key = BakeCache.codeOf(code) + BakeCache.codeOf(CODE.toArray(Class<?>[]::new)) + List.of(kinds);
        byte[] texels = setup.cache().fetch(name, key, () -> paint(kinds, size, painter));
        return setup.gpu()
                .textureArray(Format.RGBA8, size, size, kinds.length * VARIANTS)
                .upload(texels)
                .mipmapped(setup.graphics().preset().atLeast(Preset.MEDIUM));
    }

    static <K extends Enum<K>> byte[] paint(K[] kinds, int size, BiFunction<K, Easel, Picture> painter) {
        ByteBuffer texels = ByteBuffer.allocate(kinds.length * VARIANTS * size * size * Picture.CHANNELS);
        for (K kind : kinds) {
            for (int variant = 0; variant < VARIANTS; variant++) {
                painter.apply(kind, new Easel(size, kind.name().hashCode() + variant))
                        .write(texels);
            }
        }
        return texels.array();
    }
}
