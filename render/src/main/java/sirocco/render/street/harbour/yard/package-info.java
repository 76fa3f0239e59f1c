/** What stands and lies in the harbour's yards: cargo, machines, cranes, towers and the quay's fittings. */
@NullMarked
package sirocco.render.street.harbour.yard;

import org.jspecify.annotations.NullMarked;
