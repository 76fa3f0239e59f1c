/**
 * The harbour theme: warehouses, sheds, containers, cranes, ships and the quay. No other theme uses it.
 */
@NullMarked
package sirocco.render.street.harbour;

import org.jspecify.annotations.NullMarked;
