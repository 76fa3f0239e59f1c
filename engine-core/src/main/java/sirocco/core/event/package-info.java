/** The payloads of the events that logic emits: plain, reused data in fixed point. */
@NullMarked
package sirocco.core.event;

import org.jspecify.annotations.NullMarked;
