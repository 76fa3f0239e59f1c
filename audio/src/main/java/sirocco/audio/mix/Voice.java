package sirocco.audio.mix;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sirocco.audio.sounds.Sound;

/** One of the sounds that can play at once, and how far it has got. */
final class Voice {
    final Play play;
    final Occlusion route = new Occlusion();

    /** Where the walls stood at the last look, and where the filters have got to in following them. */
    float occlusionAhead;

    float occlusion;

    private final AlSource source;
    private @Nullable Take take;
    private float age;
    private boolean paused;

    Voice(Sound any, int reverb) {
        this.play = new Play(any);
        this.source = new AlSource(any, reverb);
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
    }

    void start(float delay) {
        age = -delay;
        source.start(Objects.requireNonNull(take), delay);
    }

    /** Gives the source its place, its route, and the mixer's factors on its gain and pitch. */
    void apply(float gain, float pitch) {
        source.set(
                play,
                route,
                gain * play.sound.gain() * play.gain * Objects.requireNonNull(take).gain,
                pitch * play.pitch);
    }

    /** Counts the seconds of its take that have played, and is free once they all have. */
    void advance(float seconds) {
        if (take != null && !paused && !play.endless()) {
            age += seconds * play.pitch;
            if (age > take.seconds) {
                take = null;
            }
        }
    }

    void pause(boolean wanted) {
        source.pause(wanted);
        paused = wanted;
    }

    void stop() {
        source.stop();
        take = null;
        paused = false;
    }

    /** Runs on the outlet's thread. */
    void send(StartTimes times) {
        source.send(times);
    }
}
