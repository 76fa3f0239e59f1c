/**
 * Parts of buildings that any theme may use: glazing, door leaves, stonework, ironwork, fittings and cloth. It uses the
 * pen and the site.
 */
@NullMarked
package sirocco.render.street.parts;

import org.jspecify.annotations.NullMarked;
