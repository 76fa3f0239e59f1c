/** The training course: its steps, how each is detected in a match, and the prompts that teach it. It only reads the snapshot and the events. */
@NullMarked
package sirocco.ui.course;

import org.jspecify.annotations.NullMarked;
