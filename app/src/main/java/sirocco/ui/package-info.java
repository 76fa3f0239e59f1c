/** The ui subsystem: it turns keys into inputs, and shows the HUD and the menus. It reads the snapshot and the session's status, and acts only through requests. */
@NullMarked
package sirocco.ui;

import org.jspecify.annotations.NullMarked;
