/**
 * A level as the dressing reads it: plots, their neighbours, and the faces and openings of walls. It draws with the
 * pen alone.
 */
@NullMarked
package sirocco.render.street.site;

import org.jspecify.annotations.NullMarked;
