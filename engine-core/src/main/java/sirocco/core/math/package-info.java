/** Integer maths for logic: Q16.16 numbers, 16-bit angles and vectors. It touches nothing else. */
@NullMarked
package sirocco.core.math;

import org.jspecify.annotations.NullMarked;
