/**
 * JSON as people write it: files become nodes that remember their line, and mistakes are gathered by file, line and
 * field. It knows nothing of what the files mean.
 */
@NullMarked
package sirocco.core.json;

import org.jspecify.annotations.NullMarked;
