/** What a match is made from, and the simulation that runs it: a state, a bus and the logic subsystems. */
@NullMarked
package sirocco.core.match;

import org.jspecify.annotations.NullMarked;
