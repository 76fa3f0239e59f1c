package sirocco.audio.device;

import static org.lwjgl.openal.AL10.*;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import sirocco.audio.synth.Wave;
import sirocco.core.window.Volumes;

/** Plays a short, quiet tone on the system's default output, to see that the device takes it. */
public final class SoundTrial {
    private static final int SAMPLES = Wave.RATE / 4;
    private static final double PITCH_HERTZ = 440;
    private static final double LOUDNESS = 0.1;
    private static final long PATIENCE_SECONDS = 15;
    private static final long POLL_NANOS = 20_000_000;

    private SoundTrial() {}

    /**
     * Returns the device's name, or nothing where there is none. A driver may hang, so it works on a thread of its own.
     *
     * @throws IllegalStateException where OpenAL cannot be loaded, or the tone does not play to its end
     */
    public static Optional<String> play() {
        try {
            return CompletableFuture.supplyAsync(SoundTrial::playHere, task -> {
                        Thread thread = new Thread(task, "sound-trial");
                        thread.setDaemon(true);
                        thread.start();
                    })
                    .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                    .join();
        } catch (CompletionException failure) {
            throw new IllegalStateException(
                    failure.getCause() instanceof TimeoutException
                            ? "The audio device did not play a tone within " + PATIENCE_SECONDS + " s"
                            : "OpenAL failed: " + failure.getCause(),
                    failure);
        }
    }

    private static Optional<String> playHere() {
        Environment.silenceLogs();
        return AudioDevice.system(Volumes.Output.AUTO).map(opened -> {
            try (AudioDevice device = opened) {
                int buffer = alGenBuffers();
                int source = alGenSources();
                alBufferData(buffer, AL_FORMAT_MONO16, tone(), Wave.RATE);
                alSourcei(source, AL_BUFFER, buffer);
                alSourcePlay(source);
                while (alGetSourcei(source, AL_SOURCE_STATE) == AL_PLAYING) {
                    LockSupport.parkNanos(POLL_NANOS);
                }
                alDeleteSources(source);
                alDeleteBuffers(buffer);
                if (alGetError() != AL_NO_ERROR || !device.connected()) {
                    throw new IllegalStateException(device.describe() + " refused the tone");
                }
                return device.describe();
            }
        });
    }

    /** It swells and fades, so that it has no click. */
    private static short[] tone() {
        short[] tone = new short[SAMPLES];
        for (int i = 0; i < SAMPLES; i++) {
            double swell = Math.sin(Math.PI * i / SAMPLES);
            tone[i] =
                    (short) (Short.MAX_VALUE * LOUDNESS * swell * Math.sin(2 * Math.PI * PITCH_HERTZ * i / Wave.RATE));
        }
        return tone;
    }
}
