package sirocco.audio.mix;

import static org.lwjgl.openal.AL10.*;

import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.AL11;
import org.lwjgl.openal.EXTEfx;
import org.lwjgl.openal.EXTSourceRadius;
import org.lwjgl.openal.SOFTDirectChannels;
import org.lwjgl.openal.SOFTDirectChannelsRemix;
import org.lwjgl.openal.SOFTSourceStartDelay;
import sirocco.audio.sounds.Sound;

/**
 * One OpenAL source. Starting or stopping it waits for the mix that OpenAL is running, so the frame's thread only says
 * what it wants, and the outlet's thread {@linkplain #send sends} that on.
 */
final class AlSource {
    /** A sound nearer than this spreads around the head, where a point would flip from ear to ear. */
    private static final float RADIUS_METRES = 0.3f;

    /** OpenAL holds a source's gain to 1 unless told otherwise, and an explosion is louder than that. */
    private static final float HIGHEST_GAIN = 4;

    private final int source = alGenSources();
    private final int filter = EXTEfx.alGenFilters();
    private final int reverb;

    /** Guarded by this object's lock, which is never held during a call to OpenAL. */
    private final Wanted wanted;

    private final Wanted sending;
    private boolean paused;

    /** The flags {@code stop} and {@code start} hold only until they are sent. */
    private static final class Wanted {
        final Play play;
        final Occlusion route = new Occlusion();

        @Nullable
        Take take;

        float gain;
        float pitch;
        float delay;
        boolean paused;
        boolean changed;
        boolean stop;
        boolean start;

        Wanted(Play play) {
            this.play = play;
        }

        void moveTo(Wanted other) {
            other.play.copyFrom(play);
            other.route.copyFrom(route);
            other.take = take;
            other.gain = gain;
            other.pitch = pitch;
            other.delay = delay;
            other.paused = paused;
            other.stop = stop;
            other.start = start;
            changed = false;
            stop = false;
            start = false;
        }
    }

    AlSource(Sound any, int reverb) {
        this.reverb = reverb;
        wanted = new Wanted(new Play(any));
        sending = new Wanted(new Play(any));
        EXTEfx.alFilteri(filter, EXTEfx.AL_FILTER_TYPE, EXTEfx.AL_FILTER_LOWPASS);
        alSourcef(source, AL_MAX_GAIN, HIGHEST_GAIN);
        alSourcef(source, EXTSourceRadius.AL_SOURCE_RADIUS, RADIUS_METRES);
        // Stereo takes go to the ears as they are, not through two imagined loudspeakers.
        alSourcei(source, SOFTDirectChannels.AL_DIRECT_CHANNELS_SOFT, SOFTDirectChannelsRemix.AL_REMIX_UNMATCHED_SOFT);
    }

    synchronized void set(Play play, Occlusion route, float gain, float pitch) {
        wanted.play.copyFrom(play);
        wanted.route.copyFrom(route);
        wanted.gain = gain;
        wanted.pitch = pitch;
        wanted.changed = true;
    }

    /** Plays a take of the sound that was last {@linkplain #set set}, some seconds from now. */
    synchronized void start(Take take, float delay) {
        stop();
        wanted.take = take;
        wanted.delay = delay;
        wanted.start = true;
    }

    synchronized void pause(boolean pause) {
        wanted.changed |= wanted.paused != pause;
        wanted.paused = pause;
    }

    synchronized void stop() {
        wanted.stop = true;
        wanted.start = false;
        wanted.paused = false;
        wanted.changed = true;
    }

    /** Makes OpenAL's source what it is wanted to be. */
    void send(StartTimes times) {
        synchronized (this) {
            if (!wanted.changed) {
                return;
            }
            wanted.moveTo(sending);
        }
        if (sending.stop) {
            alSourceStop(source);
            paused = false;
        }
        sendProperties();
        if (sending.start && sending.take != null) {
            alSourcei(source, AL_BUFFER, sending.take.buffer);
            alSourcei(source, AL_LOOPING, sending.play.endless() ? AL_TRUE : AL_FALSE);
            alSourcei(source, AL_SOURCE_RELATIVE, sending.play.anchor == Play.Anchor.WORLD ? AL_FALSE : AL_TRUE);
            SOFTSourceStartDelay.alSourcePlayAtTimeSOFT(source, times.of(sending.play, sending.delay));
        }
        sendPause();
    }

    private void sendProperties() {
        Play play = sending.play;
        Occlusion route = sending.route;
        alSource3f(source, AL_POSITION, play.position.x, play.position.y, play.position.z);
        alSourcef(source, AL_GAIN, sending.gain);
        alSourcef(source, AL_PITCH, sending.pitch);
        alSourcei(source, EXTEfx.AL_DIRECT_FILTER, lowPass(route.direct, route.directHighs));
        AL11.alSource3i(
                source,
                EXTEfx.AL_AUXILIARY_SEND_FILTER,
                route.reflected > 0 ? reverb : EXTEfx.AL_EFFECTSLOT_NULL,
                0,
                lowPass(route.reflected, route.reflectedHighs));
    }

    private void sendPause() {
        if (sending.paused && !paused) {
            alSourcePause(source);
        } else if (paused && !sending.paused && alGetSourcei(source, AL_SOURCE_STATE) == AL_PAUSED) {
            // One that had just ended would start again from its beginning.
            alSourcePlay(source);
        }
        paused = sending.paused;
    }

    private int lowPass(float gain, float highs) {
        EXTEfx.alFilterf(filter, EXTEfx.AL_LOWPASS_GAIN, gain);
        EXTEfx.alFilterf(filter, EXTEfx.AL_LOWPASS_GAINHF, highs);
        return filter;
    }
}
