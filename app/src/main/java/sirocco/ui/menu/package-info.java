/** The pages of the menus, and the stack that they are opened on. They change settings and send requests to the session. */
@NullMarked
package sirocco.ui.menu;

import org.jspecify.annotations.NullMarked;
