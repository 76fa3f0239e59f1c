/** The best three of a match, posed in its town: where they stand, how, and how they are filmed. */
@NullMarked
package sirocco.fx.podium;

import org.jspecify.annotations.NullMarked;
