/** The player's settings and the file that keeps them. It touches that file and nothing else. */
@NullMarked
package sirocco.ui.settings;

import org.jspecify.annotations.NullMarked;
