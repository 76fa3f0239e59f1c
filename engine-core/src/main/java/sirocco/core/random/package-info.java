/** The two random generators: Lehmer inside the match state, xoshiro for everything else. They touch nothing else. */
@NullMarked
package sirocco.core.random;

import org.jspecify.annotations.NullMarked;
