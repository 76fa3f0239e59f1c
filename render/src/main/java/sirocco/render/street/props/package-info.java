/**
 * The loose things that any theme may use: vehicles, stalls, cover, furniture, plants and litter. It uses the pen, the
 * site and the parts.
 */
@NullMarked
package sirocco.render.street.props;

import org.jspecify.annotations.NullMarked;
