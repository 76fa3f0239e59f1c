/** What only a person at a window is shown over the HUD: chat, notes, the keys, graphs and the viewer's bar. It reads the session's status and sends requests. */
@NullMarked
package sirocco.ui.panel;

import org.jspecify.annotations.NullMarked;
