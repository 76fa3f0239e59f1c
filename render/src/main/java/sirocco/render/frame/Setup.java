package sirocco.render.frame;

import java.util.List;
import sirocco.core.config.Graphics;
import sirocco.render.gl.Gpu;

/**
 * What passes are built from. When the settings, the level, the hour or the weather change, the scope is closed and they are built
 * again. Their programs are kept until the settings change.
 *
 * @param gpu a scope whose shaders are given {@code QUALITY}, from 0 for low to 3 for ultra, and a 0 or a 1 for each
 *     effect, such as {@code HAS_BLOOM}
 */
public record Setup(Gpu gpu, Graphics graphics) {
    /** The same, with more defines for its shaders. */
    public Setup with(List<String> defines) {
        return new Setup(gpu.scope(defines.toArray(String[]::new)), graphics);
    }
}
