/** What is drawn over a match: sights, map, score, warnings and scoreboard. It reads the snapshot and the match's events, and keeps time by the match, so that captures repeat. */
@NullMarked
package sirocco.ui.hud;

import org.jspecify.annotations.NullMarked;
