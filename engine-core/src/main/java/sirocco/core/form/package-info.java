/**
 * Checks nodes against annotated records, and turns the one into the other. {@link sirocco.core.form.RecordFile} is the
 * way in for a file that holds one record.
 */
@NullMarked
package sirocco.core.form;

import org.jspecify.annotations.NullMarked;
