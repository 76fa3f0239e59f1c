/** Ties the career, the challenges, the tour, the daily town and the course to the session, and draws what the menus and the end screen show of them. It acts only through requests. */
@NullMarked
package sirocco.ui.progress;

import org.jspecify.annotations.NullMarked;
