/**
 * The bits that packets and replays are made of, and the codes for inputs, commands and rules. It turns bytes into plain
 * data and back, and touches no socket, file or simulation.
 */
@NullMarked
package sirocco.net.wire;

import org.jspecify.annotations.NullMarked;
