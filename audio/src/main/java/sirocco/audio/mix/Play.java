package sirocco.audio.mix;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import sirocco.audio.sounds.Role;
import sirocco.audio.sounds.Sound;
import sirocco.core.config.Config;

/** One playing of a sound. Until it is given a place it is heard as it was made, straight in the ears. */
public final class Play {
    /** Where it is heard from. */
    enum Anchor {
        EARS,
        /** A spot that turns and moves with the listener. */
        BODY,
        WORLD
    }

    static final int ANY_TAKE = -1;

    final Vector3f position = new Vector3f();
    Sound sound;
    Anchor anchor = Anchor.EARS;

    @Nullable
    Vector3fc followed;

    int take;
    int hands;
    float gain;
    float pitch;

    /** Seconds of the match until it is made. It goes below zero while the sound is on its way to the listener. */
    float wait;

    /** The least seconds of real time between the last start of this sound and this one. */
    float cadence;

    Play(Sound sound) {
        this.sound = sound;
    }

    Play reset(Sound next) {
        sound = next;
        anchor = Anchor.EARS;
        followed = null;
        position.zero();
        take = ANY_TAKE;
        hands = Config.NOBODY;
        gain = 1;
        pitch = 1;
        wait = 0;
        cadence = 0;
        return this;
    }

    boolean endless() {
        return role().endless();
    }

    void copyFrom(Play other) {
        reset(other.sound).position.set(other.position);
        anchor = other.anchor;
        followed = other.followed;
        take = other.take;
        hands = other.hands;
        gain = other.gain;
        pitch = other.pitch;
        wait = other.wait;
        cadence = other.cadence;
    }

    Role role() {
        return anchor == Anchor.BODY ? Role.OWN_BODY : sound.role();
    }

    void follow() {
        if (followed != null) {
            position.set(followed);
        }
    }

    public Play at(Vector3fc point) {
        anchor = Anchor.WORLD;
        position.set(point);
        return this;
    }

    /** Comes from a point that its owner keeps moving. */
    public Play following(Vector3fc point) {
        followed = point;
        return at(point);
    }

    /** Comes from the listener's own body, at an offset from the head: right, up and back. */
    public Play onBody(Vector3fc offset) {
        anchor = Anchor.BODY;
        position.set(offset);
        return this;
    }

    /** Puts it off by seconds of the match. */
    public Play after(float seconds) {
        wait += seconds;
        return this;
    }

    public Play gain(float factor) {
        gain *= factor;
        return this;
    }

    public Play pitch(float factor) {
        pitch *= factor;
        return this;
    }

    /** Picks the take by a number that a replay will give again, though never the same take twice running. */
    public Play take(int seed) {
        take = seed & Integer.MAX_VALUE;
        return this;
    }

    /** Ties it to what a player's hands are doing, so that it is dropped if they {@linkplain Schedule#cancel stop}. */
    public Play byHandsOf(int slot) {
        hands = slot;
        return this;
    }

    /** Keeps repeats at least this many seconds apart, so that frames do not make a burst stumble. */
    public Play cadence(float seconds) {
        cadence = seconds;
        return this;
    }
}
