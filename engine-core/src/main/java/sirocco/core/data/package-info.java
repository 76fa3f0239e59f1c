/**
 * Reads JSON data files into content, reporting every mistake by file, line and field. One grammar decides what is
 * accepted, what the canonical form is and what the JSON Schemas say.
 */
@NullMarked
package sirocco.core.data;

import org.jspecify.annotations.NullMarked;
