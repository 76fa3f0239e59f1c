/** The payloads of logic's questions. The caller fills the first fields, the responder the rest, and both reuse them. */
@NullMarked
package sirocco.core.query;

import org.jspecify.annotations.NullMarked;
