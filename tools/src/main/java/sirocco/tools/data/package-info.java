/** The commands for people who write data files. They only print what engine-core's reader makes of them. */
@NullMarked
package sirocco.tools.data;

import org.jspecify.annotations.NullMarked;
