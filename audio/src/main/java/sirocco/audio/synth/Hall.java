package sirocco.audio.synth;

/** Reverberation after Schroeder: damped echoes side by side, and then filters that smear each into many. */
final class Hall {
    /** Milliseconds. No two have a common measure, or their echoes would bunch. */
    private static final double[] ECHOES = {41.3, 47.9, 56.3, 63.7, 71.9, 79.1};

    private static final double[] SMEARS = {11.3, 4.7, 1.7};
    private static final float SMEAR_GAIN = 0.6f;

    /** The share of a step that an echo follows in one sample. Less is a duller hall. */
    private static final float BRIGHTNESS = 0.35f;

    private Hall() {}

    static void add(float[] samples, double size, double decay, float gain) {
        float[] wet = new float[samples.length];
        for (double echo : ECHOES) {
            echo(samples, wet, Wave.count(echo * size), (float) StrictMath.exp(-echo * size / decay));
        }
        for (double smear : SMEARS) {
            smear(wet, Wave.count(smear * size));
        }
        for (int i = 0; i < samples.length; i++) {
            samples[i] += gain / ECHOES.length * wet[i];
        }
    }

    private static void echo(float[] dry, float[] wet, int delay, float kept) {
        float[] line = new float[delay];
        float dulled = 0;
        for (int i = 0, at = 0; i < dry.length; i++, at = at + 1 == delay ? 0 : at + 1) {
            dulled += BRIGHTNESS * (line[at] - dulled);
            wet[i] += dulled;
            line[at] = dry[i] + kept * dulled;
        }
    }

    private static void smear(float[] samples, int delay) {
        float[] line = new float[delay];
        for (int i = 0, at = 0; i < samples.length; i++, at = at + 1 == delay ? 0 : at + 1) {
            float delayed = line[at];
            line[at] = samples[i] + SMEAR_GAIN * delayed;
            samples[i] = delayed - SMEAR_GAIN * line[at];
        }
    }
}
