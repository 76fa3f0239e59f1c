/** Writing files safely, and the failure that a user is told about in plain words. Logic never touches it. */
@NullMarked
package sirocco.core.io;

import org.jspecify.annotations.NullMarked;
