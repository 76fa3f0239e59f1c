/**
 * The one package that knows earlier logic versions. It turns an old replay's header into today's setup, from frozen
 * copies of what each version had in its code. Only {@code net.replay} may use it.
 */
@NullMarked
package sirocco.net.legacy;

import org.jspecify.annotations.NullMarked;
