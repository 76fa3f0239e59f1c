/**
 * The authority: it admits people, validates what they send, seals ticks and runs the matches. It knows clients only by
 * their packets, and never touches presentation.
 */
@NullMarked
package sirocco.net.server;

import org.jspecify.annotations.NullMarked;
