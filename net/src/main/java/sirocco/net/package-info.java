/**
 * The seam between logic and presentation: it runs sessions, and shows their matches on the presentation's bus. It
 * reaches logic only through the simulations that it is handed a factory for.
 */
@NullMarked
package sirocco.net;

import org.jspecify.annotations.NullMarked;
