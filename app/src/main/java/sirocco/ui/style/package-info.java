/** The colours, lettering, icons and small marks that the HUD and the menus share. It only draws on a canvas. */
@NullMarked
package sirocco.ui.style;

import org.jspecify.annotations.NullMarked;
