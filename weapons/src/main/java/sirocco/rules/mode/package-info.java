/**
 * The modes, one class each behind {@link sirocco.rules.mode.ModeRules}. They write scores and objective rows in the
 * state, and nothing outside this package asks which of them is being played.
 */
@NullMarked
package sirocco.rules.mode;

import org.jspecify.annotations.NullMarked;
