/**
 * The annotations that declare a data field on a record component. Reading, checking, the canonical form and the JSON
 * Schema all follow from them, in {@code sirocco.core.form}.
 */
@NullMarked
package sirocco.core.field;

import org.jspecify.annotations.NullMarked;
