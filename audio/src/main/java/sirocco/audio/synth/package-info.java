/**
 * The vocabulary that sounds are written in: sources, envelopes and filters over arrays of samples. It is pure
 * arithmetic on a seeded generator, so it gives the same samples on every computer and touches no device.
 */
@NullMarked
package sirocco.audio.synth;

import org.jspecify.annotations.NullMarked;
