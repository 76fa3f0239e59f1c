package sirocco.audio.synth;

import java.util.Arrays;
import sirocco.audio.synth.Filter.Pass;

/**
 * One channel of sound being shaped. Every step changes it in place and returns it. Times are in milliseconds,
 * frequencies in hertz and levels in decibels; a decay is the time in which a sound falls by 8.7 dB.
 */
public final class Wave {
    /** Samples a second. */
    public static final int RATE = 48_000;

    private float[] samples;

    Wave(float[] samples) {
        this.samples = samples;
    }

    /** The factor on amplitude that a level stands for. */
    public static float gain(double decibels) {
        return (float) StrictMath.pow(10, decibels / 20);
    }

    /** A wave from samples that were made at a rate so many times lower. */
    public static Wave slowed(float[] coarse, int times) {
        float[] samples = new float[coarse.length * times];
        for (int i = 0; i < coarse.length; i++) {
            Arrays.fill(samples, i * times, (i + 1) * times, coarse[i]);
        }
        double highest = 0.4 * RATE / times;
        return new Wave(samples).lowPass(highest).lowPass(highest);
    }

    static int count(double milliseconds) {
        return (int) Math.round(milliseconds * RATE / 1000);
    }

    float[] samples() {
        return samples;
    }

    public Wave copy() {
        return new Wave(samples.clone());
    }

    /** Adds a layer whose peak is at this level, however loud it was. */
    public Wave layer(double decibels, Wave other) {
        return layer(0, decibels, other);
    }

    /** Adds a layer that starts later, and grows to hold it. */
    public Wave layer(double start, double decibels, Wave other) {
        int offset = count(start);
        float[] added = other.samples;
        if (offset + added.length > samples.length) {
            samples = Arrays.copyOf(samples, offset + added.length);
        }
        float scale = gain(decibels) / other.peak();
        for (int i = 0; i < added.length; i++) {
            samples[offset + i] += scale * added[i];
        }
        return this;
    }

    public Wave envelope(double attack, double decay) {
        return envelope(attack, 0, decay);
    }

    /** A smooth rise, a time at full level, and an exponential fall that closes to nothing at the end. */
    public Wave envelope(double attack, double hold, double decay) {
        int rise = Math.min(count(attack), samples.length);
        for (int i = 0; i < rise; i++) {
            samples[i] *= ease((float) i / rise);
        }
        double fall = StrictMath.exp(-1000 / (decay * RATE));
        double level = 1;
        for (int i = rise + count(hold); i < samples.length; i++) {
            samples[i] *= (float) level;
            level *= fall;
        }
        int close = Math.min(count(decay), samples.length / 4);
        for (int i = 0; i < close; i++) {
            samples[samples.length - 1 - i] *= (float) i / close;
        }
        return this;
    }

    /** Rises from nothing to a crest at this share of the length, and falls to nothing again. */
    public Wave swell(double crest) {
        float rise = (float) (crest * samples.length);
        for (int i = 0; i < samples.length; i++) {
            float height = ease(i < rise ? i / rise : (samples.length - i) / (samples.length - rise));
            samples[i] *= height * height;
        }
        return this;
    }

    /** Multiplies by another wave, for as long as that one lasts. */
    public Wave times(Wave other) {
        for (int i = 0; i < samples.length; i++) {
            samples[i] *= i < other.samples.length ? other.samples[i] : 0;
        }
        return this;
    }

    public Wave lowPass(double hertz) {
        return filter(Pass.LOW, hertz, hertz, 1, Filter.FLAT);
    }

    /** A low pass that slides, as a sound does that dulls while it dies. */
    public Wave lowPass(double fromHertz, double toHertz, double slide) {
        return filter(Pass.LOW, fromHertz, toHertz, slide, Filter.FLAT);
    }

    public Wave highPass(double hertz) {
        return filter(Pass.HIGH, hertz, hertz, 1, Filter.FLAT);
    }

    /** Keeps what lies between two frequencies. */
    public Wave between(double lowHertz, double highHertz) {
        return highPass(lowHertz).lowPass(highHertz);
    }

    public Wave bandPass(double hertz, double quality) {
        return filter(Pass.BAND, hertz, hertz, 1, quality);
    }

    public Wave bandPass(double fromHertz, double toHertz, double slide, double quality) {
        return filter(Pass.BAND, fromHertz, toHertz, slide, quality);
    }

    /** Lifts a band, as a cavity or a barrel does. */
    public Wave resonance(double hertz, double quality, double decibels) {
        float[] band = copy().bandPass(hertz, quality).samples;
        float lift = gain(decibels) - 1;
        for (int i = 0; i < samples.length; i++) {
            samples[i] += lift * band[i];
        }
        return this;
    }

    /** Pushes the peak this far into a soft limit. It is how a sound too loud for a microphone comes across. */
    public Wave drive(double decibels) {
        float scale = gain(decibels) / peak();
        for (int i = 0; i < samples.length; i++) {
            // A rational stand-in for tanh, which is level and exactly 1 at 3.
            float x = Math.max(-3, Math.min(3, samples[i] * scale));
            samples[i] = x * (27 + x * x) / (27 + 9 * x * x);
        }
        return this;
    }

    /** Adds one duller reflection. */
    public Wave echo(double delay, double decibels, double highestHertz) {
        return layer(delay, decibels + 20 * StrictMath.log10(peak()), copy().lowPass(highestHertz));
    }

    /** Fades the end into the beginning, so that it can repeat without a seam. */
    public Wave loop(double overlap) {
        int shared = count(overlap);
        int length = samples.length - shared;
        for (int i = 0; i < shared; i++) {
            double in = (double) i / shared;
            samples[i] = (float) (samples[i] * Math.sqrt(in) + samples[length + i] * Math.sqrt(1 - in));
        }
        samples = Arrays.copyOf(samples, length);
        return this;
    }

    /** Lays all that rings on past a length over the beginning, so that music repeats in time. */
    public Wave wrap(double length) {
        int period = count(length);
        for (int i = period; i < samples.length; i++) {
            samples[i % period] += samples[i];
        }
        samples = Arrays.copyOf(samples, period);
        return this;
    }

    /** Adds a hall's reverberation. Two ears want slightly different sizes, around 1. */
    public Wave hall(double size, double decay, double decibels) {
        Hall.add(samples, size, decay, gain(decibels));
        return this;
    }

    float peak() {
        float peak = Float.MIN_NORMAL;
        for (float sample : samples) {
            float size = Math.abs(sample);
            peak = size > peak ? size : peak;
        }
        return peak;
    }

    static float ease(float share) {
        return share * share * (3 - 2 * share);
    }

    private Wave filter(Pass pass, double fromHertz, double toHertz, double slide, double quality) {
        Filter.run(samples, pass, fromHertz, toHertz, slide * RATE / 1000, quality);
        return this;
    }
}
