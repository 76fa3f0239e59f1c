/** Weapons, skills, buffs and tuning, as immutable integer records. They are read from JSON and never change in a match. */
@NullMarked
package sirocco.core.content;

import org.jspecify.annotations.NullMarked;
