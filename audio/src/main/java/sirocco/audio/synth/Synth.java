package sirocco.audio.synth;

import sirocco.core.random.Xoshiro;

/** The sources that sounds are made from, in the units of {@link Wave}. All their chance comes from one seed. */
public final class Synth {
    /** A sound is kept for this many of its decays, by when it has fallen 56 dB. */
    private static final double DECAYS_KEPT = 6.5;

    /** The overtones of a steel bar that is free at both ends, and some of a plate's between them. */
    private static final double[] METAL = {1, 1.47, 2.09, 2.76, 3.38, 4.23, 5.4, 6.71};

    private static final double[] WOOD = {1, 1.62, 2.41, 3.3, 4.6};
    private static final float WAVERS_A_SECOND = 5.2f;
    private static final int SINE_STEPS = 4096;
    private static final float[] SINE = sineTable();

    private final Xoshiro random;

    public Synth(long seed) {
        random = new Xoshiro(seed);
    }

    /** Nothing yet: what layers are added to. */
    public Wave mix() {
        return new Wave(new float[0]);
    }

    public Wave silence(double length) {
        return new Wave(new float[Wave.count(length)]);
    }

    public double any(double least, double most) {
        return least + (most - least) * random.nextFloat();
    }

    /** A value within a tenth of this one, so that no two takes are alike. */
    public double about(double value) {
        return value * any(0.9, 1.1);
    }

