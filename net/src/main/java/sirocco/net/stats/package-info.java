/**
 * What a server counts: its load, its matches and their summaries. Every thread of the server may use it.
 */
@NullMarked
package sirocco.net.stats;

import org.jspecify.annotations.NullMarked;
