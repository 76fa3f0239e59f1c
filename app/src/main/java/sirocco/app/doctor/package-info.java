/** The checks of {@code doctor}. They try this computer through the game's own modules, and leave nothing behind. */
@NullMarked
package sirocco.app.doctor;

import org.jspecify.annotations.NullMarked;
