/** What all of the harbour is made with: its paints, signs, lamps and steelwork. */
@NullMarked
package sirocco.render.street.harbour.steel;

import org.jspecify.annotations.NullMarked;
