/** The {@code map} command: a map's plan as a file, and its level as a drawing from above. */
@NullMarked
package sirocco.tools.map;

import org.jspecify.annotations.NullMarked;
