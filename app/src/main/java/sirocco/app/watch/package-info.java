/** {@code play --watch}: notices saved files, loads them away from the frame, and asks the session to start again. */
@NullMarked
package sirocco.app.watch;

import org.jspecify.annotations.NullMarked;
