package sirocco.audio.speech;

import sirocco.audio.speech.Phoneme.Manner;

/** An utterance as curves, step by step. Each stretch sets a target, and the curves move between those as flesh can. */
final class Articulation {
    static final float STEP_MILLISECONDS = 2.5f;

    /** Steps of silence at each end. */
    private static final int MARGIN = 8;

    /** The steps either way over which each curve is smoothed, twice: the jaw is quick, the tongue slower, pitch slowest. */
    private static final int JAW = 4;

    private static final int TONGUE = 8;
    private static final int LARYNX = 18;

    /** The share of a vowel that passes before it starts to glide. */
    private static final float STEADY = 0.3f;

    /** Hertz. */
    final float[][] formants;

    final float[] pitch;
    final float[] hiss;

    /** Levels, where a stressed vowel has 1. */
    final float[] voice;

    final float[] breath;
    final float[] noise;

    /** From 0 to 1: how far the sound goes through the nose. */
    final float[] nasal;

    Articulation(Utterance utterance) {
        int steps = Math.round(utterance.milliseconds() / STEP_MILLISECONDS) + 2 * MARGIN;
        formants = new float[3][steps];
        pitch = new float[steps];
        hiss = new float[steps];
        voice = new float[steps];
        breath = new float[steps];
        noise = new float[steps];
        nasal = new float[steps];
        aim(utterance);
        smooth(formants[0], JAW);
        smooth(formants[1], TONGUE);
        smooth(formants[2], TONGUE);
        smooth(pitch, LARYNX);
        smooth(voice, 2);
        smooth(breath, 2);
        smooth(nasal, 1);
    }

    private void aim(Utterance utterance) {
        Delivery delivery = utterance.delivery;
        float size = utterance.speaker.formants() / 100f;
        int at = 0;
        float begins = 0;
        for (int step = 0; step < pitch.length; step++) {
            float now = (step - MARGIN + 0.5f) * STEP_MILLISECONDS;
            while (at + 1 < utterance.stretches.size()
                    && now >= begins + utterance.stretches.get(at).milliseconds()) {
                begins += utterance.stretches.get(at++).milliseconds();
            }
            Utterance.Stretch stretch = utterance.stretches.get(at);
            float through = (now - begins) / stretch.milliseconds();
            float whole = (float) step / pitch.length;
            float glided = stretch.voice() > 0 ? Math.max(0, Math.min(1, (through - STEADY) / (0.9f - STEADY))) : 0;
            for (int which = 0; which < formants.length; which++) {
                formants[which][step] = size * stretch.shape().formant(which, glided);
            }
            float accent = stretch.stressed() ? delivery.accent() / 100f * (1 - whole * through * through) : 0;
            float line = delivery.start() + (delivery.end() - delivery.start()) * whole * whole;
            pitch[step] = utterance.speaker.pitch() * line / 100 * (1 + accent);
            if (through >= 0 && through <= 1) {
                float faded = delivery.fade() / 100f * whole;
                voice[step] = stretch.voice() * (1 - faded) * (1 - faded);
                breath[step] = (stretch.breath() + 0.5f * faded * stretch.voice()) * (1 - faded * whole);
                noise[step] =
                        stretch.noise() * (stretch.shape().manner() == Manner.STOP ? 1.4f - through : swell(through));
                hiss[step] = size * stretch.hiss();
                nasal[step] = stretch.shape().manner() == Manner.NASAL ? 1 : 0;
            }
        }
    }

    private static float swell(float through) {
        return Math.min(1, Math.min(3.5f * through, 6 * (1 - through)));
    }

    private static void smooth(float[] curve, int reach) {
        for (int pass = 0; pass < 2; pass++) {
            float[] rough = curve.clone();
            for (int step = 0; step < curve.length; step++) {
                float sum = 0;
                for (int near = step - reach; near <= step + reach; near++) {
                    sum += rough[Math.max(0, Math.min(curve.length - 1, near))];
                }
                curve[step] = sum / (2 * reach + 1);
            }
        }
    }
}
