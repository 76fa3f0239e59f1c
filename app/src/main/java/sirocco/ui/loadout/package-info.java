/** What the loadout screen shows of a gun: its model, turning, and its figures. The wiring says where meshes come from. */
@NullMarked
package sirocco.ui.loadout;

import org.jspecify.annotations.NullMarked;
