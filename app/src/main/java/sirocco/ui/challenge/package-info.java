/** The challenges, and the camouflages that they earn. Both follow from the career, which holds nothing of them but the player's choices. */
@NullMarked
package sirocco.ui.challenge;

import org.jspecify.annotations.NullMarked;
