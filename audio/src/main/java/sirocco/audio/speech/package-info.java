/**
 * A formant synthesizer, which speaks and cries out from phonemes. It makes waves, and knows nothing of the match.
 */
@NullMarked
package sirocco.audio.speech;

import org.jspecify.annotations.NullMarked;
