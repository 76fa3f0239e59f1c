/** The snapshot through which presentation sees a match, in floats. {@code net} fills it; nothing flows back. */
@NullMarked
package sirocco.core.view;

import org.jspecify.annotations.NullMarked;
