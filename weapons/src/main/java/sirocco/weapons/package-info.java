/**
 * Guns, bullets, blows, grenades and skills. It writes the arms, bullet and grenade tables, asks physics what they
 * meet, and hands every effect on a player to the rules over the bus.
 */
@NullMarked
package sirocco.weapons;

import org.jspecify.annotations.NullMarked;
