package sirocco.audio.mix;

import org.lwjgl.openal.AL10;
import sirocco.audio.synth.Clip;
import sirocco.audio.synth.Wave;

/** One recording of a sound in an OpenAL buffer, with an outline of its loudness for the mixer to judge it by. */
final class Take {
    private static final int OUTLINE_RATE = 50;

    /** Placing one channel between two ears costs it about 4 dB, against a take that goes straight to both. */
    private static final float MONO_GAIN = 1.6f;

    final int buffer = AL10.alGenBuffers();
    final float seconds;
    final float gain;

    /** At each step, the loudest that is yet to come, so that a slow swell is not mistaken for a faint sound. */
    private final float[] outline;

    Take(Clip clip) {
        int format = clip.channels() == 1 ? AL10.AL_FORMAT_MONO16 : AL10.AL_FORMAT_STEREO16;
        AL10.alBufferData(buffer, format, clip.pcm(), Wave.RATE);
        seconds = clip.seconds();
        gain = clip.channels() == 1 ? MONO_GAIN : 1;
        int step = Wave.RATE / OUTLINE_RATE;
        outline = new float[clip.frames() / step + 1];
        float loudest = 0;
        for (int i = outline.length - 1; i >= 0; i--) {
            loudest = Math.max(loudest, clip.rms(i * step, (i + 1) * step));
            outline[i] = loudest;
        }
    }

    /** The root mean square, this many seconds in. */
    float loudness(float age) {
        return outline[Math.max(0, Math.min(outline.length - 1, (int) (age * OUTLINE_RATE)))];
    }
}
