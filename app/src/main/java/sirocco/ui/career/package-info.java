/** What lasts from match to match: the career, its file, and the counting of the player's matches into it. It reads the snapshot, and writes only its own files in the home folder. */
@NullMarked
package sirocco.ui.career;

import org.jspecify.annotations.NullMarked;
