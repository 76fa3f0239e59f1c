/** What those who run a server say to it and hear from it: commands, reports, bans and mutes. It touches no match. */
@NullMarked
package sirocco.net.admin;

import org.jspecify.annotations.NullMarked;
