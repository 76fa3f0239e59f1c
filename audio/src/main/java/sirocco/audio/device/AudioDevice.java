package sirocco.audio.device;

import static org.lwjgl.openal.ALC10.ALC_FALSE;
import static org.lwjgl.openal.ALC10.ALC_FREQUENCY;
import static org.lwjgl.openal.ALC10.ALC_TRUE;
import static org.lwjgl.openal.ALC10.alcCloseDevice;
import static org.lwjgl.openal.ALC10.alcCreateContext;
import static org.lwjgl.openal.ALC10.alcDestroyContext;
import static org.lwjgl.openal.ALC10.alcGetInteger;
import static org.lwjgl.openal.ALC10.alcGetString;
import static org.lwjgl.openal.ALC10.alcMakeContextCurrent;
import static org.lwjgl.openal.ALC10.alcOpenDevice;
import static org.lwjgl.openal.ALC11.ALC_ALL_DEVICES_SPECIFIER;
import static org.lwjgl.openal.ALC11.ALC_DEFAULT_ALL_DEVICES_SPECIFIER;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.EXTDisconnect;
import org.lwjgl.openal.SOFTHRTF;
import org.lwjgl.openal.SOFTLoopback;
import org.lwjgl.openal.SOFTOutputLimiter;
import org.lwjgl.openal.SOFTReopenDevice;
import sirocco.audio.synth.Wave;
import sirocco.core.window.Volumes;

/** An open output, whose context is current for the whole process. So only one can be open at a time. */
public final class AudioDevice implements AutoCloseable {
    private final long handle;
    private final long context;
    private final boolean inMemory;

    private AudioDevice(long handle, long context, boolean inMemory) {
        this.handle = handle;
        this.context = context;
        this.inMemory = inMemory;
        alcMakeContextCurrent(context);
        AL.createCapabilities(ALC.createCapabilities(handle));
    }

    /** The system's default output, if there is one. */
    static Optional<AudioDevice> system(Volumes.Output output) {
        return open(alcOpenDevice((ByteBuffer) null), output, false);
    }

    /** An output that mixes only when it is asked to {@link #render}. */
    public static AudioDevice inMemory(Volumes.Output output) {
        Environment.silenceLogs();
        Environment.forgoDrivers();
        return open(SOFTLoopback.alcLoopbackOpenDeviceSOFT((ByteBuffer) null), output, true)
                .orElseThrow(() -> new IllegalStateException("OpenAL Soft refused its loopback device"));
    }

    /** The name of the system's default output just now. */
    static String systemDefault() {
        // Asking for the list is what makes OpenAL look again.
        alcGetString(NULL, ALC_ALL_DEVICES_SPECIFIER);
        return Objects.toString(alcGetString(NULL, ALC_DEFAULT_ALL_DEVICES_SPECIFIER), "");
    }

    /** Fills the array with the next frames of an output in memory, left and right in turn. */
    public void render(float[] samples) {
        SOFTLoopback.alcRenderSamplesSOFT(handle, samples, samples.length / 2);
    }

    /** Turns HRTF on or off, while what is playing goes on. */
    public void listenOn(Volumes.Output output) {
        SOFTHRTF.alcResetDeviceSOFT(handle, attributes(output, inMemory));
    }

    /** Moves to the system's default output, keeping every buffer and source. It says whether there is one. */
    boolean reopen(Volumes.Output output) {
        return SOFTReopenDevice.alcReopenDeviceSOFT(handle, (ByteBuffer) null, attributes(output, false))
                && connected();
    }

    boolean connected() {
        return alcGetInteger(handle, EXTDisconnect.ALC_CONNECTED) == ALC_TRUE;
    }

    String describe() {
        String name = Objects.toString(alcGetString(handle, ALC_ALL_DEVICES_SPECIFIER), "the default device");
        return name.replace("OpenAL Soft on ", "")
                + (alcGetInteger(handle, SOFTHRTF.ALC_HRTF_SOFT) == ALC_TRUE ? ", with HRTF" : "");
    }

    @Override
    public void close() {
        alcMakeContextCurrent(NULL);
        alcDestroyContext(context);
        alcCloseDevice(handle);
    }

    private static Optional<AudioDevice> open(long handle, Volumes.Output output, boolean inMemory) {
        if (handle == NULL) {
            return Optional.empty();
        }
        long context = alcCreateContext(handle, attributes(output, inMemory));
        if (context == NULL) {
            alcCloseDevice(handle);
            return Optional.empty();
        }
        return Optional.of(new AudioDevice(handle, context, inMemory));
    }

    private static int[] attributes(Volumes.Output output, boolean inMemory) {
        int hrtf = switch (output) {
            case AUTO -> SOFTHRTF.ALC_DONT_CARE_SOFT;
            case HEADPHONES -> ALC_TRUE;
            case SPEAKERS -> ALC_FALSE;
        };
        IntStream.Builder list = IntStream.builder();
        list.add(SOFTHRTF.ALC_HRTF_SOFT).add(hrtf);
        list.add(SOFTOutputLimiter.ALC_OUTPUT_LIMITER_SOFT).add(ALC_TRUE);
        if (inMemory) {
            list.add(ALC_FREQUENCY).add(Wave.RATE);
            list.add(SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT).add(SOFTLoopback.ALC_STEREO_SOFT);
            list.add(SOFTLoopback.ALC_FORMAT_TYPE_SOFT).add(SOFTLoopback.ALC_FLOAT_SOFT);
        }
        return list.add(0).build().toArray();
    }
}
