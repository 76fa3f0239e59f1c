package sirocco.audio.speech;

import java.util.Arrays;
import sirocco.audio.synth.Synth;
import sirocco.audio.synth.Wave;

/** Source and filter, after Klatt: the folds' pulses and breath ring through five formants in a row, and a hiss is added. */
final class VocalTract {
    /** Speech needs no more than a third of the usual rate. */
    private static final int SLOWER = 3;

    private static final int RATE = Wave.RATE / SLOWER;
    private static final int STEP = Math.round(RATE * Articulation.STEP_MILLISECONDS / 1000);

    /** In hertz: the two formants that do not move, and the widths of all five. */
    private static final float[] FIXED = {3450, 4350};

    private static final float[] WIDTHS = {75, 95, 140, 260, 350};

    /** The nose damps the upper formants, and open folds the first, by so many hertz. */
    private static final float NASAL_DAMPING = 320;

    private static final float OPEN_DAMPING = 260;

    /** The share of a beat for which the folds are open, at ease and at the greatest effort. */
    private static final float OPEN_AT_EASE = 0.62f;

    private static final float OPEN_PRESSED = 0.4f;

    /** What is left of air in the voice, against its pulses. */
    private static final float LEAK = 0.03f;

    /** A hiss at full level is about as loud as a vowel with this gain. */
    private static final float HISS_GAIN = 0.9f;

    /** A first formant below so many hertz is given more voice, as a speaker evens out close and open vowels. */
    private static final float MIDDLE_OPENING = 560;

    private static final float HISS_WIDTH = 0.3f;

    private final Utterance utterance;
    private final Synth synth;
    private final Resonator[] formants = new Resonator[WIDTHS.length];
    private final Resonator mouth = new Resonator();
    private final float rasp;
    private final float effort;
    private float phase;
    private float beatPitch = 1;
    private float beatLevel = 1;
    private boolean oddBeat;

    /** Two poles. */
    private static final class Resonator {
        float gain;
        float feedback;
        float damping;
        float last;
        float beforeLast;

        /** It passes what is far below its frequency unchanged. */
        void tune(float hertz, float width) {
            float radius = (float) StrictMath.exp(-Math.PI * width / RATE);
            feedback = 2 * radius * (float) StrictMath.cos(2 * Math.PI * hertz / RATE);
            damping = radius * radius;
            gain = 1 - feedback + damping;
        }

        /** It passes about the same power of noise at any frequency. */
        void tuneForNoise(float hertz, float width) {
            tune(hertz, width);
            gain = (float)
                    Math.sqrt((1 - damping) * ((1 + damping) * (1 + damping) - feedback * feedback) / (1 + damping));
        }

        float ring(float input) {
            // The tiny constant keeps a dying state out of the subnormal numbers, which are slow.
            float output = gain * input + feedback * last - damping * beforeLast + 1e-18f;
            beforeLast = last;
            last = output;
            return output;
        }
    }

    VocalTract(Utterance utterance, Synth synth) {
        this.utterance = utterance;
        this.synth = synth;
        rasp = Math.min(100, utterance.speaker.rasp() + utterance.delivery.rasp()) / 100f;
        effort = utterance.delivery.effort() / 100f;
        Arrays.setAll(formants, index -> new Resonator());
        for (int i = 0; i < FIXED.length; i++) {
            formants[3 + i].tune(FIXED[i] * utterance.speaker.formants() / 100, WIDTHS[3 + i]);
        }
    }

    Wave speak() {
        Articulation curves = new Articulation(utterance);
        float[] samples = new float[curves.pitch.length * STEP];
        float lastVoiced = 0;
        for (int step = 0; step < curves.pitch.length; step++) {
            shape(curves, step);
            float evenness = (float) Math.sqrt(MIDDLE_OPENING / curves.formants[0][step]);
            for (int i = step * STEP; i < (step + 1) * STEP; i++) {
                float air = (float) synth.any(-1, 1);
                float source =
                        curves.voice[step] * (pulse(curves.pitch[step]) + air * (LEAK + 0.12f * rasp) * (1 - phase));
                float sound = evenness * source + curves.breath[step] * air;
                for (Resonator formant : formants) {
                    sound = formant.ring(sound);
                }
                // A raised voice is brighter.
                float voiced = (sound - 0.85f * effort * lastVoiced) * (1 + 1.5f * effort);
                lastVoiced = sound;
                samples[i] = voiced + mouth.ring(curves.noise[step] * air) * HISS_GAIN;
            }
        }
        return Wave.slowed(samples, SLOWER);
    }

    private void shape(Articulation curves, int step) {
        float open = Math.max(0, 1 - 4 * curves.voice[step]);
        for (int i = 0; i < curves.formants.length; i++) {
            float damped = i == 0 ? OPEN_DAMPING * open : NASAL_DAMPING * curves.nasal[step];
            formants[i].tune(curves.formants[i][step], WIDTHS[i] + damped);
        }
        if (curves.hiss[step] > 0) {
            mouth.tuneForNoise(curves.hiss[step], HISS_WIDTH * curves.hiss[step]);
        }
    }

    /** The change in the flow through the folds. No two beats are alike, and in a rasp every other one is weak. */
    private float pulse(float hertz) {
        float advance = hertz * beatPitch / RATE;
        phase += advance;
        if (phase >= 1) {
            phase -= 1;
            oddBeat = !oddBeat;
            beatPitch = 1 + (float) synth.any(-1, 1) * (0.008f + 0.07f * rasp);
            beatLevel = 1 - (float) synth.any(0, 0.08 + 0.3 * rasp) - (oddBeat ? 0.45f * rasp : 0);
        }
        float open = OPEN_AT_EASE + (OPEN_PRESSED - OPEN_AT_EASE) * effort;
        float share = Math.min(1, phase / open);
        // The folds shut between two samples, and the sample that follows shares the step, or it would alias.
        float shut = Math.max(0, Math.min(1, (phase - open) / advance));
        return beatLevel * share * (2 - 3 * share) * (1 - shut);
    }
}
