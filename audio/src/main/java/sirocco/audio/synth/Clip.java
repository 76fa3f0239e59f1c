package sirocco.audio.synth;

import java.util.Arrays;

/** Finished sound: one or two channels at {@link Wave#RATE}, interleaved, with full scale at 1. */
public final class Clip {
    /** The peak of every synthesized clip. The rest is room for the overshoot of resampling. */
    private static final float PEAK = 0.89f;

    /** An end that stays under this, 60 dB down, is cut off. */
    private static final float SILENCE = PEAK / 1000;

    private static final int FADE_FRAMES = Wave.count(4);
    private static final double LOWEST_HERTZ = 22;

    private final int channels;
    private final float[] samples;

    public Clip(int channels, float[] samples) {
        this.channels = channels;
        this.samples = samples;
    }

    /** A sound that plays once: with no offset, at the common peak, and ending in silence. */
    public static Clip once(Wave... channels) {
        for (Wave channel : channels) {
            channel.highPass(LOWEST_HERTZ);
        }
        float[] samples = interleave(channels);
        int end = samples.length;
        while (Math.abs(samples[end - 1]) < SILENCE) {
            end--;
        }
        int frames = (end + channels.length - 1) / channels.length;
        samples = Arrays.copyOf(samples, frames * channels.length);
        int fade = Math.min(FADE_FRAMES * channels.length, samples.length / 2);
        for (int i = 0; i < fade; i++) {
            samples[samples.length - 1 - i] *= (float) i / fade;
        }
        return new Clip(channels.length, samples);
    }

    /** A sound that repeats, made of waves that have been {@linkplain Wave#loop looped}. */
    public static Clip endless(Wave... channels) {
        return new Clip(channels.length, interleave(channels));
    }

    public int channels() {
        return channels;
    }

    public int frames() {
        return samples.length / channels;
    }

    public float seconds() {
        return (float) frames() / Wave.RATE;
    }

    public float sample(int frame, int channel) {
        return samples[frame * channels + channel];
    }

    public float peak() {
        return new Wave(samples).peak();
    }

    /** The root mean square of all channels over a span of frames. Frames past the end count as silence. */
    public float rms(int from, int to) {
        double sum = 0;
        for (int i = from * channels, end = Math.min(samples.length, to * channels); i < end; i++) {
            sum += samples[i] * samples[i];
        }
        return (float) Math.sqrt(sum / ((to - from) * channels));
    }

    /** As 16-bit samples. */
    public short[] pcm() {
        short[] pcm = new short[samples.length];
        for (int i = 0; i < pcm.length; i++) {
            pcm[i] = (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, (int) (samples[i] * Short.MAX_VALUE)));
        }
        return pcm;
    }

    private static float[] interleave(Wave... channels) {
        int frames = 0;
        float peak = 0;
        for (Wave channel : channels) {
            frames = Math.max(frames, channel.samples().length);
            peak = Math.max(peak, channel.peak());
        }
        float scale = PEAK / peak;
        float[] samples = new float[frames * channels.length];
        for (int channel = 0; channel < channels.length; channel++) {
            float[] source = channels[channel].samples();
            for (int frame = 0; frame < source.length; frame++) {
                samples[frame * channels.length + channel] = source[frame] * scale;
            }
        }
        return samples;
    }
}
