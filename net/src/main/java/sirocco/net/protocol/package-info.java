/**
 * What server and client say to each other, and the authenticated link that carries it. Both sides use it, and it knows
 * neither; docs/protocol.md describes the bytes.
 */
@NullMarked
package sirocco.net.protocol;

import org.jspecify.annotations.NullMarked;
