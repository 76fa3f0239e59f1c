/** The immutable description of a level, in integers. {@code world} generates one; every other subsystem only reads it. */
@NullMarked
package sirocco.core.level;

import org.jspecify.annotations.NullMarked;
