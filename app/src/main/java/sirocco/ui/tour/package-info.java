/** The matches that the game sets: the solo tour, and the daily town. These are data, and the options that follow from them. */
@NullMarked
package sirocco.ui.tour;

import org.jspecify.annotations.NullMarked;
