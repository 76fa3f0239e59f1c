/** Engine constants and the quality presets. Game content is not here: it is JSON. */
@NullMarked
package sirocco.core.config;

import org.jspecify.annotations.NullMarked;
