package sirocco.audio;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sirocco.audio.device.AudioDevice;
import sirocco.audio.mix.Mixer;
import sirocco.audio.synth.Clip;
import sirocco.audio.synth.Wave;
import sirocco.core.window.Volumes;

/** Keeps the mix in memory, through OpenAL's loopback device. It follows the game's clock, however that runs. */
public final class MixRecorder implements Outlet {
    /** Frames of sound rendered at a time. The usual frame rates are whole numbers of them. */
    private static final int BLOCK = 200;

    private final float[] block = new float[2 * BLOCK];
    private float[] samples = new float[2 * Wave.RATE];
    private int length;
    private double framesOwed;
    private @Nullable AudioDevice device;
    private Volumes.Output output = Volumes.Output.AUTO;

    /** What has been heard since the last call, in stereo. */
    public Clip take() {
        Clip clip = new Clip(2, Arrays.copyOf(samples, length));
        length = 0;
        return clip;
    }

    @Override
    public void open(Volumes.Output first, Runnable opened, Runnable reopened) {
        output = first;
        device = AudioDevice.inMemory(first);
        opened.run();
    }

    @Override
    public void listenOn(Volumes.Output next) {
        if (next != output) {
            output = next;
            Objects.requireNonNull(device).listenOn(next);
        }
    }

    @Override
    public void mixed(Mixer mixer, float dt) {
        mixer.send();
        for (framesOwed += (double) dt * Wave.RATE; framesOwed > BLOCK / 2.0; framesOwed -= BLOCK) {
            Objects.requireNonNull(device).render(block);
            if (length + block.length > samples.length) {
                samples = Arrays.copyOf(samples, 2 * samples.length);
            }
            System.arraycopy(block, 0, samples, length, block.length);
            length += block.length;
        }
    }

    @Override
    public void close() {
        Objects.requireNonNull(device).close();
    }
}
