/**
 * The entries of data files, and how a mod lies over the built-in ones. Their fields are declared in
 * {@code sirocco.core.content}.
 */
@NullMarked
package sirocco.core.data;

import org.jspecify.annotations.NullMarked;
