/**
 * Which match a room plays next, and the loading of its map and data away from the ticks. It knows no people.
 */
@NullMarked
package sirocco.net.rotation;

import org.jspecify.annotations.NullMarked;
