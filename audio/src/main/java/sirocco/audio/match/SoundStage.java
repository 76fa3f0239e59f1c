package sirocco.audio.match;

import java.util.Objects;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import sirocco.audio.mix.Acoustics;
import sirocco.audio.mix.Listener;
import sirocco.audio.mix.Play;
import sirocco.audio.mix.Schedule;
import sirocco.audio.sounds.Sound;
import sirocco.audio.sounds.SoundCatalogue;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.math.Vec;
import sirocco.core.random.Xoshiro;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;

/** What every part of the soundtrack works with: the sounds, the schedule, and the match as the listener stands in it. */
final class SoundStage {
    /** Where the listener's own hands are, from the head. */
    private static final Vector3fc HANDS = new Vector3f(0.1f, -0.15f, -0.4f);

    /** Nothing is as close as that, so at their full level they would drown the street. */
    private static final float OWN_GAIN = 0.7f;

    /** A sound on a surface is lifted off it by this much, or that surface would be a wall in its way. */
    static final float CLEARANCE_METRES = 0.2f;

    final SoundCatalogue sounds;
    final Schedule schedule;
    final Listener listener;
    final Acoustics acoustics;
    final Xoshiro random;
    private final Vector3f point = new Vector3f();
    private @Nullable Snapshot snapshot;
    private int seat = Config.NOBODY;

    SoundStage(SoundCatalogue sounds, Schedule schedule, Listener listener, Acoustics acoustics, Xoshiro random) {
        this.sounds = sounds;
        this.schedule = schedule;
        this.listener = listener;
        this.acoustics = acoustics;
        this.random = random;
    }

    void show(Snapshot frame) {
        snapshot = frame;
    }

    /** Takes the slot that this computer plays, which a kill cam does not change. */
    void sitAt(int slot) {
        seat = slot;
    }

    /** The slot whose side the listener takes: the one that this computer plays, or else the one that is followed. */
    int self() {
        return seat != Config.NOBODY ? seat : snapshot().viewed;
    }

    boolean hasMatch() {
        return snapshot != null;
    }

    /** A match's first frame comes before any of its events. */
    Snapshot snapshot() {
        return Objects.requireNonNull(snapshot);
    }

    Content content() {
        return snapshot().setup.content();
    }

    PlayerView player(int slot) {
        return snapshot().players.get(slot);
    }

    /** Whether the listener has this player's ears. */
    boolean isOwn(int slot) {
        return slot == snapshot().viewed && snapshot().viewpoint == Snapshot.Viewpoint.EYES;
    }

    /** Whether a player is on the side of the one who is followed. With nobody followed, nobody is. */
    boolean isFriend(int slot) {
        int viewed = snapshot().viewed;
        return slot == viewed
                || (viewed != Config.NOBODY
                        && snapshot().setup.mode().hasTeams()
                        && player(slot).row.team() == player(viewed).row.team());
    }

    /** Plays a sound that a player makes, and that goes where they go. */
    Play by(int slot, Sound sound) {
        Play play = schedule.vary(sound);
        return isOwn(slot) ? play.onBody(HANDS).gain(OWN_GAIN) : play.following(player(slot).eye);
    }

    /** Plays a sound just above a point. */
    Play above(Vec ground, Sound sound) {
        return schedule.vary(sound).at(Units.real(ground, point).add(0, CLEARANCE_METRES, 0));
    }

    /** The same for a machine, whose pitch never varies. */
    Play steadyAbove(Vec ground, Sound sound) {
        return schedule.play(sound).at(Units.real(ground, point).add(0, CLEARANCE_METRES, 0));
    }

    /**
     * Plays two recordings of one loud event, and passes from the first to the second over a distance in metres.
     * The second keeps a least gain, since it holds the echo.
     */
    void nearAndFar(Sound near, Sound far, Vector3fc at, float passage, float leastFar, int seed) {
        float farness = Math.min(1, at.distance(listener.position) / passage);
        schedule.vary(near).at(at).take(seed).gain(1 - farness);
        schedule.vary(far).at(at).take(seed).gain(Math.max(leastFar * acoustics.openness(), (float)
                Math.sqrt(farness)));
    }
}
