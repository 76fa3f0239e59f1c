/**
 * Who plays, lives, dies and wins: the server's commands, the settlement queue, buffs, drops, spawning and the modes.
 * It writes the seat, vitals, buff, drop and zone tables, and the scores.
 */
@NullMarked
package sirocco.rules;

import org.jspecify.annotations.NullMarked;
