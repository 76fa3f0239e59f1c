/**
 * Decides what the match sounds like: each class hears some of the bus's events and puts sounds on the schedule. It
 * reads the snapshot, and makes no OpenAL call.
 */
@NullMarked
package sirocco.audio.match;

import org.jspecify.annotations.NullMarked;
