/** The harbour's ships and boats, and the dock that they are mended in. */
@NullMarked
package sirocco.render.street.harbour.ship;

import org.jspecify.annotations.NullMarked;
