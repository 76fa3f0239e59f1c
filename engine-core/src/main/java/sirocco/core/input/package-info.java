/** Everything that enters logic: packed inputs, the server's commands, and the sealed tick that holds both. */
@NullMarked
package sirocco.core.input;

import org.jspecify.annotations.NullMarked;
