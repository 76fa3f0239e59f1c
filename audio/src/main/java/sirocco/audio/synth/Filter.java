package sirocco.audio.synth;

/** A two-pole state-variable filter. It stays stable while its frequency moves, which a biquad does not. */
final class Filter {
    /** Which of its outputs is taken. */
    enum Pass {
        LOW,
        BAND,
        HIGH
    }

    /** The quality at which a low or high pass has no peak. */
    static final double FLAT = 0.707;

    /** A sweep moves in steps of this many samples. */
    private static final int STEP = 32;

    /** Keeps a dying state out of the subnormal numbers, which are a hundred times slower. */
    private static final double FLOOR = 1e-20;

    private static final double HIGHEST_HERTZ = Wave.RATE * 0.45;

    private Filter() {}

    /** Filters in place, while the frequency slides between two values with a time constant in samples. */
    static void run(float[] samples, Pass pass, double fromHertz, double toHertz, double slide, double quality) {
        double damping = 1 / quality;
        double ofInput = pass == Pass.HIGH ? 1 : 0;
        double ofBand = pass == Pass.LOW ? 0 : pass == Pass.BAND ? damping : -damping;
        double ofLow = pass == Pass.BAND ? 0 : pass == Pass.LOW ? 1 : -1;
        double target = warp(toHertz);
        double gap = warp(fromHertz) - target;
        double closing = StrictMath.exp(-STEP / slide);
        double bandState = 0;
        double lowState = 0;
        for (int start = 0; start < samples.length; start += STEP) {
            double g = target + gap;
            double a1 = 1 / (1 + g * (g + damping));
            double a2 = g * a1;
            double a3 = g * a2;
            gap = gap * closing + FLOOR;
            for (int i = start, end = Math.min(samples.length, start + STEP); i < end; i++) {
                double drive = samples[i] + FLOOR - lowState;
                double band = a1 * bandState + a2 * drive;
                double low = lowState + a2 * bandState + a3 * drive;
                bandState = 2 * band - bandState;
                lowState = 2 * low - lowState;
                samples[i] = (float) (ofInput * samples[i] + ofBand * band + ofLow * low);
            }
        }
    }

    private static double warp(double hertz) {
        return StrictMath.tan(Math.PI * Math.min(hertz, HIGHEST_HERTZ) / Wave.RATE);
    }
}
