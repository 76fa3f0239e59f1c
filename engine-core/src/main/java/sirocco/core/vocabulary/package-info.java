/** Every topic that subsystems speak in, in one file. A test holds it equal to the table in ARCHITECTURE.md. */
@NullMarked
package sirocco.core.vocabulary;

import org.jspecify.annotations.NullMarked;
