/**
 * Turns a running simulation into snapshots and events on the presentation's bus: for live play, the kill cam and the
 * replay viewer alike. It reads match states and never writes one that is in play.
 */
@NullMarked
package sirocco.net.view;

import org.jspecify.annotations.NullMarked;
