/** What a player has to show for a match: medals as they are earned, and the end screen. It reads the snapshot and the match's report. */
@NullMarked
package sirocco.ui.ending;

import org.jspecify.annotations.NullMarked;
