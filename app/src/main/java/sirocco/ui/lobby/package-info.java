/**
 * What the lobby's page is drawn from, and the votes over a match. It reads the session's status, and asks through its
 * link.
 */
@NullMarked
package sirocco.ui.lobby;

import org.jspecify.annotations.NullMarked;
