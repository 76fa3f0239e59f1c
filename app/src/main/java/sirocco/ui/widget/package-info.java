/** Buttons, choices, sliders and text fields, the form that lays them out, and the focus that moves among them. It knows nothing of the game. */
@NullMarked
package sirocco.ui.widget;

import org.jspecify.annotations.NullMarked;