    public Wave noise(double length) {
        float[] samples = new float[Wave.count(length)];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = white();
        }
        return new Wave(samples);
    }

    /** Noise with about the same power in each octave, which is nearer than white to what air and earth make. */
    public Wave pink(double length) {
        float[] samples = new float[Wave.count(length)];
        float slow = 0;
        float middle = 0;
        float fast = 0;
        for (int i = 0; i < samples.length; i++) {
            float white = white();
            slow += 0.003f * (white - slow);
            middle += 0.035f * (white - middle);
            fast += 0.35f * (white - fast);
            samples[i] = 5 * slow + 1.3f * middle + 0.32f * fast + 0.04f * white;
        }
        return new Wave(samples);
    }

    /** White noise that rises and dies away. */
    public Wave burst(double attack, double decay) {
        return noise(attack + DECAYS_KEPT * decay).envelope(attack, decay);
    }

    /** Pink noise that rises, holds and dies away. */
    public Wave roar(double attack, double hold, double decay) {
        return pink(attack + hold + DECAYS_KEPT * decay).envelope(attack, hold, decay);
    }

    /** Single clicks at random times, most of them faint. Filtered, they are grit, splinters or flames. */
    public Wave grains(double length, double perSecond) {
        float[] samples = new float[Wave.count(length)];
        for (int grain = 0; grain < 1 + length * perSecond / 1000; grain++) {
            float size = white();
            samples[random.nextInt(0, samples.length - 1)] += size * size * size;
        }
        return new Wave(samples);
    }

    /** Grains that rise and die away. */
    public Wave scatter(double attack, double decay, double perSecond) {
        return grains(attack + DECAYS_KEPT * decay, perSecond).envelope(attack, decay);
    }

    /** A level that wanders this many times a second, between 1 and 1 less the depth. */
    public Wave drift(double length, double perSecond, double depth) {
        float[] samples = new float[Wave.count(length)];
        float from = random.nextFloat();
        int start = 0;
        while (start < samples.length) {
            int span = Math.max(1, Wave.count(any(500, 1500) / perSecond));
            float to = random.nextFloat();
            for (int i = 0; i < span && start + i < samples.length; i++) {
                samples[start + i] = 1 - (float) depth * (from + (to - from) * Wave.ease((float) i / span));
            }
            from = to;
            start += span;
        }
        return new Wave(samples);
    }

    public Wave tone(double length, double hertz) {
        return tone(length, hertz, hertz, 1);
    }

    /** A sine whose pitch slides from one frequency toward another. */
    public Wave tone(double length, double fromHertz, double toHertz, double slide) {
        return oscillate(length, fromHertz, toHertz, slide, true);
    }

    /** A sawtooth, for voices and motors. It wants a filter after it. */
    public Wave buzz(double length, double fromHertz, double toHertz, double slide) {
        return oscillate(length, fromHertz, toHertz, slide, false);
    }

    /** The low, falling note of a blow. It is what gives a sound weight. */
    public Wave thump(double fromHertz, double toHertz, double decay) {
        return tone(DECAYS_KEPT * decay, fromHertz, toHertz, decay / 2).envelope(0.6, decay);
    }

    /** A struck note with its octave and twelfth, which die sooner. */
    public Wave note(double hertz, double decay) {
        return mix().layer(0, mode(hertz, decay))
                .layer(-10, mode(2 * hertz, decay / 2))
                .layer(-19, mode(3 * hertz, decay / 4))
                .envelope(2, decay * DECAYS_KEPT);
    }

    /** A plucked string, after Karplus and Strong: noise that runs round a loop of one period, and dulls on each round. */
    public Wave string(double hertz, double decay) {
        float[] samples = new float[Wave.count(DECAYS_KEPT * decay)];
        double period = Wave.RATE / hertz;
        int whole = (int) period;
        float part = (float) (period - whole);
        float kept = (float) StrictMath.exp(-1000 / (decay * hertz));
        float[] pick =
                noise(2000 / hertz).between(hertz / 2, 12 * hertz).swell(0.2).samples();
        System.arraycopy(pick, 0, samples, 0, Math.min(pick.length, samples.length));
        for (int i = whole + 2; i < samples.length; i++) {
            float near = 0.25f * samples[i - whole + 1] + 0.5f * samples[i - whole] + 0.25f * samples[i - whole - 1];
            float far = 0.25f * samples[i - whole] + 0.5f * samples[i - whole - 1] + 0.25f * samples[i - whole - 2];
            samples[i] += kept * (near + part * (far - near));
        }
        return new Wave(samples);
    }

    /** A held tone that slides up into its pitch, and wavers more the longer it lasts. */
    public Wave blown(double length, double hertz) {
        float[] samples = new float[Wave.count(length)];
        double turn = 0;
        for (int i = 0; i < samples.length; i++) {
            float seconds = (float) i / Wave.RATE;
            float waver = Math.min(1, seconds) * SINE[(int) (seconds * WAVERS_A_SECOND * SINE_STEPS) % SINE_STEPS];
            samples[i] = SINE[(int) (turn * SINE_STEPS)];
            turn += hertz * (1 + 0.009 * waver - 0.3 * Math.max(0, 0.1 - seconds)) / Wave.RATE;
            turn -= (int) turn;
        }
        return new Wave(samples);
    }

    /** The pressure of a blast, after Friedlander: a step, a fall through zero after this time, and a suck. */
    public Wave shock(double push) {
        float[] samples = new float[Wave.count(8 * push)];
        for (int i = 0; i < samples.length; i++) {
            double time = 8.0 * i / samples.length;
            samples[i] = (float) ((1 - time) * StrictMath.exp(-time));
        }
        return new Wave(samples);
    }

    /** The N-shaped pressure that a supersonic bullet drags behind it. */
    public Wave sonicBoom(double length) {
        float[] samples = new float[Wave.count(length)];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = 1 - 2f * i / (samples.length - 1);
        }
        return new Wave(samples);
    }

    public Wave metal(double hertz, double decay) {
        return struck(hertz, decay, METAL, 0.3);
    }

    public Wave wood(double hertz, double decay) {
        return struck(hertz, decay, WOOD, 0.8);
    }

    /** A dented panel has too many modes to count, and clatters where a bar would sing. */
    public Wave panel(double hertz, double decay) {
        return mix().layer(0, metal(hertz, decay * 0.7))
                .layer(
                        -1,
                        burst(0.2, decay)
                                .times(drift(DECAYS_KEPT * decay, 120, 0.7))
                                .bandPass(hertz * 2.6, hertz * 1.5, decay, 1.8));
    }

    /** A blow on something solid and damped: the weight of a thump, without its note. */
    public Wave thud(double hertz, double decay) {
        return mix().layer(0, roar(0.6, 0, decay).bandPass(hertz, 1.2))
                .layer(-5, thump(hertz * 1.3, hertz * 0.7, decay * 0.6));
    }

    /** Two machined parts meet: a click, a short ring, and the knock of what holds them. */
    public Wave clack(double hertz, double decay) {
        return mix().layer(0, burst(0.05, decay / 3).between(hertz * 0.8, hertz * 6))
                .layer(-3, metal(about(hertz), decay))
                .layer(-7, wood(about(hertz / 4), decay * 0.8));
    }

    /** One part slides on another, and the pitch moves with it. */
    public Wave scrape(double length, double fromHertz, double toHertz) {
        return noise(length)
                .times(drift(length, 260, 0.85))
                .bandPass(fromHertz, toHertz, length / 2, 2.5)
                .swell(0.65);
    }

    /** Cloth and webbing move. */
    public Wave rustle(double length) {
        return pink(length).times(drift(length, 70, 0.85)).between(500, 5000).swell(any(0.25, 0.5));
    }

    /** Something passes through the air. */
    public Wave whoosh(double length, double fromHertz, double toHertz) {
        return pink(length).bandPass(fromHertz, toHertz, length / 2, 1.6).swell(0.5);
    }

    /** Modal synthesis: a body rings in its overtones, and the higher die sooner by this power of their ratio. */
    private Wave struck(double hertz, double decay, double[] overtones, double damping) {
        Wave body = mix();
        for (double ratio : overtones) {
            double pitch = hertz * ratio * any(0.97, 1.03);
            if (pitch < Wave.RATE * 0.4) {
                body.layer(any(-6, 0) - 1.5 * ratio, mode(pitch, decay / StrictMath.pow(ratio, damping)));
            }
        }
        return body;
    }

    private static Wave mode(double hertz, double decay) {
        float[] samples = new float[Wave.count(DECAYS_KEPT * decay)];
        double radius = StrictMath.exp(-1000 / (decay * Wave.RATE));
        double feedback = 2 * radius * StrictMath.cos(2 * Math.PI * hertz / Wave.RATE);
        double last = 0;
        double next = 1;
        for (int i = 0; i < samples.length; i++) {
            samples[i] = (float) last;
            double following = feedback * next - radius * radius * last;
            last = next;
            next = following;
        }
        return new Wave(samples);
    }

    private static Wave oscillate(double length, double fromHertz, double toHertz, double slide, boolean sine) {
        float[] samples = new float[Wave.count(length)];
        double closing = fromHertz == toHertz ? 1 : StrictMath.exp(-1000 / (slide * Wave.RATE));
        double gap = fromHertz - toHertz;
        double turn = 0;
        for (int i = 0; i < samples.length; i++) {
            samples[i] = sine ? SINE[(int) (turn * SINE_STEPS)] : (float) (2 * turn - 1);
            turn += (toHertz + gap) * (1.0 / Wave.RATE);
            turn -= (int) turn;
            gap *= closing;
        }
        return new Wave(samples);
    }

    private float white() {
        return (int) random.nextU32() * 0x1p-31f;
    }

    private static float[] sineTable() {
        float[] table = new float[SINE_STEPS];
        for (int i = 0; i < SINE_STEPS; i++) {
            table[i] = (float) StrictMath.sin(2 * Math.PI * i / SINE_STEPS);
        }
        return table;
    }
}
