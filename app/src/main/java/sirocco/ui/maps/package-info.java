/** The maps that the menus offer: how each is named, loaded away from the frame, and drawn. The wiring says where they come from. */
@NullMarked
package sirocco.ui.maps;

import org.jspecify.annotations.NullMarked;
