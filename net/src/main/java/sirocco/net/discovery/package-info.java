/**
 * Finding a server: on the LAN, or by the address that a player typed. It sends queries and announcements, and never
 * joins.
 */
@NullMarked
package sirocco.net.discovery;

import org.jspecify.annotations.NullMarked;
