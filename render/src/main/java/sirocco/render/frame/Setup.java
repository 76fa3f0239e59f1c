package sirocco.render.frame;

import sirocco.core.config.Graphics;
import sirocco.render.cache.BakeCache;
import sirocco.render.gl.Gpu;

/**
 * What passes are built from. When the settings change, the scope is closed and they are built again.
 *
 * @param gpu a scope whose shaders are given {@code QUALITY}, from 0 for low to 3 for ultra. A pass's also get a
 *     0 or a 1 for each effect, such as {@code HAS_BLOOM}
 */
public record Setup(Gpu gpu, Graphics graphics, BakeCache cache, Progress progress) {}
