/**
 * How a gun looks, moves and sounds, as data: its shapes, sockets, holds, works and timbre. Presentation reads these
 * records, and logic never does.
 */
@NullMarked
package sirocco.core.look;

import org.jspecify.annotations.NullMarked;
