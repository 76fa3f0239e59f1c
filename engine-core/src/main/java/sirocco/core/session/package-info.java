/**
 * What the menus and the command line ask of {@code net}, and the status that they read back. It is plain data and
 * touches no socket or file.
 */
@NullMarked
package sirocco.core.session;

import org.jspecify.annotations.NullMarked;
