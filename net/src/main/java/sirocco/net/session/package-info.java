/**
 * The things that a player can be doing: playing on their own server, visiting another, watching a replay, or running
 * a dedicated server. It puts server, client and viewer together for each, and reports on the presentation's bus.
 */
@NullMarked
package sirocco.net.session;

import org.jspecify.annotations.NullMarked;
