/** Writing, reading and keeping replay files. It touches the disk, and neither the network nor presentation. */
@NullMarked
package sirocco.net.replay;

import org.jspecify.annotations.NullMarked;
