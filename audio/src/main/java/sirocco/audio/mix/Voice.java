package sirocco.audio.mix;

import static org.lwjgl.openal.AL10.AL_BUFFER;
import static org.lwjgl.openal.AL10.AL_FALSE;
import static org.lwjgl.openal.AL10.AL_GAIN;
import static org.lwjgl.openal.AL10.AL_LOOPING;
import static org.lwjgl.openal.AL10.AL_MAX_GAIN;
import static org.lwjgl.openal.AL10.AL_PITCH;
import static org.lwjgl.openal.AL10.AL_POSITION;
import static org.lwjgl.openal.AL10.AL_SOURCE_RELATIVE;
import static org.lwjgl.openal.AL10.AL_TRUE;
import static org.lwjgl.openal.AL10.alGenSources;
import static org.lwjgl.openal.AL10.alSource3f;
import static org.lwjgl.openal.AL10.alSourcePause;
import static org.lwjgl.openal.AL10.alSourcePlay;
import static org.lwjgl.openal.AL10.alSourceStop;
import static org.lwjgl.openal.AL10.alSourcef;
import static org.lwjgl.openal.AL10.alSourcei;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.AL11;
import org.lwjgl.openal.EXTEfx;
import org.lwjgl.openal.EXTSourceRadius;
import org.lwjgl.openal.SOFTDirectChannels;
import org.lwjgl.openal.SOFTDirectChannelsRemix;
import org.lwjgl.openal.SOFTSourceStartDelay;
import sirocco.audio.sounds.Role;
import sirocco.audio.sounds.Sound;
import sirocco.core.loop.Clock;

/** One OpenAL source, and what it is playing. */
final class Voice {
    /** A sound nearer than this spreads around the head, where a point would flip from ear to ear. */
    private static final float RADIUS_METRES = 0.3f;

    /** OpenAL holds a source's gain to 1 unless told otherwise, and an explosion is louder than that. */
    private static final float HIGHEST_GAIN = 4;

    final Play play;
    final Occlusion route = new Occlusion();

    /** Where the walls stood at the last look, and where the filters have got to in following them. */
    float occlusionAhead;

    float occlusion;

    private final int source = alGenSources();
    private final int filter = EXTEfx.alGenFilters();
    private final int reverb;
    private @Nullable Take take;
    private float age;
    private boolean paused;

    Voice(Sound any, int reverb) {
        this.play = new Play(any);
        this.reverb = reverb;
        EXTEfx.alFilteri(filter, EXTEfx.AL_FILTER_TYPE, EXTEfx.AL_FILTER_LOWPASS);
        alSourcef(source, AL_MAX_GAIN, HIGHEST_GAIN);
        alSourcef(source, EXTSourceRadius.AL_SOURCE_RADIUS, RADIUS_METRES);
        // Stereo takes go to the ears as they are, not through two imagined loudspeakers.
        alSourcei(source, SOFTDirectChannels.AL_DIRECT_CHANNELS_SOFT, SOFTDirectChannelsRemix.AL_REMIX_UNMATCHED_SOFT);
    }

    boolean busy() {
        return take != null;
    }

    /** Its root mean square at the listener just now, before the volume settings. */
    float loudness() {
        return take == null ? 0 : take.loudness(age) * play.sound.gain() * play.gain * route.direct;
    }

    /** Takes on a sound in place of any that it had. It is silent until it is {@linkplain #start started}. */
    void load(Play next, Take recording, float walls) {
        stop();
        play.copyFrom(next);
        take = recording;
        occlusion = walls;
        occlusionAhead = walls;
        alSourcei(source, AL_BUFFER, recording.buffer);
        alSourcei(source, AL_LOOPING, endless() ? AL_TRUE : AL_FALSE);
        alSourcei(source, AL_SOURCE_RELATIVE, play.anchor == Play.Anchor.WORLD ? AL_FALSE : AL_TRUE);
    }

    /** Starts some seconds after a time on the device's clock. */
    void start(long nanos, float delay) {
        age = -delay;
        SOFTSourceStartDelay.alSourcePlayAtTimeSOFT(source, nanos + (long) (delay * Clock.NANOS_PER_SECOND));
    }

    /** Gives OpenAL its place, its route, and the mixer's factors on its gain and pitch. */
    void apply(float gain, float pitch) {
        alSource3f(source, AL_POSITION, play.position.x, play.position.y, play.position.z);
        alSourcef(source, AL_GAIN, gain * play.sound.gain() * play.gain * Objects.requireNonNull(take).gain);
        alSourcef(source, AL_PITCH, pitch * play.pitch);
        alSourcei(source, EXTEfx.AL_DIRECT_FILTER, lowPass(route.direct, route.directHighs));
        AL11.alSource3i(
                source,
                EXTEfx.AL_AUXILIARY_SEND_FILTER,
                route.reflected > 0 ? reverb : EXTEfx.AL_EFFECTSLOT_NULL,
                0,
                lowPass(route.reflected, route.reflectedHighs));
    }

    /** Counts the seconds of its take that have played, and is free once they all have. */
    void advance(float seconds) {
        if (take != null && !paused && !endless()) {
            age += seconds * play.pitch;
            if (age > take.seconds) {
                take = null;
            }
        }
    }

    void pause(boolean wanted) {
        if (wanted && !paused) {
            alSourcePause(source);
        } else if (paused && !wanted && AL10.alGetSourcei(source, AL10.AL_SOURCE_STATE) == AL10.AL_PAUSED) {
            // One that had just ended would start again from its beginning.
            alSourcePlay(source);
        }
        paused = wanted;
    }

    void stop() {
        alSourceStop(source);
        take = null;
        paused = false;
    }

    boolean endless() {
        return play.role() == Role.BED;
    }

    private int lowPass(float gain, float highs) {
        EXTEfx.alFilterf(filter, EXTEfx.AL_LOWPASS_GAIN, gain);
        EXTEfx.alFilterf(filter, EXTEfx.AL_LOWPASS_GAINHF, highs);
        return filter;
    }
}
