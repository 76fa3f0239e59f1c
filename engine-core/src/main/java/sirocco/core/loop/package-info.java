/** The fixed-step loop and its injected clock. It drives a registry and touches nothing else. */
@NullMarked
package sirocco.core.loop;

import org.jspecify.annotations.NullMarked;
